"""Bytes to a document, with one library for each format. Failures are `Malformed`, and quote no value."""

import configparser
import io
import json
import re
import tomllib
from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any

from domain.drift.sources import Format
from domain.errors import BadInput
from lambdas.adapters.yaml_text import BadYaml, YamlText

LARGEST_JSON5 = 200_000  # its parser is slow
_SUFFIXES: dict[str, Format] = {
    **dict.fromkeys((".json", ".jsonc", ".json5"), "json"),
    **dict.fromkeys((".yaml", ".yml", ".template"), "yaml"),
    **dict.fromkeys((".ini", ".cfg", ".conf", ".cnf", ".properties"), "ini"),
    **dict.fromkeys((".tf", ".tfvars", ".hcl"), "hcl"),
    ".toml": "toml",
    ".sql": "sql",
    ".env": "env",
}
_TOP = "\0"  # the section of an INI file's keys that come before any


class Malformed(BadInput):
    """The file cannot be parsed, so it says nothing of any value."""


def format_of(file: str) -> Format:
    """By the last suffix that tells, so that `.env.production` and `app.yaml.dist` are known."""
    name = PurePosixPath(file).name.lower()
    suffixes = [f".{part}" for part in name.split(".")[1:]]
    if found := "env" if name.startswith(".env") else next(filter(None, map(_SUFFIXES.get, suffixes[::-1])), None):
        return found
    raise BadInput("the file's name does not tell its format: json, yaml, toml, ini, env, hcl or sql")


def decoded(content: bytes) -> str:
    """UTF-8, or UTF-16 as PowerShell writes it. A stray byte, as in an old comment, spoils no other value."""
    return io.TextIOWrapper(io.BytesIO(content), json.detect_encoding(content), errors="replace").read()


@lru_cache(maxsize=512)
def parse(content: bytes, form: Format) -> Any:
    """Fractions are Decimals, so that version 4.10 does not become 4.1. Callers share the result: don't change it."""
    if form not in _PARSERS:
        raise BadInput("an SQL schema is read by table, not by path")
    try:
        return _PARSERS[form](decoded(content))
    except BadYaml as error:
        raise Malformed(f"malformed YAML at line {error.line}: {error}") from None
    except (ValueError, ArithmeticError, RecursionError, configparser.Error) as error:
        line = getattr(error, "lineno", None) or "".join(re.findall(r"\(at line (\d+),", str(error)))
        raise Malformed(f"malformed {form.upper()}" + (f" at line {line}" if line else "")) from None


def _json(text: str) -> Any:
    try:
        return json.loads(text, parse_float=Decimal)
    except json.JSONDecodeError as strict:
        if len(text) > LARGEST_JSON5:
            raise
        import json5

        try:
            return json5.loads(text, parse_float=Decimal)
        except ValueError:
            raise strict from None


def _yaml(text: str) -> Any:
    documents = YamlText(text).documents
    return documents[0] if len(documents) == 1 else documents


def _ini(text: str) -> Any:
    parser = configparser.ConfigParser(
        interpolation=None, strict=False, allow_no_value=True, inline_comment_prefixes=("#", ";")
    )
    parser.optionxform = str  # type: ignore[assignment,method-assign]
    parser.read_file([f"[{_TOP}]", *map(str.strip, text.splitlines())])  # indented keys would continue a value
    sections = {
        name.strip(): {key: value and re.sub(r"""^(["'])(.*)\1$""", r"\2", value) for key, value in section.items()}
        for name, section in parser.items()
    }
    top = {key: value for key, value in sections.pop(_TOP).items() if key not in parser.defaults()}
    return top | {name: section for name, section in sections.items() if section}


def _env(text: str) -> Any:
    from dotenv.parser import parse_stream  # dotenv_values would fill variables from our own environment

    return {each.key: each.value for each in parse_stream(io.StringIO(text)) if each.key}


def _hcl(text: str) -> Any:
    from lambdas.adapters.sources.hcl import load  # its grammar is slow to import

    return load(text)


_PARSERS: dict[str, Callable[[str], Any]] = {
    "json": _json,
    "yaml": _yaml,
    "toml": lambda text: tomllib.loads(text, parse_float=Decimal),
    "ini": _ini,
    "env": _env,
    "hcl": _hcl,
}
