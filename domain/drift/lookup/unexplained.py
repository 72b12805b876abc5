"""The words that a pairing leaves over, by their part in the sentence.

"Reads" in "the handler reads batches of 500" hardly speaks against a meaning. "Large" in "the large database" does.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from domain.drift.hearing.passage import Passage, Span
from domain.drift.lookup.sentence import Sentence

_OPENS_A_PLACE = ("in", "on", "for", "with", "under", "behind", "inside", "without")
_ARTICLES = ("the", "our", "its", "their", "a", "an", "each", "every")


class Unexplained(NamedTuple):
    """The weight of those of each part."""

    setting: float = 0  # what the sentence opens with: "On OpenShift, …"
    key: float = 0  # written as code
    system: float = 0  # the name of another
    place: float = 0  # "for uploads"
    modifier: float = 0  # ahead of a name
    verb: float = 0
    behind: float = 0  # the value
    other: float = 0


def unexplained(sentence: Sentence, rest: Sequence[int], explained: Collection[int], value: Span) -> Unexplained:
    weights = dict.fromkeys(Unexplained._fields, 0.0)
    for n in rest:
        weights[_part(sentence, n, explained, value)] += sentence.pieces[n].weight
    return Unexplained(**weights)


def _part(sentence: Sentence, n: int, explained: Collection[int], value: Span) -> str:
    piece, passage = sentence.pieces[n], sentence.scene.passage
    opener = _opener(passage, piece.at, value)
    is_a_verb = piece.text.endswith(("s", "ed", "ing")) and passage.said(Span(piece.at, piece.at + 1)).islower()
    if any(use.span.start <= piece.at < use.span.end for use in sentence.scene.systems) and n not in sentence.in_keys:
        return "system"
    if opener == 0 and not is_a_verb:
        return "setting"
    if n in sentence.in_keys:
        return "key"
    if opener is not None:
        return "place"
    if is_a_verb and piece.at and passage.word(piece.at - 1) not in _ARTICLES:
        return "behind" if piece.at >= value.end else "verb"
    if n + 1 in explained and not passage.words[piece.at].after.strip("-"):
        return "modifier"
    return "behind" if piece.at >= value.end else "other"


def _opener(passage: Passage, at: int, value: Span) -> int | None:
    """The place of the "in" or the like that governs a word, and not the value too."""
    start = at
    while start and passage.words[start - 1].is_content and not passage.words[start - 1].after.strip("-."):
        start -= 1
    opener = start - 1 - (passage.word(start - 1) in _ARTICLES)
    return opener if passage.word(opener) in _OPENS_A_PLACE and not start <= value.start <= at else None
