"""`earwitness doctor --writes`."""

import json
import time
from copy import deepcopy
from datetime import timedelta

import pytest

from fixtures.bee import SimulatedBee
from fixtures.loopback import Reply
from lambdas.services.core.ports import TRIAL_EDITED, TRIAL_TEXT
from lambdas.services.workflows import doctor_writes
from tests.world import BEE_TOKEN, ME


def run(world, steps=doctor_writes.STEPS):
    checks = (check for step in steps for check in world.api.post("doctor/writes", step=step)["checks"])
    return {check["capability"]: check["state"] for check in checks}


def test_it_tries_each_assumption_leaves_nothing_and_prints_nothing_personal(earwitness):
    with SimulatedBee(BEE_TOKEN) as bee:
        bee.converse([(ME, "Today I think of marzipan.")], summary="Marzipan")
        bee.learn("Robin likes marzipan"), bee.remind("Buy marzipan")
        before = deepcopy((bee.facts, bee.todos))
        ran = earwitness("doctor", "--writes", "--json", BEE_API_URL=bee.url, BEE_TOKEN=BEE_TOKEN)
    checks = json.loads(ran.out)["checks"]
    assert ran.code == 0 and [check["state"] for check in checks] == ["ok"] * 13
    assert (bee.facts, bee.todos) == before
    assert not any(word in (ran.out + ran.err).lower() for word in ("robin", "marzipan", "london", "7001", BEE_TOKEN))


def test_an_agent_may_not(world):
    world.bee.requests.clear()
    assert world.http("POST", "/api/doctor/writes", world.agent_token, {"step": "fact"})[0] == 403
    assert not world.calls("POST")


def test_it_reports_a_feed_that_lists_no_edits_or_ticks(world):
    world.bee.commit_lag = timedelta(hours=1)
    assert {name for name, state in run(world).items() if state != "ok"} == {"Feed lists edits", "Feed lists ticks"}


@pytest.mark.parametrize("failure", [500, "lose"])
@pytest.mark.parametrize("method", ["POST", "PUT", "DELETE", "GET"])
@pytest.mark.parametrize("path", ["/v1/facts", "/v1/todos"])
def test_it_cleans_up_after_a_failure(world, failure, method, path):
    world.bee.fail(failure, path, method=method, times=3 if method == "GET" else 1)
    run(world)
    assert not world.bee.facts and not world.bee.todos and "doctor-" not in world.stored()


def test_a_caller_that_goes_away_leaves_nothing(world):
    run(world, ["fact", "todo"])
    assert not world.bee.facts and not world.bee.todos


def test_what_could_not_be_deleted_is_reported_and_goes_with_the_next_run(world):
    world.bee.fail(500, method="DELETE")
    assert run(world)["Cleaning up"] == "failed" and world.bee.facts
    world.bee.faults.clear()
    run(world)
    assert not world.bee.facts and not world.bee.todos


def test_it_never_touches_a_fact_of_the_wearers(world):
    id, serve = world.bee.learn("Robin keeps bees"), world.bee.serve
    world.bee.serve = lambda request: Reply({"id": id}) if request.path == "/v1/facts" else serve(request)
    assert run(world, ["fact", "cleanup"])["The test fact"] == "failed"
    assert world.bee.facts[id]["text"] == "Robin keeps bees" and not world.calls("PUT")


def test_its_fact_gets_no_receipt_and_does_not_ring(world):
    world.hear(TRIAL_TEXT), world.hear(TRIAL_EDITED, confirmed=True)
    world.minute(2)
    world.sweep()
    assert not world.api.get("receipts")["receipts"] and not world.bee.todos and "safe to delete" not in world.stored()


@pytest.mark.parametrize("step", doctor_writes.STEPS)
def test_a_step_fits_an_api_call_when_each_of_bees_takes_four_seconds(world, step):
    run(world, ["fact", "todo"])
    world.wait(hours=1)  # so that the account is verified again
    answer, rounds, finished = world.bee.answer, [], [0]

    def slowly(request):
        rounds.append(round := max(finished) + 1)
        time.sleep(0.25)
        finished.append(round)
        return answer(request)

    world.bee.answer = slowly
    run(world, [step])
    assert max(rounds) * 4 < doctor_writes.SECONDS
