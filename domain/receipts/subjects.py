"""Whom a line is about. The reader says whether that is its speaker, and the words say who else it may be."""

from collections.abc import Sequence

from domain.receipts.findings import Subject
from domain.receipts.passages import Passage
from domain.speech.words import Word, stems

_RELATIONS = (
    "mother father parent brother sister son daughter child wife husband partner girlfriend boyfriend aunt uncle "
    "cousin niece nephew grandmother grandfather grandson granddaughter friend neighbour colleague boss flatmate "
    "dog cat"
)
RELATIONS = stems(frozenset(_RELATIONS.split()))
FIRST_PERSON = {"i", "me", "my", "we", "us", "our"}
THIRD_PERSON = {"he", "she", "they", "his", "her", "their"}


def subject(passage: Passage, *, of_speaker: bool) -> Subject:
    words = passage.words
    said = {word.text for word in words}
    if _has_relation(words) and not (of_speaker and said & {"i", "we"}):
        return Subject.RELATION
    if of_speaker:
        return Subject.FIRST_PERSON if said & FIRST_PERSON else Subject.UNSTATED
    if said & THIRD_PERSON:
        return Subject.OTHER
    if said & {"you", "your"}:
        return Subject.SECOND_PERSON
    text = passage.piece.text
    named = any(word.is_content and text[word.start : word.end].istitle() for word in words[:2])
    return Subject.NAMED if named else Subject.OTHER


def _has_relation(words: Sequence[Word]) -> bool:
    """As in "my sister" or "our little boy's friend"."""
    return any(
        word.text in ("my", "our") and any(each.stem in RELATIONS for each in words[at + 1 : at + 3])
        for at, word in enumerate(words)
    )
