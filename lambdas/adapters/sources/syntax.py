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

from domain.drift.limits import DEEPEST, MOST_VALUES, Allowance, TooLarge
from domain.drift.sources import Format
from domain.errors import BadInput
from lambdas.adapters.sources.templates import masked
from lambdas.adapters.yaml_text import BadYaml, YamlText

LARGEST_JSON5 = 200_000  # its parser is slow
_SUFFIXES: dict[str, Format] = {
    **dict.fromkeys((".json", ".jsonc", ".json5"), "json"),
    **dict.fromkeys((".yaml", ".yml", ".template"), "yaml"),
    **dict.fromkeys((".ini", ".cfg", ".conf", ".cnf", ".properties"), "ini"),
    **dict.fromkeys((".tf", ".tfvars", ".hcl"), "hcl"),
    **dict.fromkeys((".tpl", ".tmpl", ".tftpl"), "template"),
    ".toml": "toml",
    ".sql": "sql",
    ".env": "env",
}
_TOP = "\0"  # the section of an INI file's keys that come before any
MOST_BLANKS = 500  # in a row: the INI and .env parsers take the square of that
MOST_INHERITED = 100_000  # an INI file's defaults, times its sections
_BLANKS = re.compile(r"[^\S\n]+")
_TOML_SIGNS = re.compile(
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*"?'''  # a string, to be passed over
    r"""|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?|#[^\n]*"""  # a literal string or a comment, likewise
    r"|[.=,\n]",  # a dot, or what ends a key
    re.S,
)


class Malformed(BadInput):
    """The file cannot be parsed, so it says nothing of any value."""


def format_of(file: str) -> Format:
    """By the last suffix that tells, so that `.env.production` and `app.yaml.dist` are known."""
    name = PurePosixPath(file).name.lower()
    suffixes = [f".{part}" for part in name.split(".")[1:]]
    if (
        found := "env"
        if name.startswith((".env", "env.example", "env.sample", "env.dist"))
        else next(filter(None, map(_SUFFIXES.get, suffixes[::-1])), None)
    ):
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
        return Allowance(max(MOST_VALUES, len(content))).spend(_PARSERS[form](decoded(content)))
    except TooLarge as error:
        raise Malformed(str(error)) from None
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


def _toml(text: str) -> Any:
    """The parser's memory grows with the square of a key's length, so that is checked first."""
    dots = 0
    for sign in _TOML_SIGNS.findall(text):
        dots = 0 if sign in ("=", ",", "\n") else dots + (sign == ".")
        if dots > DEEPEST:
            raise TooLarge(f"a key has more than {DEEPEST} dotted parts")
    return tomllib.loads(text, parse_float=Decimal)


def _check_blanks(text: str) -> None:
    if any(len(run) > MOST_BLANKS for run in _BLANKS.findall(text)):
        raise TooLarge(f"a line has more than {MOST_BLANKS} blanks in a row")


def _ini(text: str) -> Any:
    _check_blanks(text)
    parser = configparser.ConfigParser(
        interpolation=None, strict=False, allow_no_value=True, inline_comment_prefixes=("#", ";")
    )
    parser.optionxform = str  # type: ignore[assignment,method-assign]
    parser.read_file([f"[{_TOP}]", *map(str.strip, text.splitlines())])  # indented keys would continue a value
    if len(parser.defaults()) * len(parser) > MOST_INHERITED:
        raise TooLarge(f"its defaults, repeated in each section, make more than {MOST_INHERITED:,} values")
    sections = {
        name.strip(): {key: value and re.sub(r"""^(["'])(.*)\1$""", r"\2", value) for key, value in section.items()}
        for name, section in parser.items()
    }
    top = {key: value for key, value in sections.pop(_TOP).items() if key not in parser.defaults()}
    return top | {name: section for name, section in sections.items() if section}


def _env(text: str) -> Any:
    from dotenv.parser import parse_stream  # dotenv_values would fill variables from our own environment

    _check_blanks(text)
    return {each.key: each.value for each in parse_stream(io.StringIO(text)) if each.key}


def _hcl(text: str) -> Any:
    from lambdas.adapters.sources.hcl import load  # its grammar is slow to import

    return load(text)


_PARSERS: dict[str, Callable[[str], Any]] = {
    "json": _json,
    "yaml": _yaml,
    "toml": _toml,
    "ini": _ini,
    "env": _env,
    "hcl": _hcl,
    "template": lambda text: _yaml(masked(text)),
}
