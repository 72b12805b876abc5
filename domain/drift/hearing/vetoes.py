"""What makes a value no claim, whatever the reader would say: it is a guess, a range, a bound or another rate."""

import re
from itertools import pairwise

from domain.drift.claims import Reason
from domain.drift.hearing.candidates import Candidate
from domain.drift.hearing.passage import Passage, Span
from domain.drift.hearing.quantities import UNITS
from domain.drift.hearing.scene import Scene
from domain.drift.units import DURATIONS

GUESSES = ("maybe", "perhaps", "possibly")
SHORT_CLAUSE = 8  # words

_SIGN_BEFORE = re.compile(r"(?:(?:!=|(?<![-=])[<>]=?|[≠≤≥])\s*|(?<![^\s=:])-|\d[-–/])$")
_SIGN_AFTER = re.compile(r"\+(?!\w)|[-–/]\d")


def veto(scene: Scene, candidate: Candidate) -> Reason | None:
    if _is_a_guess(scene.passage, candidate):
        return Reason.HYPOTHESIS
    if scene.registry.property(candidate.topic).type in ("boolean", "column", "text"):
        return None
    inexact = _has_a_sign(scene.passage, candidate.span) or _is_one_of_two(scene, candidate.span)
    return Reason.NO_VALUE if inexact or _is_another_rate(scene, candidate) else None


def _is_a_guess(passage: Passage, candidate: Candidate) -> bool:
    """The word opens the statement, stands just ahead of its value, or ends the line behind it."""
    value, words = candidate.span, passage.words
    names = (candidate.system, *([candidate.naming.span] if candidate.naming else []))
    start = min(span.start for span in (value, *names) if span.distance(value) <= SHORT_CLAUSE)
    for at in range(max(0, start - 2), min(len(words), value.end + 4)):
        if words[at].text in GUESSES and words[at].line == passage.line(value):
            if at >= value.end:
                return "\n" in words[at].after and not any("." in word.after for word in words[value.end - 1 : at])
            if not any(word.after.strip("-") for word in words[at + 1 : value.start]):
                return True
    return False


def _has_a_sign(passage: Passage, span: Span) -> bool:
    """As in ">= 4", "-4", "4-6", "3/4" and "4+"."""
    last = passage.words[span.end - 1]
    behind = passage.lines[last.line].heard.text[last.end :]
    return bool(_SIGN_BEFORE.search(passage.before(span.start)[-9:]) or _SIGN_AFTER.match(behind))


def _is_one_of_two(scene: Scene, span: Span) -> bool:
    """As in "six or seven"."""
    passage = scene.passage
    starts, ends = {each.span.start for each in scene.quantities}, {each.span.end for each in scene.quantities}
    first = passage.word(span.end) == "or" and span.end + 1 in starts
    return first or (passage.word(span.start - 1) == "or" and span.start - 1 in ends)


def _is_another_rate(scene: Scene, candidate: Candidate) -> bool:
    """A limit of ninety a minute says nothing exact of one that the registry keeps per second."""
    prop, end = scene.registry.property(candidate.topic), candidate.span.end
    kept, said = _period(f"{prop.label} {prop.unit}".lower().split()), _period(scene.passage.texts[end : end + 3])
    return prop.type in ("integer", "number") and bool(kept and said) and kept != said


def _period(words: list[str]) -> tuple[float, str] | None:
    units = (UNITS.get(word) for ahead, word in pairwise(words) if ahead in ("per", "a", "an"))
    return next((unit for unit in units if unit and unit[1] in DURATIONS), None)
