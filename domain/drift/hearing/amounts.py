"""A number with its unit, and its worth in the unit of a property."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto

from domain.drift.hearing import english as en
from domain.drift.hearing.tokens import Pause, Token
from domain.drift.registry import Property
from domain.drift.units import DURATIONS, SIZES
from domain.speech.numbers import whole


class Dimension(IntEnum):
    COUNT = auto()
    TIMES = auto()
    TIME = auto()
    SIZE = auto()
    PERCENT = auto()


@dataclass(frozen=True, slots=True)
class Unit:
    dimension: Dimension
    worth: float = 1  # in seconds or bytes
    binary_worth: float | None = None  # "a gig" is whichever gigabyte the registry counts in


def _units(dimension: Dimension, table: dict[str, tuple[float, ...]]) -> dict[str, Unit]:
    return {word: Unit(dimension, *worth) for names, worth in table.items() for word in names.split()}


DAY = DURATIONS["d"]
COUNT, TIMES = Unit(Dimension.COUNT), Unit(Dimension.TIMES)
UNITS = {
    **_units(Dimension.TIMES, {"times time x": (1,)}),
    **_units(Dimension.PERCENT, {"percent pct percentage": (1,)}),
    **_units(
        Dimension.TIME,
        {
            "ms msec millis milli millisecond milliseconds": (DURATIONS["ms"],),
            "s sec secs second seconds": (1,),
            "m min mins minute minutes": (DURATIONS["min"],),
            "h hr hrs hour hours": (DURATIONS["h"],),
            "d day days": (DAY,),
            "week weeks": (7 * DAY,),
            "fortnight": (14 * DAY,),
            "month months": (30 * DAY,),
            "year years": (365 * DAY,),
        },
    ),
    **_units(
        Dimension.SIZE,
        {
            "byte bytes": (1,),
            "kb kilobyte kilobytes": (SIZES["KB"], SIZES["KiB"]),
            "mb meg megs megabyte megabytes": (SIZES["MB"], SIZES["MiB"]),
            "g gb gig gigs gigabyte gigabytes": (SIZES["GB"], SIZES["GiB"]),
            "tb terabyte terabytes": (SIZES["TB"], SIZES["TiB"]),
            "kib kibibyte kibibytes": (SIZES["KiB"],),
            "mi mib mebibyte mebibytes": (SIZES["MiB"],),
            "gi gib gibibyte gibibytes": (SIZES["GiB"],),
            "tib tebibyte tebibytes": (SIZES["TiB"],),
        },
    ),
}
WORDS = {"once": 1, "twice": 2, "thrice": 3}
PERIODS = {"hourly": "hour", "daily": "day", "nightly": "day", "weekly": "week", "monthly": "month"}
RATES = {"rps": 1, "qps": 1, "tps": 1, "rpm": 60}
_AFTER_AN_ARTICLE = frozenset({*UNITS, "full", "whole"})
OPENERS = frozenset({"a", "an", "per", "every", "each", "single", "v", *WORDS, *PERIODS})


@dataclass(slots=True, repr=False)
class Amount:
    number: float | None
    unit: Unit = COUNT
    dotted: str | None = None
    is_version: bool = False  # said with a "v"
    is_rate: bool = False  # "a second" and "per second" may qualify another number
    recurs: bool = False  # "every minute", "once an hour"


def read_amount(tokens: Sequence[Token], start: int) -> tuple[int, Amount] | None:
    """The amount that begins here, and where it ends."""
    first = tokens[start]
    if first.word == "a" and _run(tokens, start)[1:3] == ["pair", "of"]:
        return start + 3, Amount(2)
    if first.word in ("a", "an") and (start + 1 == len(tokens) or tokens[start + 1].word not in _AFTER_AN_ARTICLE):
        return None
    words = _run(tokens, start)
    if first.word in PERIODS:
        return start + 1, Amount(1, UNITS[PERIODS[first.word]], recurs=True)
    if first.word in WORDS:
        if first.kind != en.NUMBER:
            return None
        if words[1] in ("a", "an", "per", "every", "each") and (period := read_amount(tokens, start + 1)):
            share = (period[1].number or 0) / WORDS[first.word]
            return period[0], replace(period[1], number=share or None, recurs=True, is_rate=False)
        return start + 1, Amount(WORDS[first.word], TIMES)
    if first.word == "single":
        return start + 1, Amount(1)
    if first.word in ("v", "every", "each") and words[1] and tokens[start + 1].number:
        inner = read_amount(tokens, start + 1)
        return inner and (inner[0], replace(inner[1], is_version=first.word == "v", recurs=first.word != "v"))
    if first.number:
        amount, at = Amount(first.number.value, dotted=first.number.dotted), 1
        if amount.number is not None and amount.number < 1:  # "half a minute", "a quarter of an hour"
            at += words[at] == "of"
            at += words[at] in ("a", "an")
    else:
        amount, at = Amount(1, is_rate=True, recurs=first.word in ("every", "each")), 1
    at += words[at] in ("full", "whole")
    unit = UNITS.get(words[at])
    if not first.number and not (unit and unit.dimension in (Dimension.TIME, Dimension.SIZE)):
        return None
    if not unit:
        return start + (at if words[at - 1] in ("a", "an") else 1), amount
    return _with_remainder(
        tokens, start + at + 1, Amount(amount.number, unit, is_rate=amount.is_rate, recurs=amount.recurs)
    )


def _run(tokens: Sequence[Token], start: int) -> list[str]:
    return [token.word for token in tokens[start : start + 5]] + [""] * 5


def _with_remainder(tokens: Sequence[Token], end: int, amount: Amount) -> tuple[int, Amount]:
    """Take in the rest of "a minute and a half" or "two minutes thirty seconds"."""
    words = _run(tokens, end)
    at = int(words[0] == "and")
    number = tokens[end + at].number if words[at] and tokens[end - 1].pause != Pause.COMMA else None
    if not number or number.value is None or amount.number is None:
        return end, amount
    smaller = UNITS.get(words[at + 1])
    if at and number.value < 1 and not smaller and words[at + 1] not in ("a", "an"):
        return end + 2, replace(amount, number=amount.number + number.value, is_rate=False)
    if not at and not words[1] and amount.unit.worth in (60, 3600) and number.value in (15, 30, 45):
        # "A minute thirty".
        return end + 1, replace(amount, number=amount.number + number.value / 60, is_rate=False)
    if smaller and smaller.dimension is amount.unit.dimension is Dimension.TIME and smaller.worth < amount.unit.worth:
        larger = amount.number * amount.unit.worth / smaller.worth
        total = larger if larger == number.value else larger + number.value  # "30s (30000 ms)" is said twice
        return end + at + 2, replace(amount, number=total, unit=smaller, is_rate=False)
    return end, amount


@dataclass(frozen=True, slots=True)
class Gauge:
    """What a property is measured in."""

    dimensions: frozenset[Dimension]
    worth: float = 1
    is_whole: bool = False
    percent_worth: float = 1
    period: float | None = None  # of a rate, where the registry gives it
    is_rate: bool = False
    recurs: bool = False
    is_interval: bool = False  # so "polls for a minute" says nothing of it

    def read(self, amount: Amount) -> int | float | None:
        """The amount in the property's unit, or None if it measures something else."""
        unit = amount.unit
        if amount.number is None or amount.is_version or unit.dimension not in self.dimensions:
            return None
        if amount.recurs and not self.recurs:
            return None
        match unit.dimension:
            case Dimension.TIME | Dimension.SIZE:
                binary = unit.binary_worth and self.worth % 1000
                value = whole(amount.number * ((binary and unit.binary_worth) or unit.worth) / self.worth)
            case Dimension.PERCENT:
                value = whole(amount.number * self.percent_worth)
            case _:
                value = whole(amount.number)
        return None if self.is_whole and isinstance(value, float) else value


_INTERVAL = en.words("interval frequency schedule cadence poll polls polling heartbeat cron")
_RECURRING = _INTERVAL | en.words("every period refresh rotate rotation rotates sync flush scrape runs ttl")
_RATE_LIKE = en.words("rate limit quota throttle throughput per requests")
_SHARE_LIKE = en.words("ratio fraction probability rate share sample sampling")


def gauge(spec: Property, words: list[str]) -> Gauge:
    """`words` are all that the registry says of the property, which show the unit of a plain number."""
    said = set(words)
    recurs = bool(said & _RECURRING) and not said & {"retention", "timeout"}
    if spec.type == "duration":
        worth = DURATIONS.get(spec.unit or "s", 1)
        return Gauge(frozenset({Dimension.TIME}), worth, recurs=recurs, is_interval=bool(said & _INTERVAL))
    if spec.type == "size":
        return Gauge(frozenset({Dimension.SIZE}), SIZES.get(spec.unit or "B", 1))
    if spec.type in ("boolean", "column", "text", "version"):
        return Gauge(frozenset())
    if spec.type not in ("integer", "number"):
        return Gauge(frozenset(Dimension), recurs=True, is_rate=True)
    dimensions, worth = {Dimension.COUNT, Dimension.TIMES}, 1.0
    period: float | None = next((RATES[word] for word in words if word in RATES), None)
    for before, word in zip(["", *words], words, strict=False):
        unit = UNITS.get(word, COUNT) if len(word) > 1 and word != "min" else COUNT
        if unit.dimension is Dimension.TIME and before in ("per", "a", "an"):
            period = period or unit.worth
        elif unit.dimension is not Dimension.COUNT and len(dimensions) == 2:
            dimensions, worth = dimensions | {unit.dimension}, unit.worth
    is_share = Dimension.PERCENT not in dimensions and spec.type == "number" and bool(said & _SHARE_LIKE)
    if spec.type == "number" or said & {"rollout", "threshold", "utilization", "utilisation", "traffic", "sampling"}:
        dimensions.add(Dimension.PERCENT)
    return Gauge(
        frozenset(dimensions),
        worth,
        is_whole=spec.type == "integer",
        percent_worth=0.01 if is_share else 1,
        period=period,
        is_rate=bool(period or said & _RATE_LIKE),
        recurs=recurs,
    )
