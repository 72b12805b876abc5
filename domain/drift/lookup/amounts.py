"""The numbers of a sentence that could be a property's value, each in the property's unit."""

import re
from collections.abc import Iterator
from dataclasses import replace

from domain.drift.hearing.literals import Literal, amount
from domain.drift.hearing.passage import Span
from domain.drift.hearing.quantities import UNITS, Quantity, is_port
from domain.drift.lookup.found import Found
from domain.drift.lookup.sentence import Sentence
from domain.drift.registry import Property, Topic, Value
from domain.drift.units import DURATIONS, MEASURES, SIZES
from domain.drift.values import tidy

FIRST_PORT, FIRST_FREE_PORT, LAST_PORT, WEB_PORTS = 20, 1025, 65535, (25, 80, 443, 465, 587)
_OF_TIME = re.compile(
    r"time|ttl|interval|period|delay|retention|duration|expir|age\b|wait|window|after|threshold|keep|valid|days"
)
_OF_SPACE = re.compile(r"size|memory|storage|disk|buffer|quota|threshold")


def amounts(sentence: Sentence, topic: Topic, prop: Property) -> Iterator[Found]:
    for quantity in sentence.quantities:
        if _is_of_another_kind(sentence, prop, quantity) or _is_of_a_product(sentence, topic, prop, quantity):
            continue
        if literal := amount(sentence.scene, topic, prop, _as_meant(sentence, topic, prop, quantity)):
            if _is_plausible(prop, literal.value):
                implied = _implied(sentence, prop, literal)
                yield Found(literal, implied not in ("", "memory"), implied=implied)
        elif prop.type in ("integer", "number") and (figures := _in_any_unit(quantity, prop)):
            literal = Literal(topic, figures[0], sentence.scene.passage.said(quantity.span), quantity.span, True)
            yield Found(literal, or_else=figures)


def _as_meant(sentence: Sentence, topic: Topic, prop: Property, quantity: Quantity) -> Quantity:
    passage, span = sentence.scene.passage, quantity.span
    is_a_rate = quantity.measure in SIZES and passage.texts[span.end : span.end + 2] in (["s"], ["per", "second"])
    is_counted = quantity.measure == "%" or (quantity.measure == "cores" and "cpu" in prop.label.lower())
    if is_a_rate or (prop.type == "integer" and is_counted):  # as a throughput and an alarm's threshold are kept
        return replace(quantity, unit="")
    if is_port(prop) and quantity.dotted and {"point", "dot"}.isdisjoint(passage.texts[span.start : span.end]):
        return Quantity(span, int(quantity.dotted.replace(".", "")[:9]))  # "four four three"
    if prop.type == "size" and (kilobytes := re.fullmatch(r"(\d+)[kK]", passage.said(span))):
        return replace(quantity, amount=int(kilobytes[1]), unit="kb")
    if quantity.unit or prop.type not in MEASURES:
        return quantity
    return replace(quantity, unit=_unit_of_its_key(sentence, topic, prop, span))


def _unit_of_its_key(sentence: Sentence, topic: Topic, prop: Property, number: Span) -> str:
    """As in `RetentionDays is 90`. A bare size is in bytes if the registry's is."""
    ahead = [sentence.pieces[n].text for n in sorted(sentence.in_keys) if sentence.pieces[n].at < number.start]
    units = (word for word in ahead if word in UNITS and len(word) > 1 and word != "min")
    is_in_bytes = prop.unit == "B" and bool(sentence.of_property(topic).whole)
    return next((word for word in units if UNITS[word][1] in MEASURES[prop.type]), "bytes" * is_in_bytes)


def _is_plausible(prop: Property, value: Value) -> bool:
    if prop.type == "version":  # a long whole number is a port, unless it is a year
        return not re.fullmatch(r"(?!20[12]\d)\d{3,}", str(value))
    return not is_port(prop) or FIRST_PORT <= float(value) <= LAST_PORT


def _implied(sentence: Sentence, prop: Property, literal: Literal) -> str:
    passage, span = sentence.scene.passage, literal.span
    if is_port(prop):
        is_addressed = passage.word(span.start - 1) in ("on", "at") or passage.before(span.start)[-1:] == ":"
        return "port" * (is_addressed and (literal.value in WEB_PORTS or float(literal.value) >= FIRST_FREE_PORT))
    if prop.type == "integer" and "replicas" in prop.words:  # as in "two controllers"
        named = sentence.places(sentence.of_system(literal.topic.system).explained)
        return "replicas" * (span.end in named and not passage.words[span.end - 1].after)
    if prop.type == "version":
        return "version" * ("." in literal.said)
    return {"cpu": "cpu" * (not literal.needs_naming), "size": "memory"}.get(prop.type, "")


def _is_of_another_kind(sentence: Sentence, prop: Property, quantity: Quantity) -> bool:
    """200M is a size, 11.13 no port, and "two replicas" are no cores. ECS counts CPU in "units"."""
    passage, end = sentence.scene.passage, quantity.span.end
    if is_port(prop):
        return "." in passage.said(quantity.span) or "-" in (quantity.dotted or "")
    counts = not quantity.unit and not passage.words[end - 1].after and passage.words[end].is_content
    is_in_megabytes = prop.type in ("duration", "cpu") and passage.said(quantity.span).endswith("M")
    return is_in_megabytes or (prop.type == "cpu" and counts and passage.word(end) != "units")


def _is_of_a_product(sentence: Sentence, topic: Topic, prop: Property, quantity: Quantity) -> bool:
    """The 10 of "runs Node 10" is no count, and is the system's version only if Node is the system."""
    passage = sentence.scene.passage
    at = quantity.span.start - 1 - (passage.word(quantity.span.start - 1) == "v")
    if at < (prop.type != "version") or quantity.unit or passage.words[at].after:
        return False
    if not re.fullmatch(r"[A-Z]\w*[a-z]\w*", passage.said(Span(at, at + 1))) or not passage.words[at].is_content:
        return False
    own = sentence.of_property(topic).explained
    is_strange = at not in sentence.places({*own, *sentence.of_system(topic.system).explained})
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
