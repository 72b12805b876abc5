"""What makes a value no claim, whatever the reader would say: a range, a bound, another rate, a correction."""

import re
from itertools import pairwise

from domain.drift.claims import Reason
from domain.drift.hearing.candidates import Candidate
from domain.drift.hearing.cues import cue
from domain.drift.hearing.passage import Passage, Span
from domain.drift.hearing.quantities import UNITS
from domain.drift.hearing.scene import Scene
from domain.drift.units import DURATIONS

CORRECTS = ("sorry", "rather", "mean", "meant", "no", "actually", "wait")
CORRECTION_REACH = 8  # words

_SIGN_BEFORE = re.compile(r"(?:(?:!=|(?<![-=])[<>]=?|[≠≤≥])\s*|(?<![^\s=:])-|\d[-–/])$")
_SIGN_AFTER = re.compile(r"\+(?!\w)|[-–/]\d")


def veto(scene: Scene, candidate: Candidate) -> Reason | None:
    if cued := cue(scene, candidate):
        return cued
    if scene.registry.property(candidate.topic).type in ("boolean", "column", "text"):
        return None
    if _is_corrected(scene, candidate.span):
        return Reason.RETRACTED
    inexact = _has_a_sign(scene.passage, candidate.span) or _is_one_of_two(scene, candidate.span)
    return Reason.NO_VALUE if inexact or _is_another_rate(scene, candidate) else None


def _has_a_sign(passage: Passage, span: Span) -> bool:
    """As in ">= 4", "-4", "4-6", "3/4" and "4+"."""
    last = passage.words[span.end - 1]
    behind = passage.lines[last.line].heard.text[last.end :]
    return bool(_SIGN_BEFORE.search(passage.before(span.start)[-9:]) or _SIGN_AFTER.match(behind))


def _is_one_of_two(scene: Scene, span: Span) -> bool:
    """As in "six or seven" and "thirty to sixty days", but not "from two to four"."""
    word = scene.passage.word
    for first, second in pairwise(scene.quantities_in(Span(span.start - 3, span.end + CORRECTION_REACH))):
        if span in (first.span, second.span) and second.span.start == first.span.end + 1:
            between, ahead = word(first.span.end), word(first.span.start - 1)
            is_range = between == "to" and ahead != "from" and not first.unit
            if between == "or" or is_range or (ahead, between) == ("between", "and"):
                return True
    return False


def _is_corrected(scene: Scene, span: Span) -> bool:
    """The same voice's next number comes with a word of correction and nothing else: "four, sorry, five"."""
    passage = scene.passage
    later = scene.quantities_in(Span(span.end, span.end + CORRECTION_REACH))[:1]
    if not later or passage.said(later[0].span) == passage.said(span):
        return False
    new, first = later[0].span, passage.lines[passage.line(span)]
    line, ahead = scene.span_of(passage.line(new)), passage.texts[max(span.end, new.start - 1) : new.start]
    closing = passage.texts[new.end : line.end] if line.start == new.start else []
    corrects = any(word in CORRECTS for word in ahead) or closing in (["sorry"], ["rather"], ["i", "mean"])
    return corrects and passage.lines[passage.line(new)].continues(first)


def _is_another_rate(scene: Scene, candidate: Candidate) -> bool:
    """A limit of ninety a minute says nothing exact of one that the registry keeps per second."""
    prop, end = scene.registry.property(candidate.topic), candidate.span.end
    kept, said = _period(f"{prop.label} {prop.unit}".lower().split()), _period(scene.passage.texts[end : end + 3])
    return prop.type in ("integer", "number") and bool(kept and said) and kept != said


def _period(words: list[str]) -> tuple[float, str] | None:
    units = (UNITS.get(word) for ahead, word in pairwise(words) if ahead in ("per", "a", "an"))
    return next((unit for unit in units if unit and unit[1] in DURATIONS), None)
