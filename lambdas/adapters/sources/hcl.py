"""Terraform's HCL as plain mappings, so that a path reads like an address: `$.resource.aws_sqs_queue.jobs.delay`."""

import json
import re
from collections import defaultdict
from contextlib import suppress
from textwrap import dedent
from typing import Any

import hcl2
from lark.exceptions import LarkError

from domain.drift.draft.keys import mapping
from lambdas.adapters.sources.syntax import Malformed, parse

_OPTIONS = hcl2.SerializationOptions(with_comments=False, strip_string_quotes=True)
_BLOCK = "__is_block__"
_ENCODED = re.compile(r"\$\{(?:json|yaml)encode\(([\[{].*)\)\}", re.S)
_AS_PAIRS = re.compile(r"\$\{\[ ?for \w+, \w+ in (\{.*\}) ?: ?\{ ?name = \w+,? value = [\w()]+,? ?\}\]\}", re.S)
_OBJECT = re.compile(r"\$\{object\((\{.*optional\(.*\})\)\}", re.S)
_OPTIONAL_SCALAR = re.compile(r'\$\{optional\(\w+, (true|false|0|[1-9]\d{0,18}|"[^"\\$\x00-\x1f]*")\)\}')
_OPTIONAL_OBJECT = re.compile(r"\$\{optional\((object\(.*\)), \{\}\)\}", re.S)
_HEREDOC = re.compile(r"<<-?(\w+)\n(.*)\n[ \t]*\1\s*", re.S)
_BARE = re.compile(r'("(?:\\.|[^"\\])*"?)|\$\{[^{}]*\}')  # a string, or an expression outside one


def load(text: str) -> Any:
    try:
        return _plain(hcl2.loads(f"{text}\n", serialization_options=_OPTIONS))
    except (LarkError, RuntimeError) as error:
        line = getattr(error, "line", 0)
        raise Malformed("malformed HCL" + (f" at line {line}" if line > 0 else "")) from None


def _plain(node: Any, key: str = "") -> Any:
    if isinstance(node, dict):
        plain = {name: _plain(value, name) for name, value in node.items() if name != _BLOCK}
        optional = _optional(node.get("type"))
        return plain | {"optional": optional} if optional else plain
    if isinstance(node, str):
        return _embedded(node, key)
    if not isinstance(node, list):
        return node
    if key == "locals" and all(isinstance(block, dict) for block in node):
        return {name: value for block in node for name, value in _plain(block).items()}
    if node and all(map(_is_block, node)) and (len(node) == 1 or _BLOCK not in node[0]):
        return _plain(_by_label(node))
    return [_plain(each, key) if isinstance(each, str) else _plain(each) for each in node]


def _optional(type: Any) -> dict[str, Any]:
    """The defaults in a variable's type, as in `object({port = optional(number, 80)})`."""
    if not (attributes := _OBJECT.fullmatch(str(type))):
        return {}
    found = {}
    with suppress(Malformed):
        for name, each in mapping(load(f"json = {attributes[1]}")["json"]).items():
            if scalar := _OPTIONAL_SCALAR.fullmatch(str(each)):
                found[name] = json.loads(scalar[1])
            elif inner := _OPTIONAL_OBJECT.fullmatch(str(each)):
                found[name] = _optional(f"${{{inner[1]}}}")
    return found


def _is_block(node: Any) -> bool:
    """A block's body, or its labels around one."""
    return isinstance(node, dict) and (_BLOCK in node or (len(node) == 1 and _is_block(*node.values())))


def _by_label(blocks: list[dict[str, Any]]) -> Any:
    if any(_BLOCK in block for block in blocks):
        return blocks[0] if len(blocks) == 1 else blocks
    labelled = defaultdict(list)
    for block in blocks:
        for label, inner in block.items():
            labelled[label].append(inner)
    return {label: _by_label(inner) for label, inner in labelled.items()}


def _embedded(text: str, key: str) -> Any:
    """A document that is written out in place, as an ECS task's containers and a Helm release's values are."""
    with suppress(ValueError, Malformed):
        if encoded := _ENCODED.fullmatch(text) or _AS_PAIRS.fullmatch(text):
            return load(f"json = {encoded[1]}")["json"]
        if (heredoc := _HEREDOC.fullmatch(text)) and key.endswith("values"):
            return parse(dedent(heredoc[2]).encode(), "yaml")
        if heredoc:
            return json.loads(_BARE.sub(lambda found: found[1] or json.dumps(found[0]), heredoc[2]))
    return text
