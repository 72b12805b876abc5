"""The scrubber's rules. All people and numbers here are invented."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.consent.scrub import Names, Placeholders, locate, replace
from domain.consent.spans import NameSpan
from domain.errors import Unavailable


def model(**kinds):
    """Like the real model, this one sees a name only by its capital."""
    return lambda texts: [
        [NameSpan(*m.span(), kinds[m.group()], 0.99) for m in re.finditer(r"\w+", text) if m.group() in kinds]
        for text in texts
    ]


def scrub(texts, find_names, *, keep=(), known=(), things=(), placeholders=None):
    return replace(texts, locate(texts, find_names, Names(keep, known, things)), known, placeholders or Placeholders())


def scrubbed(text, find_names=None, **options):
    return "\n".join(line.text for line in scrub(text.split("\n"), find_names or model(), **options))


@pytest.mark.parametrize(
    ("said", "released"),
    [
        ("write to h.okoro+x@mail.example.co.uk. Soon", "write to [EMAIL]. Soon"),
        ("it's ana at example dot com okay", "it's [EMAIL] okay"),
        ("her email is sunny meadow nine at example dot org and so on", "her email is [EMAIL] and so on"),
        ("use t underscore aziz at gmail for now", "use [EMAIL] for now"),
        ("that's p e t r a at example.io", "that's [EMAIL]"),
        ("try ola at nordlys dot no instead", "try [EMAIL] instead"),
        ("so that's d as in delta k as in kilo at example dot com", "so that's [EMAIL]"),
        ("it's 555 0134 extension two one seven", "it's [PHONE] extension [PHONE]"),
        ("the digits on the back are four eight one", "the digits on the back are [CARD]"),
        ("it's on sixteen rue des lilas in lyon", "it's on [ADDRESS] in lyon"),
        ("try twelve a station terrace", "try [ADDRESS]"),
        ("we're at number nine the willows come round", "we're at [ADDRESS] come round"),
        ("it's number five orchard way", "it's [ADDRESS]"),
        ("try 77 Quarry Bend Apt. 4 first", "try [ADDRESS] first"),
        ("He lives at Nedre Slottsgate 51, 0182 Oslo now", "He lives at [ADDRESS] now"),
        ("it went to ul. Długa 45/7 instead", "it went to [ADDRESS] instead"),
        ("it's hello at fern and fig dot co", "it's [EMAIL]"),
        ("i owe frank twenty", "i owe [PERSON_1] twenty"),
        ("drop ivy at swimming", "drop [PERSON_1] at swimming"),
        ("we should get mark a present", "we should get [PERSON_1] a present"),
        ("dawn from payroll rang", "[PERSON_1] from payroll rang"),
        ("And Cricket was like, no", "And [PERSON_1] was like, no"),
        ('"Leave it," Sparrow whispered', '"Leave it," [PERSON_1] whispered'),
        ("Nakagawa et al. disagree", "[PERSON_1] et al. disagree"),
        ("was that jack", "was that [PERSON_1]"),
        ("that's hazel's mug", "that's [PERSON_1]'s mug"),
        ("did you give mark the forms", "did you give [PERSON_1] the forms"),
        ("my nephew blessing starts school", "my nephew [PERSON_1] starts school"),
        ("split it with bill and rose", "split it with [PERSON_1] and [PERSON_2]"),
        ("ask miss bell", "ask miss [PERSON_1]"),
        ("the guy's name is rocky", "the guy's name is [PERSON_1]"),
        ("It went to Quarabashvili", "It went to [PERSON_1]"),
        ("+44 20 7946 0958 is the desk", "[PHONE] is the desk"),
        ("on (303) 555-0111 after 5 pm", "on [PHONE] after 5 pm"),
        ("it's oh seven seven double oh um nine double oh four five six okay", "it's [PHONE] okay"),
        ("use 4111 1111 1111 1112 instead", "use [CARD] instead"),
        ("the security code is 731", "the security code is [CARD]"),
        ("into GB29 NWBK 6016 1331 9268 19 by Friday", "into [CARD] by Friday"),
        ("it's 078-05-1120 on the form", "it's [IDENTITY_NUMBER] on the form"),
        ("it says QQ 12 34 56 C here", "it says [IDENTITY_NUMBER] here"),
        ("the passport number is X4829173 I think", "the passport number is [IDENTITY_NUMBER] I think"),
        ("to Flat 4, 27 Larkspur Close, Leeds LS1 4AP by noon", "to [ADDRESS] by noon"),
        ("we're at forty two acacia avenue until sunday", "we're at [ADDRESS] until sunday"),
        ("she lives on Wexcombe Road now", "she lives on [ADDRESS] now"),
        ("the zip code is nine four one oh three i think", "the zip code is [ADDRESS] i think"),
        ("i gave it to fatima yesterday", "i gave it to [PERSON_1] yesterday"),
        ("so emily brown got the job", "so [PERSON_1] got the job"),
        ("mrs little wants it", "mrs [PERSON_1] wants it"),
        ("tell mark to mark it", "tell [PERSON_1] to mark it"),
        ("i think will has it and i will ask", "i think [PERSON_1] has it and i will ask"),
        ("Ask Ludwig van der Meer", "Ask [PERSON_1]"),
        ("It is Zoë O'Neill’s", "It is [PERSON_1]’s"),
        ("Mr Jenkins says Jenkins is down", "Mr [PERSON_1] says Jenkins is down"),
        ("my sister alexa rang", "my sister [PERSON_1] rang"),
        ("don said i don't have to", "[PERSON_1] said i don't have to"),
        ("bill and sue are away", "[PERSON_1] and [PERSON_2] are away"),
        ("Cassandra is bringing her kids", "[PERSON_1] is bringing her kids"),
    ],
)
def test_personal_data_goes(said, released):
    assert scrubbed(said) == released


@pytest.mark.parametrize(
    "said",
    [
        "I will mark the annual papers in May",
        "Kafka 4.13 writes to the Cassandra cluster",
        "the host is 10.0.12.45 and build 20260314 is commit 4f9a1234567e",
        "it cost $1250000 for 2,500,000 requests on 2026-03-14",
        "one two three four five six seven eight",
        "give it ten fifteen twenty thirty",
        "it began in 2005...\n2007 was better",
        "look at example dot com and install lodash@4.17.21",
        "I have my own setup at home.\nIt works",
        "it's two miles down the road, a 20 minute drive",
        "it takes faith and hope on christmas eve",
        "we did two long road trips",
        "look at config dot js and then at main dot py",
        "we have to grant them access and do it with grace",
        "pick basil for the sauce and pay the bill",
        "the scores were nine seven eight six nine eight seven",
        "i miss winter and we use miro",
        "It comes with freedom and sunny weather.",
    ],
)
def test_ordinary_words_stay(said):
    assert scrubbed(said) == said


@pytest.mark.parametrize(
    ("said", "released"),
    [
        ("it's four one five\nfive five five\nzero one six two thanks", "it's [PHONE]\n[PHONE]\n[PHONE] thanks"),
        ("it's 415 555\nyeah\n0162", "it's [PHONE]\n[PHONE]\n[PHONE]"),
        ("it's farida dot\nrahman at example dot com okay", "it's [EMAIL]\n[EMAIL] okay"),
        ("they live at fourteen\njuniper crescent now", "they live at [ADDRESS]\n[ADDRESS] now"),
        ("I saw Helena\nMarsh today", "I saw [PERSON_1]\n[PERSON_1] today"),
        ("thanks helena\npriya is next", "thanks [PERSON_1]\n[PERSON_2] is next"),
        ("we need 4\n212-555-0176 is the desk", "we need 4\n[PHONE] is the desk"),
    ],
)
def test_across_a_line_break(said, released):
    assert scrubbed(said) == released


def test_the_model_is_shown_capitals_that_the_speech_lacks():
    said = "i sat beside vrindaketu"
    assert scrubbed(said) == said
    assert scrubbed(said, model(Vrindaketu="PER")) == "i sat beside [PERSON_1]"


def test_a_medicine_is_nobody_whatever_the_model_says():
    assert scrubbed("i take rosuvastatin", model(Rosuvastatin="PER")) == "i take rosuvastatin"


def test_a_rare_name_that_the_model_takes_for_a_firm_goes_unless_it_could_be_a_product():
    firms = model(Vrindaketu="ORG")
    assert scrubbed("I got a lift from Vrindaketu", firms) == "I got a lift from [PERSON_1]"
    for said in ("I read it on my Vrindaketu", "We deploy with Vrindaketu"):
        assert scrubbed(said, firms) == said


def test_a_place_stays_where_a_place_would_stand():
    places = model(Florence="LOC")
    assert scrubbed("We flew to Florence", places) == "We flew to Florence"
    assert scrubbed("i'm from florence", places) == "i'm from florence"
    assert scrubbed("I lent it to Florence", places) == "I lent it to [PERSON_1]"


def test_a_person_is_no_place_after_a_phrasal_verb_or_as_a_household():
    places = model(Anjali="LOC", Hendersons="ORG")
    assert scrubbed("loop in anjali", places) == "loop in [PERSON_1]"
    assert scrubbed("it went to the hendersons", places) == "it went to the [PERSON_1]"


def test_a_unit_stays_beside_its_namesake():
    assert scrubbed("tell miles it's twelve miles") == "tell [PERSON_1] it's twelve miles"


def test_a_name_goes_wherever_it_is_said_again_but_its_word_stays():
    said = "ask vrindaketu and tell Bill\nvrindaketu again\nsplit the bill\nbill me later"
    assert scrubbed(said) == "ask [PERSON_1] and tell [PERSON_2]\n[PERSON_1] again\nsplit the bill\nbill me later"


@pytest.mark.parametrize(
    ("known", "said", "released"),
    [
        ("Ann", "ann read the annual report", "[PERSON_1] read the annual report"),
        ("Will", "Will you ask Will? I will.", "Will you ask [PERSON_1]? I will."),
        ("Will", "will fixed it and it will hold", "[PERSON_1] fixed it and it will hold"),
        ("Will Young", "i like will young", "i like [PERSON_1]"),
        ("Sunny", "maybe sunny too\nIt is sunny today.", "maybe [PERSON_1] too\nIt is sunny today."),
        ("An Tran", "Give An an apple", "Give [PERSON_1] an apple"),
        ("Kafka", "kafka is late", "[PERSON_1] is late"),
        ("Zoë", "ZOE!", "[PERSON_1]!"),
        ("Speaker 1", "speaker 1 is an unknown", "speaker 1 is an unknown"),
        ("Unknown", "It is Unknown", "It is Unknown"),
    ],
)
def test_known_names(known, said, released):
    assert scrubbed(said, known=[known]) == released


def test_the_wearer_stays_and_a_namesake_goes():
    said = "I'm Robin Okafor, or robin.\nThis is Robin Patel, and that is Chidi Okafor.\nRobin's turn"
    released = "I'm Robin Okafor, or robin.\nThis is [PERSON_1], and that is [PERSON_2].\nRobin's turn"
    assert scrubbed(said, model(Robin="PER"), keep=["Robin Okafor"], known=["Robin"]) == released


def test_one_person_has_one_placeholder_across_calls_and_labels():
    people = Placeholders()
    said = "Dr Nair met Omar\npriya's car\nPriya Nair"
    assert scrubbed(said, placeholders=people) == ("Dr [PERSON_1] met [PERSON_2]\n[PERSON_1]'s car\n[PERSON_1]")
    assert [people.person(name) for name in ("OMAR", "priya's", "Priya Shah")] == [f"[PERSON_{n}]" for n in (2, 1, 3)]
    assert "priya" not in repr(people).lower()


def test_a_removal_says_where_and_what_kind_but_not_what():
    (line,) = scrub(["ring priya on 07700 900123"], model())
    assert [removal.model_dump() for removal in line.removals] == [
        {"category": "name", "start": 5, "end": 10, "token": "[PERSON_1]"},
        {"category": "phone", "start": 14, "end": 26, "token": "[PHONE]"},
    ]


def test_nothing_comes_back_if_the_model_fails():
    def broken(texts):
        raise Unavailable("no model")

    with pytest.raises(Unavailable):
        scrub(["hello"], broken)


_WORDS = "priya Will ß İ ǆ é at dot com @ + ( 4111 0 ٣ ² oh double hundred forty road flat mr van a 's passport card"
PIECES = st.sampled_from([*_WORDS.split(), *[" "] * 12, "\n", ".", "-", ", "]) | st.text(max_size=2)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.lists(PIECES, max_size=30).map("".join), max_size=4))
def test_offsets_are_right_and_all_else_is_untouched(texts):
    def every_capital(lines):
        assert all(len(line) in (0, len(text)) for line, text in zip(lines, texts, strict=True))
        return [[NameSpan(*m.span(), "PER", 0.99) for m in re.finditer(r"[A-Z]\w*", line)] for line in lines]

    for text, result in zip(texts, scrub(texts, every_capital, known=["Will", ""]), strict=True):
        rebuilt, limit = text, len(text)
        for removal in reversed(result.removals):
            assert 0 <= removal.start < removal.end <= limit
            rebuilt, limit = rebuilt[: removal.start] + removal.token + rebuilt[removal.end :], removal.start
        assert rebuilt == result.text


@pytest.mark.parametrize("unit", ["a", "1", "1 ", "1.", "1,000", "one ", "a.", "a@", "at a dot ", "1 Elm ", " ", "a-1"])
def test_long_odd_input_does_not_hide_what_follows(unit):
    """A pattern that backtracked would never get to the end of these."""
    assert scrubbed(f"{unit * 5000}; ask priya").endswith("; ask [PERSON_1]")
