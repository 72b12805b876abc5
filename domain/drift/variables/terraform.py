"""Terraform's variables and locals. A folder is a module, and a variable takes the first of:

    what the module's callers pass, if they all pass the same
    a `.tfvars` file or the `inputs` of a Terragrunt file, the last listed winning
    its default

It is added to the variable as its `value`. References, sums, products and a choice between two of them are followed.
Functions and other resources are not.
"""

import math
import posixpath
import re
from collections.abc import Iterator, Mapping
from typing import Any

from domain.drift.limits import MOST_BITS, Allowance, TooLarge
from domain.drift.privacy import is_a_secret_variable

DEEPEST = 12
_UNKNOWN = object()
_EXPRESSION = re.compile(r"(?<!\$)\$\{([^{}]*)\}")
_REFERENCE = re.compile(r"(var|local)\.([\w-]+)((?:\.[\w-]+|\[[^\[\]]+\])*)")
_STEP = re.compile(r"\.([\w-]+)|\[([^\[\]]+)\]")
_CHOICE = re.compile(r"([^?:]+?)(?:([=!])=([^?:]+))?\?([^?:]+):([^?:]+)")


def resolved(file: str, document: dict[str, Any], others: Mapping[str, Any]) -> Any:
    files = {name: each for name, each in {**others, file: document}.items() if isinstance(each, dict)}
    if isinstance(declared := document.get("variable"), dict):
        valued = {name: each | {"value": f"${{var.{name}}}"} for name, each in declared.items() if type(each) is dict}
        document = document | {"variable": valued}
    try:
        return _Modules(files).filled(document, folder_of(file), 0)
    except RecursionError:
        raise TooLarge("its references are nested too deep") from None


def folder_of(file: str) -> str:
    return posixpath.normpath(posixpath.dirname(file))


def calls(file: str, document: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    """The folder and the arguments of each local module that a file calls."""
    for call in document.get("module", {}).values():
        if isinstance(call, dict) and str(call.get("source")).startswith("."):
            yield posixpath.normpath(posixpath.join(folder_of(file), call["source"])), call


class _Modules:
    def __init__(self, files: Mapping[str, dict[str, Any]]) -> None:
        self._files = files
        self._known: dict[tuple[str, str, str], Any] = {}
        self._allowance = Allowance()

    def filled(self, node: Any, folder: str, depth: int) -> Any:
        if isinstance(node, dict):
            return {key: self.filled(value, folder, depth) for key, value in node.items()}
        if isinstance(node, list):
            return [self.filled(each, folder, depth) for each in node]
        if not isinstance(node, str):
            return node
        if whole := _EXPRESSION.fullmatch(node):
            return node if (value := self._value(whole[1], folder, depth)) is _UNKNOWN else value

        def as_text(use: re.Match[str]) -> str:
            value = self._value(use[1], folder, depth)
            return str(value) if type(value) in (str, int, float) else use[0]

        return _EXPRESSION.sub(as_text, node)

    def _value(self, text: str, folder: str, depth: int) -> Any:
        text = text.strip()
        if re.fullmatch(r"\d{1,100}", text) or text in ("true", "false"):
            return int(text) if text.isdecimal() else text == "true"
        if re.fullmatch(r'"[^"$]*"', text):
            return text[1:-1]
        if reference := _REFERENCE.fullmatch(text):
            value = self._named(reference[1], reference[2], folder, depth + 1)
            for attribute, index in _STEP.findall(reference[3]):
                key = attribute or str(self._value(index, folder, depth))
                value = value.get(key, _UNKNOWN) if isinstance(value, dict) else _UNKNOWN
            return self._allowance.spend(value)
        if choice := _CHOICE.fullmatch(text):
            left, right = (self._value(side, folder, depth) for side in (choice[1], choice[3] or "true"))
            if left is _UNKNOWN or type(left) is not type(right) or "${" in f"{left}{right}":
                return _UNKNOWN
            return self._value(choice[4] if (left == right) != (choice[2] == "!") else choice[5], folder, depth)
        if "+" in text:
            terms = [self._value(each, folder, depth) for each in text.split("+")]
            return sum(terms) if all(type(each) is int for each in terms) else _UNKNOWN
        factors = [self._value(each, folder, depth) for each in text.split("*")] if "*" in text else [None]
        numbers = [each for each in factors if type(each) is int]
        if sum(each.bit_length() for each in numbers) > MOST_BITS:
            raise TooLarge("a product has more than a thousand digits")
        return math.prod(numbers) if len(numbers) == len(factors) else _UNKNOWN

    def _named(self, kind: str, name: str, folder: str, depth: int) -> Any:
        key = kind, name, folder
        if key not in self._known and depth <= DEEPEST:
            self._known[key] = _UNKNOWN  # so that a cycle ends
            if kind == "var":
                self._known[key] = self._variable(name, folder, depth)
            else:
                self._known[key] = self.filled(self._declared("locals", name, folder), folder, depth)
        value = self._known.get(key, _UNKNOWN)
        return _UNKNOWN if is_a_secret_variable(name, value) else value

    def _variable(self, name: str, folder: str, depth: int) -> Any:
        declared = self._declared("variable", name, folder)
        declared = declared if isinstance(declared, dict) else {}
        if declared.get("sensitive"):
            return _UNKNOWN
        default = declared.get("default", _UNKNOWN)
        passed = [
            self.filled(call[name], folder_of(file), depth) if name in call else default
            for file, document in self._files.items()
            for called, call in (calls(file, document) if file.endswith(".tf") else ())
            if called == folder
        ]
        if passed:
            return passed[0] if all(each == passed[0] for each in passed) else _UNKNOWN
        inputs = (each.get("inputs", each) for file, each in self._files.items() if not file.endswith(".tf"))
        given = [each[name] for each in inputs if isinstance(each, dict) and name in each]
        return given[-1] if given else default

    def _declared(self, block: str, name: str, folder: str) -> Any:
        own = (each for file, each in self._files.items() if file.endswith(".tf") and folder_of(file) == folder)
        return next((each[block][name] for each in own if name in each.get(block, {})), _UNKNOWN)
