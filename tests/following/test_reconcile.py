"""The cursor is the record."""

import threading
from datetime import timedelta
from unittest.mock import Mock

import pytest

from domain.errors import Problem, Unavailable
from lambdas.handlers import reconcile
from lambdas.services.core.jobs import Due
from lambdas.services.receipts.records import StoredReceipt
from lambdas.services.workflows.following.records import Cursor
from tests.world import ME, World, without_a_socket


def facts(world):
    return sorted(receipt["fact_id"] for page in world.api.pages("receipts") for receipt in page["receipts"])


def test_a_pass_with_nothing_new_makes_one_call_and_asks_no_model(world):
    world.hear("Robin drinks oat milk", "I only drink oat milk now.")
    world.minute(25)
    world.bee.requests.clear()
    world.rebuild(models=None)
    world.minute(11)
    assert sorted(request.path for request in world.bee.requests) == [*["/v1/changes"] * 11, "/v1/me"]


def test_a_pass_with_nothing_new_calls_the_store_a_dozen_times_however_many_reminders_are_open(world):
    for thing in ("kiln", "tuba", "canoe", "loom"):
        world.hear(f"Robin owns a {thing}", ("Dana", f"I own a {thing}."))
        world.wait(minutes=15)
    world.minute(25)
    assert len(world.ringing()) == 4
    world.rebuild(store=(store := Mock(wraps=world.engine.store)))
    world.minute()
    store.reset_mock()
    world.minute(10)
    assert len(store.method_calls) <= 11 * 10 + 5


def test_a_reminder_whose_job_was_never_asked_for_is_mended_by_a_later_pass(world):
    id = world.hear("Robin owns a kiln")
    world.minute(20)
    world.engine.records.update(StoredReceipt, id, lambda _: None)
    assert len(world.ringing()) == 1
    world.minute(5)
    assert world.ringing() == []


def test_a_first_run_reads_the_whole_account_in_pieces():
    class Hurried:
        """Time for one page."""

        def __init__(self, engine):
            self.engine, self.left = engine, iter([60_000])

        def get_remaining_time_in_millis(self):
            return next(self.left, 0)

    world = World()
    ids = [world.bee.learn("Robin owns a kiln", world.ago(days=9, minutes=n)) for n in range(200)]
    for _ in range(6):
        assert not world.queues.sent
        world.wait(minutes=1)
        reconcile.handler({}, Hurried(world.engine))
    assert not world.api.get("status")["reading_account"]
    world.drain()
    world.minute(2)
    assert facts(world) == ids


def test_a_list_that_breaks_off_is_resumed_and_proves_no_deletion():
    world = World()
    ids = [world.bee.learn("Robin owns a kiln", world.ago(days=9, minutes=n)) for n in range(120)]
    serve = world.bee.serve
    world.bee.serve = lambda request: (
        world.bee.refusal(500) if "-0" in request.query.get("cursor", "") else serve(request)
    )
    with pytest.raises(Problem, match="Bee answered 500"):
        world.reconcile()
    broken, world.bee.serve = world.bee.serve, serve
    world.settle()
    world.bee.serve = broken
    with pytest.raises(Problem):
        world.sweep()
    world.drain()
    assert facts(world) == ids


def test_the_cursor_stays_until_every_id_is_queued(world, monkeypatch):
    def refuse(*_):
        raise Unavailable("The queue is away.")

    id, before = world.hear("Robin owns a kiln"), world.engine.records.get(Cursor).position
    with monkeypatch.context() as patch, pytest.raises(Problem):
        patch.setattr(world.queues, "send", refuse)
        world.reconcile()
    assert world.engine.records.get(Cursor).position == before
    assert world.api.get("status")["problem"] == "The queue is away."
    world.minute()
    assert facts(world) == [id]


@pytest.mark.parametrize("cause", ["too old", "invalid"])
def test_it_recovers_from_a_refused_cursor(world, cause):
    id = world.hear("Robin drinks oat milk", "I only drink oat milk now.")
    world.wait(days=8 if cause == "too old" else 2)
    if cause == "invalid":
        world.engine.records.update(Cursor, "", lambda cursor: cursor.but(position="junk", looked_back_at=None))
    world.minute()
    assert world.receipt(id)["verdict"] == "supported"


def test_a_change_that_bee_commits_late_is_found_by_looking_back(world):
    world.bee.commit_lag = timedelta(minutes=3)
    id = world.bee.learn("Robin owns a kiln")
    world.minute(11)
    assert facts(world) == [id]


def test_an_id_that_is_listed_again_unchanged_causes_no_matching_and_no_write(world):
    world.hear("Robin drinks oat milk", "I only drink oat milk now.")
    world.minute()
    before = [line for line in world.stored().split("\n") if line.startswith(("receipt#", "seen#"))]
    world.rebuild(models=None)
    world.minute(12)
    assert len(world.calls("GET", "/v1/facts/1")) > 1 and not world.api.get("status")["waiting_jobs"]
    assert [line for line in world.stored().split("\n") if line.startswith(("receipt#", "seen#"))] == before


def test_an_open_conversation_is_watched_and_read_less_often_in_silence(world):
    id = world.talk("Good morning.", open=True)
    world.minute(40)
    world.bee.requests.clear()
    world.minute(20)
    assert len(world.calls("GET", f"/v1/conversations/{id}")) == 4
    world.bee.say(id, [(ME, "Good evening.")])
    world.minute(5)
    assert world.api.get("heard")["lines"] == 2


def test_an_unreadable_item_holds_up_nothing_and_is_never_dropped(world):
    bad, good = world.hear("Robin owns a kiln"), world.hear("Robin owns a tuba")
    created, world.bee.facts[bad]["created_at"] = world.bee.facts[bad]["created_at"], -5
    [left] = world.host.once()
    assert left.job.id == bad and left.problem.startswith(f"Fact {bad} cannot be read: created_at")
    assert facts(world) == [good]
    world.bee.facts[bad]["created_at"] = created
    world.settle()
    assert facts(world) == [bad, good]


def test_a_lost_message_is_sent_again(world):
    id = world.hear("Robin owns a kiln")
    world.reconcile()
    world.bee.changes.clear()
    assert world.queues.receive("live").id == id
    world.minute(15)
    assert facts(world) == [id]


def test_a_job_that_is_asked_for_while_it_runs_runs_again(world):
    id, serve = world.hear("Robin owns a kiln"), world.bee.serve

    def edited_meanwhile(request):
        reply = serve(request)
        if request.path == f"/v1/facts/{id}":
            world.bee.serve = serve
            world.wait(seconds=1)
            world.bee.edit(id, text="Robin owns a tuba")
            world.reconcile()
        return reply

    world.bee.serve = edited_meanwhile
    world.minute()
    assert world.receipt(id)["fact"] == "Robin owns a tuba"


def test_the_sweep_finds_a_fact_that_the_feed_never_listed(world):
    id = world.hear("Robin owns a kiln")
    world.bee.changes.clear()
    world.minute()
    assert facts(world) == []
    world.sweep()
    assert facts(world) == [id]


@pytest.mark.parametrize(("woken", "passes"), [(False, 1), (True, 2)])
def test_a_pass_holds_a_lease_and_a_wake_up_during_it_brings_one_more(world, woken, passes):
    serve = world.bee.serve

    def interrupted(request):
        if request.path == "/v1/changes":
            world.bee.serve = serve
            world.reconcile(woken=woken)
            assert len(world.calls("GET", "/v1/changes")) == 1
        return serve(request)

    world.bee.requests.clear()
    world.bee.serve = interrupted
    world.reconcile()
    assert len(world.calls("GET", "/v1/changes")) == passes


@pytest.mark.parametrize("tokens", [("one", "another"), ("", "")], ids=["with a token", "behind bee proxy"])
def test_another_account_is_refused_and_the_api_works_with_bee_down(world, tokens):
    id, world.bee.token = world.hear("Robin owns a kiln"), None
    world.rebuild(unverified_bee=world.client(without_a_socket(world.bee), token=tokens[0]))
    world.minute()
    world.rebuild(unverified_bee=world.client(without_a_socket(world.bee), token=tokens[1]))
    world.bee.me["id"] = 7002
    world.bee.learn("Somebody else owns a tuba")
    with pytest.raises(Problem, match="another Bee account"):
        world.reconcile()
    assert ("TokenRejected", 1) in world.telemetry.metrics and not list(world.engine.records.all(Due))
    world.bee.fail("drop")
    assert facts(World(world.engine.store, bee=world.bee, now=world.now)) == [id]


def test_facts_are_examined_side_by_side_although_conversations_lie_between_them():
    world, both = World(), threading.Barrier(2, timeout=30)
    for days, thing in ((9, "kiln"), (8, "tuba")):
        world.bee.converse([(ME, f"I own a {thing}.")], world.ago(days=days, minutes=10))
        world.bee.learn(f"Robin owns a {thing}", world.ago(days=days))
    work, world.host.facts_at_once, met = world.host.work, 2, []

    def meeting(job):
        if job.kind == "fact" and len(met) < 2:
            met.append(job.id)
            both.wait()
        return work(job)

    world.host.work = meeting
    world.settle()
    assert sorted(met) == facts(world) == [1, 2]
