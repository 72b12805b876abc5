"""Terraform's variables and locals. A folder is a module, and a variable takes the first of:

    what the module's callers pass, if they all pass the same
    a `.tfvars` file or the `inputs` of a Terragrunt file, the last listed winning
    its default

It is added to the variable as its `value`. What another resource states is followed too, but not its name or a secret.
"""

import posixpath
import re
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from domain.drift.limits import Allowance, TooLarge
from domain.drift.privacy import is_a_secret_variable, is_private
from domain.drift.variables.expressions import UNKNOWN, evaluated

DEEPEST = 12
_EXPRESSION = re.compile(r"(?<!\$)\$\{([^{}]*)\}")
_IDENTIFYING = re.compile(r"(.*_)?(name|identifier|id|bucket|family)")  # such a reference says which resource is meant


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


def is_terraform(file: str) -> bool:
    return file.lower().endswith(".tf")


def _completed(value: Any, optional: Any) -> Any:
    """An object gains the defaults that its type gives its optional attributes."""
    if not isinstance(value, dict) or not isinstance(optional, dict):
        return value
    given = {key: each for key, each in value.items() if each is not None or key not in optional}
    return optional | {key: _completed(each, optional.get(key)) for key, each in given.items()}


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
            return node if (value := self._value(whole[1], folder, depth)) is UNKNOWN else value

        def as_text(use: re.Match[str]) -> str:
            value = self._value(use[1], folder, depth)
            return str(value) if type(value) in (str, int, float) else use[0]

        return _EXPRESSION.sub(as_text, node)

    def _value(self, text: str, folder: str, depth: int) -> Any:
        return self._allowance.spend(evaluated(text, partial(self._named, folder=folder, depth=depth + 1)))

    def _named(self, kind: str, name: str, folder: str, depth: int) -> Any:
        key = kind, name, folder
        if key not in self._known and depth <= DEEPEST:
            self._known[key] = UNKNOWN  # so that a cycle ends
            if kind == "var":
                self._known[key] = self._variable(name, folder, depth)
            elif kind == "local":
                self._known[key] = self.filled(self._declared("locals", name, folder), folder, depth)
            else:
                self._known[key] = self.filled(self._stated(kind, name, folder), folder, depth)
        value = self._known.get(key, UNKNOWN)
        return UNKNOWN if is_a_secret_variable(name, value) else value

    def _stated(self, type: str, name: str, folder: str) -> Any:
        """The plain arguments of a resource."""
        resources = self._declared("resource", type, folder)
        body = resources.get(name) if isinstance(resources, dict) else None
        return {
            key: value
            for key, value in (body.items() if isinstance(body, dict) else ())
            if isinstance(value, str | int)
            and not _IDENTIFYING.fullmatch(key)
            and not is_private(key.replace("_", " "), value)
        }

    def _variable(self, name: str, folder: str, depth: int) -> Any:
        declared = self._declared("variable", name, folder)
        declared = declared if isinstance(declared, dict) else {}
        if declared.get("sensitive"):
            return UNKNOWN
        default = declared.get("default", UNKNOWN)
        passed = [
            self.filled(call[name], folder_of(file), depth) if name in call else default
            for file, document in self._files.items()
            for called, call in (calls(file, document) if is_terraform(file) else ())
            if called == folder
        ]
        optional = declared.get("optional")
        if passed:
            return _completed(passed[0], optional) if all(each == passed[0] for each in passed) else UNKNOWN
        inputs = (each.get("inputs", each) for file, each in self._files.items() if not is_terraform(file))
        given = [each[name] for each in inputs if isinstance(each, dict) and name in each]
        return _completed(given[-1] if given else default, optional)

    def _declared(self, block: str, name: str, folder: str) -> Any:
        own = (each for file, each in self._files.items() if is_terraform(file) and folder_of(file) == folder)
        return next((each[block][name] for each in own if name in each.get(block, {})), UNKNOWN)
