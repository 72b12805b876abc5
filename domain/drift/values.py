"""Turn what a document holds into a value of the property's type, in the registry's unit.

Errors name the kind of thing found and never the thing: a wrong path may point at a secret.
"""

import math
import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from domain.drift.registry import Property, Value
from domain.drift.units import CORES, CPU_UNITS, MEASURES, SPELLINGS
from domain.errors import BadInput


class Repeated:
    """Stands for the value of a key that a mapping gives twice, differently."""


_TRUTH = {"true": True, "on": True, "yes": True, "enabled": True, "1": True, "y": True}
_TRUTH |= {"false": False, "off": False, "no": False, "disabled": False, "0": False, "n": False}
_TRUTH |= {"active": True, "passthrough": False, "suspended": False}  # Lambda's tracing, a bucket's versioning
_KINDS = {bool: "true or false", str: "other text", dict: "a mapping", list: "a list", type(None): "null"}
_KINDS[Repeated] = "a key that is repeated"

_FIGURE = r"\d+(?:\.\d+)?"
_NUMBER = re.compile(r"[-+]?(?:\d+(?:_\d{3})*(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?", re.I)
_TERM = re.compile(rf"({_FIGURE})\s*([a-z]+)\s*")  # 30s, 2 gib; 1m30s is two terms
_ISO_DURATION = re.compile(rf"p(?P<days>\d+d)?(?:t(?P<time>(?:{_FIGURE}[hms])+))?")
_LONG = re.compile(rf"({_FIGURE})\s*(w|weeks?|y|years?)(?![a-z])")
_DAYS = {"w": 7, "y": 365}
_PERIODS = {"hourly": "1h", "daily": "1d", "weekly": "7d"}
_CLOCK = re.compile(r"^(\d\d):(\d\d):(\d\d)$")  # a .NET TimeSpan
_LETTER_SIZES = {"k": "KiB", "m": "MiB", "g": "GiB", "t": "TiB"}  # as Docker and the JVM mean them

_PACKAGE = r"(?:.*[@:]|(?:[a-z][a-z0-9]*[-_/ ])+)?"  # search@, registry/search:, release-
_PRERELEASE = r"(?:[-.]?(?P<pre>[a-z0-9][a-z0-9._-]*))?"
_BUILD = r"(?:\+.*)?"
_DOTTED = re.compile(rf"{_PACKAGE}v?(?P<parts>\d{{1,9}}(?:\.\d{{1,14}})++){_PRERELEASE}{_BUILD}")
_UNDOTTED = re.compile(rf"{_PACKAGE}v?(?P<parts>\d{{1,6}})(?P<pre>){_BUILD}")  # anything longer may be a commit hash
_MAJOR_TAG = re.compile(r"(?:.*:)?v?(?P<parts>\d{1,4})-(?P<pre>[a-z][a-z0-9.-]*)")  # postgres:16-alpine
_DIGEST = re.compile(r"@sha\d+:.*")
_NAMED = re.compile(  # a runtime or an engine, as cloud providers write them: nodejs20.x, POSTGRES_15, REDIS_7_0
    r"(?:python|nodejs|java|dotnet|dotnetcore|ruby|go|[a-z]+_)(?P<parts>\d{1,4}(?:[._]\d+)*)(?:[._]x|\.al2)?"
)


def version_parts(text: str) -> tuple[tuple[str, ...], str] | None:
    """The numbers and the pre-release tag: `search@v4.13.0-rc1+77` gives 4, 13, 0 and rc1."""
    text = _DIGEST.sub("", text.strip().lower()[:400])
    if named := _NAMED.fullmatch(text):
        text = named["parts"].replace("_", ".")
    match = _DOTTED.fullmatch(text) or _UNDOTTED.fullmatch(text) or _MAJOR_TAG.fullmatch(text)
    return (tuple(match["parts"].split(".")), match["pre"] or "") if match else None


def tidy(number: float) -> int | float:
    """Without the noise of binary fractions, and whole where it can be."""
    if isinstance(number, int):
        return number
    number = float(f"{number:.14g}")
    return int(number) if number.is_integer() else number


def typed(prop: Property, raw: Any, *, unit: str | None = None, column: str | None = None) -> Value:
    """`unit` is that of a bare number in the document. Raises BadInput where `raw` is no such value."""
    value: Value | None
    if prop.type == "column":
        value = _has_column(raw, column)
    elif prop.type in MEASURES:
        value = _measure(raw, prop, unit)
    elif prop.type == "cpu" and unit and (bare := _number(raw)) is not None:
        value = tidy(bare * CPU_UNITS[unit])
    else:
        value = _READERS[prop.type](raw)
    if value is None:
        raise BadInput(f"wrong type: expected {prop.type}, found {_KINDS.get(type(raw), 'another kind of value')}")
    return value


def _number(raw: Any) -> int | float | None:
    if not isinstance(raw, int | float | Decimal | str) or not _NUMBER.fullmatch(text := str(raw).strip()):
        return None
    text = text.replace("_", "")
    if not math.isfinite(float(text)):
        return None
    return int(text) if text.lstrip("+-").isdigit() else tidy(float(text))


def _integer(raw: Any) -> int | None:
    return number if isinstance(number := _number(raw), int) else None


def _boolean(raw: Any) -> bool | None:
    if isinstance(raw, dict):  # a feature flag
        raw = raw.get("enabled")
    return _TRUTH.get(str(raw).strip().lower())


def _text(raw: Any) -> str | None:
    if isinstance(raw, bool):
        return str(raw).lower()
    is_legible = isinstance(raw, str | int | float | Decimal) and "\N{REPLACEMENT CHARACTER}" not in str(raw)
    return str(raw).strip() if is_legible else None


def _version(raw: Any) -> str | None:
    if (found := version_parts(_text(raw) or "")) is None:
        return None
    parts, prerelease = found
    return ".".join(parts) + (f"-{prerelease}" if prerelease else "")


def _measure(raw: Any, prop: Property, unit: str | None) -> int | float | None:
    factors = MEASURES[prop.type]
    if prop.unit not in factors:
        return None
    if (bare := _number(raw)) is not None:
        return tidy(bare * factors[unit or prop.unit] / factors[prop.unit])
    text = raw.strip().lower()[:100] if isinstance(raw, str) else ""
    if prop.type == "duration" and (iso := _ISO_DURATION.fullmatch(text)):
        text = (iso["days"] or "") + (iso["time"] or "")
    if prop.type == "duration":
        text = _LONG.sub(lambda long: f"{float(long[1]) * _DAYS[long[2][0]]:f}d", text)
        text = _PERIODS.get(text.removeprefix("@"), text)
        text = _CLOCK.sub(r"\1h\2m\3s", text)
    spellings = SPELLINGS | _LETTER_SIZES if prop.type == "size" else SPELLINGS
    terms = [(float(figure), spellings.get(word, "")) for figure, word in _TERM.findall(text)]
    if not terms or _TERM.sub("", text) or any(written not in factors for _, written in terms):
        return None
    return tidy(sum(figure * factors[written] for figure, written in terms) / factors[prop.unit])


def _cores(raw: Any) -> int | float | None:
    """0.5, 500m as Kubernetes writes it, or either with its unit spelt out."""
    if (bare := _number(raw)) is not None:
        return bare
    term = _TERM.fullmatch(raw.strip().lower()[:100]) if isinstance(raw, str) else None
    return tidy(float(term[1]) * CORES[term[2]]) if term and term[2] in CORES else None


def _has_column(raw: Any, column: str | None) -> bool | None:
    if column is None or not isinstance(raw, list | dict) or not all(isinstance(name, str) for name in raw):
        return None
    return column.casefold() in {name.casefold() for name in raw}


_READERS: dict[str, Callable[[Any], Value | None]] = {
    "integer": _integer,
    "number": _number,
    "cpu": _cores,
    "boolean": _boolean,
    "version": _version,
    "text": _text,
}
