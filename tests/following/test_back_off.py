"""With Bee failing, work stops after a few tries, and loses nothing."""

import httpx
import pytest

from cli import scheduler
from domain.errors import Problem
from lambdas.services.core import jobs
from lambdas.services.core.back_off import BackOff
from lambdas.services.core.jobs import Due
from tests.world import without_a_socket


def asked_for(world, path):
    return {request.path for request in world.calls("GET", path)}


@pytest.mark.parametrize("failure", [429, 503, "drop"])
@pytest.mark.parametrize("facts_at_once", [1, 2])
def test_once_stops_after_three_failures_and_the_next_run_does_the_rest(world, failure, facts_at_once):
    ids = [world.hear(f"Robin owns {n} tubas") for n in range(12)]
    world.host.facts_at_once = facts_at_once
    world.bee.fail(failure, "/v1/facts/")
    assert len(world.host.once()) == len(ids) and 3 <= len(asked_for(world, "/v1/facts/")) <= 2 + facts_at_once
    world.bee.faults.clear()
    world.settle()
    assert all(map(world.receipt, ids))


def test_a_hanging_bee_is_asked_for_three_conversations_of_many(world):
    ids, hung, bee = [world.talk("Good morning.") for _ in range(9)], set(), without_a_socket(world.bee)

    def hang(request):
        if "/v1/conversations/" not in request.url.path:
            return bee.handle_request(request)
        hung.add(request.url.path)
        raise httpx.ReadTimeout("")

    world.rebuild(unverified_bee=world.client(httpx.MockTransport(hang)))
    assert len(world.host.once()) == 9 and len(hung) == 3 and "did not answer" in world.engine.back_off.problem
    hung.clear()
    assert len(world.engine.bee.fetch(ids).failed) == 9 and len(hung - {"/v1/conversations/batch"}) == 3


def test_jobs_that_always_fail_do_not_hold_up_the_others_for_good(world):
    ids = [world.hear(f"Robin owns {n} tubas") for n in range(8)]
    for id in ids[4:]:
        world.bee.fail(500, f"/v1/facts/{id}")
    world.host.once()
    assert {due.job.id for due in world.host.once()} == set(ids[4:])


def test_serve_rests_ever_longer_and_goes_on_erasing(world):
    def work():
        before = len(asked_for(world, "/v1/facts/"))
        for _ in range(20):
            scheduler._work_live(world.host, held)
        return len(asked_for(world, "/v1/facts/")) - before

    world.queues.receive = lambda lane, wait=0, receive=world.queues.receive: receive(lane)
    ids, held = [world.hear(f"Robin owns {n} tubas") for n in range(8)], []
    world.bee.fail(429, "/v1/facts/")
    world.reconcile()
    jobs.schedule(world.engine, "erasure", ["all"])
    tried = []
    for _ in range(4):
        tried.append(work())
        world.wait(minutes=1)
    assert tried == [3, 1, 0, 1] and not world.engine.records.get(Due, "erasure#all")
    world.bee.faults.clear()
    world.wait(minutes=4)
    work()
    world.minute()
    assert all(map(world.receipt, ids))


def test_wake_ups_do_not_hurry_a_pass_that_keeps_failing(world, monkeypatch):
    monkeypatch.setattr(scheduler, "MINUTE", 0)
    world.bee.fail(429, "/v1/changes")
    back_off = BackOff()
    for _ in range(3):
        with pytest.raises(Problem, match="429"):
            scheduler._pass(world.host, world.queues.woken, back_off)
    calls = len(world.bee.requests)
    scheduler._pass(world.host, world.queues.woken, back_off)
    assert len(world.bee.requests) == calls
    world.bee.faults.clear()
    id = world.hear("Robin owns a tuba")
    scheduler._pass(world.host, world.queues.woken, back_off)
    world.drain()
    assert world.receipt(id)
