"""Parse a configuration or a schema, and pick one value from it. Failures are BadInput, and quote no value."""

import json
import tomllib
from decimal import Decimal
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any

import jsonpath

from domain.drift.registry import Property, Value
from domain.drift.settle import same
from domain.drift.sources import FileSelection, Format, Selection
from domain.drift.values import typed
from domain.errors import BadInput
from lambdas.adapters.sources.files import as_text
from lambdas.adapters.yaml_text import BadYaml, YamlText

_SUFFIXES: dict[str, Format] = {".json": "json", ".yaml": "yaml", ".yml": "yaml", ".toml": "toml", ".sql": "sql"}


def format_of(file: str) -> Format:
    if found := _SUFFIXES.get(PurePosixPath(file).suffix.lower()):
        return found
    raise BadInput("the file's name does not tell its format: json, yaml, toml or sql")


def value_in_file(content: bytes, source: FileSelection, prop: Property, column: str | None) -> Value:
    if source.table:
        from lambdas.adapters.sources.sql import columns_of  # sqlglot is slow to import

        return typed(prop, columns_of(as_text(content), source.table, source.dialect), column=column)
    return value_in(parse(content, source.format or format_of(source.file)), source, prop, column)


def value_in(document: Any, source: Selection, prop: Property, column: str | None) -> Value:
    try:
        matches = jsonpath.findall(source.path or "$", document) if isinstance(document, dict | list) else []
    except jsonpath.JSONPathError:
        raise BadInput("the path cannot be applied to this document") from None
    if source.path == "$":  # also where the whole document is one value
        matches = [document]
    if not matches:
        raise BadInput("absent: nothing is at this path")
    first, *others = (typed(prop, match, unit=source.unit, column=column) for match in matches)
    if not all(same(prop, first, other) for other in others):
        raise BadInput(f"the path matches {len(matches)} values that differ")
    return first


@lru_cache(maxsize=32)
def parse(content: bytes, form: Format) -> Any:
    """Fractions are Decimals, so that version 4.10 does not become 4.1. Callers share the result: don't change it."""
    text = as_text(content)
    try:
        if form == "json":
            return json.loads(text, parse_float=Decimal)
        if form == "toml":
            return tomllib.loads(text, parse_float=Decimal)
        if form == "yaml":
            documents = YamlText(text).documents
            return documents[0] if len(documents) == 1 else documents
    except json.JSONDecodeError as error:
        raise BadInput(f"malformed JSON at line {error.lineno}") from None
    except BadYaml as error:
        raise BadInput(f"malformed YAML at line {error.line}: {error}") from None
    except (ValueError, ArithmeticError, RecursionError):
        raise BadInput(f"malformed {form.upper()}") from None
    raise BadInput("an SQL schema is read by table, not by path")
