"""Values that sit inside other values: environment entries, command-line flags, and parts of a text."""

import re
import shlex
from typing import Any

from domain.drift.patterns import search
from domain.drift.registry import Property, Value
from domain.drift.sources import Selection
from domain.drift.values import typed
from domain.errors import BadInput

_TEMPLATE = re.compile(r"\$[{(A-Za-z_]|\{\{|\{%|<%|#\{|%\(\w+\)s|^<[\w -]+>$")
_TEMPLATED_REPOSITORY = re.compile(r".*[/}]([\w.-]*:[\w.-]+(?:@sha256:\w+)?)")  # ${REGISTRY}/cart:1.2
_ASSIGNMENT = re.compile(r"(-{0,2}[A-Za-z_][\w.-]*)=(.*)", re.S)
_FLAG = re.compile(r"--?[A-Za-z][\w.-]*")


class Unresolved(BadInput):
    def __init__(self) -> None:
        super().__init__("unresolved: it depends on a variable or a template")


def is_unresolved(raw: Any) -> bool:
    if isinstance(raw, dict):
        return any(key in ("Ref", "valueFrom") or key.startswith("Fn::") for key in raw)
    return isinstance(raw, str) and bool(_TEMPLATE.search(raw))


def entries(raw: Any) -> dict[str, Any]:
    """Of a mapping, a list of `KEY=value` or of names and values, or a command line. The last of a name wins."""
    if isinstance(raw, dict):
        return raw
    items = _split(raw) if isinstance(raw, str) else raw if isinstance(raw, list) else []
    found: dict[str, Any] = {}
    for item, following in zip(items, [*items[1:], "--"], strict=False):
        if isinstance(item, dict):
            item = {key.lower() if key in ("Name", "Value") else key: value for key, value in item.items()}
            found[str(item.get("name"))] = item.get("value", item)
        elif assignment := _ASSIGNMENT.fullmatch(str(item)):
            found[assignment[1]] = assignment[2]
        elif _FLAG.fullmatch(str(item)):
            found[item] = True if following == "--" or _FLAG.match(str(following)) else following
        elif isinstance(raw, list) and " -" in str(item):  # sh -c "…", or a flag and its value in one
            found |= entries(item)
    return found


def value_of(raw: Any, source: Selection, prop: Property, column: str | None = None) -> Value:
    """What a source makes of the thing that it points at."""
    if (
        isinstance(raw, str)
        and "=" not in (source.pattern or "")
        and (assignment := _ASSIGNMENT.fullmatch(raw.strip()))
    ):
        is_flag = assignment[1].startswith("-")
        raw = assignment[2] if prop.type != "text" or is_flag else raw
    if prop.type == "version" and isinstance(raw, str) and (image := _TEMPLATED_REPOSITORY.fullmatch(raw)):
        raw = image[1]
    if is_unresolved(raw):
        raise Unresolved
    if source.pattern:
        if isinstance(raw, dict | list) or not (match := search(source.pattern, str(raw)[:1000])):
            raise BadInput("absent: the pattern does not match")
        raw = match[1] if match.groups() else match[0]
    value = typed(prop, raw, unit=source.unit, column=column)
    return not value if source.invert else value


def _split(command: str) -> list[str]:
    try:
        return shlex.split(command.replace("\\\n", " "), comments=True)
    except ValueError:  # an open quote
        return command.split()
