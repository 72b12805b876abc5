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


def reason(scene: Scene, line: int, found: Sequence[Candidate], odds: Mapping[Candidate, Odds]) -> Reason:
    """That of the likeliest candidate, or else what the line lacks."""
    for candidate in found[:1]:
        if vetoed := veto(scene, candidate):
            return vetoed
        answer = why_not(odds[candidate]) if candidate in odds else Answer.UNRELATED
        if candidate.value is True and answer in (Answer.DENIES, Answer.UNRELATED):
            return Reason.NO_VALUE  # a switch is named, and is neither clearly on nor clearly off
        if answer in REASONS:
            return REASONS[answer]
    return _lack(scene, scene.span_of(line), proposed=bool(found))


def _lack(scene: Scene, whole: Span, *, proposed: bool) -> Reason:
    systems = scene.systems_of(whole)
    if not systems:
        return Reason.NO_SYSTEM
    amounts = scene.quantities_in(whole)
    named = [use for use in scene.uses_in(whole) if use.term.role == "property" and use.term.system in systems]
    counted = False
    for use in named:
        topic = Topic(system=use.term.system, property=use.term.property)
        prop = scene.registry.property(topic)
        counted |= prop.type not in ("boolean", "text", "column")
        bare = (each for each in amounts if not each.unit and each.span.distance(use.span) <= NEAR)
        if prop.type in MEASURES and any(bare):
            return Reason.NO_UNIT
        listed = any(scene.near(topic, use.span, "value"))
        if prop.type == "text" and prop.values and not listed:
            names = (name.span for name in free_names(scene, topic, whole))
            if any(scene.passage.follows_is(name) for name in names):
                return Reason.UNLISTED_VALUE
    return Reason.NO_PROPERTY if proposed or (amounts and not counted) else Reason.NO_VALUE
