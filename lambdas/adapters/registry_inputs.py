"""Open the files that a registry is drafted from, each with the files that define its variables."""

import gc
import os
import re
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from domain.drift.draft import File
from domain.drift.draft.compose import env_files
from domain.drift.draft.keys import at
from domain.drift.draft.setting import is_for_production
from domain.drift.sources import Format
from domain.drift.variables import resolved, terraform
from domain.drift.variables.cloudformation import is_template, nestings
from domain.drift.variables.compose import is_compose
from domain.errors import BadInput
from lambdas.adapters.registry_search import env_file, is_an_example
from lambdas.adapters.sources.files import read_bytes
from lambdas.adapters.sources.syntax import decoded, format_of, parse

LARGEST_FOUND = 2**20  # a larger file in a folder is data
WORTH_A_POOL = 40  # Terraform files
_NESTS = re.compile(r"CloudFormation::Stack\b|Serverless::Application")
_TEMPLATED = {
    "json": re.compile(rb'"(?:containerPort|hostPort|cpu|memory\w*)"\s*:\s*\$\{'),
    "yaml": re.compile(rb"(?ms)^services:.*^ {0,8}\{\{-? ?if "),
}
_HCL = (".tf", ".hcl", ".tfvars")
_COMPOSE_FILES = ("compose.yaml", "compose.yml", "docker-compose.yaml", "docker-compose.yml")
_TFVARS = ("terraform.tfvars", "*.auto.tfvars", "prod*.tfvars", "*/prod*.tfvars", "*/prod*/terraform.tfvars")


class Files:
    def __init__(self, paths: Sequence[Path], others: Sequence[Path], folder: Path) -> None:
        """`paths` are production's, and `others` define none of its variables. The registry is saved in `folder`."""
        self._paths, self._folder = paths, folder
        self._documents: dict[Path, Any] = _parsed_at_once([x for x in (*paths, *others) if x.suffix in _HCL])
        self._formats: dict[Path, Format] = dict.fromkeys(self._documents, "hcl")

    def name(self, path: Path) -> str:
        return Path(os.path.relpath(path, self._folder)).as_posix()

    def open(self, path: Path, *, wanted: bool = True) -> File:
        name, document = self.name(path), self._document(path)
        defining: list[Path] = []
        chart = chart_folder(path) or (path.parent if "values" in path.name else None)
        beside = {each: chart / each for each in ("Chart.yaml", "../../Chart.yaml")} if chart else {}
        if path.suffix.lower() == ".tf":
            defining = self._terraform_variables(path.parent, ())
        elif is_template(document):
            parents = [each for each in self._nesting if [*nestings(name, self._document(each))]]
            defining = [path.with_name("samconfig.toml"), *parents]
        elif is_compose(name, document):
            defining = [env_file(path.with_name(".env"))]
            beside = {each: env_file(path.parent / each) for each in env_files(document) if Path(each).name}
        variables = {self.name(each): self._document(each) for each in defining if each != path and self._parses(each)}
        return File(
            name,
            resolved(name, document, variables),
            written=document,
            folders=path.absolute().parent.parts[1:],
            variables=tuple(variables),
            wanted=wanted,
            beside={key: self.open(each) for key, each in beside.items() if self._is_plain(each)},
            is_a_template=self._formats[path] == "template",
            is_an_addition=is_compose(name, document) and _has_a_main_compose_file(path),
        )

    def _terraform_variables(self, folder: Path, inner: tuple[Path, ...]) -> list[Path]:
        """Those of this module, and of whatever calls it."""
        own = [each for each in sorted(folder.glob("*.tf")) if self._parses(each)]
        found = [each for each in own if {"variable", "locals"} & self._document(each).keys()]
        callers = [each for each in self._callers.get(self.name(folder), ()) if each.parent not in inner]
        for caller in callers:
            found += [caller, *self._terraform_variables(caller.parent, (*inner, folder))]
        if not callers:
            found += self._tfvars(folder) + self._terragrunt(folder)
        return list(dict.fromkeys(found))

    def _tfvars(self, folder: Path) -> list[Path]:
        """Its own, or else production's: named for it, or in the nearest folder above, as in env/prod.tfvars."""
        top = Path(os.path.abspath(self._folder))  # noqa: PTH100
        above = (sorted(each.glob("env*/prod*.tfvars")) for each in folder.parents if each.is_relative_to(top))
        own = [each for pattern in _TFVARS for each in sorted(folder.glob(pattern))]
        named = [each for each in self._for_production if folder.name in (each.stem, each.parent.name)]
        return own or (named if len(named) == 1 else []) or next(filter(None, above), [])

    def _terragrunt(self, folder: Path) -> list[Path]:
        """The one file that deploys this module, after those above it, which it usually includes."""
        files = [each for each in self._paths if each.name == "terragrunt.hcl" and self._parses(each)]
        ending = re.compile(rf"/{re.escape(folder.name)}/?(\?.*)?$")
        own = [each for each in files if ending.search(str(at(self._document(each), "terraform", "source")))]
        return [each for each in files if each.parent in own[0].parents] if len(own) == 1 else []

    @cached_property
    def _for_production(self) -> list[Path]:
        return [each for each in self._paths if each.suffix == ".tfvars" and is_for_production(self.name(each))]

    @cached_property
    def _nesting(self) -> list[Path]:
        """The templates that make stacks from others."""
        found = []
        for path in self._paths:
            with suppress(BadInput):
                if path.stat().st_size <= LARGEST_FOUND and _NESTS.search(decoded(read_bytes(path))):
                    found += [path] * is_template(self._document(path))
        return found

    @cached_property
    def _callers(self) -> dict[str, list[Path]]:
        callers: dict[str, list[Path]] = {}
        for path in self._paths:
            if path.suffix.lower() == ".tf" and self._parses(path):
                for called, _ in terraform.calls(self.name(path), self._document(path)):
                    # An example shows one use of a module, and leaves its defaults as they are.
                    if is_an_example(Path(called, path.name)) or not is_an_example(Path(self.name(path))):
                        callers.setdefault(called, []).append(path)
        return callers

    def _document(self, path: Path) -> Any:
        if path not in self._documents:
            content = read_bytes(path)
            self._formats[path] = _format(path, content)
            self._documents[path] = parse(content, self._formats[path])
        return self._documents[path]

    def _parses(self, path: Path) -> bool:
        with suppress(BadInput):
            return isinstance(self._document(path), dict)
        return False

    def _is_plain(self, path: Path) -> bool:
        return self._parses(path) and not is_compose(path.name, self._document(path))


def _parsed_at_once(paths: Sequence[Path]) -> dict[Path, Any]:
    """The HCL parser takes most of a draft's time, so every core helps. A file that fails is reported when opened."""
    if len(paths) < WORTH_A_POOL:
        return {}
    with ProcessPoolExecutor(initializer=gc.disable) as pool:  # its processes are short-lived
        return {path: each for path, each in zip(paths, pool.map(_hcl, paths), strict=True) if each is not None}


def _hcl(path: Path) -> Any:
    with suppress(BadInput):
        return parse(read_bytes(path), "hcl") if path.stat().st_size <= LARGEST_FOUND else None
    return None


def _format(path: Path, content: bytes) -> Format:
    form = format_of(path.name)
    is_filled_in = form in _TEMPLATED and _TEMPLATED[form].search(content)
    return "template" if is_filled_in or (form == "yaml" and chart_folder(path)) else form


def chart_folder(path: Path) -> Path | None:
    """The folder of the chart that this is a template of."""
    charts = (each.parent for each in path.parents if each.name == "templates")
    return next((each for each in charts if (each / "Chart.yaml").is_file()), None)


def _has_a_main_compose_file(path: Path) -> bool:
    """Beside it or just above it, while it has another name itself."""
    mains = (folder / name for folder in path.parents[:2] for name in _COMPOSE_FILES)
    return path.name not in _COMPOSE_FILES and any(each.is_file() for each in mains)
