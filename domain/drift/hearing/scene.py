"""A passage with what the registry knows in it, and how far each kind of word reaches."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from domain.drift.hearing.passage import Passage, Span
from domain.drift.hearing.quantities import Quantity, quantities
from domain.drift.hearing.terms import LONGEST, Terms, Use, inside
from domain.drift.registry import Registry, Topic
from domain.speech.lines import Line


class Reach(NamedTuple):
    """How far from a value a name may stand."""

    lines_before: int
    words_before: int
    words_after: int


SYSTEM, PROPERTY, SCOPE = Reach(5, 40, 8), Reach(3, 18, 8), Reach(3, 18, 16)
MOST_SYSTEMS = 3
JOINERS = frozenset(("and", "but", "while", "whereas", "plus", "although", "though", "because"))


class Scene:
    def __init__(self, registry: Registry, terms: Terms, lines: Sequence[Line]) -> None:
        self.registry = registry
        self.passage = Passage(lines)
        self._terms = terms
        self.systems = terms.systems(self.passage)
        if len(named := {use.term.system for use in self.systems}) > 1:  # as in "the broker's kafka timeout"
            names = [use for use in self.uses if use.names and use.term.system in named]
            self.systems = [
                use
                for use in self.systems
                if not any(inside(use, name) and name.term.system != use.term.system for name in names)
            ]

    @cached_property
    def uses(self) -> list[Use]:
        return self._terms.others(self.passage)

    @cached_property
    def quantities(self) -> list[Quantity]:
        """Those that are no part of a name, as in "two factor" or "eu-west-1"."""
        return [each for each in quantities(self.passage) if not self._in_a_name(each.span)]

    def span_of(self, line: int) -> Span:
        start, end = (bisect_left(self.passage.words, n, key=lambda word: word.line) for n in (line, line + 1))
        return Span(start, end)

    def quantities_in(self, span: Span) -> list[Quantity]:
        """Those that end in these words."""
        first, last = (bisect_left(self.quantities, at + 1, key=lambda q: q.span.end) for at in (span.start, span.end))
        return self.quantities[first:last]

    def uses_in(self, span: Span, topic: Topic) -> list[Use]:
        """The topic's words that end in these. "Timeout" is not used where it is only part of "idle timeout"."""
        found = _starting(self._by_system[topic.system], span.start - LONGEST, span.end)
        own = (use for use in found if use.term.property == topic.property and use.span.end > span.start)
        return [
            use
            for use in own
            if use.span.end <= span.end and not any(inside(use, o) and o.term.role == use.term.role for o in found)
        ]

    def systems_of(self, whole: Span) -> list[str]:
        """The systems that any words of a line could be about."""
        places = (*range(whole.start, whole.end, SYSTEM.words_after), *range(whole.start, whole.end)[-1:])
        return list(dict.fromkeys(use.term.system for at in places for use in self.systems_near(Span(at, at + 1))))

    def systems_near(self, span: Span) -> list[Use]:
        """The systems that these words could be about, the likeliest first."""
        line = self.passage.line(span)

        def remoteness(use: Use) -> tuple[bool, bool, int]:
            later = use.span.start >= span.end
            opens_another_clause = later and not JOINERS.isdisjoint(self.passage.texts[span.end : use.span.start])
            return (
                self.passage.line(use.span) != line,
                opens_another_clause,
                use.span.distance(span) * (3 if later else 1),
            )

        nearest: dict[str, Use] = {}
        nearby = self._within(self.systems, span, SYSTEM)
        so_far = [use for use in nearby if self.passage.words[use.span.start].line <= line]
        for use in sorted(so_far or nearby, key=remoteness):  # the next line may open a new topic
            nearest.setdefault(use.term.system, use)
        return list(nearest.values())[:MOST_SYSTEMS]

    def near(self, topic: Topic, span: Span, reach: Reach = PROPERTY) -> list[Use]:
        """Where the topic's words are used within reach of these. The "limit" of "memory limit" is not the CPU's."""
        nearby = self._within(self._by_system[topic.system], span, reach)
        longer = [use for use in nearby if use.names and use.term.property != topic.property]
        own = (use for use in nearby if use.term.property == topic.property)
        return [use for use in own if not (use.names and any(inside(use, other) for other in longer))]

    @cached_property
    def _by_system(self) -> dict[str, list[Use]]:
        uses = defaultdict(list)
        for use in self.uses:
            uses[use.term.system].append(use)
        return uses

    def _within(self, uses: list[Use], span: Span, reach: Reach) -> list[Use]:
        line = self.passage.line(span)
        nearby = _starting(uses, span.start - reach.words_before, span.end + reach.words_after)
        return [use for use in nearby if -1 <= line - self.passage.words[use.span.start].line <= reach.lines_before]

    def _in_a_name(self, span: Span) -> bool:
        nearby = (
            u for uses in (self.systems, self.uses) for u in _starting(uses, span.start - LONGEST, span.start + 1)
        )
        return any(use.span.end >= span.end and use.span != span and use.term.role != "label" for use in nearby)


def _starting(uses: list[Use], start: int, end: int) -> list[Use]:
    first, last = (bisect_left(uses, at, key=lambda use: use.span.start) for at in (start, end))
    return uses[first:last]
