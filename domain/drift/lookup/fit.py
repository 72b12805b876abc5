"""One value of a sentence with one property that its words allow."""

from dataclasses import dataclass

from domain.drift.hearing.candidates import Candidate
from domain.drift.lookup.signs import Signs
from domain.drift.registry import Value


@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Fit:
    candidate: Candidate
    score: float
    signs: Signs
    names: frozenset[int]  # the places of the words that name the property
    explained: frozenset[int]  # those, and the words for its system
    or_else: tuple[Value, ...]  # the value in each unit, where the registry has a bare number
    written: bool | None  # a switch's state, where it is given as a key's value
    state: bool | None  # or in one plain word

    @property
    def is_in_words(self) -> bool:
        return self.signs.type in ("text", "boolean")

    @property
    def own_words(self) -> frozenset[int]:
        """The places of its value and of the property's name."""
        return self.names.union(range(self.candidate.span.start, self.candidate.span.end))

    @property
    def words(self) -> frozenset[int]:
        return self.explained | self.own_words

    def clashes(self, kept: "Fit") -> bool:
        """Whether it cannot be meant as well, since it has the same topic or only borrows the other's words."""
        mine, theirs = self.candidate.topic, kept.candidate.topic
        if mine.but(scope={}) == theirs.but(scope={}):
            return mine == theirs or not mine.scope or not theirs.scope
        is_borrowed = bool(self.names) and self.names <= kept.names and not self.signs.whole_name
        overlaps = self.is_in_words and not kept.words.isdisjoint(self.own_words)
        return overlaps or (is_borrowed and mine.property != theirs.property)
