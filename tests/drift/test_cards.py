"""From a claim to a card, and what becomes of it."""

import pytest

from domain.speech.reader import Answer
from tests.models import Scripted
from tests.world import UNKNOWN, World

CLAIM = "It's probably fine, checkout retries three times anyway."

pytestmark = pytest.mark.usefixtures("production")


def card(world):
    [card] = world.api.get("drift")["cards"]
    return card


def deploy(world, production, **config):
    production.appconfig.deploy("checkout", "worker", {"retries": 1, "timeout_seconds": 30} | config, at=world.now)
    world.wait(hours=1)


def test_the_retry_story(world):
    for days in (130, 75, 18):
        world.talk("Checkout retries three times.", at=world.ago(days=days))
    world.talk("Should checkout retry three times?", at=world.ago(days=10))
    world.bee.changes.clear()  # so that only the search of Bee's history can find them
    world.talk(CLAIM)
    world.minute()
    found = card(world)
    assert found["headline"] == "You said 3. You were right, and then it changed on 5 Aug 2026. Now it is 1."
    assert (found["verdict"], found["severity"]) == ("drifted", "high")
    assert found["changed"]["commit"]["message"] == "Retry once, to stop double charges"
    assert [said["true_then"] for said in found["statements"]] == [True, True, False, False]
    assert (found["said_before_change"], found["said_after_change"]) == (2, 2)
    [diff] = found["diffs"]
    assert "+Checkout retries once before it gives up" in diff["patch"]
    [fact] = world.bee.facts.values()
    assert fact["confirmed"] and fact["text"].startswith("Checkout retries: 1, since 5 Aug 2026. Verified by")
    assert [todo["text"] for todo in world.ringing()] == [
        f"Out of date? Checkout retries: 1, not 3. It changed on 5 Aug 2026. [drift:{found['id']}]"
    ]


def test_one_belief_is_one_card_that_rings_once_and_our_fact_gets_no_receipt(world):
    for _ in range(3):
        world.talk(CLAIM)
        world.minute(2)
        world.wait(days=2)
        world.sweep()
    assert len(card(world)["statements"]) == 3
    assert len(world.bee.todos) == len(world.bee.facts) == 1
    assert world.api.get("receipts")["receipts"] == []


def test_a_true_claim_stays_quiet_until_production_moves(world, production):
    world.talk("The checkout timeout is thirty seconds.")
    world.minute()
    assert world.api.get("drift")["cards"] == [] and not world.bee.facts
    world.wait(days=2)
    deploy(world, production, timeout_seconds=10)
    world.sweep()
    assert "You were right, and then it changed" in card(world)["headline"]
    assert not world.bee.facts and not world.bee.todos


@pytest.mark.parametrize("failure", [403, 500, "garble"])
def test_a_source_that_cannot_be_read_is_inconclusive_and_asked_again(world, production, failure):
    production.appconfig.fail(failure)
    world.talk(CLAIM)
    world.minute()
    found = world.api.get("drift")
    assert (found["cards"], [each["verdict"] for each in found["unsettled"]]) == ([], ["inconclusive"])
    assert not world.bee.facts and not world.bee.todos
    production.appconfig.faults.clear()
    world.minute(10)
    assert card(world)["verdict"] == "drifted"


def test_another_voices_claim_is_corrected_only_on_the_wearers_word(world):
    world.talk((UNKNOWN, CLAIM))
    world.minute()
    assert card(world)["headline"].startswith("Someone said 3. That was right") and not world.bee.facts
    [hidden] = world.agent.get("drift")["cards"]
    assert (hidden["verdict"], hidden["system"], hidden["value"]) == ("drifted", None, None)
    world.api.post(f"drift/{hidden['id']}/correct")
    assert [fact["confirmed"] for fact in world.bee.facts.values()] == [True]


def test_a_claim_older_than_a_day_neither_rings_nor_writes(world):
    world.talk(CLAIM, at=world.ago(hours=25))
    world.minute(2)
    assert card(world)["status"] == "open" and not world.bee.facts and not world.bee.todos


@pytest.mark.parametrize("voice", ["declined", "broadcast"])
def test_a_declined_voice_and_a_broadcast_raise_no_claim(world, voice):
    world.consent("Dana", "declined")
    world.talk(("Dana" if voice == "declined" else UNKNOWN, CLAIM))
    if voice == "broadcast":
        world.api.post("conversations/101/roster", names=["broadcast"])
    world.minute()
    assert world.api.get("drift")["cards"] == []
    assert world.api.get("heard")["dropped"] == {"refused-voice" if voice == "declined" else "broadcast": 1}


def test_our_one_fact_is_kept_up_to_date_and_the_card_resolves_when_production_moves_back(world, production):
    world.talk(CLAIM)
    world.minute()
    deploy(world, production, retries=3)
    world.sweep()
    [fact] = world.bee.facts.values()
    assert fact["text"].startswith("Checkout retries: 3, since 14 Sep 2026") and fact["confirmed"]
    assert card(world)["resolution"] == "production-moved-back" and not world.ringing()


def test_a_card_resolves_when_the_right_value_is_heard(world):
    for line in (CLAIM, "Checkout retries once."):
        world.talk(line)
        world.minute(2)
    assert (card(world)["status"], card(world)["resolution"]) == ("resolved", "right-value-heard")


@pytest.mark.parametrize("how", ["dismiss", "delete our fact"])
def test_a_dismissed_card_stays_so(world, how):
    world.talk(CLAIM)
    world.minute()
    if how == "dismiss":
        world.api.post(f"drift/{card(world)['id']}/dismiss")
    else:
        world.bee.facts.clear()
    world.sweep()
    world.talk(CLAIM)
    world.minute(2)
    assert card(world)["status"] == "dismissed" and not world.ringing()
    assert len(world.bee.facts) == (how == "dismiss")


def test_a_lost_reply_makes_no_second_correction(world):
    world.bee.fail("lose", "/v1/facts", method="POST", times=1).fail(500, "/v1/facts", method="GET", times=3)
    world.talk(CLAIM)
    world.minute(6)
    assert [fact["confirmed"] for fact in world.bee.facts.values()] == [True]
    assert world.api.get("receipts")["receipts"] == []


def test_one_pull_request_is_opened_when_asked(world, production):
    world.talk(CLAIM)
    world.minute()
    assert not production.github.pulls
    links = {world.api.post(f"drift/{card(world)['id']}/pull-request")["pull_request"] for _ in range(2)}
    [pull] = production.github.pulls
    assert links == {pull["html_url"]}
    branch = next(name for name in production.github.branches["sample/checkout"] if name != "main")
    mended = production.github.text("sample/checkout", "docs/runbook.md", branch)
    assert "Checkout retries once" in mended and "If three orders in a row fail" in mended


def test_heard_counts_each_line_and_opens_those_behind_a_count(world):
    question = "Does checkout retry three times?"
    world.talk("Good morning.", question, CLAIM, "Search runs on six replicas.")
    world.minute()
    counts = world.api.get("heard")
    assert [counts[name] for name in ("lines", "claims", "drifts")] == [4, 2, 1]
    assert counts["dropped"] == {"no-system": 1, "question": 1}
    for outcome, text in [("question", question), ("drift", CLAIM)]:
        assert [line["text"] for line in world.api.get("heard/lines", outcome=outcome)["lines"]] == [text]


@pytest.mark.parametrize(
    ("said", "choice", "values"),
    [
        ("The search limit is nine hundred.", "search-api/rate-limit", [900]),
        ("The search limit is pretty high.", "search-api/rate-limit", []),
        ("The search limit is nine hundred.", "search-api/release", []),
        ("The search limit is nine hundred.", None, []),
    ],
)
def test_bedrocks_proposal_passes_the_same_gate(world, production, bedrock, said, choice, values):
    class Prompted(Scripted):
        """Finds no property by itself, and agrees with whatever Bedrock proposes."""

        def read(self, queries):
            return Scripted(Answer.ASSERTS if bedrock.requests else Answer.UNRELATED).read(queries)

    world.rebuild(models=Prompted())
    production.appconfig.forbidden.clear()
    bedrock.answers["choose_property"] = {"property": choice}
    world.talk(said)
    world.minute()
    assert [card["value"] for card in world.api.get("drift")["cards"]] == values


def test_disconnecting_closes_our_reminders_and_deletes_only_our_facts(world):
    theirs = world.hear("Robin owns a kiln", CLAIM)
    world.minute()
    assert world.api.post("disconnect", delete_facts=True) == {"reminders_closed": 2, "facts_deleted": 1}
    assert list(world.bee.facts) == [theirs] and not world.ringing()


def test_a_command_run_without_the_registry_loses_nothing(world, production):
    world.talk("Checkout retries three times.")
    world.minute()
    bare = World(world.engine.store, bee=world.bee, now=world.now)
    bare.consent("Priya", "consented")
    world.talk("Checkout retries three times, as I said.")
    bare.now = world.now
    bare.minute()
    assert len(world.ringing()) == 1
    world.minute(2)
    [card] = world.api.get("drift")["cards"]
    assert len(card["statements"]) == 2
