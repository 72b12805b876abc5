"""Erasing: a voice, a conversation, everything, and whatever has grown old."""

import pytest

from domain.errors import Problem
from lambdas.adapters.sqlite import SqliteStore
from tests.world import REMEMBERING, RememberingModels, World

FACT, LINE = "Robin keeps bees", "I keep bees on my allotment."


@pytest.fixture
def world(tmp_path):
    world = World(SqliteStore(tmp_path / "earwitness.db"))
    world.settle()
    world.on_disk = lambda: b"".join(file.read_bytes() for file in tmp_path.glob("earwitness.db*"))
    world.hear(FACT, ("Dana", LINE))
    return world


@pytest.mark.parametrize("state", ["declined", "revoked"])
def test_a_refusal_erases_quotes_rewrites_reminders_and_reports_both(world, production, state):
    world.talk(("Dana", "Checkout retries three times, by my allotment."))
    world.minute()
    assert b"allotment" in world.on_disk() and "allotment" in world.reminder(1)["text"]
    changed = world.consent("Dana", state)
    assert changed["erased"] == {"quotes": 1, "claims": 1, "reminders": 2, "complete": True}
    assert "Bee's own copy" in changed["notices"][-1]
    assert b"allotment" not in world.on_disk()
    assert "The line is withheld." in world.reminder(1)["text"]
    world.minute()
    receipt = world.receipt(1)
    assert (receipt["fact"], receipt["verdict"], receipt["evidence"]["quote"]) == (FACT, "unattributed", None)
    assert world.api.get("drift")["cards"] == []


def test_a_job_that_was_already_running_cannot_put_a_quote_back(world):
    class Interrupted(RememberingModels):
        def infer(self, pairs):
            world.engine.models = REMEMBERING
            if not world.api.get("consent")["version"]:
                world.consent("Dana", "declined")
                world.queues.receive("live")  # the erasure's own job must not tidy up after the race
            return REMEMBERING.infer(pairs)

    world.engine.models = Interrupted()
    world.reconcile()
    for _, job in list(world.queues.sent):
        world.host.work(job)
    assert world.api.get("consent")["version"] == 1
    assert world.receipt(1)["verdict"] == "unattributed" and b"allotment" not in world.on_disk()


def test_erasing_a_conversation_leaves_its_fact_and_is_not_undone_by_a_later_reading(world):
    world.minute()
    world.agent.get("conversations/101")
    world.api.post("conversations/101/erase")
    world.bee.changed("conversations", 101)
    world.bee.edit(1, text="Robin keeps some bees")
    world.minute(2)
    world.sweep()
    assert b"allotment" not in world.on_disk() and not any("allotment" in t["text"] for t in world.bee.todos.values())
    assert world.receipt(1)["evidence"] is None
    assert [row["category"] for row in world.api.get("audit")["rows"]] == ["release"]


def test_a_purge_needs_its_word_keeps_the_ledger_and_is_not_refilled(world):
    world.consent("Priya", "consented")
    world.minute()
    with pytest.raises(Problem, match="Confirm it"):
        world.api.post("purge", confirm="yes")
    world.api.post("purge", confirm="purge")
    assert b"bees" not in world.on_disk()
    world.wait(days=8)  # so that the cursor is refused, and the whole account is listed again
    world.settle()
    world.sweep()
    assert b"bees" not in world.on_disk() and not world.ringing() and world.bee.facts
    assert [person["name"] for person in world.api.get("consent")["participants"]] == ["Priya"]
    later = world.hear("Robin drinks oat milk", "I only drink oat milk now.")
    world.minute()
    assert [receipt["fact_id"] for receipt in world.api.get("receipts")["receipts"]] == [later]


def test_retention_holds_on_read_and_then_in_the_sweep(world):
    world.minute()
    world.agent.get("receipts")
    world.wait(days=366)
    assert world.api.get("receipts")["receipts"] == world.api.get("audit")["rows"] == []
    assert world.http("GET", "/api/receipts/1")[0] == 404
    assert b"allotment" in world.on_disk()
    world.sweep()
    assert b"bees" not in world.on_disk()


def test_a_quote_expires_before_the_younger_fact_that_rests_on_it(world):
    world.talk("I only drink oat milk now.", at=world.ago(days=20))
    id = world.hear("Robin drinks oat milk")
    world.minute()
    world.api.post("settings", retention_days=10)
    assert world.receipt(id)["evidence"] is None
    world.drain()
    assert b"only drink" not in world.on_disk()
