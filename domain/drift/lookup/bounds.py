"""A bound is no value: "at most three replicas" gives the maximum, and says nothing exact of the replicas."""

from collections.abc import Container

from domain.drift.hearing.passage import Passage, Span
from domain.speech.vocabulary import table

_THAN = table("more less fewer higher lower greater longer shorter larger smaller")
_AHEAD = ("under", "over", "above", "below", "at most", "at least", *(f"{each} than" for each in _THAN))
_BEHIND = ("at most", "at least", *(f"or {each}" for each in table("more less fewer higher lower newer later above")))


def is_a_bound(passage: Passage, value: Span, names: Container[int], *, is_exact: bool) -> bool:
    """`names` are the places of the words that name the property. A limit may be named by its bound.

    A retention or a batch size may be given as "up to" so much, and what `is_exact`, such as the replicas, may not.
    """
    for phrase in map(str.split, (*_AHEAD, *["up to"] * is_exact)):
        start = value.start - len(phrase)
        if passage.texts[max(start, 0) : value.start] == phrase:
            return value.start - 1 not in names or passage.word(start - 1) in ("is", "are")
    return " ".join(passage.texts[value.end : value.end + 2]) in _BEHIND and value.end + 1 not in names
