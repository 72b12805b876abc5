"""What derives from speech follows every line that it rests on, and is scrubbed in its whole context."""

import pytest

from domain.speech.reader import Answer
from tests.models import Scripted
from tests.world import ME, UNKNOWN

COMING = "Robin is coming to an abortion appointment"
ASKED = "are you coming to my abortion appointment"


def released(world, id):
    return world.agent.get(f"receipts/{id}")["fact"]


def found(world, text):
    return [receipt["fact_id"] for receipt in world.agent.post("why", text=text)["receipts"]]


@pytest.mark.parametrize("asker", ["Priya", UNKNOWN])
def test_an_answer_follows_its_question(world, asker):
    world.consent("Priya", "declined")
    id = world.hear(COMING, (asker, ASKED), "yes")
    world.settle()
    assert world.receipt(id)["fact"] == COMING and released(world, id) is None


def test_a_question_that_is_reworded_in_the_fact_still_counts(world):
    id = world.hear("Robin has a dog", ("Priya", "do you own a labrador"), "yes I do")
    world.settle()
    assert world.receipt(id)["verdict"] == "supported" and released(world, id) is None
    world.consent("Priya", "consented")
    assert released(world, id) == "Robin has a dog"
    world.consent("Priya", "revoked")
    assert released(world, id) is None and found(world, "has a dog") == []


def test_a_word_that_only_a_withheld_line_holds_withholds_the_fact(world):
    world.rebuild(models=Scripted(Answer.UNRELATED, unless={"operation": Answer.ASSERTS}))  # a reader that overreaches
    world.consent("Dana", "declined")
    said = ["I am in hospital on Friday for an operation.", ("Dana", "For your hernia, I know.")]
    told, plain = (
        world.hear("Robin has a hernia operation on Friday", *said),
        world.hear("Robin is in hospital on Friday"),
    )
    world.settle()
    assert (released(world, told), released(world, plain)) == (None, "Robin is in hospital on Friday")


def test_a_line_that_stands_alone_is_released_among_withheld_ones(world):
    id = world.hear("Robin is vegan", (UNKNOWN, "Lovely weather."), "I am vegan.", (UNKNOWN, "Right."))
    world.settle()
    assert released(world, id) == "Robin is vegan"


@pytest.mark.parametrize("then", ["revoked", "not me", "hours", "erased", "deleted in Bee"])
def test_a_fact_with_no_line_follows_all_the_talk_before_it(world, then):
    talk = world.talk("The train was late.", (UNKNOWN, "It always is."), ("Priya", "Not on Mondays."))
    id = world.hear("Robin plays the tuba")
    world.settle()
    assert released(world, id) is None
    world.consent("Priya", "consented")
    world.api.post(f"conversations/{talk}/roster", names=["me", "Priya"])
    world.settle()
    assert world.receipt(id)["verdict"] == "no-evidence" and released(world, id) == "Robin plays the tuba"
    if then == "not me":
        key = world.api.get(f"conversations/{talk}")["lines"][0]["key"]
        world.api.post(f"conversations/{talk}/lines", key=key, mine=False)
    elif then == "hours":
        world.api.post("consent/private-hours", name="Sam", weekday=0, start="09:00", end="11:00")
    elif then == "erased":
        world.api.post(f"conversations/{talk}/erase")
    else:
        if then == "deleted in Bee":
            world.talk("More talk.")
            world.bee.drop(talk)
            world.sweep()
        world.consent("Priya", "revoked")
    assert released(world, id) is None


def test_a_fact_with_no_talk_at_all_before_it_is_withheld(world):
    id = world.hear("Robin plays the tuba")
    world.settle()
    assert released(world, id) is None


def test_a_claim_follows_its_question(world, registry):
    world.follow(registry)
    world.talk(("Priya", "how many times does checkout retry"), "seven")
    world.settle()
    assert world.api.get("drift")["cards"][0]["value"] == 7
    assert [(card["system"], card["value"]) for card in world.agent.get("drift")["cards"]] == [(None, None)]
    world.consent("Priya", "consented")
    assert world.agent.get("drift")["cards"][0]["value"] == 7
    world.consent("Priya", "declined")
    assert world.api.get("drift")["cards"] == []


@pytest.mark.parametrize("announcer", [ME, UNKNOWN])
def test_a_page_a_quote_a_fact_and_a_summary_are_scrubbed_before_they_are_cut(world, announcer):
    said = [(announcer, "The pin for the card is"), "4821, I never share it"]
    id = world.hear("Robin never shares 4821", *said, summary="Robin said 4821 aloud.")
    world.settle()
    world.api.post(f"receipts/{id}/keep")
    receipt, page = world.agent.get(f"receipts/{id}"), world.agent.get("conversations/101", offset=1)
    assert page["lines"][0]["text"] == "[CARD], I never share it"
    assert receipt["evidence"]["quote"].endswith("[CARD], I never share it")
    assert receipt["fact"] == "Robin never shares [CARD]"
    assert page["summary"] == ("Robin said [CARD] aloud." if announcer == ME else None)
    assert found(world, "4821") == []


def test_search_ranks_on_what_the_agent_may_read(world):
    world.hear("Robin plays tennis with Priya and Tom", "I play tennis with Priya and Tom.")
    world.hear("Robin watches tennis", "I watch tennis.")
    world.settle()
    assert found(world, "tennis maria priya tom") == found(world, "tennis maria anna tom") == [2, 1]
    assert world.api.post("why", text="tennis maria priya tom")["receipts"][0]["fact_id"] == 1


def test_an_agent_is_not_told_what_bees_search_found(world):
    world.talk((UNKNOWN, "I play the tuba."))
    world.wait(days=3)
    id = world.hear("Robin plays the tuba")
    world.settle()
    assert len(world.receipt(id)["looked"]["read"]) == 1
    assert world.agent.get(f"receipts/{id}")["looked"]["read"] == []


def test_the_registrys_words_and_the_wearers_own_list_are_no_people(world, registry):
    registry.write_text(registry.read_text().replace("[checkout]", "[checkout, marigold]"))
    world.talk("I asked Marigold and Jasper about it.")

    def line():
        return world.agent.get("conversations/101")["lines"][0]["text"]

    assert line() == "I asked [PERSON_1] and [PERSON_2] about it."
    world.follow(registry)
    world.api.post("settings", keep_words=["Jasper"])
    assert line() == "I asked Marigold and Jasper about it."
    world.consent("Jasper", "declined")
    assert line() == "I asked Marigold and [PERSON_1] about it."


@pytest.mark.parametrize(("word", "released"), [("Stripe", True), ("Priya", False)])
def test_a_value_that_the_scrubber_removes_is_not_given_as_a_cards_value(world, registry, word, released):
    source = "{kind: file, file: live.json, path: $.owner}"
    provider = f"      provider: {{label: Provider, type: text, words: [provider], source: {source}}}\n"
    registry.write_text(registry.read_text() + provider)
    registry.with_name("live.json").write_text('{"owner": "postmark"}')
    world.rebuild(models=Scripted())
    world.follow(registry)
    world.consent("Priya", "consented")
    world.talk(f"The checkout provider is {word}.")
    world.settle()
    assert word.lower() in str(world.api.get("drift")["cards"][0]["value"]).lower()
    assert (word.lower() in str(world.agent.get("drift")).lower()) == released


def test_a_right_guess_at_a_placeholder_does_not_move_a_withheld_fact_up(world):
    world.rebuild(models=Scripted(sure=0.5))  # a near miss: the line is released, and the fact is not
    near_miss = world.hear("Robin plays tennis with Maria", (UNKNOWN, "Hello."), "I play tennis with Maria and Tom.")
    world.settle()
    world.bee.learn("Robin watches tennis", confirmed=True)
    world.settle()
    right, wrong = (world.agent.post("why", text=f"tennis {name}")["receipts"] for name in ("maria", "anna"))
    assert [each["fact_id"] for each in right] == [each["fact_id"] for each in wrong]
    [found] = [each for each in right if each["fact_id"] == near_miss]
    assert found["fact"] is None and "[PERSON_1]" in found["evidence"]["quote"]
