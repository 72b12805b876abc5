"""The port to the reader: the one model that says how a little talk stands to one statement.

Voices are relative to the line in focus, so the reader never learns whose a line is. That stays a rule's decision.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Protocol

from domain.speech.lines import Line, Whose

SPEAKER = "Robin"  # what a statement calls the speaker of the line in focus, whoever that is


class Answer(StrEnum):
    """In the order of the model's outputs."""

    ASSERTS = "asserts"
    DENIES = "denies"  # says what cannot be true with it
    UNRELATED = "unrelated"  # says nothing of it: another topic, property or system, or only another voice says it
    SOMEONE_ELSE = "about-someone-else"
    QUESTION = "question"
    WISH = "wish"  # or an opinion of how it should be
    PLAN = "plan"
    DIRECTIVE = "directive"
    SUPPOSITION = "supposition"
    DOUBT = "doubt"
    JOKE = "joke"
    QUOTATION = "quotation"  # or a report of what a person or a document says
    RETRACTED = "retracted"
    PAST = "used-to"
    ONE_OFF = "one-off"
    MEASUREMENT = "measurement"  # a reading from a dashboard, not a setting
    OTHER_ENVIRONMENT = "other-environment"
    WRONG_DETAIL = "wrong-detail"
    OTHER_SENSE = "other-sense"
    OVERREACH = "overreach"


class Who(StrEnum):
    SAME = "same"  # the voice of the line in focus
    ANOTHER = "another"
    UNKNOWN = "unknown"
    WRITTEN = "written"  # no voice: another statement


@dataclass(frozen=True, slots=True, repr=False)
class Turn:
    who: Who
    text: str


Window = tuple[Turn, ...]


@dataclass(frozen=True, slots=True, repr=False)
class Query:
    window: Window
    statement: str


Odds = Mapping[Answer, float]
"""A probability for every answer."""

Read = Callable[[Sequence[Query]], list[Odds]]
"""The reader. Queries that are asked together may be read on several cores, and never affect one another."""


class Vector(Protocol):
    """`a @ b` is near 1 for texts that mean much the same, and near 0 for unrelated ones."""

    def __matmul__(self, other: Any, /) -> Any: ...


class Language(Protocol):
    """The reader, and two cheaper models that find what it should read."""

    def read(self, queries: Sequence[Query]) -> list[Odds]: ...

    def embed(self, texts: Sequence[str]) -> list[Vector]:
        """A vector for each text, at about a thirtieth of the cost of reading it."""

    def sketch(self, texts: Sequence[str]) -> list[Vector]:
        """The same from the words alone, whatever their order, at next to no cost."""


def who(line: Line, focus: Line) -> Who:
    """Two unlabelled lines may or may not be one voice."""
    if line is focus:
        return Who.SAME
    if Whose.NOBODY is line.voice.whose is focus.voice.whose:
        return Who.UNKNOWN
    if Whose.WEARER is line.voice.whose is focus.voice.whose:
        return Who.SAME
    return Who.SAME if (line.label, line.voice) == (focus.label, focus.voice) else Who.ANOTHER


def window(lines: Sequence[Line], focus: Line) -> Window:
    return tuple(Turn(who(line, focus), line.heard.text) for line in lines if not line.blank)


def why_not(odds: Odds) -> Answer:
    """The likeliest answer other than that the statement is asserted."""
    return max((answer for answer in Answer if answer is not Answer.ASSERTS), key=odds.__getitem__)
