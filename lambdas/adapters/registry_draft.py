"""Write a registry from files and folders, or from an AppConfig application."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from domain.drift.draft import Draft, File, assemble, settings_in
from domain.drift.draft.assemble import MOST_PROPERTIES, systems_for_tables
from domain.drift.draft.setting import is_for_production
from domain.drift.variables.compose import is_a_sample
from domain.errors import BadInput
from lambdas.adapters.registry_appconfig import settings_of
from lambdas.adapters.registry_inputs import LARGEST_FOUND, Files, chart_folder
from lambdas.adapters.registry_search import (
    environment_of,
    files_under,
    looks_like_configuration,
    of_production,
    with_examples,
)
from lambdas.adapters.sources.appconfig_profile import Account
from lambdas.adapters.sources.aws import Aws
from lambdas.adapters.sources.files import read_bytes
from lambdas.adapters.sources.syntax import decoded, format_of

MOST_NAMED = 5
_PREFACE = """\
# Drafted by `earwitness registry draft`. It works as it is, and better with the words that your team uses.
# Save it in the folder where it was drafted: the files that it names are looked for from its own folder.
# To see every value: earwitness registry check registry.yaml
"""
_SIGNS = (
    b"metadata",
    b"AWS::",
    b"services",
    b"replicaCount",
    b"containerDefinitions",
    b"logConfiguration",
    b"portMappings",
    b"StartAt",
)

Notify = Callable[[str], None]


class _Use(NamedTuple):
    is_wanted: bool  # as plain configuration, if it is nothing else
    environment: str = ""  # if it is not of production


def draft_registry(
    *paths: Path,
    folder: Path = Path(),
    application: str | None = None,
    environment: str | None = None,
    region: str | None = None,
    role_arn: str | None = None,
    aws_endpoint_url: str | None = None,
    timeout: float = 5,
    notify: Notify = lambda notice: None,
) -> str:
    """Give paths or an application. `folder` is where the registry will be saved; files are named relative to it."""
    if paths and not application:
        draft = _from_paths(paths, folder, notify)
    elif application and not paths:
        aws = Aws(lambda: datetime.now(UTC), aws_endpoint_url, timeout)
        with aws.in_plain_words("AppConfig"):
            draft = assemble(settings_of(Account(aws, region, role_arn), application, environment))
    else:
        raise BadInput("Draft from either files and folders, such as `.`, or an AppConfig application.")
    if not draft.systems:
        where = application or ", ".join(map(str, paths))
        raise BadInput(f"{where}: no workload, resource, table or setting that people could state was found.")
    count = sum(len(system["properties"]) for system in draft.systems.values())
    notify(f"Systems: {len(draft.systems)}. Properties: {count}.")
    if draft.disputed:
        notify(f"The files differ on these. Keep one source of each to settle every claim: {_some(draft.disputed)}.")
    if draft.left_out:
        notify(f"A draft holds {MOST_PROPERTIES:,} properties, so {draft.left_out:,} of the rarer ones were left out.")
    return _PREFACE + _as_yaml({"version": 1, "systems": draft.systems})


def _from_paths(paths: Sequence[Path], folder: Path, notify: Notify) -> Draft:
    wanted = dict(pair for path in sorted(paths, key=Path.is_file) for pair in _candidates(path, notify))
    others = [path for path, use in wanted.items() if use.environment]
    files = Files([path for path in wanted if path not in others], others, folder)
    named = {Path(os.path.abspath(path)) for path in paths}  # noqa: PTH100
    opened: list[File] = []
    tables: dict[str, Any] = {}
    unread = []
    for path, (is_wanted, environment) in wanted.items():
        try:
            if format_of(path.name) == "sql":
                from lambdas.adapters.sources.sql import tables_in  # sqlglot is slow to import

                source = {"kind": "file", "file": files.name(path)}
                tables |= systems_for_tables(tables_in(decoded(read_bytes(path))), source)
            elif path in named or environment or _is_worth_parsing(path, files.name(path), is_wanted):
                opened.append(replace(files.open(path, wanted=is_wanted), environment=environment))
        except BadInput as error:
            if path in named:
                raise BadInput(f"{files.name(path)}: {error}.") from None
            if not chart_folder(path):  # many make sense only once they are rendered
                unread.append(f"{files.name(path)} ({error})")
    if unread:
        notify(f"Could not be read: {_some(unread)}.")
    if samples := sorted({name for file in opened for name in file.variables if is_a_sample(name)}):
        notify(f"There is no .env, so variables are filled in from its sample: {_some(samples)}.")
    taken = {each.name for file in opened for each in file.beside.values()}
    draft = assemble(settings_in([file for file in opened if file.name not in taken and not _is_a_registry(file)]))
    draft.systems |= tables
    return draft


def _candidates(given: Path, notify: Notify) -> Iterator[tuple[Path, _Use]]:
    top = Path(os.path.abspath(given))  # noqa: PTH100  # resolve() would follow links away from the registry
    if not top.exists():
        raise BadInput(f"{given}: there is no such file or folder.")
    if not top.is_dir():
        yield top, _Use(is_wanted=True)
        return
    found = [path.relative_to(top) for path in files_under(top)]
    ours = with_examples(top, of_production(top, found), found)
    others = {path: environment_of(path) for path in sorted(set(found) - set(ours))}
    if skipped := [str(path) for path, environment in others.items() if not environment]:
        notify(f"Passed over as tests, examples or other environments; name one to include it: {_some(skipped)}.")
    yield from ((top / path, _Use(looks_like_configuration(path))) for path in ours)
    yield from ((top / path, _Use(False, environment)) for path, environment in others.items() if environment)


def _is_worth_parsing(path: Path, name: str, is_wanted: bool) -> bool:
    if path.stat().st_size > LARGEST_FOUND:
        return False
    if path.suffix == ".tfvars":
        return is_for_production(name)
    if is_wanted or path.suffix in (".tf", ".hcl") or any(word in path.name for word in ("values", "kustomization")):
        return True
    content = decoded(read_bytes(path)).encode()
    return any(sign in content for sign in _SIGNS)


def _is_a_registry(file: File) -> bool:
    return isinstance(file.document, dict) and file.document.keys() == {"version", "systems"}


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:MOST_NAMED]) + (f" and {len(names) - MOST_NAMED} more" if names[MOST_NAMED:] else "")


def _as_yaml(registry: dict[str, Any]) -> str:
    class Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
        """Writes a file's list of variables once, and refers to it afterwards."""

    def mapping(dumper: Any, entries: dict[str, Any]) -> Any:
        on_one_line = "kind" in entries or all(isinstance(each, list) for each in entries.values())
        return dumper.represent_mapping("tag:yaml.org,2002:map", entries.items(), flow_style=on_one_line)

    Dumper.add_representer(dict, mapping)
    return yaml.dump(registry, Dumper=Dumper, default_flow_style=None, allow_unicode=True, width=1000)
