"""The words of a line that could be the value of a property, by the property's type."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from domain.drift.hearing.passage import Span
from domain.drift.hearing.quantities import UNITS, Quantity, value_of
from domain.drift.hearing.scene import Scene
from domain.drift.registry import Property, Topic, Value
from domain.drift.units import FULL_NAMES, MEASURES

STATES = frozenset(("on", "off", "enabled", "disabled", "true", "false", "live", "active", "inactive", "dark"))
ANSWERS = frozenset(("yes", "yeah", "yep", "yup", "no", "nope", "nah", "not", "it", "they"))
UNIT_REACH = 14  # words
MOST_NAMES = 2


@dataclass(frozen=True, slots=True, repr=False)
class Literal:
    topic: Topic
    value: Value
    said: str
    span: Span
    needs_naming: bool = False  # too common a word to be read unless the property is named


def literals(scene: Scene, line: int) -> Iterator[Literal]:
    whole = scene.span_of(line)
    for system in scene.systems_of(whole):
        amounts = scene.quantities_in(whole)
        for name, prop in scene.registry.systems[system].properties.items():
            topic = Topic(system=system, property=name)
            if prop.type == "boolean":
                yield from _switch(scene, topic, prop, whole)
            elif prop.type == "text" and not prop.values:
                yield from free_names(scene, topic, whole)
            elif prop.type in ("text", "column"):
                yield from _listed(scene, topic, whole)
            else:
                yield from filter(None, (_amount(scene, topic, prop, each) for each in amounts))


def _amount(scene: Scene, topic: Topic, prop: Property, quantity: Quantity) -> Literal | None:
    said = scene.passage.said(quantity.span)
    needs_naming = said.lower() in ("one", "once", "single", "half", "a second")
    if prop.type in MEASURES and not quantity.unit and (unit := _unit_before(scene, prop, quantity.span)):
        quantity, needs_naming = replace(quantity, unit=unit), True
        said = f"{said} {unit if len(unit) > 2 else FULL_NAMES[UNITS[unit][1]] + 's'}"
    if prop.type in ("version", "cpu") and not quantity.unit:
        needs_naming = prop.type == "cpu" or "." not in (quantity.dotted or "")
    value = value_of(quantity, prop)
    return None if value is None else Literal(topic, value, said, quantity.span, needs_naming)


def _unit_before(scene: Scene, prop: Property, span: Span) -> str:
    """A bare number keeps the unit just used: "ten seconds, no, fifteen", "timeout_ms: 500"."""
    passage = scene.passage
    last = passage.words[span.end - 1]
    if not last.after and passage.words[span.end].is_content and passage.word(span.end).endswith("s"):
        return ""  # it counts something else
    earlier = reversed(passage.texts[max(0, span.start - UNIT_REACH) : span.start])
    return next((word for word in earlier if UNITS.get(word, (1, ""))[1] in MEASURES[prop.type] and word != "min"), "")


def _listed(scene: Scene, topic: Topic, whole: Span) -> Iterator[Literal]:
    uses = {use.term: use for use in scene.uses_in(whole) if use.term.role in ("column", "value")}
    opening = Span(whole.start, whole.start + 1)
    if scene.passage.word(whole.start) in ANSWERS:  # "is there a phone column", "no there isn't"
        asked = [use for use in scene.near(topic, opening, "column") if use.span.end <= whole.start]
        if asked and asked[-1].term not in uses and _is_asked(scene, asked[-1].span, whole):
            column = topic.model_copy(update={"column": asked[-1].term.name})
            yield Literal(column, True, scene.passage.said(asked[-1].span), opening)
    for term, use in uses.items():
        if (term.system, term.property) == (topic.system, topic.property):
            said = scene.passage.said(use.span)
            if term.role == "column":
                yield Literal(topic.model_copy(update={"column": term.name}), True, said, use.span)
            else:
                yield Literal(topic, term.name, said, use.span)


def _switch(scene: Scene, topic: Topic, prop: Property, whole: Span) -> Iterator[Literal]:
    """A switch has no literal. The words that name it stand in, or else those that answer for it."""
    passage, words = scene.passage, range(whole.start, whole.end)
    uses = [
        use for use in scene.uses_in(whole) if (use.term.system, use.term.property) == (topic.system, topic.property)
    ]
    spans = [use.span for use in uses if use.term.role == "property"]
    # A feature flag is a system of its own, and its name is all that people say.
    is_flag = any(word in STATES for phrase in prop.words for word in phrase.split()[:1])
    if not spans and is_flag:
        spans = [use.span for use in scene.systems if use.term.system == topic.system and use.span.overlaps(whole)]
    if spans:
        yield Literal(topic, True, "on", spans[-1])
        return
    states = [at for at in words if passage.word(at) in STATES and _is_a_state(scene, at)]
    hints = [use.span for use in uses if use.term.role == "scope" or (states and use.term.role == "label")]
    opening = Span(whole.start, whole.start + 1)
    asked = any(_is_asked(scene, use.span, whole) for use in scene.near(topic, opening, "property"))
    answer = [opening] if asked and passage.word(whole.start) in ANSWERS else []
    for span in ([Span(at, at + 1) for at in states[-1:]] or hints or answer)[:1]:
        yield Literal(topic, True, "on", span, needs_naming=not is_flag)


def _is_asked(scene: Scene, span: Span, answer: Span) -> bool:
    """Whether the words are in the line before."""
    return answer.start > 0 and scene.passage.line(span) == scene.passage.words[answer.start - 1].line


def _is_a_state(scene: Scene, at: int) -> bool:
    """ "On" mostly opens a phrase, as in "on Friday"."""
    words = scene.passage.words
    ahead = ("is", "are", "'s", "not", "still", "turned", "switched", "it", "that", "them", "back", "definitely")
    return words[at].text != "on" or scene.passage.word(at - 1) in ahead


def free_names(scene: Scene, topic: Topic, whole: Span) -> Iterator[Literal]:
    """Where the registry lists no values, any word near the property's name that the registry does not know."""
    own = (use for use in scene.uses_in(whole) if use.term.system == topic.system)
    passage, known = scene.passage, [use.span for use in (*scene.systems, *own)]
    namings = scene.near(topic, Span(whole.end - 1, whole.end), "property") + scene.near(topic, whole, "property")
    names: list[Span] = []
    for at in range(whole.start, whole.end):
        word, span = passage.words[at], Span(at, at + 1)
        if names and names[-1].end == at and " " not in passage.said(Span(at - 1, at + 1)):
            names[-1] = Span(names[-1].start, at + 1)  # us-east-1
        elif word.is_content and word.text.isalpha() and not any(span.overlaps(other) for other in known):
            names.append(span)

    def remoteness(name: Span) -> int:
        return min((name.distance(use.span) + 2 * (name.start < use.span.start) for use in namings), default=99)

    for name in sorted(names, key=remoteness)[:MOST_NAMES]:
        if remoteness(name) <= 6:
            yield Literal(topic, passage.said(name).lower(), passage.said(name), name, needs_naming=True)
