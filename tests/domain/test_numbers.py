"""Numbers as they are said and transcribed."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.speech.numbers import OPENERS, numbers_in, read_numbers

SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen"""
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"


def spoken(number, joiner=" "):
    """The number in words. A British speaker's joiner is " and "."""
    for size, name in ((10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if number >= size:
            count, rest = divmod(number, size)
            tail = (joiner if rest < 100 else " ") + spoken(rest, joiner) if rest else ""
            return f"{spoken(count, joiner)} {name}{tail}"
    if number < 20:
        return SMALL.split()[number]
    return TENS.split()[number // 10 - 2] + (f" {spoken(number % 10)}" if number % 10 else "")


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Forty-five", [45]),
        ("a hundred and twenty", [120]),
        ("fifteen hundred", [1500]),
        ("two fifty six", [256]),
        ("ten twenty four", [1024]),
        ("port eighty eighty", [8080]),
        ("30,000 or 2.5k", [30000, 2500]),
        ("point oh five", [0.05]),
        ("two and a half", [2.5]),
        ("three quarters", [0.75]),
        ("half a million", [500_000]),
        ("two dozen", [24]),
        ("at some point five pods died", [5]),
    ],
)
def test_an_amount_is_read_however_it_is_said(text, values):
    assert numbers_in(text) == values


@pytest.mark.parametrize(
    "text", ["a couple", "a few hundred", "four point something", "three four", "next quarter", "4.13.0", "9" * 400]
)
def test_vague_words_and_versions_are_no_amount(text):
    assert numbers_in(text) == []


@pytest.mark.parametrize(
    ("text", "dotted"),
    [("four point twelve", "4.12"), ("four thirteen two", "4.13.2"), ("two dot oh dot one", "2.0.1"), ("4.10", "4.10")],
)
def test_a_version_keeps_its_digits(text, dotted):
    assert [number.dotted for number in read_numbers(text.split())] == [dotted]


@given(st.integers(0, 10**9 - 1), st.sampled_from([" ", " and "]))
def test_any_whole_number_comes_back_from_words_and_from_figures(number, joiner):
    for text in (spoken(number, joiner), str(number), f"{number:,}"):
        assert numbers_in(f"it holds {text} rows") == [number]


@given(st.lists(st.integers(0, 99), min_size=2, max_size=3), st.sampled_from([" point ", " dot "]))
def test_any_version_comes_back_from_words(parts, point):
    [number] = read_numbers(point.join(map(spoken, parts)).split())
    assert number.dotted == ".".join(map(str, parts))


@given(st.lists(st.sampled_from([*sorted(OPENERS), "and", "of", "k", "dot", ",", "7", "1.5", "²"]) | st.text()))
def test_any_words_give_numbers_in_order_that_never_overlap(words):
    found = read_numbers(words)
    assert all(0 <= number.start < number.end <= len(words) for number in found)
    assert all(first.end <= second.start for first, second in pairwise(found))
