"""Settle a stated value against what the sources say.

The first rule that applies gives the verdict:

    the registry's type is not one we know        unsupported-type
    no source, or any source gave no value        inconclusive
    two sources, or two scopes, differ            inconclusive, unless the property may match any, or the first
    only a source after the first agrees          inconclusive, where it must match the first
    the stated value agrees with theirs           supported
    one is a less exact form of the other         inconclusive: 16.2 of 16, or Aurora of aurora-mysql
    otherwise                                     drifted

Sources must match each other exactly. A speaker gets the latitude that speech has: 4.13 for 4.13.2, two gigs for
2048 MiB.
"""

import math
import re
from collections.abc import Sequence
from datetime import datetime
from itertools import zip_longest

from domain.drift.evidence import Change, DriftVerdict, Reading, Settlement
from domain.drift.registry import Property, Value
from domain.drift.units import DURATIONS, FULL_NAMES, MEASURES, SIZES
from domain.drift.values import tidy, version_parts

_TRUTH_WORDS = {"boolean": ("off", "on"), "column": ("absent", "present")}
_SERVICE_OF_AN_INSTANCE = re.compile(
    r"^(?:db|cache|mq|kafka|ml)[-. ](?=[a-z]+\d)|(?<=\w)\.(?:elastic)?search$", re.I
)  # db.t3.micro
_NUMERIC = ("integer", "number", "duration", "size")


def settle(prop: Property, stated: Value, readings: Sequence[Reading]) -> Settlement:
    def verdict(found: DriftVerdict, reason: str, actual: Value | None = None) -> Settlement:
        return Settlement(verdict=found, actual=actual, reason=reason, evidence=tuple(readings))

    if not prop.supported:
        return verdict(
            DriftVerdict.UNSUPPORTED_TYPE, f"{prop.label} has the type {prop.type}, which cannot be compared."
        )
    if not readings:
        return verdict(DriftVerdict.INCONCLUSIVE, f"{prop.label} has no source.")
    for reading in readings:
        if reading.problem or reading.value is None:
            return verdict(DriftVerdict.INCONCLUSIVE, f"{reading.locator}: {reading.problem or 'no value'}.")
    if differ := disagreement(prop, readings):
        return verdict(DriftVerdict.INCONCLUSIVE, differ)
    places = _distinct(prop, readings)
    values = list(places.values())
    if prop.match == "first":
        if not agrees(prop, stated, values[0]) and any(agrees(prop, stated, each) for each in values):
            return verdict(DriftVerdict.INCONCLUSIVE, f"It depends on the deployment: {'; '.join(places)}.")
        del values[1:]
    actual = next((each for each in values if agrees(prop, stated, each)), values[0])
    if agrees(prop, stated, actual):
        return verdict(DriftVerdict.SUPPORTED, f"{prop.label} is {show(prop, actual)}.", actual)
    if _may_be_meant(prop, str(stated), str(actual)):
        return verdict(
            DriftVerdict.INCONCLUSIVE, f"{prop.label} is given as {actual}, which may or may not be {stated}."
        )
    held = " or ".join(show(prop, each) for each in values)
    return verdict(DriftVerdict.DRIFTED, f"{prop.label} is {held}, not {show(prop, stated)}.", actual)


def disagreement(prop: Property, readings: Sequence[Reading]) -> str | None:
    if prop.match in ("any", "first") or len(values := _distinct(prop, readings)) < 2:
        return None
    return f"The {'scopes or sources differ' if prop.scopes else 'sources disagree'}: {'; '.join(values)}."


def same(prop: Property, one: Value | None, other: Value | None) -> bool:
    """Whether two readings hold one value."""
    if one is None or other is None:
        return one is other
    if prop.type == "version":
        return _version_agrees(str(one), str(other)) and _version_agrees(str(other), str(one))
    if prop.type == "text":
        services = {found[0].lower() for text in (one, other) if (found := _SERVICE_OF_AN_INSTANCE.search(str(text)))}
        return _known_as(prop, one) == _known_as(prop, other) and len({each.strip("-. ") for each in services}) < 2
    if isinstance(one, bool | str) or isinstance(other, bool | str):
        return type(one) is type(other) and one == other
    return one == other or (float in (type(one), type(other)) and math.isclose(one, other, rel_tol=1e-9))


def agrees(prop: Property, stated: Value, actual: Value) -> bool:
    """Whether someone who said `stated` was right."""
    if same(prop, stated, actual):
        return True
    if prop.type == "version":
        return _version_agrees(str(stated), str(actual))
    if prop.type == "text":  # an address is often said without its scheme
        return same(prop, stated, re.sub(r"^\w+://|(?<=\w)/$", "", str(actual)))
    if prop.type == "size" and prop.unit in SIZES and not isinstance(stated, str) and not isinstance(actual, str):
        # Many a setting in "MB" counts mebibytes, as Lambda's memory does.
        meant = {SIZES[prop.unit], SIZES.get(prop.unit.replace("B", "iB"), SIZES[prop.unit])}
        return any(_said_as(stated * SIZES[prop.unit]) & _said_as(actual * unit) for unit in meant)
    return False


def show(prop: Property, value: Value) -> str:
    """A value as people would write it: 30 seconds, on, 2 GiB, 0.5 cores."""
    if isinstance(value, bool):
        return _TRUTH_WORDS.get(prop.type, _TRUTH_WORDS["boolean"])[value]
    if isinstance(value, str):
        return value
    if prop.type == "cpu":
        return f"{tidy(value)} core{'' if value == 1 else 's'}"
    factors = MEASURES.get(prop.type, {})
    if prop.unit not in factors:
        return f"{tidy(value)} {prop.unit}" if prop.unit and prop.type in _NUMERIC else str(tidy(value))
    figure, unit = plainest(value, prop.unit, factors)
    return f"{figure} {FULL_NAMES[unit]}{'' if figure == 1 else 's'}" if unit in DURATIONS else f"{figure} {unit}"


def with_units(prop: Property, readings: Sequence[Reading]) -> list[Reading]:
    return [each if each.value is None or each.shown else each.but(shown=show(prop, each.value)) for each in readings]


def plainest(amount: float, unit: str, factors: dict[str, float]) -> tuple[int | float, str]:
    """The largest unit in which the amount is a whole number, or failing that a half."""
    figures = [(tidy(amount * factors[unit] / factor), name) for name, factor in reversed(factors.items())]
    whole = [(figure, name) for figure, name in figures if isinstance(figure, int) and 1 <= figure < 1000]
    halves = [(figure, name) for figure, name in figures if 1 <= figure < 1000 and figure * 2 % 1 == 0]
    return next(iter(whole + halves), (tidy(amount), unit))


def value_at(changes: Sequence[Change], at: datetime) -> Value | None:
    """What production held at a moment, or None if the history does not reach back to it."""
    past = sorted((change for change in changes if change.at <= at), key=lambda change: change.at)
    return past[-1].after if past else None


def _distinct(prop: Property, readings: Sequence[Reading]) -> dict[str, Value]:
    """Each value that was read, by how it is shown with its first source."""
    values: dict[str, Value] = {}
    for reading in readings:
        if reading.value is not None and not any(same(prop, reading.value, seen) for seen in values.values()):
            values[f"{show(prop, reading.value)} at {reading.locator}"] = reading.value
    return values


def _may_be_meant(prop: Property, stated: str, actual: str) -> bool:
    if prop.type == "version":
        return actual.partition("-")[0] == stated.partition(".")[0]
    if (
        prop.type != "text"
        or re.search(r"[/:]|^[\d.]+$", actual)  # a path or an address is exact
        or {_known_as(prop, stated), _known_as(prop, actual)} <= set(map(_plain, prop.values))
    ):
        return False
    one, other = (set(re.findall(r"[^\W_]+", text.casefold())) for text in (stated, actual))
    return one < other or (other < one and " " in stated.strip())


def _version_agrees(stated: str, actual: str) -> bool:
    said, running = version_parts(stated), version_parts(actual)
    if said is None or running is None:
        return stated.casefold() == actual.casefold()
    pairs = list(zip_longest(said[0], running[0], fillvalue="0"))[: len(said[0])]
    return all(int(one) == int(other) for one, other in pairs) and _is_a_variant(said[1], running[1])


def _is_a_variant(said: str, running: str) -> bool:
    """Whoever says 3.8-management is right about 3.8-management-alpine."""
    return _plain(said) in ("", _plain(running)) or set(said.split("-")) <= set(running.split("-"))


def _said_as(size: float) -> set[tuple[float, int]]:
    """Speech has one word for GB and GiB. Each round figure this many bytes make, with its power."""
    figures = [(size / base**power, power) for base in (1000, 1024) for power in range(1, 5)]
    return {
        (round(figure, 1), power)
        for figure, power in figures
        if 1 <= round(figure, 1) < 1000 and math.isclose(figure, round(figure, 1), rel_tol=4e-4)
    }


def _known_as(prop: Property, value: Value) -> str:
    plain = _plain(str(value))
    if plain in map(_plain, prop.values):
        return plain
    return next((_plain(name) for name, words in prop.values.items() if plain in map(_plain, words)), plain)


def _plain(text: str) -> str:
    return re.sub(r"[\s_-]+|(?<!\d)\.|\.(?!\d)", "", _SERVICE_OF_AN_INSTANCE.sub("", text).casefold())
