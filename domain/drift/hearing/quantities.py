"""The numbers in a passage with their units, and what each would be as the value of a property."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from domain.drift.hearing.passage import Passage, Span
from domain.drift.registry import Property, Value
from domain.drift.units import CORES, CPU_UNITS, DURATIONS, MEASURES, MOST_CORES, SIZES, SPELLINGS
from domain.drift.values import tidy
from domain.speech.numbers import CARDINALS, POINTS, read_numbers

# Each spoken unit as a multiple of one that a registry knows.
UNITS: dict[str, tuple[float, str]] = {
    **{word: (cores, "cores") for word, cores in CORES.items()},
    **{word: (1, unit) for word, unit in SPELLINGS.items()},
    **dict.fromkeys(("mil", "mils", "milli", "msecs"), (1, "ms")),
    **dict.fromkeys(("meg", "megs"), (1, "MB")),
    **dict.fromkeys(("gig", "gigs", "g"), (1, "GB")),
    **dict.fromkeys(("tera", "teras", "terabytes"), (1, "TB")),
    **dict.fromkeys(("week", "weeks"), (7, "d")),
    **dict.fromkeys(("fortnight",), (14, "d")),
    **dict.fromkeys(("month", "months"), (30, "d")),
    **dict.fromkeys(("year", "years"), (365, "d")),
    "percent": (1, "%"),
}
PERIODS = {"hourly": "hour", "daily": "day", "nightly": "day", "weekly": "week", "monthly": "month"}
COUNTS = {"once": 1, "single": 1, "thrice": 3}
# v2, 1m30s and python3.12 hold numbers, and p99 none.
JOINED = ("v", "h", "m", "python", "nodejs", "java", "ruby", "dotnet", "dotnetcore")
BETWEEN = ("of", "a", "an", "full", "whole")  # "half of a second", "one full core"


@dataclass(frozen=True, slots=True, repr=False)
class Quantity:
    span: Span
    amount: float | None
    dotted: str | None = None
    unit: str = ""  # a key of UNITS

    @property
    def measure(self) -> str:
        return UNITS[self.unit][1] if self.unit else ""


def quantities(passage: Passage) -> list[Quantity]:
    found: list[Quantity] = []
    for quantity in sorted((*_numbers(passage), *_implied(passage)), key=lambda each: each.span.start):
        if found and (joined := _joined(passage, found[-1], quantity)):
            found[-1] = joined
        elif not (found and (found[-1].span.overlaps(quantity.span) or _is_period(passage, found[-1], quantity))):
            found.append(quantity)
    return found


def value_of(quantity: Quantity, prop: Property) -> Value | None:
    """In the registry's unit. None where the quantity is of another kind."""
    amount, (multiple, measure) = quantity.amount, UNITS.get(quantity.unit, (1, ""))
    if prop.type == "version":
        return None if measure else quantity.dotted
    if is_port(prop) and re.fullmatch(r"\d\d\.\d\d", quantity.dotted or ""):
        return int((quantity.dotted or "").replace(".", ""))  # "eighty eighty"
    if amount is None:
        return None
    if prop.type == "cpu":
        share = 0.001 if quantity.unit in ("m", "milli", "millis") else multiple if measure in ("cores", "") else None
        if share == 1 and amount > MOST_CORES:  # ECS's "256 CPU", or millicores with no unit
            share = CPU_UNITS["shares"] if amount % 128 == 0 else None
        return None if share is None else tidy(amount * share)
    if prop.type == "size" and quantity.unit == "m":  # as Docker and the JVM write it
        measure = "MB"
    if factors := MEASURES.get(prop.type):
        return _converted(amount * multiple, measure, prop.unit or "", factors)
    if prop.type in ("boolean", "text", "column"):
        return None
    if measure == "%" and prop.type == "number" and not _is_percentage(prop):
        return tidy(amount / 100)
    if measure == "%" and not _is_percentage(prop) and "rollout" not in f"{prop.label} {prop.words}".lower():
        return None
    if measure == "cores" and not {quantity.unit, "cores", "cpu"} & set(prop.words):
        return None
    if measure in DURATIONS or measure in SIZES:  # a count of days, say, where the registry calls it that
        counted = f"{quantity.unit.removesuffix('s')}s" in f"{prop.label} {prop.unit}".lower().split()
        return tidy(amount) if counted else None
    value = tidy(amount * multiple)
    return None if prop.type == "integer" and not isinstance(value, int) else value


def is_port(prop: Property) -> bool:
    return prop.type == "integer" and any(word.rpartition(" ")[2] == "port" for word in prop.words)


def _is_percentage(prop: Property) -> bool:
    return any(mark in f"{prop.unit} {prop.label}".lower() for mark in ("%", "percent"))


def _converted(amount: float, said: str, unit: str, factors: dict[str, float]) -> Value | None:
    if said in SIZES and said != "B":  # speech has one word for GB and GiB, so the registry's kind is meant
        said = said[0] + ("iB" if "i" in unit else "B")
    return tidy(amount * factors[said] / factors[unit]) if said in factors and unit in factors else None


def _numbers(passage: Passage) -> Iterator[Quantity]:
    places: list[int] = []  # of each word, with a place for each mark that keeps two numbers apart
    spaced: list[str] = []
    for at, word in enumerate(passage.words):
        following = passage.words[min(at + 1, len(passage.words) - 1)]
        apart = word.after.strip("-\n") or not passage.lines[following.line].continues(passage.lines[word.line])
        apart = apart or ("\n" in word.after and passage.word(at + 2) in POINTS)  # a new decimal opens the line
        spaced += [word.text, ","] if apart else [word.text]
        places += [at, at] if apart else [at]
    for number in read_numbers(spaced):
        start, end = places[number.start], places[number.end - 1] + 1
        ahead = passage.before(start)[-1:]
        if ahead.isalpha() and passage.word(start - 1) not in JOINED:
            continue
        stammered = end - start == 2 and passage.word(start) == passage.word(start + 1) and number.value is None
        amount = CARDINALS.get(passage.word(start)) if stammered else number.value
        yield _with_unit(passage, Quantity(Span(start, end), amount, number.dotted))


def _implied(passage: Passage) -> Iterator[Quantity]:
    """Amounts with no numeral: "a gig", "every minute", "hourly", "once"."""
    for at, word in enumerate(passage.texts):
        is_rate = passage.word(at + 1) in ("a", "an", "every") and passage.word(at + 2) in UNITS  # "once a minute"
        if word in PERIODS or (word in COUNTS and not is_rate):
            yield _with_unit(passage, Quantity(Span(at, at + 1), COUNTS.get(word, 1), unit=PERIODS.get(word, "")))
        elif word in ("a", "an", "every"):
            quantity = _with_unit(passage, Quantity(Span(at, at + 1), 1))
            if len(quantity.unit) > 2 and quantity.measure != "%" and not quantity.unit.endswith("s"):
                yield quantity


def _with_unit(passage: Passage, quantity: Quantity) -> Quantity:
    start, at, amount = quantity.span.start, quantity.span.end, quantity.amount
    if quantity.unit or amount is None or passage.words[at - 1].after.strip("-\n"):
        return quantity
    while passage.word(at) in (BETWEEN if amount < 1 else BETWEEN[3:]):
        at += 1
    if (unit := passage.word(at)) not in UNITS:
        return quantity
    if passage.texts[at + 1 : at + 4] == ["and", "a", "half"]:
        at, amount = at + 3, amount + 0.5
    return Quantity(Span(start, at + 1), amount, unit=unit)


def _is_period(passage: Passage, first: Quantity, second: Quantity) -> bool:
    """As in "ninety requests a minute", which gives no duration."""
    adjoins = first.span.distance(second.span) <= 1 and not passage.words[second.span.start - 1].after
    return adjoins and not first.unit and second.measure in DURATIONS and passage.word(second.span.start) in ("a", "an")


def _joined(passage: Passage, first: Quantity, second: Quantity) -> Quantity | None:
    """Two that make one: "1m30s", "one in ten"."""
    between, span = passage.texts[first.span.end : second.span.start], Span(first.span.start, second.span.end)
    if not first.amount or not second.amount or first.span.overlaps(second.span):
        return None
    if between in (["in"], ["out", "of"], ["in", "every"]) and not second.unit and first.amount == 1 < second.amount:
        return Quantity(span, 1 / second.amount)
    if between in ([], ["and"]) and first.measure in DURATIONS and second.measure in DURATIONS:
        larger, smaller = (UNITS[each.unit][0] * DURATIONS[each.measure] for each in (first, second))
        if second.amount * smaller < larger and not passage.words[first.span.end - 1].after:
            return replace(second, span=span, amount=first.amount * larger / smaller + second.amount)
    return None
