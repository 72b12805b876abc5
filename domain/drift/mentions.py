"""The values of a property's type that a clause of a document holds, and how to write another in the same style."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from domain.drift.registry import Property, Value
from domain.drift.settle import plainest
from domain.drift.units import CORES, DURATIONS, FULL_NAMES, MEASURES, SPELLINGS
from domain.drift.values import tidy
from domain.speech.numbers import CARDINALS, numbers_in

_SMALL = [word for word, number in CARDINALS.items() if number <= 12]
_WORD = rf"(?:{'|'.join(CARDINALS)}|hundred|thousand)\b"
_WORDS = rf"{_WORD}(?:(?:[ -]|(?<=hundred) and ){_WORD})*"
_DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,5}|\d{1,18})(?:\.\d{1,9})?"
_ALONE_BEFORE = r"(?<![\w.#/$-])(?<!\d[:,–])"  # not part of a date, time, range, version, path or ticket
_ALONE_AFTER = r"(?![\w%]|[.:,/–-]\d)"
_UNIT = rf"(?P<gap>[ -]?)(?P<unit>{'|'.join(sorted(SPELLINGS, key=len, reverse=True))})"
_TIMES = r"(?P<times> times?|x)"
_ADVERBS = {"once": 1, "twice": 2, "thrice": 3}
_AMOUNT = re.compile(
    rf"{_ALONE_BEFORE}(?:(?P<adverb>once|twice|thrice)|(?P<figure>{_DIGITS}|{_WORDS})(?:{_UNIT}|{_TIMES})?)"
    rf"{_ALONE_AFTER}",
    re.I,
)
_CPU = re.compile(
    rf"{_ALONE_BEFORE}(?:(?P<half>half an?)|(?P<figure>{_DIGITS}|{_WORDS}))"
    rf"(?:(?P<gap>[ -]?)(?P<unit>{'|'.join(sorted(CORES, key=len, reverse=True))}))?{_ALONE_AFTER}",
    re.I,
)
_COUNTED = re.compile(r" (?P<noun>[a-z]+)\b")
_VERSION = re.compile(r"(?:(?<=\bv)|(?<![\w.]))\d+(?:\.\d+){1,2}(?:-[a-z][a-z0-9]*(?:\.\d+)?)?(?!\w|\.\d)", re.I)
_OPPOSITES = {"enabled": "disabled", "true": "false", "on": "off", "yes": "no"}
_SWITCH = re.compile(  # the short words only where they can be nothing but a state
    r"\b(?:enabled|disabled|true|false)\b|\b(?:on|off|yes|no)\b(?=[`*\"']*\s*(?:$|[.,|)]|(?:in|for|by)\b))", re.I
)


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    value: Value
    reworded: Callable[[Any], str]


def mentions(clause: str, prop: Property, stated: Value) -> Iterator[Mention]:
    if prop.type == "boolean":
        for match in _SWITCH.finditer(clause):
            yield Mention(*match.span(), match[0].lower() in _OPPOSITES, partial(_switched, match[0]))
    elif prop.type == "version":
        yield from (Mention(*match.span(), match[0], str) for match in _VERSION.finditer(clause))
    elif prop.type == "cpu":
        yield from filter(None, map(_cpu, _CPU.finditer(clause)))
    elif prop.type == "text":
        names = {word: name for name, words in (prop.values or {str(stated): ()}).items() for word in (name, *words)}
        for word, name in names.items():
            for match in re.finditer(rf"(?<![\w-]){re.escape(word)}(?![\w-])", clause, re.I):
                yield Mention(*match.span(), name, str)
    else:
        yield from filter(None, (_amount(match, prop) for match in _AMOUNT.finditer(clause)))


def _amount(match: re.Match[str], prop: Property) -> Mention | None:
    factors, unit = MEASURES.get(prop.type, {}), SPELLINGS.get((match["unit"] or "").lower())
    figure = _ADVERBS[match["adverb"].lower()] if match["adverb"] else _figure(match["figure"])
    if figure is None or (unit and unit not in factors):
        return None
    if match["adverb"] or match["times"]:
        return None if factors else Mention(*match.span(), figure, partial(_times, match))
    if unit and prop.unit:
        value = tidy(figure * factors[unit] / factors[prop.unit])
        return Mention(*match.span(), value, partial(_measured, match, prop, unit))
    noun = _COUNTED.match(match.string, match.end())
    if noun and any(noun["noun"] in (word, _numbered(word, 1), _numbered(word, 2)) for word in prop.words):
        return Mention(match.start(), noun.end(), figure, lambda n: f"{_like(match[0], n)} {_numbered(noun[1], n)}")
    return Mention(*match.span(), figure, partial(_like, match[0]))


def _cpu(match: re.Match[str]) -> Mention | None:
    figure, unit = 0.5 if match["half"] else _figure(match["figure"]), match["unit"] or ""
    following = _COUNTED.match(match.string, match.end())
    if figure is None or (not unit and (match["half"] or (following and following["noun"] in SPELLINGS))):
        return None
    cores = CORES.get(unit.lower(), 1)

    def reworded(amount: float) -> str:
        number = tidy(amount / cores)
        named = _numbered(unit, number) if len(unit) > 1 else unit
        return f"{_like(match['figure'] or match['half'], number)}{match['gap'] or ''}{named}"

    return Mention(*match.span(), tidy(figure * cores), reworded)


def _figure(written: str) -> int | float | None:
    figures = numbers_in(written)
    return figures[0] if len(figures) == 1 else None


def _like(written: str, number: float) -> str:
    """Words for words, digits for digits."""
    if not written[0].isdigit() and number in range(len(_SMALL)):
        return _cased(written, _SMALL[int(number)])
    return f"{tidy(number):,}" if "," in written else str(tidy(number))


def _times(match: re.Match[str], number: float) -> str:
    if (match["times"] or "").lower() == "x":
        return _like(match[0], number) + match["times"]
    if not match[0][0].isdigit() and number in (1, 2):
        return _cased(match[0], "once" if number == 1 else "twice")
    return f"{_like(match[0], number)} {_numbered('time', number)}"


def _measured(match: re.Match[str], prop: Property, unit: str, amount: float) -> str:
    factors, written = MEASURES[prop.type], match["unit"]
    figure, new_unit = tidy(amount * factors[prop.unit or unit] / factors[unit]), unit
    if not isinstance(figure, int):
        figure, new_unit = plainest(figure, unit, factors)
    if written.lower().removesuffix("s") == FULL_NAMES[unit]:
        written = _numbered(FULL_NAMES[new_unit], 1 if match["gap"] == "-" else figure)  # a 30-second timeout
    elif new_unit != unit or (unit in DURATIONS and figure == 1 and len(written) > 2):
        written = new_unit
    return f"{_like(match['figure'], figure)}{match['gap']}{written}"


def _numbered(noun: str, number: float) -> str:
    singular = re.sub(r"(?<!s)s$", "", re.sub(r"ies$", "y", noun))
    if number == 1:
        return singular
    return noun if noun != singular else re.sub(r"(?<=[^aeiou])y$", "ie", noun) + ("es" if noun[-1] == "s" else "s")


def _switched(written: str, state: bool) -> str:
    on, off = next(pair for pair in _OPPOSITES.items() if written.lower() in pair)
    return _cased(written, on if state else off)


def _cased(written: str, word: str) -> str:
    return word.upper() if written.isupper() else word.capitalize() if written[0].isupper() else word
