"""Loose proposals: each value that was said, with the properties of nearby systems that it could belong to."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from domain.drift.claims import Proposal
from domain.drift.hearing.literals import Literal, literals
from domain.drift.hearing.passage import Span
from domain.drift.hearing.pruning import is_hopeless
from domain.drift.hearing.scene import SCOPE, Scene
from domain.drift.hearing.terms import Use, inside
from domain.drift.registry import Scope, Topic, Value

# What makes a pairing less likely, counted in words of distance.
ONLY_A_HINT, UNNAMED, ANOTHER_LINE, ANOTHER_SYSTEM = 8, 30, 6, 12
LOOKS_THE_PART = 4  # "is on 4.2" is a version before it is anything else
MARGIN = 14  # a pairing this much less likely than a value's best is not read
SUBJECT_REACH = 5  # words between two names of one system, as in "the database is now running on Postgres"
MOST_FOR_A_VALUE = 3
MOST_FOR_A_LINE = 8


@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Candidate:
    topic: Topic
    value: Value  # True for a switch or a column: the reader says whether it is denied
    said: str  # the value in the speaker's words
    span: Span  # of the value
    system: Span
    naming: Use | None  # the words that name the property or hint at it
    cost: int
    scopes: tuple[Span, ...] = ()
    subject: str | None = None  # the words for the system, if not those of `system`. There may be none
    names: frozenset[int] = frozenset()  # the places of further words that name it or its system

    @property
    def named(self) -> bool:
        return self.naming is not None and self.naming.names

    @property
    def rivalry(self) -> tuple[Span, bool]:
        """The same for candidates that compete for one value."""
        return self.span, self.value is True


def candidates(scene: Scene, line: int, proposal: Proposal | None = None) -> list[Candidate]:
    """The likeliest first, and a bounded number. With a proposal, those of its property alone."""
    by_value: dict[tuple[Span, bool], list[Candidate]] = {}
    for literal in literals(scene, line):
        if proposal and (proposal.system, proposal.property) != (literal.topic.system, literal.topic.property):
            continue
        if candidate := _paired(scene, literal):
            by_value.setdefault(candidate.rivalry, []).append(candidate)
    found = []
    for rivals in by_value.values():
        rivals.sort(key=lambda each: each.cost)
        likely = [each for each in rivals[:MOST_FOR_A_VALUE] if each.cost <= rivals[0].cost + MARGIN]
        likely = [each for each in likely if not _only_echoes(each, rivals[0])]
        found += [one for each in likely for one in scoped(scene, each)]
    return sorted(found, key=lambda each: each.cost)[:MOST_FOR_A_LINE]


def _paired(scene: Scene, literal: Literal) -> Candidate | None:
    topic, span, passage = literal.topic, literal.span, scene.passage
    systems = scene.systems_near(span)
    system = next((use for use in systems if use.term.system == topic.system), None)
    if system is None:
        return None

    def cost_of(use: Use) -> int:
        elsewhere = passage.line(use.span) != passage.line(span)
        return use.span.distance(span) + ANOTHER_LINE * elsewhere + ONLY_A_HINT * (use.term.role == "label")

    def is_a_hint(use: Use) -> bool:
        """The system's own name is in many of its labels, and hints at none of them."""
        return use.term.role == "label" and use.span != span and not use.span.overlaps(system.span)

    naming = min((use for use in scene.near(topic, span) if use.names or is_a_hint(use)), key=cost_of, default=None)
    if is_hopeless(scene, literal, system.span, naming):
        return None
    if naming is None and (literal.needs_naming or system is not systems[0]):
        return None
    cost = min(UNNAMED, cost_of(naming)) if naming else UNNAMED
    if not naming and "." in str(literal.value) and scene.registry.property(topic).type == "version":
        cost -= LOOKS_THE_PART
    cost += ANOTHER_SYSTEM * systems.index(system)
    return Candidate(topic, literal.value, literal.said, span, _subject(scene, system, naming), naming, cost)


def _subject(scene: Scene, system: Use, naming: Use | None) -> Span:
    """In "the database is Postgres 16", both name the system, but "Postgres" is there to name the property."""
    if naming is None or naming.span != system.span:
        return system.span
    earlier = (use.span for use in scene.systems if use.term == system.term and use.span.end <= system.span.start)
    near = [span for span in earlier if span.distance(system.span) <= SUBJECT_REACH]
    return near[-1] if near else system.span


def _only_echoes(rival: Candidate, best: Candidate) -> bool:
    """In "one replica", the word names the replicas, and is no hint at the minimum replicas."""
    if not (best.naming and best.named and rival.naming and best.topic.system == rival.topic.system):
        return False
    return inside(rival.naming, best.naming) or (not rival.named and rival.naming.span == best.naming.span)


def scoped(scene: Scene, candidate: Candidate) -> Iterator[Candidate]:
    """One for each scope in the value's line. Failing that, one for none and one for each scope said nearby."""
    passage = scene.passage
    uses = sorted(scene.near(candidate.topic, candidate.span, SCOPE), key=lambda u: u.span.distance(candidate.span))
    choices: list[list[Use | None]] = []
    for dimension in scene.registry.property(candidate.topic).scopes:
        nearby = list({use.term: use for use in reversed(uses) if use.term.dimension == dimension}.values())
        own = [use for use in nearby if passage.line(use.span) == passage.line(candidate.span)]
        choices.append([*own] or [None, *nearby])
    for chosen in product(*choices):
        said = [use for use in chosen if use]
        scope: Scope = {use.term.dimension: use.term.name for use in said}
        topic = candidate.topic.model_copy(update={"scope": scope})
        yield replace(candidate, topic=topic, scopes=tuple(use.span for use in said))
