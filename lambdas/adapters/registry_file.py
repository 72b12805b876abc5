"""Read a registry from YAML, and say exactly where it is wrong."""

import json
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import jsonpath
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from domain.drift import sources
from domain.drift.faults import Fault, Where, faults, places, properties
from domain.drift.limits import TooLarge
from domain.drift.registry import TYPES, Property, Registry, System
from domain.errors import BadInput
from lambdas.adapters.registry_draft import draft_registry
from lambdas.adapters.sources.files import read_text
from lambdas.adapters.sources.formats import compiled
from lambdas.adapters.yaml_text import BadYaml, YamlText

__all__ = ["draft_registry", "load_registry", "registry_notices", "registry_schema"]

LARGEST = 4 * 2**20
MOST_SHOWN = 10
_NO_PATH = "is not a JSONPath, such as $.retry.max_attempts or $['odd key'][0]"

_SOURCES: dict[str | int, type[sources.Entry]] = {
    "file": sources.FileSource,
    "github": sources.GitHubSource,
    "appconfig": sources.AppConfigSource,
    "aws": sources.AwsSource,
    "sentry": sources.SentrySource,
}
_DOCUMENTS: dict[str | int, type[sources.Entry]] = {"file": sources.FileDocument, "github": sources.GitHubDocument}
_BY_DEPTH: dict[int, type[sources.Entry]] = {1: Registry, 3: System, 5: Property}
_KIND_STEP = {"source": 5, "history": 5, "sources": 6, "documents": 6}  # where pydantic adds the kind to a location
_PATTERNS = {
    "repo": "must be owner/name",
    "role_arn": "must be like arn:aws:iam::123456789012:role/NAME",
    **dict.fromkeys(("name", "cluster"), "must be a plain name, not an ARN, a URL or a pattern"),
}
_MESSAGES = {
    "missing": "is missing",
    "string_type": "must be text",
    "string_too_short": "is empty",
    "bool_parsing": "must be true or false",
    "tuple_type": "must be a list, such as [one, two]",
    "dict_type": "must be a mapping",
    "model_type": "must be a mapping",
    "model_attributes_type": "must be a mapping",
    "literal_error": "must be {expected}",
    "union_tag_not_found": "needs a kind",
    "union_tag_invalid": "needs a kind that is one of {expected_tags}",
}


def load_registry(path: Path) -> Registry:
    try:
        text = YamlText(read_text(path, LARGEST), as_words=True)
    except BadYaml as error:
        raise BadInput(f"{path}, line {error.line}: not valid YAML: {error}.") from None
    except BadInput as error:
        raise BadInput(f"{path}: {error}.") from None
    if len(text.documents) != 1 or not isinstance(entries := text.documents[0], dict):
        raise BadInput(f"{path}, line 1: a registry is one YAML mapping, with the keys version and systems.")
    try:
        registry = Registry.model_validate({key: 1 if value == "1" else value for key, value in entries.items()})
    except ValidationError as error:
        # A misspelt key also leaves one missing, and the misspelling is the news.
        errors = sorted(error.errors(include_input=False), key=lambda each: each["type"] != "extra_forbidden")
        raise _refusal(path, text, [_explained(each) for each in errors[:MOST_SHOWN]], len(errors)) from None
    if found := list(faults(registry)) or list(_bad_paths(registry)):
        raise _refusal(path, text, found[:MOST_SHOWN], len(found))
    return registry


def registry_notices(registry: Registry) -> list[str]:
    """What loads, but is probably not what its author meant."""
    return [
        f"{_dotted((*where, 'type'))}: claims about the type {prop.type} settle as unsupported-type"
        f"{_suggestion(prop.type, list(TYPES))}"
        for where, prop in properties(registry)
        if not prop.supported
    ]


def registry_schema() -> str:
    """The text of docs/registry.schema.json."""
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **Registry.model_json_schema()}
    return json.dumps(schema, indent=2) + "\n"


def _refusal(path: Path, text: YamlText, shown: list[Fault], total: int) -> BadInput:
    lines = [f"{path}, line {text.line(where)}: {_dotted(where)} {message}" for where, message in shown]
    lines = [line if line.endswith(("?", ".")) else f"{line}." for line in lines]
    return BadInput("\n".join(lines + [f"And {total - len(shown)} more."] * (total > len(shown))))


def _explained(error: ErrorDetails) -> Fault:
    where, model = error["loc"], _BY_DEPTH.get(len(error["loc"]))
    step = _KIND_STEP.get(str(where[4]), len(where)) if len(where) > 4 else len(where)
    if step < len(where):
        model = (_DOCUMENTS if where[4] == "documents" else _SOURCES).get(where[step])
        where = (*where[:step], *where[step + 1 :])
    if error["type"] == "extra_forbidden" and model:
        keys = [field.alias or name for name, field in model.model_fields.items()]
        return where, f"is not a known key{_suggestion(str(where[-1]), keys)}"
    if error["type"] == "string_pattern_mismatch":
        return where, _PATTERNS[str(where[-1])]
    context: dict[str, Any] = error.get("ctx", {})
    return where, _MESSAGES[error["type"]].format(**context) if error["type"] in _MESSAGES else error["msg"]


def _suggestion(word: str, known: list[str]) -> str:
    close = get_close_matches(word[:100], known, n=1)
    return f". Did you mean {close[0]}?" if close else f". Known are: {', '.join(known)}."


def _bad_paths(registry: Registry) -> Iterator[Fault]:
    for where, prop in properties(registry):
        for inner, place in places(prop):
            if isinstance(place, sources.Selection) and place.path:
                paths = {place.within(scope).path or "" for scope in prop.scopes_within({})}
                if fault := next(filter(None, map(_fault_in, paths)), None):
                    yield (*where, *inner, "path"), fault


def _fault_in(path: str) -> str | None:
    try:
        compiled(path)
    except TooLarge as error:
        return str(error)
    except (jsonpath.JSONPathError, RecursionError, ValueError):
        return _NO_PATH
    return None if path.startswith("$") and "${" not in path else _NO_PATH


def _dotted(where: Where) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step[:80]}" for step in where).lstrip(".")
