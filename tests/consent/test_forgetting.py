"""Erasing: a voice, a conversation, everything, and whatever has grown old."""

from contextlib import suppress

import pytest

from domain.errors import Problem
from lambdas.adapters.sqlite import SqliteStore
from tests.world import ME, REMEMBERING, UNKNOWN, RememberingModels, World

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
        def read(self, pairs):
            world.rebuild(models=REMEMBERING)
            if not world.api.get("consent")["version"]:
                world.consent("Dana", "declined")
                world.queues.receive("live")  # the erasure's own job must not tidy up after the race
            return REMEMBERING.read(pairs)

    world.rebuild(models=Interrupted())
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


@pytest.mark.parametrize("erasure", ["conversations/102/erase", "purge"])
def test_erased_lines_are_not_read_from_bee_again_though_later_ones_are(world, erasure):
    id = world.talk("The soup was cold.", summary="Cold soup", open=True)
    world.minute()
    world.api.post(erasure, **({"confirm": "purge"} if erasure == "purge" else {}))
    for path in (f"conversations/{id}", f"conversations/{id}/summary"):
        assert world.http("GET", f"/api/{path}", world.agent_token)[0] == 404
    world.wait(minutes=1)
    world.bee.say(id, [(ME, "The bread was fine.")])
    transcript = world.agent.get(f"conversations/{id}")
    assert ([line["text"] for line in transcript["lines"]], transcript["summary"]) == (["The bread was fine."], None)
    assert world.agent.get(f"conversations/{id}/summary")["summary"] is None


def test_a_fact_that_bee_writes_from_erased_speech_says_so_and_does_not_ring(world):
    said = world.talk("I only drink oat milk now.")
    world.minute()
    world.api.post(f"conversations/{said}/erase")
    id = world.hear("Robin drinks oat milk")
    world.minute(2)
    assert "has been erased" in world.receipt(id)["looked"]["notes"][0]
    assert not any(f":{id}]" in todo["text"] for todo in world.bee.todos.values())


def test_an_erased_duplicate_is_none_once_the_older_fact_is_gone(world):
    id = world.hear("Robin is keeping bees")
    world.minute()
    assert world.receipt(id)["verdict"] == "duplicate"
    world.api.post("conversations/101/erase")
    world.api.post("receipts/1/forget")
    world.minute()
    assert world.receipt(id)["verdict"] == "no-evidence"


def test_a_forgotten_facts_quote_goes_when_its_line_turns_out_to_be_a_refusers(world):
    world.consent("Marek", "declined")
    said = world.talk((UNKNOWN, "I play the tuba at the bandstand."), open=True)
    id = world.hear("Robin plays the tuba")
    world.minute()
    world.api.post(f"receipts/{id}/forget")
    world.minute()
    assert "bandstand" in world.stored()
    world.bee.say(said, [("Marek", "As I was saying.")], at=world.ago(minutes=2))
    world.minute(3)
    assert "bandstand" not in world.stored()


def test_a_refusal_reaches_back_to_what_was_unlabelled_before_they_spoke(world, production):
    said = world.talk(("Marek", "Morning."), open=True)
    world.wait(minutes=30)
    world.bee.say(said, [(UNKNOWN, "I play the tuba at the bandstand."), (UNKNOWN, "Checkout retries three times.")])
    world.wait(seconds=30)
    world.bee.learn("Robin plays the tuba")
    world.minute(7)
    world.bee.say(said, [("Marek", "As I was saying.")])
    world.minute(3)
    assert "bandstand" in world.stored() and "three times" in world.stored()
    world.consent("Marek", "declined")
    assert "bandstand" not in world.stored() and "three times" not in world.stored()


def test_a_purge_carries_out_decisions_first_and_counts_those_it_could_not(world):
    second = world.hear("Robin owns a kiln")
    world.minute()
    world.api.post("batches", action="forget", picks=world.api.get("backlog/no-evidence")["picks"])
    world.api.post("batches", action="forget", picks=world.api.get("backlog/unattributed")["picks"])
    world.bee.fail(500, "/v1/facts/1", times=99)
    assert world.api.post("purge", confirm="purge")["notices"][0].endswith("their receipts: 1.")
    assert 1 in world.bee.facts and second not in world.bee.facts


def test_our_correction_can_still_be_deleted_after_a_purge(world, production):
    world.talk("Checkout retries three times, by my allotment.")
    world.minute()
    world.api.post("purge", confirm="purge")
    world.sweep()
    assert b"allotment" not in world.on_disk()
    assert world.api.post("disconnect", delete_facts=True)["facts_deleted"] == 1


def test_an_erasure_whose_message_was_lost_is_sent_again_with_bee_away(world):
    world.minute()
    world.wait(days=2)
    world.api.post("settings", retention_days=1)
    world.queues.receive("live")
    world.bee.fail(500, times=99)
    world.wait(minutes=20)
    with suppress(Problem):
        world.reconcile()
    world.drain()
    assert b"allotment" not in world.on_disk()
