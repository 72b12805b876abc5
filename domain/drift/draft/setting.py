"""What the readers of each kind of file are given, and what they find."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from domain.drift.entries import is_unresolved

Keys = tuple[str | int, ...]

_WORD = re.compile(r"[KMGT]i?B(?![a-z])|[A-Z]+s(?![a-z])|[A-Z]+(?![a-z])\d*|[A-Z]?[^\WA-Z_]+")
_IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_LAYOUT = re.compile(  # names of folders and files that say nothing of whose they are
    r"src|main|resources?|conf(ig(uration)?)?s?|cfg|settings|app|application|appsettings|defaults?|base|etc|env|envs"
    r"|environments?|prod|production|prd|live|values|charts?|helm|deploy(ment)?s?|infra(structure)?|terraform|tf|lib"
    r"|modules?|templates?|stacks?|cloudformation|cfn|sam|example|sample|dist|variables|auto|tfvars|service|backend|"
)
_PRODUCTION = {"prod", "production", "prd"}


@dataclass(frozen=True)
class File:
    name: str  # as the registry will give it
    document: Any  # with its variables filled in
    folders: tuple[str, ...] = ()  # that it lies in, outermost first
    variables: tuple[str, ...] = ()
    wanted: bool = True  # whether to read it even if it is of no kind that we know
    beside: Mapping[str, "File"] = field(default_factory=dict)  # a chart's Chart.yaml, or Compose's env files

    @property
    def stem(self) -> str:
        return self.name.rpartition("/")[2].rpartition(".")[0]

    @property
    def folder(self) -> str:
        """The nearest with a name of its own."""
        return next((name for name in reversed(self.folders) if telling(name)), "app")

    @property
    def is_production(self) -> bool:
        return bool(_PRODUCTION & set(words_of(self.name.rpartition("../")[2])))


@dataclass(frozen=True)
class Subject:
    """Whose a setting is."""

    name: str
    nouns: tuple[str, ...] = ()  # for its kind, as in "orders database"
    owner: str = ""  # tells it from others of its name
    nicknames: tuple[str, ...] = ()  # the first is as good as its name
    products: tuple[str, ...] = ()  # what it is an instance of, as in "is on Redis 7"
    is_a_call: bool = False  # of a local module, whose own resource is "the database"


@dataclass(frozen=True)
class Setting:
    subject: Subject
    name: str  # the words of its key, or ours for it
    value: Any
    source: dict[str, Any]
    unit: str | None = None  # of a bare number, where the format defines one
    rank: int = 0  # one of a higher rank overrides it


def found(
    file: File, subject: Subject, name: str, value: Any, at: Keys | str, unit: str | None = None, **more: Any
) -> Setting:
    source = {"kind": "file", "file": file.name, "path": at if isinstance(at, str) else path_to(at), **more}
    source |= {"variables": file.variables} if file.variables else {}
    rank = -1 if "default" in more and value is None else int(file.is_production)
    return Setting(subject, name, more.get("default") if value is None else value, source, unit, rank)


def leaves(node: Any, keys: Keys = (), *, lists: bool = False) -> Iterator[tuple[Keys, Any]]:
    if isinstance(node, dict) and not is_unresolved(node):
        for key, value in node.items():
            yield from leaves(value, (*keys, key), lists=lists)
    elif isinstance(node, list):
        for index, value in enumerate(node if lists else ()):
            yield from leaves(value, (*keys, index), lists=lists)
    elif keys and node is not None:
        yield keys, node


def at(node: Any, *keys: str) -> Any:
    for key in keys:
        node = node.get(key) if isinstance(node, dict) else None
    return node


def mapping(node: Any) -> dict[str, Any]:
    return node if isinstance(node, dict) else {}


def listed(node: Any) -> list[Any]:
    return node if isinstance(node, list) else []


def path_to(keys: Keys, start: str = "$") -> str:
    steps = (f".{key}" if _IDENTIFIER.fullmatch(str(key)) else f"[{quoted(key)}]" for key in keys)
    return start + "".join(steps)


def quoted(key: str | int) -> str:
    return json.dumps(key, ensure_ascii=False)


def words_of(*keys: str | int) -> list[str]:
    return [word.lower() for key in keys if isinstance(key, str) for word in _WORD.findall(key)]


def phrase(*keys: str | int) -> str:
    return " ".join(words_of(*keys))


def telling(name: str) -> str:
    """A file's or folder's name without such words as "config"."""
    return " ".join(word for word in words_of(name) if not _LAYOUT.fullmatch(word))
