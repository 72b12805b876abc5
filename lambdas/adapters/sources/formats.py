"""Pick one value from a configuration or a schema. Failures are BadInput, and quote no value."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import jsonpath

from domain.drift.entries import Unresolved, entries, is_unresolved, value_of
from domain.drift.limits import TooLarge
from domain.drift.manifests import address, manifests
from domain.drift.registry import Property, Value
from domain.drift.settle import same
from domain.drift.sources import FileSelection, Format, Selection
from domain.drift.values import typed
from domain.drift.variables import resolved
from domain.errors import BadInput
from lambdas.adapters.sources.syntax import decoded, format_of, parse

Open = Callable[[str], bytes]
"""The content of a file that a source names."""

_MULTIPLYING = {"..": 2, "$": 2, ",": 8}  # each can visit the same values again
_QUOTED = re.compile(r"""'(?:\\.|[^'\\])*'?|"(?:\\.|[^"\\])*"?""")


def value_in_file(content_of: Open, source: FileSelection, prop: Property, column: str | None) -> Value:
    content = content_of(source.file)
    if source.table:
        from lambdas.adapters.sources.sql import columns_of  # sqlglot is slow to import

        return typed(prop, columns_of(decoded(content), source.table, source.dialect), column=column)
    variables = tuple((name, _variables(content_of, name)) for name in source.variables)
    document = _resolved(source.file, content, source.format or format_of(source.file), variables)
    return value_in(document, source, prop, column)


def value_in(document: Any, source: Selection, prop: Property, column: str | None) -> Value:
    if source.resource:
        document = _resource(document, source.resource)
    matches = _matches(document, source)
    first, *others = (value_of(match, source, prop, column) for match in matches)
    if not all(same(prop, first, other) for other in others):
        raise BadInput(f"the path matches {len(matches)} values that differ")
    return first


@lru_cache(maxsize=4096)
def compiled(path: str) -> Any:
    signs = _QUOTED.sub("", path)
    for sign, most in _MULTIPLYING.items():
        if signs.count(sign) > most:
            raise TooLarge(f"has `{sign}` more than {most} times, which could match without end")
    return jsonpath.compile(path)


def _matches(document: Any, source: Selection) -> Sequence[Any]:
    path = compiled(source.path or "$")
    holders = found = _find(path, document)
    if source.entry:
        found = [inside[source.entry] for inside in map(entries, found) if source.entry in inside]
    if found and (source.default is None or any(each is not None for each in found)):
        return found
    steps = getattr(path, "segments", ())
    above = [_find(jsonpath.JSONPath(env=path.env, segments=steps[:n]), document) for n in range(len(steps))]
    if any(map(is_unresolved, holders or next(filter(None, reversed(above)), []))):
        raise Unresolved
    # A default stands for a missing key, and not for a workload that was renamed or removed.
    if source.default is not None and (holders or (above and above[-1])):
        return [source.default]
    raise BadInput(f"absent: there is no entry {source.entry}" if holders else "absent: nothing is at this path")


def _find(path: Any, document: Any) -> list[Any]:
    if not isinstance(document, dict | list):  # the library would take a text for JSON
        return [document] if str(path) == "$" else []
    try:
        return list(path.findall(document))
    except jsonpath.JSONPathError:
        raise BadInput("the path cannot be applied to this document") from None


def _resource(document: Any, wanted: str) -> Any:
    found = [each for each in manifests(document) if address(each).lower() == wanted.lower()]
    if len(found) != 1:
        raise BadInput(f"the file has {len(found)} of {wanted}" if found else f"absent: the file has no {wanted}")
    return found[0]


def _variables(content_of: Open, name: str) -> bytes:
    try:
        return content_of(name)
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None


@lru_cache(maxsize=128)
def _resolved(file: str, content: bytes, form: Format, variables: tuple[tuple[str, bytes], ...]) -> Any:
    return resolved(file, parse(content, form), {name: parse(each, format_of(name)) for name, each in variables})
