"""What is left of a sentence once its claims are taken out. It errs towards leaving too much."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from domain.drift.hearing.candidates import Candidate
from domain.drift.hearing.passage import Span
from domain.drift.hearing.scene import JOINERS, Scene
from domain.drift.hearing.switches import STATES

ASIDES = ("production", "prod", "currently", "today", "right", "now", "actually", "okay", "ok", "note", "fyi", "anyway")


def left_over(scene: Scene, claimed: Sequence[Candidate], explained: set[int]) -> Iterator[Span]:
    """Each clause that holds no claim, or holds a number, a switch or a property besides its claims."""
    values = [each.span for each in claimed]
    names = [span for each in claimed for span in (each.system, *each.scopes)]
    names += [Span(at, at + 1) for at in explained]
    topics = {(each.topic.system, each.topic.property) for each in claimed}
    names += [use.span for use in scene.uses if (use.term.system, use.term.property) in topics]
    for clause in _clauses(scene):
        said = (Span(at, at + 1) for at in range(clause.start, clause.end))
        spare = [word for word in said if not any(word.overlaps(span) for span in (*values, *names))]
        if any(clause.overlaps(value) for value in values):
            is_left = _says_more(scene, clause, spare, claimed)
        else:
            words = [scene.passage.words[each.start] for each in spare]
            is_left = any(word.text in STATES or (word.is_content and word.text not in ASIDES) for word in words)
            is_left |= bool(scene.quantities_in(clause))
        if is_left:
            yield clause


def _says_more(scene: Scene, clause: Span, spare: Sequence[Span], claimed: Sequence[Candidate]) -> bool:
    systems = {each.topic.system for each in claimed}
    amounts = [each.span for each in scene.quantities_in(clause) if scene.passage.said(each.span).lower() != "a single"]
    others = [use.span for use in scene.uses if use.term.system in systems and use.term.role in ("value", "column")]
    others += [
        use.span
        for use in scene.uses
        if use.names
        and use.term.system in systems
        and scene.registry.systems[use.term.system].properties[use.term.property].type == "boolean"
    ]
    if not any(each.value is True for each in claimed):
        others += [word for word in spare if scene.passage.word(word.start) in ("enabled", "disabled", "off")]
    return any(
        all(Span(at, at + 1) in spare for at in range(span.start, span.end))
        for span in (*amounts, *others)
        if span.overlaps(clause)
    )


def _clauses(scene: Scene) -> Iterator[Span]:
    words = scene.passage.words
    whole = [each.span for each in scene.quantities]  # "one and a half"
    whole += [use.span for use in (*scene.systems, *scene.uses)]

    def begins(at: int) -> bool:
        before = words[at - 1]
        is_paused = any(mark in before.after for mark in ",.?;") and before.end + 1 < words[at].start
        is_paused &= ":" not in scene.passage.before(at)[before.end :]
        return (is_paused or words[at].text in JOINERS) and not any(span.start < at < span.end for span in whole)

    for start, end in pairwise([0, *filter(begins, range(1, len(words))), len(words)]):
        if (start := start + (words[start].text in JOINERS)) < end:
            yield Span(start, end)
