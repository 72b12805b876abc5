"""What a receipt holds, and when it is redone."""

import pytest

from fixtures import sample_account
from tests.world import UNKNOWN, World

OAT, SAID = "Robin drinks oat milk", "I only drink oat milk now."


def test_a_receipt_says_who_when_and_where_we_looked(world):
    id = world.hear(OAT, (UNKNOWN, "What can I get you?"), SAID)
    world.minute()
    receipt = world.receipt(id)
    expected = {
        "quote": SAID,
        "speaker": "Robin",
        "subject": "first-person",
        "conversation_id": 101,
        "spoken_at": "2026-09-14T09:01:06Z",
        "spoken_at_local": "2026-09-14T10:01:06+01:00",
        "seconds_before_fact": 364,
    }
    assert receipt["verdict"] == "supported" and expected.items() <= receipt["evidence"].items()
    assert receipt["looked"]["methods"] == ["recent"]
    assert [read["conversation_id"] for read in receipt["looked"]["read"]] == [101]


def test_an_account_that_labels_nobody_gets_its_lines_and_nothing_supported():
    labelled, unlabelled = World(), World()
    for world in (labelled, unlabelled):
        sample_account.fill(world.bee, world.now)
    unlabelled.bee.journals.clear()
    for conversation in unlabelled.bee.conversations.values():
        for line in (line for each in conversation["transcriptions"] for line in each["utterances"]):
            line["speaker"] = UNKNOWN
    for world in (labelled, unlabelled):
        world.settle()
    spoken = [r for r in labelled.api.get("receipts", verdict="supported")["receipts"] if "cellist" not in r["fact"]]
    assert len(spoken) == 2
    for receipt in spoken:
        assert unlabelled.receipt(receipt["fact_id"])["evidence"]["quote"] == receipt["evidence"]["quote"]
    assert unlabelled.api.get("receipts", verdict="supported")["receipts"] == []
    assert "criminal lawyer" in unlabelled.api.get("receipts", verdict="likely-tv")["receipts"][0]["fact"]


def test_the_wearers_line_stays_theirs_with_a_tv_on(world):
    id = world.hear(OAT, (UNKNOWN, "Stay tuned, we'll be right back after the break."), SAID, summary="The TV was on")
    world.minute()
    assert world.receipt(id)["verdict"] == "supported"


@pytest.mark.parametrize(
    ("keyword_id", "method", "notes"),
    [("{id}", "keyword", []), ("a7f3-x", "neural", ["Some of Bee's keyword results name no conversation."])],
)
def test_an_older_line_is_found_by_search(world, keyword_id, method, notes):
    world.bee.keyword_id = keyword_id
    world.talk(SAID, at=world.ago(days=9))
    id = world.hear(OAT)
    world.minute()
    receipt = world.receipt(id)
    assert (receipt["verdict"], receipt["looked"]["methods"][-1]) == ("supported", method)
    assert receipt["looked"]["notes"] == notes


@pytest.mark.parametrize("path", ["/v1/search", "/v1/conversations/"])
def test_a_search_that_failed_is_retried_and_never_no_evidence(world, path):
    world.talk(SAID, at=world.ago(days=9))
    world.minute()
    world.wait(hours=1)
    world.bee.fail(500, path)
    id = world.hear(OAT)
    world.minute(3)
    assert world.receipt(id)["verdict"] is None and not world.bee.todos
    world.bee.faults.clear()
    world.minute(5)
    assert world.receipt(id)["verdict"] == "supported"


def test_an_edited_fact_is_examined_afresh_and_its_old_line_never_vouches_for_it(world):
    id = world.hear(OAT, SAID)
    world.minute()
    world.bee.edit(id, text="Robin owns a sailing boat")
    world.bee.fail(500, "/v1/search")
    world.minute()
    assert (world.receipt(id)["verdict"], world.receipt(id)["evidence"]) == (None, None)
    world.bee.faults.clear()
    world.minute(2)
    assert world.receipt(id)["verdict"] == "no-evidence"


def test_a_conversation_that_arrives_late_redoes_the_receipt(world):
    id = world.hear(OAT)
    world.minute()
    assert world.receipt(id)["verdict"] == "no-evidence"
    world.talk(SAID, at=world.ago(minutes=30))
    world.minute()
    assert world.receipt(id)["verdict"] == "supported" and not world.ringing()


def test_the_final_transcription_takes_the_place_of_the_realtime_one(world):
    conversation = world.talk((UNKNOWN, SAID), open=True)
    id = world.hear(OAT)
    world.minute()
    assert world.receipt(id)["verdict"] == "unattributed"
    world.bee.complete(conversation)
    world.bee.conversations[conversation]["transcriptions"][1]["utterances"][0]["speaker"] = "Robin"
    world.minute(5)
    assert (world.receipt(id)["verdict"], world.receipt(id)["evidence"]["quote"]) == ("supported", SAID)


@pytest.mark.parametrize(
    ("label", "route", "statement", "withdrawal", "then"),
    [
        (UNKNOWN, "conversations/101/roster", {"names": ["me"]}, {"names": []}, "supported"),
        (UNKNOWN, "conversations/101/roster", {"names": ["me", "Priya"]}, {"names": []}, "unattributed"),
        (UNKNOWN, "receipts/1/speaker", {"who": "me"}, {"who": None}, "supported"),
        (UNKNOWN, "receipts/1/speaker", {"who": "tv"}, {"who": None}, "likely-tv"),
        ("Robin", "receipts/1/speaker", {"who": "not-me"}, {"who": None}, "unattributed"),
        ("Robbie", "consent/labels", {"label": "robbie"}, {"label": "Robbie", "claimed": False}, "supported"),
        (
            "0",
            "conversations/101/clusters",
            {"label": "0", "person": "me"},
            {"label": "0", "person": None},
            "supported",
        ),
    ],
)
def test_what_the_wearer_says_of_a_voice_redoes_the_receipt(world, label, route, statement, withdrawal, then):
    id = world.hear(OAT, (label, SAID))
    world.minute()
    before = world.receipt(id)["verdict"]
    assert before == ("supported" if label == "Robin" else "unattributed")
    for body, verdict in ((statement, then), (withdrawal, before)):
        world.api.post(route, **body)
        world.minute()
        assert world.receipt(id)["verdict"] == verdict


def test_a_receipt_outlives_the_recording_and_says_so(world):
    id = world.hear(OAT, (UNKNOWN, SAID))
    world.minute()
    world.bee.drop(101)
    world.sweep()
    world.api.post(f"receipts/{id}/speaker", who="me")
    world.minute()
    receipt = world.receipt(id)
    assert (receipt["verdict"], receipt["evidence"]["quote"]) == ("supported", SAID)
    assert receipt["notes"] == ["Bee no longer has the recording. This receipt outlives it."]


def test_a_duplicate_stands_alone_again_once_the_older_fact_is_forgotten(world):
    older, newer = world.hear(OAT, SAID), world.hear("User drinks oat milk")
    world.minute()
    assert world.receipt(newer)["others"] == [{"relation": "duplicate-of", "fact_id": older, "fact": OAT}]
    world.api.post(f"receipts/{older}/forget")
    world.minute()
    assert world.receipt(newer)["verdict"] == "supported"


def test_confirming_a_fact_makes_its_opposite_contradict_it(world):
    leeds, bristol = world.hear("Robin lives in Leeds"), world.hear("Robin lives in Bristol")
    world.minute()
    world.api.post(f"receipts/{bristol}/keep")
    world.minute()
    receipt = world.receipt(leeds)
    assert (receipt["verdict"], receipt["others"][0]["fact"]) == ("contradicts", "Robin lives in Bristol")


def test_a_fact_deleted_in_bees_app_leaves_nothing_here(world):
    id = world.hear(OAT, SAID)
    world.minute()
    del world.bee.facts[id]
    world.sweep()
    assert "oat milk" not in world.stored()


def test_another_voices_line_does_not_end_the_search_while_a_conversation_is_unread(world):
    own = world.talk("I keep bees on my allotment.")
    world.minute()
    world.wait(minutes=15)
    id = world.hear("Robin keeps bees", ("Dana", "I keep bees too."))
    started, world.bee.conversations[own]["start_time"] = world.bee.conversations[own]["start_time"], -5
    world.minute()
    assert world.receipt(id)["verdict"] == "unattributed"
    world.bee.conversations[own]["start_time"] = started
    world.minute(2)
    assert world.receipt(id)["verdict"] == "supported"
