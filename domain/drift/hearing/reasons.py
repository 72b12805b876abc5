"""Why a line makes no claim."""

from collections.abc import Mapping, Sequence

from domain.drift.claims import Reason
from domain.drift.hearing.candidates import Candidate
from domain.drift.hearing.literals import free_names
from domain.drift.hearing.passage import Span
from domain.drift.hearing.scene import Scene
from domain.drift.hearing.vetoes import veto
from domain.drift.registry import Topic
from domain.drift.units import MEASURES
from domain.speech.reader import Answer, Odds, why_not

# Any other answer means that the value is not that of the property.
REASONS = {
    Answer.DENIES: Reason.NEGATED,
    Answer.QUESTION: Reason.QUESTION,
    Answer.WISH: Reason.OPINION,
    Answer.PLAN: Reason.PLAN,
    Answer.DIRECTIVE: Reason.DIRECTIVE,
    Answer.SUPPOSITION: Reason.HYPOTHESIS,
    Answer.DOUBT: Reason.HYPOTHESIS,
    Answer.JOKE: Reason.HYPOTHESIS,
    Answer.QUOTATION: Reason.REPORTED,
    Answer.RETRACTED: Reason.RETRACTED,
    Answer.PAST: Reason.PAST_BELIEF,
    Answer.ONE_OFF: Reason.SINGLE_EVENT,
    Answer.MEASUREMENT: Reason.READING,
    Answer.OTHER_ENVIRONMENT: Reason.OTHER_ENVIRONMENT,
}
NEAR = 5  # words between a property and what was meant for its value


def reason(scene: Scene, whole: Span, found: Sequence[Candidate], odds: Mapping[Candidate, Odds]) -> Reason:
    """That of the likeliest candidate, or else what the line lacks."""
    for candidate in found[:1]:
        if vetoed := veto(scene, candidate):
            return vetoed
        answer = why_not(odds[candidate]) if candidate in odds else Answer.UNRELATED
        if candidate.value is True and answer in (Answer.DENIES, Answer.UNRELATED):
            return Reason.NO_VALUE  # a switch is named, and is neither clearly on nor clearly off
        # The reader calls many a stray number a measurement, so that reason needs a property to be named.
        if answer in REASONS and (candidate.naming or answer is not Answer.MEASUREMENT):
            return REASONS[answer]
    return _lack(scene, whole, proposed=bool(found))


def _lack(scene: Scene, whole: Span, *, proposed: bool) -> Reason:
    so_far = {use.term.system for use in scene.systems if use.span.start < whole.end}
    systems = [key for key in scene.systems_of(whole) if key in so_far]
    if not systems and not proposed:
        return Reason.NO_SYSTEM
    amounts = scene.quantities_in(whole)
    counted = False  # whether a property that takes a number is named
    for topic in (
        Topic(system=key, property=name) for key in systems for name in scene.registry.systems[key].properties
    ):
        prop, uses = scene.registry.property(topic), scene.uses_in(whole, topic)
        for use in (use for use in uses if use.names):
            counted |= prop.type not in ("boolean", "text", "column")
            if prop.type in MEASURES and any(not q.unit and q.span.distance(use.span) <= NEAR for q in amounts):
                return Reason.NO_UNIT
            unlisted = prop.values and not any(each.term.role == "value" for each in uses)
            if unlisted and any(scene.passage.follows_is(name.span) for name in free_names(scene, topic, whole)):
                return Reason.UNLISTED_VALUE
    return Reason.NO_PROPERTY if proposed or (amounts and not counted) else Reason.NO_VALUE
