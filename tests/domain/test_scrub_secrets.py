"""Spelled names, birth dates, secrets and handles, and things that are no people. Everything here is invented."""

import pytest

from tests.domain.test_scrub import model, scrubbed


@pytest.mark.parametrize(
    ("said", "released"),
    [
        ("that's k o w a l s k i on the form", "that's [SPELLED_NAME] on the form"),
        ("It's N-G-U-Y-E-N.", "It's [SPELLED_NAME]."),
        ("it's b e n\nn e double t okay", "it's [SPELLED_NAME]\n[SPELLED_NAME] okay"),
        ("sierra mike india tango hotel", "[SPELLED_NAME]"),
        ("k as in kilo, h as in hotel, a, n", "[SPELLED_NAME]"),
        ("born on the third of march nineteen eighty four", "born on [BIRTH_DATE]"),
        ("what's your date of birth\n14/03/1988", "what's your date of birth\n[BIRTH_DATE]"),
        ("June 5th, 1990 is his birthday", "[BIRTH_DATE] is his birthday"),
        ("the wifi password is blue kettle nine if you need it", "the wifi password is [PASSWORD] if you need it"),
        ("what's the password\nhang on\nit's pudding", "what's the password\nhang on\nit's [PASSWORD]"),
        ("we use Pa55word! as the password", "we use [PASSWORD] as the password"),
        ("the password is hunter2\nhunter2, really", "the password is [PASSWORD]\n[PASSWORD], really"),
        ("gate code one nine seven three then left", "gate code [CODE] then left"),
        ("The pin for the card is\n4821, do not share it", "The pin for the card is\n[CARD], do not share it"),
        ("7731 is the pin", "[CARD] is the pin"),
        ("use AKIAIOSFODNN7EXAMPLE for now", "use [SECRET] for now"),
        ("or wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY", "or [SECRET]"),
        ("send eyJleGFtcGxl.eyJub3RyZWFs.ZXhhbXBsZQ along", "send [SECRET] along"),
        ("clone https://deploy:n0treal@10.0.0.4/x", "clone https://[SECRET]@10.0.0.4/x"),
        ("follow @pixel_otter.", "follow [HANDLE]."),
        ("my instagram is at robin underscore k", "my instagram is [HANDLE]"),
    ],
)
def test_secrets_go(said, released):
    assert scrubbed(said) == released


@pytest.mark.parametrize(
    "said",
    [
        "the a p i writes to S-Q-S on a w s e c s",
        "the password reset flow is broken",
        "the password was rotated last week",
        "what's the password\ni don't know",
        "status code 500, and the error code is 4012",
        "the verification code expires in 300 seconds",
        "it is commit 4f9a1c2e8b7d6a5f4e3d2c1b0a9f8e7d6c5b4a39",
        "the release is on March 3rd, 2026",
        "use the @property decorator and install @types/node",
        "my github is a mess",
    ],
)
def test_engineering_talk_stays(said):
    assert scrubbed(said) == said


PEOPLE = model(Athena="PER", Kong="PER", Helm="PER", Oom="PER", Carlo="PER", Monte="PER")


@pytest.mark.parametrize(
    ("said", "released"),
    [
        ("I like Athena and Kong", "I like Athena and Kong"),
        ("Try Monte Carlo, or ask Carlo", "Try Monte Carlo, or ask [PERSON_1]"),
        ("Athena Papadopoulos rang. Ask Athena", "[PERSON_1] rang. Ask [PERSON_1]"),
        ("athena papadopoulos rang", "[PERSON_1] rang"),
        ("Dr Kong says we need Kong", "Dr [PERSON_1] says we need Kong"),
        ("It is Priya Kong", "It is [PERSON_1]"),
        ("my sister athena rang", "my sister [PERSON_1] rang"),
        ("it's a t h e n a", "it's a t h e n a"),
    ],
)
def test_a_listed_thing_stays_unless_it_is_part_of_a_name(said, released):
    assert scrubbed(said, PEOPLE, things=["athena", "Kong", "Monte Carlo", ""]) == released


def test_an_enrolled_person_goes_even_if_a_thing_has_their_name():
    assert scrubbed("the Kong gateway", things=["Kong"], known=["Mei Kong"]) == "the [PERSON_1] gateway"


def test_a_well_known_tool_stays_in_technical_talk_only():
    said = "The Helm chart broke Kong\nAthena queries hit an oom"
    assert scrubbed(said, PEOPLE) == said
    assert scrubbed("Ask Athena about the queries", PEOPLE) == "Ask [PERSON_1] about the queries"
    assert scrubbed("I had tea with Kong", PEOPLE) == "I had tea with [PERSON_1]"


def test_the_wearer_may_spell_their_own_name():
    assert scrubbed("o k a f o r", keep=["Robin Okafor"]) == "o k a f o r"


@pytest.mark.parametrize(
    ("known", "said", "released"),
    [
        ("Priya", "昨天我和Priya吃饭了", "昨天我和[PERSON_1]吃饭了"),
        ("王小明", "昨天我和王小明吃饭了", "昨天我和[PERSON_1]吃饭了"),
        ("सुनीता शर्मा", "i met सुनीता शर्मा today", "i met [PERSON_1] today"),
    ],
)
def test_enrolled_names_go_in_any_script(known, said, released):
    assert scrubbed(said, known=[known]) == released


@pytest.mark.parametrize(
    "unit", ["b ", "password ", "password is ", "pin 123 x ", "born 1 ", "@a", "://a:", "token=", "eyJ"]
)
def test_long_odd_input_ends(unit):
    assert scrubbed(f"{unit * 2000} ;\n\n\nwell. so ask priya").endswith("[PERSON_1]")
