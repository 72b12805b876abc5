"""The words of a sentence that could be a property's value, by its type."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from domain.drift.hearing.literals import EVERYDAY, Literal, amount, listed
from domain.drift.hearing.passage import Passage, Span
from domain.drift.hearing.quantities import UNITS, Quantity, is_port
from domain.drift.hearing.switches import STATES, is_flag
from domain.drift.lookup.sentence import Sentence
from domain.drift.lookup.signs import SOME
from domain.drift.lookup.texts import kind_of, texts
from domain.drift.registry import Property, Topic, Value
from domain.drift.units import DURATIONS, MEASURES, SIZES
from domain.drift.values import tidy

DECIDES = frozenset(("not", "no", "never", "without", "allowed", "mandatory", "required", "enforced"))
AFTER_ON = ("for", "in", "by", "at", "on", "and", "but", "so", "because", "now", "right", "out", "across", "too")
TURNS = ("turned", "switched", "turn", "turns")
FIRST_PORT, FIRST_FREE_PORT, LAST_PORT, WEB_PORTS = 20, 1025, 65535, (25, 80, 443, 465, 587)

_PLAIN_STATES = {"on": True, "enabled": True, "off": False, "disabled": False}
_TURNS_ROUND = re.compile(r"\b(?:not?|never|neither|nor|without|disabl\w+|skip\w*|except|\w+n['’]t)\b")
_DEPLOYED = ("deployed", "installed", "created", "included")
_CALLED = ("called", "named")
_ASSIGNED = re.compile(r"(?:is |is set to |set to |defaults to )?([01yn]|true|false)\b")
_IS_SWITCHED = re.compile(
    r"(?:\w+ )?(?:is|are|defaults) (?:(?:not|still|turned|switched|set|to) )*(?:on|off|enabled|disabled|true|false)\b"
)
_OF_TIME = re.compile(
    r"time|ttl|interval|period|delay|retention|duration|expir|age\b|wait|window|after|threshold|keep|valid|days"
)
_OF_SPACE = re.compile(r"size|memory|storage|disk|buffer|quota|threshold")


class Found(NamedTuple):
    literal: Literal
    is_telling: bool = False  # the value itself points to the property
    or_else: tuple[Value, ...] = ()  # the value in each unit, where the registry has a bare number
    written: bool | None = None  # a switch's state, where it is given as a key's value
    is_implied: bool = False  # a switch, with no word for on or off
    state: bool | None = None  # a switch's, where one plain word gives it

    @property
    def needs_no_system(self) -> bool:
        """A region is usually that of everything."""
        return self.literal.topic.property == "region"


def values(sentence: Sentence, topic: Topic) -> Iterator[Found]:
    scene, prop = sentence.scene, sentence.scene.registry.property(topic)
    if prop.type == "boolean":
        return _switch(sentence, topic, prop)
    if prop.type == "column":
        return (Found(each, is_telling=True) for each in listed(scene, topic, scene.span_of(0)))
    return _texts(sentence, topic, prop) if prop.type == "text" else _amounts(sentence, topic, prop)


def implied(sentence: Sentence, literal: Literal) -> str:
    """The words that go without saying, given how the value is written."""
    passage, prop = sentence.scene.passage, sentence.scene.registry.property(literal.topic)
    if is_port(prop) and isinstance(port := literal.value, int):
        is_addressed = (
            passage.word(literal.span.start - 1) in ("on", "at") or passage.before(literal.span.start)[-1:] == ":"
        )
        return "port" * (is_addressed and (port in WEB_PORTS or FIRST_FREE_PORT <= port <= LAST_PORT))
    if prop.type == "integer" and "replicas" in prop.words:  # as in "two controllers"
        named = sentence.places(sentence.of_system(literal.topic.system).explained)
        return "replicas" * (literal.span.end in named and not passage.words[literal.span.end - 1].after)
    if prop.type == "version":
        return "version" * ("." in literal.said)
    if prop.type == "text":
        return kind_of(literal.said)
    return {"cpu": "cpu" * (not literal.needs_naming), "size": "memory"}.get(prop.type, "")


def is_given(passage: Passage, value: Span, *, is_a_switch: bool) -> bool:
    """In so many words: "the engine is Postgres", "tracing is turned off"."""
    if is_a_switch:
        return bool(_IS_SWITCHED.match(" ".join(passage.texts[value.end : value.end + 5])))
    return passage.follows_is(value) and bool(passage.words[value.end - 1].after)


def _amounts(sentence: Sentence, topic: Topic, prop: Property) -> Iterator[Found]:
    for quantity in sentence.quantities:
        if _is_of_another_kind(sentence, prop, quantity) or _is_of_a_product(sentence, topic, prop, quantity):
            continue
        # A count may be a percentage, as an alarm's threshold is.
        said = replace(quantity, unit="") if (quantity.measure, prop.type) == ("%", "integer") else quantity
        if prop.type == "size" and (kilobytes := re.fullmatch(r"(\d+)[kK]", sentence.scene.passage.said(said.span))):
            said = replace(said, amount=int(kilobytes[1]), unit="kb")
        said = _in_its_unit(sentence, topic, prop, said)
        if literal := amount(sentence.scene, topic, prop, said):
            is_a_port = prop.type == "version" and re.fullmatch(r"(?!20[12]\d)\d{3,}", str(literal.value))
            if not is_a_port and not (is_port(prop) and not FIRST_PORT <= float(literal.value) <= LAST_PORT):
                yield Found(literal, implied(sentence, literal) not in ("", "memory"))
        elif prop.type in ("integer", "number") and (figures := _in_any_unit(quantity, prop)):
            literal = Literal(topic, figures[0], sentence.scene.passage.said(quantity.span), quantity.span, True)
            yield Found(literal, or_else=figures)


def _in_its_unit(sentence: Sentence, topic: Topic, prop: Property, quantity: Quantity) -> Quantity:
    """A bare number has the unit in its key, as in `RetentionDays is 90`. "250 MB/s" is no size, and vCPUs are counted."""
    passage, span = sentence.scene.passage, quantity.span
    is_a_rate = quantity.measure in SIZES and passage.texts[span.end : span.end + 2] in (["s"], ["per", "second"])
    if is_a_rate or (prop.type == "integer" and quantity.measure == "cores" and "cpu" in prop.label.lower()):
        return replace(quantity, unit="")
    if is_port(prop) and quantity.dotted and not {"point", "dot"} & set(passage.texts[span.start : span.end]):
        return Quantity(span, int(quantity.dotted.replace(".", "")[:9]))  # "four four three"
    if quantity.unit or prop.type not in MEASURES:
        return quantity
    ahead = (sentence.pieces[n].text for n in sorted(sentence.in_keys) if sentence.pieces[n].at < span.start)
    units = (
        word for word in ahead if len(word) > 1 and word != "min" and UNITS.get(word, "  ")[1] in MEASURES[prop.type]
    )
    is_in_bytes = prop.unit == "B" and bool(sentence.of_property(topic).whole)
    return replace(quantity, unit=next(units, "bytes" * is_in_bytes))


def _is_of_another_kind(sentence: Sentence, prop: Property, quantity: Quantity) -> bool:
    """200M is a size, and "two replicas" are no cores."""
    passage, end = sentence.scene.passage, quantity.span.end
    counts = not quantity.unit and not passage.words[end - 1].after and passage.words[end].is_content
    counts &= passage.word(end) != "units"  # as ECS counts CPU
    if is_port(prop) and ("." in passage.said(quantity.span) or "-" in (quantity.dotted or "")):
        return True
    return (prop.type in ("duration", "cpu") and passage.said(quantity.span).endswith("M")) or (
        prop.type == "cpu" and counts
    )


def _is_of_a_product(sentence: Sentence, topic: Topic, prop: Property, quantity: Quantity) -> bool:
    """The 10 of "runs Node 10" is no count, and is the system's version only if Node is the system."""
    ahead = Span(quantity.span.start - 1, quantity.span.start)
    if ahead.start < 1 or quantity.unit or sentence.scene.passage.words[ahead.start].after:
        return False
    own = sentence.of_property(topic).explained
    if not re.fullmatch(r"[A-Z]\w*[a-z]\w*", sentence.scene.passage.said(ahead)):
        return False
    is_strange = ahead.start not in sentence.places({*own, *sentence.of_system(topic.system).explained})
    return "replicas" in prop.words or (is_strange and (prop.type == "version" or not own))


def _in_any_unit(quantity: Quantity, prop: Property) -> tuple[Value, ...]:
    """What a bare `start_window` could hold if it is "two hours": 2 first, then 120, 7200 and so on."""
    units, kind = (DURATIONS, _OF_TIME) if quantity.measure in DURATIONS else (SIZES, _OF_SPACE)
    if quantity.amount is None or quantity.measure not in units or prop.unit or not kind.search(prop.label.lower()):
        return ()
    said = quantity.amount * UNITS[quantity.unit][0]
    meant = {units[quantity.measure], units.get(f"{quantity.measure[0]}iB", units[quantity.measure])}
    figures = (tidy(said * one / other) for one in sorted(meant) for other in units.values())
    return tuple(
        each for each in dict.fromkeys((tidy(said), *figures)) if isinstance(each, int) or prop.type == "number"
    )


def _switch(sentence: Sentence, topic: Topic, prop: Property) -> Iterator[Found]:
    """The words that name it stand in for a value."""
    called = sentence.of_system(topic.system) if is_flag(prop) else sentence.of_property(topic)
    if called.total < SOME:
        return
    at = sentence.pieces[max(called.explained, key=lambda n: (called.explained[n], n))].at
    span = called.whole or Span(at, at + 1)
    if called.whole and (written := _as_written(sentence, prop, span)) is not None:
        yield Found(Literal(topic, True, "on", span), written=written)
        return
    is_stated = any(
        _is_a_state(sentence, n) for n, clause in enumerate(sentence.clauses) if clause == sentence.clauses[at]
    )
    # "Autoscaling goes up to ten" and "Redis is slow" are about other things than whether these are on.
    is_of_a_system = bool(sentence.of_system(topic.system).explained.keys() - called.explained.keys())
    is_a_thing = (
        not is_flag(prop)
        and not is_of_a_system
        and all(sentence.as_systems.get(n, 0) >= each for n, each in called.explained.items())
    )
    if is_stated or not (is_a_thing or _has_an_amount(sentence, Span(at, at + 1))):
        passage = sentence.scene.passage
        is_decided = not DECIDES.isdisjoint(passage.texts) or passage.word(span.start - 1) in ("is", "are")
        state = _plain_state(sentence, sentence.clause_of(Span(at, at + 1)))
        yield Found(Literal(topic, True, "on", span), is_implied=not (is_stated or is_decided), state=state)


def _as_written(sentence: Sentence, prop: Property, name: Span) -> bool | None:
    """The state that `DISABLE_PROFILER is set to 1` gives the profiler. The reader is no good at these."""
    passage = sentence.scene.passage
    key = next((token for token in sentence.tokens if token.span.overlaps(name)), None)
    rest = " ".join(passage.texts[key.span.end : key.span.end + 5]) if key else ""
    if not key or "_" not in key.text or not (given := _ASSIGNED.match(rest)):
        return None
    parts = (each for each in sentence.pieces if key.span.start <= each.at < key.span.end and each.weight >= 1)
    if not all(each.text in prop.label.lower() for each in parts):  # it is another key, with a word more
        return None
    is_inverted = "disable" in key.text.lower() and "disable" not in prop.label.lower()
    return (given[1] in ("1", "true", "y")) != is_inverted


def _plain_state(sentence: Sentence, clause: Sequence[int]) -> bool | None:
    """The reader takes many an "is disabled" for on. Where another word may turn it round, it is left to the reader."""
    states = {sentence.scene.passage.word(at) for at in clause if _is_a_state(sentence, at)}
    others = " ".join(each.text for each in sentence.pieces if each.at in clause and each.text not in states)
    if len(states) != 1 or _TURNS_ROUND.search(others):
        return None
    return _PLAIN_STATES.get(states.pop())


def _is_a_state(sentence: Sentence, at: int) -> bool:
    """Not the "on" of "on port 80" or "on the cache"."""
    passage = sentence.scene.passage
    ends = passage.words[at].after or passage.word(at + 1) in AFTER_ON or passage.word(at - 1) in TURNS
    if passage.word(at) in _DEPLOYED:
        return bool(passage.words[at].after) or passage.word(at + 1) in ("by", "out")
    return passage.word(at) in STATES and (passage.word(at) != "on" or bool(ends))


def _texts(sentence: Sentence, topic: Topic, prop: Property) -> Iterator[Found]:
    own, system, passage = sentence.of_property(topic), sentence.of_system(topic.system), sentence.scene.passage
    names = sentence.places(own.explained.keys() - system.named | sentence.key_for(own))
    for text in texts(sentence.scene.passage, sentence.tokens, prop, names):
        if text.span.start == 0 and any(use.span == text.span for use in sentence.scene.systems):
            continue  # it is the subject
        pieces = sentence.within(text.span)
        is_a_key = len(pieces) > 1 and all(sentence.as_properties.get(n, 0) >= 1 for n in pieces)
        if is_a_key and text.value not in prop.values and not text.is_telling:
            continue  # "is Multi-AZ"
        is_a_name = is_a_key or all(n in system.explained for n in pieces)
        is_alone = not _has_an_amount(sentence, text.span)  # "Postgres 15" is a version
        needs_naming = not is_alone or not (text.is_telling or (text.value in prop.values and not is_a_name))
        if (
            text.is_telling
            or not is_a_name
            or passage.follows_is(text.span)
            or passage.word(text.span.start - 1) in _CALLED
        ):
            yield Found(Literal(topic, text.value, text.said, text.span, needs_naming), text.is_telling and is_alone)


def _has_an_amount(sentence: Sentence, span: Span) -> bool:
    """Whether the clause of these words gives one besides."""
    amounts = (each.span for each in sentence.quantities if sentence.scene.passage.said(each.span) not in EVERYDAY)
    return any(
        sentence.clauses[each.start] == sentence.clauses[span.start] for each in amounts if not each.overlaps(span)
    )
