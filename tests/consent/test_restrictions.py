"""A restriction holds until the wearer lifts it, and can always be made."""

import pytest

from lambdas.adapters.dynamodb import DynamoStore
from lambdas.adapters.sqlite import SqliteStore
from lambdas.services.core import jobs
from lambdas.services.core.account import StoredLedger
from lambdas.services.core.transcripts import read_many
from tests.on_moto import make_table
from tests.world import UNKNOWN, World


def withheld(world, id=101):
    return [line["withheld"] for line in world.agent.get(f"conversations/{id}")["lines"]]


@pytest.mark.parametrize("stored_without_a_zone", [False, True])
def test_private_hours_stay_in_their_zone(world, stored_without_a_zone):
    id = world.talk((UNKNOWN, "I am leaving my job."))
    world.consent("Dana", "declined")
    hours = {"name": "Dana", "weekday": 0, "start": "09:30", "end": "10:30"}
    world.api.post("consent/private-hours", **hours)
    world.api.post(f"conversations/{id}/roster", names=["me"])
    if stored_without_a_zone:
        ledger = world.engine.records.get(StoredLedger)
        bare = ledger.private_hours[0].model_copy(update={"timezone": None})
        world.engine.records.save(ledger.model_copy(update={"private_hours": (bare,)}))
    world.bee.me["timezone"] = "America/New_York"
    world.settle()
    assert world.api.get("status")["timezone"] == "America/New_York" and withheld(world) == [True]
    world.api.post("consent/private-hours", **hours, kept=False)
    assert withheld(world) == [False]


@pytest.fixture
def omar(world):
    world.talk(("SPEAKER_1", "I moved house."))
    world.talk(("Omar", "I sold the car."))
    world.settle()
    world.consent("Omar", "consented")
    world.api.post("conversations/101/clusters", label="SPEAKER_1", person="Omar")
    assert withheld(world) == [False]


@pytest.mark.parametrize("change", [{"state": "unknown"}, {"state": "consented", "until": "2020-01-01"}])
def test_an_identified_cluster_can_be_restricted(world, omar, change):
    changed = world.api.post("consent/people", name="SPEAKER_1", conversation_id=101, **change)
    assert (withheld(world), withheld(world, 102)) == ([True], [False])
    assert "Omar's other conversations stay open" in changed["notices"][0]


def test_a_refusal_made_as_a_cluster_is_the_persons(world, omar):
    changed = world.consent("SPEAKER_1", "revoked", conversation_id=101)
    assert withheld(world, 102) == [True] and "all of their conversations" in changed["notices"][0]


def test_a_refusal_takes_back_a_claimed_label_and_outranks_a_change_of_name(world):
    world.talk(("Dana", "I am leaving my job."))
    world.api.post("consent/labels", label="Dana")
    world.consent("Dana", "declined")
    assert withheld(world) == [True]
    world.bee.me["first_name"] = "Dana"
    world.settle()
    assert withheld(world) == [True]


@pytest.mark.parametrize("swept", [False, True])
def test_a_longer_retention_brings_nothing_back(world, swept):
    id = world.talk("I keep bees.")
    world.settle()
    world.wait(days=366 if swept else 3)
    if swept:
        world.sweep()
    else:
        world.api.post("settings", retention_days=2)
    world.api.post("settings", retention_days=900)
    assert world.http("GET", f"/api/conversations/{id}", world.agent_token)[0] == 404


@pytest.mark.parametrize("bee", ["down", "deleted it"])
def test_rosters_lines_and_traces_can_be_dealt_with_without_bee(world, bee):
    id = world.hear("Robin keeps bees", (UNKNOWN, "I keep bees."))
    world.api.post("conversations/101/roster", names=["me"])
    world.settle()
    key = world.api.get("conversations/101")["lines"][0]["key"]
    if bee == "down":
        world.bee.fail(500)
    else:
        world.bee.drop(101)

    def quote():
        return (world.agent.get(f"receipts/{id}")["evidence"] or {}).get("quote")

    assert quote() == "I keep bees."
    start = world.api.get("conversations/101/stretch")["start"]
    world.api.post("conversations/101/roster", names=[], at=start)
    assert quote() is None
    world.api.post("conversations/101/roster", names=["me"])
    world.api.post("conversations/101/lines", key=key, mine=False)
    assert quote() is None
    world.api.post("conversations/101/erase")
    assert "I keep bees" not in world.stored()


def test_a_preview_counts_what_would_open_names_who_refused_and_changes_nothing(world):
    world.consent("Dana", "declined")
    world.talk(("Priya", "One."), ("Priya", "Two."), (UNKNOWN, "Three."), "Four.")
    world.talk(("Priya", "Five."), ("Dana", "Six."), (UNKNOWN, "Seven."))
    world.settle()
    key, before = world.api.get("conversations/101")["lines"][2]["key"], world.api.get("consent")

    def opens(path, **body):
        return tuple(world.api.post(path, preview=True, **body)["opens"].values())

    assert opens("consent/labels", label="Priya") == (3, 2, ["Dana"])
    assert opens("consent/people", name="Dana", state="consented") == (1, 1, ["Dana"])
    assert opens("consent/people", name="Priya", state="declined") == (0, 0, [])
    assert opens("conversations/101/roster", names=["me"]) == (1, 1, [])
    assert opens("conversations/102/roster", names=["me"]) == (0, 0, ["Dana"])
    assert opens("conversations/101/lines", key=key, mine=True) == (1, 1, [])
    assert world.api.get("consent") == before


def test_a_quote_leaves_the_files_when_the_final_transcript_gives_it_to_someone_who_refused(tmp_path):
    world = World(SqliteStore(tmp_path / "earwitness.db"))
    world.consent("Dana", "declined")
    talk = world.talk((UNKNOWN, "I keep bees on my allotment."), open=True)
    world.hear("Robin keeps bees")
    world.settle()

    def on_disk():
        return b"".join(file.read_bytes() for file in tmp_path.glob("earwitness.db*"))

    assert b"allotment" in on_disk()
    world.bee.complete(talk)
    world.bee.conversations[talk]["transcriptions"][1]["utterances"][0]["speaker"] = "Dana"
    world.minute(6)
    assert b"allotment" not in on_disk()


def test_a_quote_leaves_the_wrist_with_the_transcript_that_gives_it_to_someone_who_refused(world):
    world.consent("Dana", "declined")
    talk = world.talk(("Omar", "I keep bees on my allotment."), open=True)
    id = world.hear("Robin keeps bees")
    world.settle()
    assert "allotment" in world.reminder(id)["text"]
    world.bee.complete(talk)
    world.bee.conversations[talk]["transcriptions"][1]["utterances"][0]["speaker"] = "Dana"
    serve = world.bee.serve  # so that its receipt cannot be redone
    world.bee.serve = lambda request: world.bee.refusal(500) if "/facts/" in request.path else serve(request)
    jobs.schedule(world.engine, "conversation", [talk])
    world.drain()
    assert "allotment" not in world.reminder(id)["text"]


@pytest.mark.parametrize("change", ["refusal", "lapse", "expiry", "erasure"])
def test_a_transcript_in_memory_follows_the_ledger_and_the_clock(world, change):
    def remembered():
        [line] = read_many(world.engine, world.engine.moment(), [talk]).conversations[talk].lines
        return line.voice.standing, line.heard.text

    world.now = world.now.replace(hour=22, minute=54)  # just before midnight in the wearer's zone
    world.consent("Dana", "consented", until=world.now.date().isoformat())
    talk = world.talk(("Dana", "I keep bees."))
    world.settle()
    assert remembered() == remembered() == ("consented", "I keep bees.")
    if change == "refusal":
        world.consent("Dana", "declined")
    elif change == "lapse":
        world.wait(minutes=6)
    elif change == "expiry":
        world.engine.records.save(world.engine.settings().but(expired_before=world.now))
    else:
        world.engine.records.save(world.engine.moment().statements(talk).but(erased_at=world.now))
    assert remembered() == {"refusal": ("declined", "I keep bees."), "lapse": ("unknown", "I keep bees.")}.get(
        change, ("consented", "")
    )


class TestOnDynamoDb:
    @pytest.fixture
    def world(self, moto):
        world = World(DynamoStore(make_table()))
        world.consent("Dana", "consented")
        world.hear("Robin keeps bees", ("Dana", "I keep bees on my allotment."), "How nice.")
        world.settle()
        assert "allotment" in world.stored()
        return world

    def test_erasing(self, world):
        world.api.post("conversations/101/erase")
        assert "allotment" not in world.stored()

    def test_purging(self, world):
        assert world.api.post("purge", confirm="purge")["erased"]["complete"]
        world.settle()
        assert "bees" not in world.stored() and "Dana" in world.stored()

    def test_bedrock_gets_nothing_after_a_revocation(self, world, bedrock):
        bedrock.answers = {"summary": {"summary": "They talked."}}
        assert world.agent.get("conversations/101/summary")["source"] == "bedrock"
        world.consent("Dana", "revoked")
        assert world.agent.get("conversations/101/summary")["refusal"]["code"] == "REFUSAL_CONSENT_REVOKED"
        assert len(bedrock.requests) == 1 and "allotment" not in world.stored()
