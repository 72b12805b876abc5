"""A wrong clock erases nothing, says so, and holds nothing up once it is right."""

from datetime import timedelta

import pytest

from domain.errors import Problem
from fixtures.faulty import Faulty
from lambdas.services.core.ports import ClockWrong
from lambdas.services.core.seen import Seen
from lambdas.services.workflows.following.records import Cursor, Lease
from tests.world import ME, UNKNOWN

TWO_YEARS = timedelta(days=730)


@pytest.fixture
def id(world, registry):
    """A receipt that rings, a card, an audit trail, and a consent that ends in a week."""
    world.follow(registry)
    world.consent("Priya", "consented", until=str(world.now.date() + timedelta(days=7)))
    world.talk(("Priya", "I paddle to the lighthouse."), (ME, "Checkout retries three times."))
    id = world.hear("Robin is vegan", "My sister is vegan.")
    world.settle()
    world.agent.get("conversations/101")
    assert all(kept(world).values())
    return id


def kept(world):
    return {
        "receipts": [(r["fact"], r["evidence"]["quote"]) for r in world.api.get("receipts")["receipts"]],
        "cards": [card["statements"] for card in world.api.get("drift")["cards"]],
        "trail": world.api.get("audit")["rows"],
        "reminders": [todo["text"] for todo in world.ringing()],
        "conversations": [seen.id for seen in world.engine.records.all(Seen)],
        "consent": [(p["standing"], p["until"]) for p in world.api.get("consent")["participants"][:1]],
    }


def everything_runs(world):
    for run in (world.host.once, world.sweep, world.host.sweep_if_due, world.reconcile):
        try:
            run()
        except Problem:
            world.drain()


@pytest.mark.parametrize("error", [TWO_YEARS, -TWO_YEARS])
@pytest.mark.parametrize("bee", ["answers", "is away", "sends no Date", "is paused"])
def test_nothing_is_lost_to_a_wrong_clock(world, id, error, bee, monkeypatch):
    before = kept(world)
    with monkeypatch.context() as patch:
        world.clock_error = error
        if bee == "is away":
            world.bee.fail(503)
        elif bee == "sends no Date":
            patch.setattr(world.bee, "answer", lambda request: Faulty.answer(world.bee, request))
        elif bee == "is paused":
            world.api.post("settings", paused=True)
        everything_runs(world)
        world.consent("Dana", "declined")
        world.api.post("settings", retention_days=400)
        world.api.post("settings", retention_days=500, paused=False)
        everything_runs(world)
    world.clock_error = timedelta()
    world.bee.faults.clear()
    world.minute(20)
    assert kept(world) == before and not world.api.get("status")["waiting_jobs"]


@pytest.mark.parametrize(("error", "said"), [(TWO_YEARS, "730 days ahead of"), (timedelta(hours=-3), "3 hours behind")])
def test_a_wrong_clock_is_named_and_bees_time_is_used(world, id, error, said):
    before, world.clock_error = kept(world), error
    with pytest.raises(ClockWrong, match=said):
        world.host.once()
    assert said in world.api.get("status")["problem"] and kept(world) == before
    checks = {check["capability"]: check for check in world.api.get("doctor")["checks"][:3]}
    assert checks["Clock"]["state"] == "failed" and said in checks["Clock"]["detail"]
    assert checks["Bee token"]["state"] == "ok" and checks["Change feed"]["remedy"] == "Set the clock first."
    world.clock_error = timedelta()
    world.settle()
    assert world.api.get("status")["problem"] is None


def test_a_running_process_notices_that_the_clock_went_back(world):
    world.clock_error = -TWO_YEARS
    with pytest.raises(ClockWrong):
        world.reconcile()


def test_with_bee_away_what_is_old_is_hidden_and_is_erased_once_bee_is_back(world, id):
    world.wait(days=366)
    world.bee.fail(503)
    everything_runs(world)
    assert not world.api.get("receipts")["receipts"] and "sister" in world.stored()
    world.bee.faults.clear()
    world.sweep()
    assert "sister" not in world.stored()


def test_a_job_that_failed_under_a_clock_that_was_ahead_is_tried_again(world):
    id = world.hear("Robin owns a tuba")
    world.reconcile()
    world.clock_error = TWO_YEARS
    world.bee.fail(503)
    world.drain()
    world.clock_error = timedelta()
    world.bee.faults.clear()
    world.minute()
    assert world.receipt(id)["verdict"] == "no-evidence"


def test_times_that_a_wrong_clock_stored_are_not_waited_for(world):
    later, records = world.now + TWO_YEARS, world.engine.records
    records.save(Lease(until=later))
    records.update(Cursor, "", lambda cursor: cursor.but(swept_at=later))
    id = world.hear("Robin owns a tuba")
    world.minute()
    world.host.sweep_if_due()
    assert world.receipt(id) and records.get(Cursor).swept_at == world.now


@pytest.mark.parametrize("bee_answers", [True, False])
def test_consent_that_ran_out_stays_shut_when_the_clock_goes_back(world, id, bee_answers):
    world.wait(days=9)
    world.minute()
    world.clock_error = -timedelta(days=8)
    if not bee_answers:
        world.bee.fail(503)
    everything_runs(world)
    assert world.agent.get("consent")["participants"][0]["standing"] == "unknown"


def test_a_clock_that_is_ahead_takes_no_end_date_off_a_consent(world, id):
    before, world.clock_error = kept(world)["consent"], TWO_YEARS
    world.consent("Priya", "consented", role="colleague")
    world.clock_error = timedelta()
    assert kept(world)["consent"] == before


def test_a_purge_under_a_clock_that_is_ahead_does_not_reach_into_the_future(world, id):
    world.clock_error = TWO_YEARS
    world.bee.fail(503)
    world.api.post("purge", confirm="purge")
    world.clock_error = timedelta()
    world.bee.faults.clear()
    world.minute()
    new = world.hear("Robin plays the cello", (UNKNOWN, "I play the cello."))
    world.settle()
    assert [receipt["fact_id"] for receipt in world.api.get("receipts")["receipts"]] == [new]


@pytest.mark.parametrize(("route", "body"), [("purge", {"confirm": "purge"}), ("conversations/102/erase", {})])
def test_erasing_under_a_clock_that_is_behind_spares_nothing(world, id, route, body):
    world.clock_error = -TWO_YEARS
    world.api.post(route, **body)
    assert "sister" not in world.stored()
