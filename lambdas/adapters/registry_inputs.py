"""Open the files that a registry is drafted from, each with the files that define its variables."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from domain.drift.draft import File
from domain.drift.draft.compose import env_files
from domain.drift.variables import resolved, terraform
from domain.drift.variables.cloudformation import is_template
from domain.drift.variables.compose import is_compose
from domain.errors import BadInput
from lambdas.adapters.sources.files import read_bytes
from lambdas.adapters.sources.syntax import format_of, parse

_TFVARS = ("terraform.tfvars", "*.auto.tfvars", "prod*.tfvars", "*/prod*.tfvars", "*/prod*/terraform.tfvars")


class Files:
    def __init__(self, paths: Sequence[Path], folder: Path) -> None:
        """`folder` is where the registry will be saved."""
        self._paths, self._folder = paths, folder
        self._documents: dict[Path, Any] = {}

    def name(self, path: Path) -> str:
        return Path(os.path.relpath(path, self._folder)).as_posix()

    def open(self, path: Path, *, wanted: bool = True) -> File:
        name, document = self.name(path), self._document(path)
        defining: list[Path] = []
        beside = ["Chart.yaml"] if "values" in path.name else []
        if path.suffix.lower() == ".tf":
            defining = self._terraform_variables(path.parent, ())
        elif is_template(document):
            defining = [path.with_name("samconfig.toml")]
        elif is_compose(name, document):
            defining, beside = [path.with_name(".env")], env_files(document)
        variables = {self.name(each): self._document(each) for each in defining if each != path and self._parses(each)}
        return File(
            name,
            resolved(name, document, variables),
            folders=path.absolute().parent.parts[1:],
            variables=tuple(variables),
            wanted=wanted,
            beside={each: self.open(path.parent / each) for each in beside if self._is_plain(path.parent / each)},
        )

    def _terraform_variables(self, folder: Path, inner: tuple[Path, ...]) -> list[Path]:
        """Those of this module, and of whatever calls it."""
        own = [each for each in sorted(folder.glob("*.tf")) if self._parses(each)]
        found = [each for each in own if {"variable", "locals"} & self._document(each).keys()]
        callers = [each for each in self._callers.get(self.name(folder), ()) if each.parent not in inner]
        for caller in callers:
            found += [caller, *self._terraform_variables(caller.parent, (*inner, folder))]
        if not callers:
            found += [each for pattern in _TFVARS for each in sorted(folder.glob(pattern))]
        return list(dict.fromkeys(found))

    @cached_property
    def _callers(self) -> dict[str, list[Path]]:
        callers: dict[str, list[Path]] = {}
        for path in self._paths:
            if path.suffix.lower() == ".tf" and self._parses(path):
                for called, _ in terraform.calls(self.name(path), self._document(path)):
                    callers.setdefault(called, []).append(path)
        return callers

    def _document(self, path: Path) -> Any:
        if path not in self._documents:
            self._documents[path] = parse(read_bytes(path), format_of(path.name))
        return self._documents[path]

    def _parses(self, path: Path) -> bool:
        with suppress(BadInput):
            return isinstance(self._document(path), dict)
        return False

    def _is_plain(self, path: Path) -> bool:
        return self._parses(path) and not is_compose(path.name, self._document(path))
