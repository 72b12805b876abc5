"""Words that could be the value of one property."""

from typing import NamedTuple

from domain.drift.hearing.literals import Literal
from domain.drift.registry import Value


class Found(NamedTuple):
    literal: Literal
    is_telling: bool = False  # the value itself points to the property
    or_else: tuple[Value, ...] = ()  # the value in each unit, where the registry has a bare number
    implied: str = ""  # the words that go without saying, given how the value is written
    is_given: bool = False  # in so many words: "the engine is Postgres", "tracing is turned off"
    written: bool | None = None  # a switch's state, where it is given as a key's value
    is_a_mention: bool = False  # a switch, with no word for on or off
    state: bool | None = None  # a switch's, where one plain word gives it

    @property
    def needs_no_system(self) -> bool:
        """A region is usually that of everything."""
        return self.literal.topic.property == "region"
