"""Walking a parsed document, and saying its keys as a path or in words."""

import json
import re
from collections.abc import Iterator
from typing import Any

from domain.drift.entries import is_unresolved

Keys = tuple[str | int, ...]

_WORD = re.compile(
    r"IPv\d|[KMGT]i?B(?![a-z])|[A-Z]+s(?![a-z])|[A-Z]+(?![a-z])(?:\d+[A-Z](?![A-Za-z])|\d*)|[A-Z]?[^\WA-Z_]+"
)
_IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_ITEM_NAMES = (
    "name",
    "id",
    "job name",
    "path pattern",
    "key",
    "parameter key",
    "index name",
    "module",
    "alert",
    "storage class",
)


def leaves(node: Any, keys: Keys = (), *, lists: bool = False) -> Iterator[tuple[Keys, Any]]:
    if isinstance(node, dict) and not is_unresolved(node):
        for key, value in node.items():
            yield from leaves(value, (*keys, key), lists=lists)
    elif isinstance(node, list):
        for index, value in enumerate(node if lists else ()):
            yield from leaves(value, (*keys, index), lists=lists)
    elif keys and node is not None:
        yield keys, node


def spoken_keys(node: Any, keys: Keys) -> list[str]:
    """The keys that lead to a value, with each item of a list under its own name, if it has one.

    There are none for that name itself, nor for one of several values in a list.
    """
    if isinstance(keys[-2:][0], int) and phrase(keys[-1]) in _ITEM_NAMES:
        return []
    said: list[str] = []
    for key in keys:
        if (
            key == keys[-1]
            and mapping(node).keys() >= {"name", "value"}
            and len(keys) > 1
            and isinstance(keys[-2], str)
        ):
            return [*said, str(node["name"]), "value"] if key == "value" else []  # a pair that is the only one
        if isinstance(key, int) and node[1:] and not isinstance(node[key], dict):
            return []
        node = node[key]
        names = (each for name, each in mapping(node).items() if phrase(name) in _ITEM_NAMES)
        name = key if isinstance(key, str) else next(names, "")
        said += [name] if name and isinstance(name, str) and not is_unresolved(name) else []
    return said


def at(node: Any, *keys: str) -> Any:
    for key in keys:
        node = node.get(key) if isinstance(node, dict) else None
    return node


def mapping(node: Any) -> dict[str, Any]:
    return node if isinstance(node, dict) else {}


def listed(node: Any) -> list[Any]:
    return node if isinstance(node, list) else []


def path_to(keys: Keys, start: str = "$") -> str:
    steps = (f".{key}" if _IDENTIFIER.fullmatch(str(key)) else f"[{quoted(key)}]" for key in keys)
    return start + "".join(steps)


def quoted(key: str | int) -> str:
    return json.dumps(key, ensure_ascii=False)


def words_of(*keys: str | int) -> list[str]:
    return [word.lower() for key in keys if isinstance(key, str) for word in _WORD.findall(key)]


def phrase(*keys: str | int) -> str:
    return " ".join(words_of(*keys))
