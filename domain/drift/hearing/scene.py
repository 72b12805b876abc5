"""A passage with what the registry knows in it, and how far each kind of word reaches."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property

from domain.drift.hearing.passage import Passage, Span
from domain.drift.hearing.quantities import Quantity, quantities
from domain.drift.hearing.terms import Role, Terms, Use, inside
from domain.drift.registry import Registry, Topic
from domain.speech.lines import Line

# A system stays the topic for this long, and may be named this soon after the value.
SYSTEM_LINES, SYSTEM_WORDS, SYSTEM_WORDS_AFTER = 5, 40, 8
# The same for a property or a scope.
PROPERTY_LINES, PROPERTY_WORDS, PROPERTY_WORDS_AFTER = 3, 18, 8
MOST_SYSTEMS = 3


class Scene:
    def __init__(self, registry: Registry, terms: Terms, lines: Sequence[Line]) -> None:
        self.registry = registry
        self.passage = Passage(lines)
        self.systems = terms.systems(self.passage)
        self._terms = terms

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
        return [each for each in self.quantities if span.start < each.span.end <= span.end]

    def systems_of(self, whole: Span) -> list[str]:
        """The systems that any words of a line could be about."""
        places = (*range(whole.start, whole.end, SYSTEM_WORDS_AFTER), *range(whole.start, whole.end)[-1:])
        return list(dict.fromkeys(use.term.system for at in places for use in self.systems_near(Span(at, at + 1))))

    def systems_near(self, span: Span) -> list[Use]:
        """The systems that these words could be about, the likeliest first."""
        line = self.passage.line(span)

        def remoteness(use: Use) -> tuple[bool, int]:
            later = use.span.start >= span.end
            return self.passage.line(use.span) != line, use.span.distance(span) * (3 if later else 1)

        nearby = self._within(self.systems, span, SYSTEM_LINES, SYSTEM_WORDS, SYSTEM_WORDS_AFTER)
        nearest: dict[str, Use] = {}
        for use in sorted(nearby, key=remoteness):
            nearest.setdefault(use.term.system, use)
        return list(nearest.values())[:MOST_SYSTEMS]

    def near(self, topic: Topic, span: Span, *roles: Role) -> list[Use]:
        """Where the topic's words are used within reach of these."""
        nearby = self._within(self.uses, span, PROPERTY_LINES, PROPERTY_WORDS, PROPERTY_WORDS_AFTER)
        return [
            use
            for use in nearby
            if (use.term.system, use.term.property) == (topic.system, topic.property) and use.term.role in roles
        ]

    def uses_in(self, span: Span) -> list[Use]:
        """Those that end in these words, and are not part of a longer one of their kind."""
        found = [use for use in _starting(self.uses, span.start - 6, span.end) if span.start < use.span.end <= span.end]
        return [
            use
            for use in found
            if not any(
                inside(use, o) and (o.term.role, o.term.system) == (use.term.role, use.term.system) for o in found
            )
        ]

    def _within(self, uses: list[Use], span: Span, lines: int, before: int, after: int) -> list[Use]:
        line = self.passage.line(span)
        nearby = _starting(uses, span.start - before, span.end + after)
        return [use for use in nearby if line - lines <= self.passage.words[use.span.start].line <= line + 1]

    def _in_a_name(self, span: Span) -> bool:
        nearby = (use for uses in (self.systems, self.uses) for use in _starting(uses, span.start - 6, span.start + 1))
        return any(use.span.end >= span.end and use.span != span and use.term.role != "label" for use in nearby)


def _starting(uses: list[Use], start: int, end: int) -> list[Use]:
    first, last = (bisect_left(uses, at, key=lambda use: use.span.start) for at in (start, end))
    return uses[first:last]
