"""The words of a line that could be the value of a property, by the property's type."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from domain.drift.hearing.passage import Span
from domain.drift.hearing.quantities import UNITS, Quantity, value_of
from domain.drift.hearing.scene import Scene
from domain.drift.hearing.switches import answered, is_flag, switch_in
from domain.drift.hearing.unlisted import is_given_as, is_shaped, lookalikes
from domain.drift.registry import Property, Topic, Value
from domain.drift.units import FULL_NAMES, MEASURES

EVERYDAY = ("one", "once", "single", "half", "a second")
YES = ("yes", "yeah", "yep", "yup")
ASKS = ("is", "are", "does", "do", "has", "have")
UNIT_REACH, NAME_REACH = 14, 6  # words
COUNTED_REACH = 2  # words, as in "two background workers"
MOST_NAMES = 2
_PLURAL = re.compile(r"(?!nowadays|always|perhaps)\w+[^su]s")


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
        for name, prop in scene.registry.systems[system].in_speech.items():
            topic = Topic(system=system, property=name)
            if prop.type == "boolean":
                if span := switch_in(scene, topic, whole):
                    yield Literal(topic, True, "on", span, needs_naming=not is_flag(prop))
            elif prop.type == "text" and not prop.values:
                yield from free_names(scene, topic, whole)
            elif prop.type in ("text", "column"):
                yield from listed(scene, topic, whole) if prop.type == "column" else _texts(scene, topic, prop, whole)
            else:
                yield from filter(None, (amount(scene, topic, prop, each) for each in scene.quantities_in(whole)))
                yield from _confirmed(scene, topic, prop, whole)


def free_names(scene: Scene, topic: Topic, whole: Span) -> Iterator[Literal]:
    """Where the registry lists no values, any word near the property's name that the registry does not know."""
    own = scene.uses_in(whole, topic)
    namings = [use.span for use in (*own, *scene.near(topic, Span(whole.start, whole.start + 1))) if use.names]
    passage, known = scene.passage, [use.span for use in (*scene.systems, *own)]
    names: list[Span] = []
    for at in range(whole.start, whole.end) if namings else ():
        word, span = passage.words[at], Span(at, at + 1)
        if names and names[-1].end == at and " " not in passage.said(Span(at - 1, at + 1)):
            names[-1] = Span(names[-1].start, at + 1)  # us-east-1
        elif word.is_content and word.text.isalpha() and not any(span.overlaps(other) for other in known):
            names.append(span)

    def remoteness(name: Span) -> int:
        return min(name.distance(naming) + 2 * (name.start < naming.start) for naming in namings)

    for name in sorted(names, key=remoteness)[:MOST_NAMES]:
        if remoteness(name) <= NAME_REACH:
            yield Literal(topic, passage.said(name).lower(), passage.said(name), name, needs_naming=True)


def _texts(scene: Scene, topic: Topic, prop: Property, whole: Span) -> list[Literal]:
    """A listed value. Failing that, one that is written like them, or a word that is given as the property's value."""
    passage = scene.passage
    if known := list(listed(scene, topic, whole)):
        return known
    alike = lookalikes(scene, whole, prop.values)
    if shaped := [Literal(topic, passage.said(span).lower(), passage.said(span), span) for span in alike]:
        return shaped
    if is_shaped(prop.values):
        return []
    namings = [use.span for use in scene.uses_in(whole, topic) if use.names]
    return [name for name in free_names(scene, topic, whole) if is_given_as(scene, name.span, namings)]


def amount(scene: Scene, topic: Topic, prop: Property, quantity: Quantity) -> Literal | None:
    said = scene.passage.said(quantity.span)
    needs_naming = said.lower() in EVERYDAY
    if prop.type in MEASURES and not quantity.unit and (unit := _unit_before(scene, prop, quantity.span)):
        quantity, needs_naming = replace(quantity, unit=unit), True
        said = f"{said} {unit if len(unit) > 2 else FULL_NAMES[UNITS[unit][1]] + 's'}"
    if prop.type in ("version", "cpu") and not quantity.unit:
        needs_naming = prop.type == "cpu" or "." not in (quantity.dotted or "")
    if prop.type == "version" and _is_a_count(scene, topic, quantity):
        return None
    value = value_of(quantity, prop)
    return None if value is None else Literal(topic, value, said, quantity.span, needs_naming)


def _is_a_count(scene: Scene, topic: Topic, quantity: Quantity) -> bool:
    """As in "two workers" and "one Postgres server", but not "Postgres 16 holds the orders"."""
    passage, span = scene.passage, quantity.span
    ahead = Span(span.start - 1, span.start)
    is_labelled = passage.word(ahead.start) == "v" or any(use.names for use in scene.uses_in(ahead, topic))
    if is_labelled or "." in (quantity.dotted or ""):
        return False
    names = [use.span for use in scene.systems]
    for at in range(span.end, min(span.end + COUNTED_REACH, scene.span_of(passage.line(span)).end)):
        if passage.words[at - 1].after or not passage.words[at].is_content:
            break
        if _PLURAL.fullmatch(passage.word(at)) or any(name.start == at for name in names):
            return True
    return False


def _unit_before(scene: Scene, prop: Property, span: Span) -> str:
    """A bare number keeps the unit just used: "ten seconds, no, fifteen", "timeout_ms: 500"."""
    passage = scene.passage
    last = passage.words[span.end - 1]
    if not last.after and passage.words[span.end].is_content and passage.word(span.end).endswith("s"):
        return ""  # it counts something else
    reach = Span(max(0, span.start - UNIT_REACH), span.start)
    # A number's unit comes before a bare word, such as the one in "these days".
    earlier = reversed([*passage.texts[reach.start : reach.end], *(each.unit for each in scene.quantities_in(reach))])
    return next((word for word in earlier if UNITS.get(word, (1, ""))[1] in MEASURES[prop.type] and word != "min"), "")


def _confirmed(scene: Scene, topic: Topic, prop: Property, whole: Span) -> Iterator[Literal]:
    """The value in a question, as the claim of whoever says yes to it."""
    question = answered(scene, whole)
    if question and scene.passage.word(question.start) in ASKS and scene.passage.word(whole.start) in YES:
        for quantity in scene.quantities_in(question)[-1:] if not scene.quantities_in(whole) else ():
            if literal := amount(scene, topic, prop, quantity):
                yield replace(literal, span=Span(whole.start, whole.start + 1), needs_naming=True)


def listed(scene: Scene, topic: Topic, whole: Span) -> Iterator[Literal]:
    """A text value, or a column. Whoever answers a question about a column speaks of it too."""
    own = {use.term: (use, use.span) for use in scene.uses_in(whole, topic) if use.term.role in ("column", "value")}
    if not own and (question := answered(scene, whole)):
        asked = [use for use in scene.uses_in(question, topic) if use.term.role == "column"]
        own = {use.term: (use, Span(whole.start, whole.start + 1)) for use in asked[-1:]}
    for term, (use, span) in own.items():
        said = scene.passage.said(use.span)
        if term.role == "column":
            yield Literal(topic.model_copy(update={"column": term.name}), True, said, span)
        else:
            yield Literal(topic, term.name, said, span)
