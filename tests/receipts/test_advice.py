"""Forgetting is advised only on real evidence against a fact."""

import pytest

from tests.world import UNKNOWN

FACT, SAID = "Robin keeps bees", "I keep bees."
ADVERT = (UNKNOWN, "Stay tuned, we'll be right back after the break.")


def advised(world, id):
    world.minute(2)
    [group] = world.api.get("backlog")["groups"]
    assert group["suggested"] == world.receipt(id)["suggested"]
    assert world.agent.get(f"receipts/{id}")["suggested"] is None
    return group["suggested"]


@pytest.mark.parametrize(
    ("fact", "said"),
    [
        (FACT, []),
        (FACT, [(UNKNOWN, SAID)]),
        (FACT, [("SPEAKER_1", SAID)]),
        (FACT, [ADVERT, (UNKNOWN, SAID)]),
        (FACT, [("Priya", "You keep bees.")]),
        (FACT, [("Dana", "Hello."), (UNKNOWN, SAID)]),
        ("Robin's wife is a nurse", [(UNKNOWN, "My wife is a nurse.")]),
        ("Robin is vegan", [(UNKNOWN, "My sister is vegan.")]),
    ],
)
def test_what_may_be_true_is_never_advised_for_deletion(world, fact, said):
    world.consent("Dana", "declined")
    assert advised(world, world.hear(fact, *said, summary="The TV was on" if ADVERT in said else None)) is None


@pytest.mark.parametrize(("label", "who"), [("Priya", None), (UNKNOWN, "not-me"), (UNKNOWN, "tv")])
def test_a_label_or_the_wearers_word_is_evidence(world, label, who):
    id = world.hear(FACT, (label, SAID))
    world.minute()
    if who:
        world.api.post(f"receipts/{id}/speaker", who=who)
    assert advised(world, id) == "forget"


def test_a_batch_spares_a_fact_whose_evidence_was_taken_back(world):
    id = world.hear(FACT, ADVERT, (UNKNOWN, SAID), summary="The TV was on")
    world.minute()
    world.api.post(f"receipts/{id}/speaker", who="tv")
    world.minute()
    [group] = world.api.get("backlog")["groups"]
    picks = world.api.get(f"backlog/{group['key']}")["picks"]
    world.api.post(f"receipts/{id}/speaker", who=None)
    batch = world.api.post("batches", action="forget", picks=picks)
    world.minute()
    assert id in world.bee.facts and [each["fact"] for each in batch["spared"]] == [FACT]
