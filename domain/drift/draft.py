"""A first registry from a configuration: one property for each setting that people could state aloud.

A key's last word gives a unit (`timeout_ms`); otherwise the value gives the type. Free text, lists and anything named
like a secret are left out, and no value is ever copied.
"""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from domain.drift.registry import Property
from domain.drift.units import MEASURES, SPELLINGS
from domain.drift.values import typed
from domain.errors import BadInput

Keys = tuple[str, ...]
Setting = tuple[Keys, Any, dict[str, str]]  # its keys, its value, and the source that reads it

MOST_SETTINGS = 1000
MOST_CORES = 64
_WORD = re.compile(r"[A-Z]+(?![a-z])\d*|[A-Z]?[^\WA-Z_]+")
_IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_SECRET = {"password", "passwd", "secret", "token", "credential", "credentials", "pin"}
_FILLER = {"max", "min", "num", "count", "enabled", "enable", "is", "use", "default", "value"}
_VERSIONED = {"version", "release", "tag", "image"}
_SHARES = {"percent", "percentage", "utilization", "utilisation", "threshold", "target", "shares"}
_BY_VALUE = (("integer", None), ("number", None), ("boolean", None), ("duration", "s"), ("size", "MiB"))


def leaves(document: Any, keys: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    if isinstance(document, dict):
        for key, value in document.items():
            yield from leaves(value, (*keys, key))
    elif keys:
        yield keys, document


def path_to(keys: Keys) -> str:
    return "$" + "".join(f".{key}" if _IDENTIFIER.fullmatch(key) else f"[{json.dumps(key)}]" for key in keys)


def systems_for(name: str, settings: Sequence[Setting], *, by_section: bool) -> dict[str, Any]:
    """With `by_section`, each top-level section is a system of its own."""
    systems: dict[str, Any] = {}
    for keys, value, source in settings[:MOST_SETTINGS]:
        system, inner = (keys[0], keys[1:]) if by_section and len(keys) > 1 else (name, keys)
        if not _SECRET & set(_words(*keys)) and (found := _property(inner, value)):
            _add(systems, system, found[0], found[1] | {"source": source})
    return systems


def systems_for_tables(tables: dict[str, list[str] | None], source: dict[str, str]) -> dict[str, Any]:
    systems: dict[str, Any] = {}
    for table, columns in tables.items():
        said = {column: [" ".join(_words(column))] for column in columns or () if _words(column)}
        if said:
            entry = {"type": "column", "words": ["column", "field", "has", "store"], "columns": said}
            entry |= {"source": source | {"table": table}}
            _add(systems, f"{table.removeprefix('public.')} table", ["columns"], entry)
    return systems


def _add(systems: dict[str, Any], system: str, words: list[str], entry: dict[str, Any]) -> None:
    said = " ".join(_words(system)) or "system"
    about = {"label": said.capitalize(), "aliases": [said], "properties": {}}
    properties = systems.setdefault(said.replace(" ", "-"), about)["properties"]
    name = "-".join(words)
    name = f"{name}-{len(properties) + 1}" if name in properties else name
    properties[name] = {"label": " ".join([said, *words]).capitalize(), **entry}


def _property(keys: Keys, value: Any) -> tuple[list[str], dict[str, Any]] | None:
    words = _words(*keys)
    if not words:
        return None
    unit = SPELLINGS.get(words[-1]) if len(words) > 1 else None
    guesses: list[tuple[str, str | None]] = [(kind, unit) for kind, units in MEASURES.items() if unit in units]
    guesses += [("version", None)] if _VERSIONED & set(words) else []
    guesses += [("cpu", None)] if _is_cpu(words, value) else []
    for kind, guessed_unit in [*guesses, *_BY_VALUE]:
        try:
            typed(Property(label="?", type=kind, unit=guessed_unit, words=()), value)
        except BadInput:
            continue
        words = words[:-1] if guessed_unit and guessed_unit == unit else words
        telling = [word for word in words if word not in _FILLER] or words
        said = list(dict.fromkeys([" ".join(telling), telling[-1]]))
        return words, {"type": kind, **({"unit": guessed_unit} if guessed_unit else {}), "words": said}
    return None


def _is_cpu(words: list[str], value: Any) -> bool:
    """Otherwise `cpu: 500m` would be taken for minutes. A large bare number is in some other unit, such as shares."""
    is_large = isinstance(value, int | float) and value > MOST_CORES
    return bool({"cpu", "cpus", "cores"} & set(words)) and not is_large and not _SHARES & set(words)


def _words(*keys: str) -> list[str]:
    return [word.lower() for key in keys for word in _WORD.findall(key)]
