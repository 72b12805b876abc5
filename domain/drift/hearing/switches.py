"""A switch has no literal value. The words that name it stand in for one, or else those that answer for it."""

from domain.drift.hearing.passage import Span
from domain.drift.hearing.scene import Scene
from domain.drift.registry import Property, Topic
from domain.speech.vocabulary import FUNCTION_WORDS

STATES = frozenset(("on", "off", "enabled", "disabled", "true", "false", "live", "active", "inactive", "dark"))
AHEAD_OF_ON = ("is", "are", "'s", "not", "still", "turned", "switched", "it", "that", "them", "back", "definitely")
ANSWERS = frozenset(("yes", "yeah", "yep", "yup", "no", "nope", "nah", "not", "it", "they"))


def is_flag(prop: Property) -> bool:
    """A feature flag is a system of its own, and its name is all that people say."""
    phrases = map(str.split, prop.words)  # "live on", but not "on push" or "live traffic"
    return any(first in STATES and FUNCTION_WORDS.issuperset(rest) for first, *rest in phrases)


def switch_in(scene: Scene, topic: Topic, whole: Span) -> Span | None:
    """The words of a line that speak of the switch."""
    uses = scene.uses_in(whole, topic)
    named = [use.span for use in uses if use.names]
    if not named and is_flag(scene.registry.property(topic)):
        named = [use.span for use in scene.systems if use.term.system == topic.system and use.span.overlaps(whole)]
    if stated := named or [Span(at, at + 1) for at in range(whole.start, whole.end) if _is_a_state(scene, at)]:
        return stated[-1]
    if scopes := [use.span for use in uses if use.term.role == "scope"]:
        return scopes[0]
    question = answered(scene, whole)
    is_asked = question and any(use.names for use in scene.uses_in(question, topic))
    return Span(whole.start, whole.start + 1) if is_asked else None


def answered(scene: Scene, whole: Span) -> Span | None:
    """The line before, if this one opens as an answer does."""
    passage = scene.passage
    if whole.start == 0 or passage.word(whole.start) not in ANSWERS:
        return None
    return scene.span_of(passage.words[whole.start - 1].line)


def _is_a_state(scene: Scene, at: int) -> bool:
    word = scene.passage.word(at)
    return word in STATES and (word != "on" or scene.passage.word(at - 1) in AHEAD_OF_ON)  # not "on Friday"
