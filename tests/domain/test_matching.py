"""Finding the line behind a fact, on invented talk. The rules are tested with a scripted reader.

In a script, " / " ends a line, and a line is Robin's unless it opens with another label.
"""

from datetime import timedelta

import pytest

from domain.receipts.findings import Fact, Kin, Signal, Stance, Subject, Verdict
from domain.receipts.matching import MOST_READ, Passages, find, search_words
from domain.receipts.verdict import NEAR_MISSES, decide
from domain.speech.excerpt import MOST_WORDS
from domain.speech.heard import Heard
from domain.speech.reader import Answer, Who
from tests.models import MODELS, Scripted
from tests.talk import ROBIN, START, talk

WRITTEN = START + timedelta(hours=1)


def scripted(script, **options):
    return talk(*(tuple(line.split(": ", 1)) if ": " in line else line for line in script.split(" / ")), **options)


def match(fact, *talks, reader=None):
    passages = [Passages(scripted(each) if isinstance(each, str) else each) for each in talks]
    return find(Fact(id=1, text=fact, created_at=WRITTEN), ROBIN, passages, reader or Scripted())


def verdict(found, signal=None):
    return decide(found, Kin(), signal)[0]


def asserting(words):
    return Scripted(Answer.UNRELATED, unless={words: Answer.ASSERTS})


@pytest.mark.parametrize(
    ("fact", "script", "quote"),
    [
        ("Robin keeps hens", "Ada: fresh eggs / I keep hens", "I keep hens"),
        ("The user is afraid of moths.", "moths terrify me", "moths terrify me"),
        ("Has 3 nephews", "I've got three nephews", "I've got three nephews"),
        ("Robin was born in Malmo", "I was born / in Malmo / Ada: really", "I was born in Malmo"),
        ("Robin is going to the wedding", "Ada: are you going to the wedding / yes I am", "yes I am"),
        ("Robin lives in Ghent", "Ada: where do you live / Ghent", "Ghent"),
    ],
)
def test_the_real_reader_accepts_the_wearers_plain_words(fact, script, quote):
    found = match(fact, script, reader=MODELS)
    assert (verdict(found), found.excerpt.heard.text) == (Verdict.SUPPORTED, quote)


@pytest.mark.parametrize(
    "script", ["I wish I kept hens", "my brother keeps hens", "Ada: I keep hens / nice", "Ada: do you keep hens / no"]
)
def test_the_real_reader_refuses_plain_traps(script):
    assert verdict(match("Robin keeps hens", script, reader=MODELS)) is not Verdict.SUPPORTED


def test_a_merged_block_is_quoted_around_the_words_that_matter():
    errands = "so we got the paint and then the shop was shut and we went round the back and waited for ages "
    block = f"{errands}and I teach pottery on Mondays so we had to hurry {errands}"
    quote = match("Robin teaches pottery", block).excerpt.heard.text
    assert "I teach pottery" in quote and quote[0] == quote[-1] == "…"
    assert quote.strip("…") in block and len(quote.split()) <= MOST_WORDS


def test_a_paraphrase_with_no_word_in_common_is_found_in_hours_of_talk():
    errands = [f"the number {n} bus was late / Ada: the invoice is due" for n in range(100)]
    day = " / ".join([*errands[:50], "I walk the puppy twice a day", *errands[50:]])
    assert "puppy" in match("Robin has a dog", day, reader=asserting("puppy")).excerpt.heard.text


@pytest.mark.parametrize(
    ("objection", "fact", "script"),
    [
        ("wrong-number", "Robin has six goats", "I have two goats"),
        ("wrong-name", "Studied in Leiden", "I studied in Utrecht"),
    ],
)
def test_a_number_or_a_name_must_be_said_whatever_the_reader_thinks(objection, fact, script):
    found = match(fact, script)
    assert (verdict(found), found.objection) == (Verdict.NO_EVIDENCE, objection)


@pytest.mark.parametrize("answer", [Answer.QUESTION, Answer.WISH, Answer.JOKE, Answer.RETRACTED, Answer.PAST])
def test_a_near_miss_is_shown_with_the_readers_reason(answer):
    found = match("Robin sails", "I sail", reader=Scripted(answer))
    assert (found.stance, found.excerpt.heard.text) == (Stance.CLOSE, "I sail")
    assert decide(found, Kin(), None)[1].endswith(f"the closest line {NEAR_MISSES[answer]}.")


@pytest.mark.parametrize(
    ("script", "subject"),
    [("my brother is vegan", Subject.RELATION), ("Imre is vegan", Subject.NAMED), ("he's vegan", Subject.OTHER)],
)
def test_a_line_about_another_is_unattributed_and_says_whom_it_is_about(script, subject):
    found = match("Robin is vegan", script, reader=Scripted(Answer.SOMEONE_ELSE))
    assert (verdict(found), found.subject) == (Verdict.UNATTRIBUTED, subject)


@pytest.mark.parametrize(("voice", "expected"), [("", Verdict.CONTRADICTS), ("Ada: ", Verdict.NO_EVIDENCE)])
def test_only_the_wearers_own_denial_contradicts(voice, expected):
    assert verdict(match("Robin likes figs", f"{voice}I hate figs", reader=Scripted(Answer.DENIES))) is expected


def test_of_equal_lines_the_closest_before_the_fact_wins():
    minutes = {1: -50, 2: -10, 3: -30, 4: 1}
    talks = [scripted("I keep hens", id=id, start=WRITTEN + timedelta(minutes=m)) for id, m in minutes.items()]
    assert match("Robin keeps hens", *talks).excerpt.conversation_id == 2


def test_a_line_spoken_long_after_the_fact_is_not_its_source():
    assert match("Robin keeps hens", scripted("I keep hens", start=WRITTEN + timedelta(hours=2))) is None


def test_the_wearers_later_word_outranks_their_earlier_one():
    before, after = scripted("I eat eggs"), scripted("I don't eat eggs", id=2, start=START + timedelta(minutes=30))
    reader = Scripted(unless={"don't": Answer.DENIES})
    assert verdict(match("Robin eats eggs", before, after, reader=reader)) is Verdict.CONTRADICTS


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
    assert verdict(match("Robin is a criminal lawyer", script), Signal(likely=broadcast, score=broadcast)) is expected


def test_the_reader_cannot_tell_whose_a_line_is():
    readers = {voice: Scripted() for voice in ("", "Ada: ", "Unknown: ")}
    for voice, reader in readers.items():
        match("Robin keeps hens", f"{voice}I keep hens", reader=reader)
    assert len({tuple(reader.asked) for reader in readers.values()}) == 1


def test_a_blank_line_is_neither_read_nor_quoted():
    said, reader = scripted("Ada: do you keep hens / I keep hens"), Scripted()
    blanked = said.only((said.lines[0].model_copy(update={"heard": Heard("")}), said.lines[1]))
    assert match("Robin keeps hens", blanked, reader=reader).excerpt.lines == said.lines[1:]
    assert [turn.text for query in reader.asked for turn in query.window] == ["I keep hens"]


def test_a_long_fact_is_read_against_several_remarks_of_one_voice():
    reader, aside = Scripted(Answer.OVERREACH), " / Ada: right / Ada: hang on / Ada: go on / "
    script = f"I build walnut cradles in the garage{aside}I only use hand tools{aside}Ada: my chisels are antique"
    match("Robin builds walnut cradles in the garage with antique hand tools", script, reader=reader)
    windows = [[turn.text for turn in query.window] for query in reader.asked]
    assert ["I build walnut cradles in the garage", "I only use hand tools"] in windows


def test_a_long_day_costs_only_a_few_readings():
    reader = Scripted(Answer.UNRELATED)
    match("Robin keeps hens", " / ".join(f"I saw {n} hens / Ada: did you" for n in range(200)), reader=reader)
    assert 0 < len(reader.asked) <= MOST_READ


@pytest.mark.parametrize("fact", ["", "…", "Robin", "Robin's", "'s not", "42", "好", "a " * 2000])
@pytest.mark.parametrize("script", ["", "? / Ada: do you / yes", "Ada: any / 1", "no sorry / 's / n't", "好 " * 99])
def test_scraps_of_text_match_without_error(fact, script):
    found = match(fact, script)
    assert found is None or found.excerpt.heard.text.strip("…") in script.replace(" / ", " ")


def test_bee_is_searched_without_the_wearers_name():
    assert search_words("Robin Okafor's sister lives in Leeds", ROBIN) == "sister lives Leeds"


def test_a_long_fact_is_supported_only_by_a_line_that_is_like_it_and_the_nearest():
    fact = "Robin opened a pottery studio last month and teaches evening classes there"
    whole, part = "I opened a pottery studio last month and I teach evening classes", "evenings are busy for me"
    assert verdict(match(fact, whole)) is Verdict.SUPPORTED
    assert verdict(match(fact, part)) is Verdict.NO_EVIDENCE
    echoed = f"a pottery studio, how lovely / Ada: mind the step / Ada: thanks / Ada: {whole}"
    assert verdict(match(fact, echoed)) is Verdict.UNATTRIBUTED


def test_the_reader_must_be_surer_of_a_fact_whose_words_were_mostly_not_said():
    fact, fairly_sure = "Robin finds that long walks in nature lift low moods", Scripted(sure=0.98)
    assert verdict(match(fact, "a long walk in nature lifts my mood", reader=fairly_sure)) is Verdict.SUPPORTED
    assert verdict(match(fact, "hiking in nature cheers me up", reader=fairly_sure)) is Verdict.NO_EVIDENCE
    assert verdict(match(fact, "hiking in nature cheers me up")) is Verdict.SUPPORTED


def test_with_no_labels_the_line_that_says_it_is_quoted_and_not_the_one_that_led_up_to_it():
    class Credulous(Scripted):
        def _answer_to(self, query):
            said = " ".join(turn.text for turn in query.window if turn.who is not Who.ANOTHER)
            return Answer.ASSERTS if "since I was nine" in said else Answer.UNRELATED

    script = "Unknown: a baseball fan your whole life / Unknown: since I was nine"
    found = match("Robin is a baseball fan", script, reader=Credulous())
    assert (verdict(found), found.excerpt.heard.text) == (Verdict.UNATTRIBUTED, "since I was nine")
