"""A sentence with what the index finds in it: its amounts, its clauses, and how far it says each name."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from heapq import nlargest
from itertools import pairwise

from domain.drift.hearing.literals import EVERYDAY
from domain.drift.hearing.passage import Span
from domain.drift.hearing.quantities import Quantity
from domain.drift.hearing.scene import JOINERS, Scene
from domain.drift.lookup.index import Hit, Index, Name, pieces_of
from domain.drift.lookup.numbers import numbers
from domain.drift.lookup.remarks import remarks, speaks_of_a_default
from domain.drift.lookup.said import Said, measured
from domain.drift.lookup.texts import tokens
from domain.drift.registry import Topic

_KEY = re.compile(r"[a-z][A-Z]|\w_\w")
_EXCLUDING = frozenset(("outside", "unlike", "except", "besides", "than", "non"))
NOWHERE = Span(0, 0)
# What a sentence may cost. One of usual length is looked up in some hundreds of topics, and a very long one in few.
MOST_PAIRINGS, FEWEST_TOPICS, MOST_WORDS = 20_000, 60, 100
A_STATEMENT = 5  # words
AS_A_HINT = 0.7  # what one of a system's `words` is worth
IN_ANOTHER_CLAUSE = 0.35  # what a word is worth to a value, if its own clause has another


class Sentence:
    def __init__(self, scene: Scene, index: Index) -> None:
        self.scene, self._index = scene, index
        self.pieces = [piece for piece in pieces_of(scene.passage) if piece.at < MOST_WORDS]
        self.tokens = [token for token in tokens(scene.passage) if token.span.end <= MOST_WORDS]
        self.remarks, self.is_of_a_default = remarks(scene.passage), speaks_of_a_default(scene.passage)
        self._hits = index.hits(self.pieces)
        self._said: dict[object, Said] = {}

    def topics(self) -> list[Topic]:
        """Those of which it says most. A region needs no word, as its value shows what it is."""
        weights = {name: sum(hit.explained.values()) for name, hit in self._hits.items()}
        systems = {key: self.of_system(key).total for key in self._index.systems}
        said = {
            (system, name): systems[system] + max(name == "region", *(weights.get(each, 0) for each in (*names, ())))
            for (system, name), names in self._index.properties.items()
        }
        most = max(FEWEST_TOPICS, MOST_PAIRINGS // (1 + len(self.pieces) * (1 + len(self.quantities))))
        best = nlargest(most, filter(said.__getitem__, said), key=said.__getitem__)
        return [Topic(system=system, property=name) for system, name in best]

    def asks_for(self, variant: Collection[str], value: Span) -> bool:
        """Whether one of these words is said of the value. "Unlike staging" and "in production" ask for no variant."""
        passage, worth = self.scene.passage, self.worth(value)
        own = {piece.at for n, piece in enumerate(self.pieces) if worth[n] == 1}
        words = {passage.word(at) for at in own if _EXCLUDING.isdisjoint(passage.texts[max(0, at - 3) : at])}
        if self.is_of_a_default and not own.isdisjoint(self.remarks):
            words.add("default")
        return not words.isdisjoint(variant) and words.isdisjoint(("prod", "production"))

    def of_property(self, topic: Topic, value: Span = NOWHERE, implied: str = "") -> Said:
        """The words of the value name nothing: `redis-cart:6379` is not about Redis."""
        names = self._index.properties[topic.system, topic.property]
        return self._of(names, value, implied, self.of_system(topic.system, value).whole or NOWHERE)

    def key_for(self, said: Said) -> set[int]:
        """The pieces of a word such as `max_retries`, if all of them are of this name."""
        return next((key for key in self.keys if said.whole and key <= said.explained.keys()), set())

    @cached_property
    def keys(self) -> list[set[int]]:
        """The pieces of each word that is written as code."""
        keys = (set(self.within(token.span)) for token in self.tokens if _KEY.search(token.text))
        return [key for key in keys if len(key) > 1]

    @cached_property
    def in_keys(self) -> set[int]:
        return set().union(*self.keys)

    def of_system(self, system: str, value: Span = NOWHERE) -> Said:
        key = system, value
        if key not in self._said:
            own, hinted = (self._of(each[system], value, "") for each in (self._index.systems, self._index.hints))
            loose = {at: AS_A_HINT * each for at, each in hinted.explained.items() if at not in own.explained}
            unsaid = min(own.unsaid, 1 + hinted.unsaid) if loose else own.unsaid
            self._said[key] = replace(own, explained=own.explained | loose, unsaid=unsaid, hinted=frozenset(loose))
        return self._said[key]

    def is_a_whole(self, system: str) -> bool:
        return system in self._index.wholes

    @cached_property
    def as_systems(self) -> dict[int, float]:
        """How well each piece is explained by any system's name."""
        return self._at_best(self._index.systems.values())

    @cached_property
    def as_properties(self) -> dict[int, float]:
        return self._at_best(self._index.properties.values())

    @cached_property
    def quantities(self) -> list[Quantity]:
        hits = (self._hits[name] for names in self._index.systems.values() for name in names if name in self._hits)
        in_names = {
            self.pieces[at].at
            for hit in hits
            for n, places in hit.said.items()
            for at in places
            if n and at - 1 in hit.said.get(n - 1, ()) and hit.name[n].text.isdigit()
        }
        return [each for each in numbers(self.scene, self.tokens, in_names) if each.span.end <= MOST_WORDS]

    def has_an_amount_beside(self, span: Span) -> bool:
        """In the clause of these words."""
        amounts = (each.span for each in self.quantities if self.scene.passage.said(each.span) not in EVERYDAY)
        return any(self.clauses[each.start] == self.clauses[span.start] for each in amounts if not each.overlaps(span))

    @cached_property
    def clauses(self) -> list[int]:
        """For each word, the number of its clause."""
        numbers = [0]
        in_numbers = {at for each in self.scene.quantities for at in range(each.span.start + 1, each.span.end)}
        for at, (before, word) in enumerate(pairwise(self.scene.passage.words), 1):
            is_paused = any(mark in before.after for mark in ",.?") and before.end + 1 < word.start
            numbers.append(numbers[-1] + (is_paused or (word.text in JOINERS and at not in in_numbers)))
        return numbers

    def clause_of(self, span: Span) -> list[int]:
        return [at for at, clause in enumerate(self.clauses) if clause == self.clauses[span.start]]

    def worth(self, value: Span) -> list[float]:
        """For each piece, how much it says of this value."""
        others = self._statements - {self.clauses[value.start]}
        return [IN_ANOTHER_CLAUSE if self.clauses[piece.at] in others else 1 for piece in self.pieces]

    def within(self, span: Span) -> list[int]:
        return [n for n, piece in enumerate(self.pieces) if span.start <= piece.at < span.end]

    def goes_on_a_noun(self, piece: int) -> bool:
        """Whether it follows the piece before with no pause, and is no verb by its ending."""
        before, own = self.pieces[piece - 1], self.pieces[piece]
        is_joined = before.at == own.at or not self.scene.passage.words[before.at].after.strip("-")
        return is_joined and own.weight >= 1 and not own.text.endswith(("ed", "ing", "s"))

    def is_beside(self, piece: int, value: Span) -> bool:
        return self.clauses[self.pieces[piece].at] == self.clauses[value.start]

    def places(self, pieces: Iterable[int]) -> frozenset[int]:
        return frozenset(self.pieces[at].at for at in pieces)

    def wording(self, pieces: Collection[int], value: Span) -> str:
        """These words, without those that say more of another value."""
        worth = self.worth(value)
        own = [at for at in sorted(pieces) if worth[at] == 1] or sorted(pieces)
        return " ".join(dict.fromkeys(self.pieces[at].text for at in own))

    @cached_property
    def _statements(self) -> set[int]:
        """The clauses that could make a claim of their own: those with an amount, and long ones beside an "and"."""
        words, lengths = self.scene.passage.texts, Counter(self.clauses)
        joined = {
            clause - n for clause, word in zip(self.clauses, words, strict=False) if word in JOINERS for n in (0, 1)
        }
        long = {clause for clause in joined if lengths[clause] >= A_STATEMENT}
        return long | {self.clauses[each.span.start] for each in self.quantities}

    def _at_best(self, things: Iterable[Sequence[Name]]) -> dict[int, float]:
        hits = (self._hits[name] for name in {name for names in things for name in names if name in self._hits})
        return dict(sorted(each for hit in hits for each in hit.explained.items()))

    def _of(self, names: tuple[Name, ...], value: Span, implied: str, system: Span = NOWHERE) -> Said:
        key = id(names), value, implied, system
        if key not in self._said:
            hits = [self._hits.get(name) or Hit(name) for name in names]
            self._said[key] = measured(self.pieces, hits, value, implied, system)
        return self._said[key]
