"""What the reader is shown."""

import pytest

from domain.receipts.wording import statement
from domain.speech.lines import Wearer
from domain.speech.reader import Query
from domain.speech.windows import LONGEST_PIECE, around, pieces
from lambdas.adapters.models.prompt import prompt
from tests.talk import talk


def shown(at, *lines):
    return prompt(Query(around(pieces(talk(*lines).lines), at), ""))[0]


def test_a_window_holds_the_question_before_and_the_retraction_after():
    lines = ("Ada", "what do you do"), "I'm a spy", ("Ada", "really"), "no", "anyway"
    assert shown(1, *lines) == "Other: what do you do Robin: I'm a spy Other: really Robin: no"


def test_the_line_in_focus_is_the_speakers_whoever_said_it():
    assert shown(1, "what do you do", ("Ada", "I'm a spy"), "really") == "Other: what do you do Robin: I'm a spy"


def test_unlabelled_neighbours_are_neither_the_same_voice_nor_another():
    assert shown(1, *(("Unknown", words) for words in "abc")) == "Someone: a Robin: b Someone: c"


@pytest.mark.parametrize("text", ["word " * 100, "This is a sentence of seven words. " * 15, "x"])
def test_a_long_line_is_cut_into_short_pieces_and_loses_nothing(text):
    cut = [piece.text.split() for piece in pieces(talk(text).lines)]
    assert max(map(len, cut)) <= LONGEST_PIECE
    assert [word for piece in cut for word in piece] == text.split()


@pytest.mark.parametrize(
    ("fact", "expected"),
    [
        ("Sam Lee likes tea.", "Robin likes tea"),
        ("The user's aunt is a judge", "Robin's aunt is a judge"),
        ("Likes tea", "Robin likes tea"),
        ("Sam works with Robin", "Robin works with Alex"),
        ("Mondays are busy", "Mondays are busy"),
    ],
)
def test_the_wearer_always_has_the_same_name(fact, expected):
    assert statement(fact, Wearer(id=1, first_name="Sam", last_name="Lee")) == expected
