"""Finding the line behind a fact, with the real model, on invented talk.

In a script, " / " ends a line, and a line is Robin's unless it opens with another label.
"""

from datetime import timedelta

import pytest

from domain.receipts.findings import Fact, Inference, Kin, Signal, Stance, Subject, Verdict
from domain.receipts.matching import Passages, find, search_words
from domain.receipts.verdict import decide
from domain.speech.excerpt import MOST_WORDS
from tests.models import MODELS
from tests.talk import ROBIN, START, talk

WRITTEN = START + timedelta(hours=1)


def scripted(script, **options):
    return talk(*(tuple(line.split(": ", 1)) if ": " in line else line for line in script.split(" / ")), **options)


def match(fact, *talks, infer=MODELS.infer):
    passages = [Passages(scripted(each) if isinstance(each, str) else each) for each in talks]
    return find(Fact(id=1, text=fact, created_at=WRITTEN), ROBIN, passages, infer)


def verdict(found, signal=None):
    return decide(found, Kin(), signal)[0]


def credulous(pairs):
    """A model that accepts anything, so that only a rule can refuse."""
    return [Inference(entailment=1, neutral=0, contradiction=0) for _ in pairs]


@pytest.mark.parametrize(
    ("fact", "script", "quote"),
    [
        ("Robin keeps hens", "Ada: fresh eggs / I keep hens", "I keep hens"),
        ("The user keeps hens.", "Oh, I keep hens!", "Oh, I keep hens!"),
        ("Keeps hens", "I I keep um keep hens", "I I keep um keep hens"),
        ("Robin is afraid of moths", "moths terrify me", "moths terrify me"),
        ("Robin owns a bicycle", "I have my own bike", "I have my own bike"),
        ("Robin has 3 nephews", "I've got three nephews", "I've got three nephews"),
        ("Robin's aunt is a judge", "Ada: how's your aunt / she's a judge now", "she's a judge now"),
        ("Robin was born in Malmo", "I was born / in Malmo / Ada: really", "I was born in Malmo"),
        ("Robin is allergic to kiwi", "I'm allergic to / Ada: mm / kiwi", "I'm allergic to"),
        ("Robin plays squash", "I play squash with some people from work", "I play squash with some people from work"),
        ("Robin's mother lives in Derby", "my mum lives in derby", "my mum lives in derby"),
        ("Robin loves figs", "Ada hates figs but I love them", "Ada hates figs but I love them"),
        ("Robin has a van", "I have a van, and one day I'll sell it", "I have a van, and one day I'll sell it"),
        ("Robin rows", "Ada: do you row / yes", "yes"),
        ("Robin does not ski", "Ada: do you ski / no", "no"),
        ("Robin lives in Ghent", "Ada: where do you live / Ghent", "Ghent"),
        ("Robin knits", "Ada: I knit / me too", "me too"),
        ("Robin wants to learn Czech", "I want to learn Czech", "I want to learn Czech"),
        ("Robin used to box", "I used to box", "I used to box"),
        ("Robin likes cider", "I don't like beer but I like cider", "I don't like beer but I like cider"),
        ("Robin loves naps", "I love naps when it isn't hot", "I love naps when it isn't hot"),
    ],
)
def test_the_wearers_own_words_support_a_fact_and_are_quoted(fact, script, quote):
    found = match(fact, script)
    assert (verdict(found), found.excerpt.heard.text) == (Verdict.SUPPORTED, quote)


def test_a_merged_block_is_quoted_around_the_words_that_matter():
    errands = "so we got the paint and then the shop was shut and we went round the back and waited for ages "
    block = f"{errands}and I teach pottery on Mondays so we had to hurry {errands}"
    found = match("Robin teaches pottery", block)
    quote = found.excerpt.heard.text
    assert verdict(found) is Verdict.SUPPORTED
    assert "I teach pottery" in quote and quote[0] == quote[-1] == "…"
    assert quote.strip("…") in block and len(quote.split()) <= MOST_WORDS


@pytest.mark.parametrize(
    ("objection", "fact", "script"),
    [
        ("question", "Robin is anaemic", "am I anaemic"),
        ("question", "Robin is anaemic", "I'm anaemic?"),
        ("wish", "Robin lives by the sea", "I wish I lived by the sea"),
        ("wish", "Robin owns a canoe", "I'd love to own a canoe"),
        ("plan", "Robin has a greenhouse", "I'm going to get a greenhouse"),
        ("supposition", "Robin is a landlord", "imagine I'm a landlord"),
        ("quotation", "Robin is a surgeon", "and he said I'm a surgeon"),
        ("retracted", "Robin is a spy", "I'm a spy / just kidding"),
        ("doubt", "Robin has flu", "I might have flu"),
        ("used-to", "Robin plays hockey", "I used to play hockey"),
        ("used-to", "Robin plays hockey", "I played hockey at school"),
        ("wrong-number", "Robin has six goats", "I have two goats"),
        ("swapped-roles", "Robin trains Ada", "Ada trains me"),
        ("swapped-roles", "Robin prefers rice to pasta", "I prefer pasta to rice"),
        ("wrong-name", "Robin studied in Leiden", "I studied in Utrecht"),
        ("wrong-relation", "Robin's uncle is a baker", "my cousin is a baker"),
        ("about-someone-else", "Robin is vegan", "my brother is vegan"),
        ("about-someone-else", "Robin is vegan", "Ada: and your brother / he's vegan"),
        ("opposite", "Robin does not like oat milk", "I switched to oat milk"),
        ("opposite", "Robin likes beer", "I don't like beer but I like cider"),
        ("other-sense", "Robin has an owl", "I'm a night owl"),
    ],
)
def test_a_rule_bars_a_line_whatever_the_model_thinks(objection, fact, script):
    found = match(fact, script, infer=credulous)
    assert found.objection == objection
    assert verdict(found) is not Verdict.SUPPORTED


def test_a_line_about_a_relative_is_unattributed_and_says_whom_it_is_about():
    found = match("Robin is vegan", "my brother is vegan")
    assert (verdict(found), found.subject) == (Verdict.UNATTRIBUTED, Subject.RELATION)


@pytest.mark.parametrize("script", ["Ada: do you ski / no", "Ada: do you ski / I wish", "Ada: do you ski / do you"])
def test_only_a_yes_turns_a_question_into_support(script):
    assert verdict(match("Robin skis", script, infer=credulous)) is not Verdict.SUPPORTED


def test_a_planted_fact_has_no_evidence_however_much_is_read():
    day = ["I fed the cat / Ada: thanks", "I own too many mugs", "we watched the racing / Ada: that horse was fast"]
    talks = [scripted(script, id=n) for n, script in enumerate(day)]
    assert verdict(match("Robin owns a racehorse", *talks)) is Verdict.NO_EVIDENCE


def test_a_near_miss_is_shown_with_what_it_lacks():
    found = match("Robin sails", "I used to sail")
    assert (found.stance, found.excerpt.heard.text) == (Stance.CLOSE, "I used to sail")
    assert decide(found, Kin(), None) == (
        Verdict.NO_EVIDENCE,
        "Nothing we read says it, and the closest line is about the past.",
    )


@pytest.mark.parametrize(
    ("fact", "script"),
    [("Robin likes liquorice", "I don't like liquorice"), ("Robin lives in Bath", "I live in Perth")],
)
def test_the_wearers_own_denial_contradicts(fact, script):
    assert verdict(match(fact, script)) is Verdict.CONTRADICTS


def test_liking_tea_does_not_deny_liking_jazz():
    assert verdict(match("Robin likes jazz", "I like tea")) is Verdict.NO_EVIDENCE


def test_another_voices_denial_contradicts_nothing():
    assert verdict(match("Robin likes liquorice", "Ada: I don't like liquorice")) is Verdict.NO_EVIDENCE


def test_of_equal_lines_the_closest_before_the_fact_wins():
    minutes = {1: -50, 2: -10, 3: -30, 4: 1}
    talks = [scripted("I keep hens", id=id, start=WRITTEN + timedelta(minutes=m)) for id, m in minutes.items()]
    assert match("Robin keeps hens", *talks).excerpt.conversation_id == 2


def test_a_line_spoken_long_after_the_fact_is_not_its_source():
    assert match("Robin keeps hens", scripted("I keep hens", start=WRITTEN + timedelta(hours=2))) is None


def test_the_wearers_later_word_outranks_their_earlier_one():
    before, after = scripted("I eat eggs"), scripted("I don't eat eggs", id=2, start=START + timedelta(minutes=30))
    assert verdict(match("Robin eats eggs", before, after)) is Verdict.CONTRADICTS


@pytest.mark.parametrize(
    ("script", "broadcast", "expected"),
    [
        ("Unknown: I'm a criminal lawyer", False, Verdict.UNATTRIBUTED),
        ("Ada: I'm a criminal lawyer", False, Verdict.UNATTRIBUTED),
        ("Unknown: I'm a criminal lawyer", True, Verdict.LIKELY_TV),
        ("I'm a criminal lawyer / Unknown: I'm a criminal lawyer", True, Verdict.SUPPORTED),
    ],
)
def test_only_the_wearers_label_supports_and_a_television_does_not_take_it_away(script, broadcast, expected):
    found = match("Robin is a criminal lawyer", script)
    assert found.excerpt.heard.text == "I'm a criminal lawyer"
    assert verdict(found, Signal(likely=broadcast, score=broadcast)) is expected


def test_the_model_reads_no_more_for_a_long_day_than_for_a_short_one():
    def pairs_read(lines):
        asked = []

        def doubting(pairs):
            asked.extend(pairs)
            return [Inference(entailment=0, neutral=1, contradiction=0) for _ in pairs]

        day = " / ".join(f"I saw {n} hens by the road / Ada: did you" for n in range(lines))
        match("Robin keeps hens", day, infer=doubting)
        return len(asked)

    assert 0 < pairs_read(400) <= pairs_read(40)


@pytest.mark.parametrize("fact", ["", "…", "Robin", "Robin's", "'s not", "42", "好", "a " * 2000])
@pytest.mark.parametrize(
    "script", ["", "? / Ada: do you / yes", "Ada: any / 1", "no sorry I mean / 's / n't", "好 " * 99]
)
def test_scraps_of_text_match_without_error(fact, script):
    found = match(fact, script, infer=credulous)
    assert found is None or found.excerpt.heard.text.strip("…") in script.replace(" / ", " ")


def test_bee_is_searched_without_the_wearers_name():
    assert search_words("Robin Okafor's sister lives in Leeds", ROBIN) == "sister lives Leeds"


@pytest.mark.parametrize(
    "script",
    [
        "I own a zoo, it's behind the shed. Only kidding.",
        "I own a zoo. Not.",
        "I own a zoo / that was sarcasm",
        "My line in the sketch is, I own a zoo.",
    ],
)
def test_a_joke_or_a_script_supports_nothing_whatever_the_model_says(script):
    assert verdict(match("Robin owns a zoo", script, infer=credulous)) is Verdict.NO_EVIDENCE


def test_hours_of_unrelated_talk_cost_the_model_nothing():
    def refusing(pairs):
        raise AssertionError(pairs)

    assert match("Robin is a beekeeper", " / ".join(["I missed the bus."] * 60), infer=refusing) is None


def test_talk_of_oneself_is_no_encouragement_of_another():
    fact = "Robin assures Ada that the exams will soon be over and that the long nights will pay off"
    for subject, expected in (("I", Verdict.NO_EVIDENCE), ("you", Verdict.SUPPORTED)):
        said = f"The exams will soon be over, and {subject} know the long nights will pay off."
        assert verdict(match(fact, said, infer=credulous)) is expected


def test_what_only_sounds_negative_is_no_denial():
    assert verdict(match("Robin loves sushi", "I can't get enough of sushi", infer=credulous)) is Verdict.SUPPORTED
