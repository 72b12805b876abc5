"""What the readers of each kind of file are given, and what they find."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from domain.drift.draft.keys import Keys, path_to, words_of
from domain.drift.entries import is_unresolved
from domain.drift.variables.terraform import is_terraform
from domain.speech.vocabulary import table

_LAYOUT = re.compile(  # names of folders and files that say nothing of whose they are
    r"src|main|resources?|conf(ig(uration)?)?s?|cfg|settings|app|application|appsettings|defaults?|base|etc|env|envs"
    r"|environments?|prod|production|prd|live|values|charts?|helm|deploy(ment)?s?|infra(structure)?|terraform|terragrunt|tf|lib"
    r"|modules?|templates?|stacks?|cloudformation|cfn|sam|example|sample|dist|variables|auto|tfvars|service|backend"
    r"|tasks?|definitions?|json|shared|bootstrap|master|root|\d+|"
)
_PRODUCTION = {"prod", "production", "prd"}
_OPTIONAL = table("extras contrib optional components overlays addons hack experimental legacy deprecated")
_VARIABLES = re.compile(
    r"\$\.(variable|locals|Parameters|Mappings|module|resource\.helm_release|Resources\.\w+\.Properties\.Parameters)"
    r"|\$\.Resources\.\w+\.Properties\.Value$|\$\.resource\.aws_ssm_parameter"
)
ASIDE = 6  # ranks: more than any override makes up for


@dataclass(frozen=True)
class File:
    name: str  # as the registry will give it
    document: Any  # with its variables filled in
    written: Any = None  # and without
    folders: tuple[str, ...] = ()  # that it lies in, outermost first
    variables: tuple[str, ...] = ()
    wanted: bool = True  # whether to read it even if it is of no kind that we know
    beside: Mapping[str, "File"] = field(default_factory=dict)  # a chart's Chart.yaml, or Compose's env files
    is_a_template: bool = False  # of which only what is stated outright can be read
    is_an_addition: bool = False  # to the main Compose file
    environment: str = ""  # staging or dev, if it is not of production

    @cached_property
    def stem(self) -> str:
        return self.name.rpartition("/")[2].rpartition(".")[0]

    @property
    def is_terraform(self) -> bool:
        return is_terraform(self.name)

    @cached_property
    def folder(self) -> str:
        """The nearest with a name of its own."""
        return next((name for name in reversed(self.folders) if telling(name)), "app")

    @cached_property
    def owner(self) -> str:
        """A template is a stack, and goes by its file's name if that adds to its folder's. Terraform's goes by none."""
        above = set(words_of(*self.folders))
        own = (
            []
            if self.name.endswith((".tf", ".hcl", ".tfvars"))
            else [word for word in telling(self.stem).split() if word not in above]
        )
        return " ".join(own) or self.folder

    @cached_property
    def is_production(self) -> bool:
        return is_for_production(self.name)

    @cached_property
    def is_optional(self) -> bool:
        """Whether it lies among the variants of a deployment, which count only where nothing else speaks."""
        folders = words_of(self.name.rpartition("../")[2].rpartition("/")[0])
        return (self.is_an_addition or bool(_OPTIONAL.intersection(folders))) and not self.is_production


@dataclass(frozen=True)
class Subject:
    """Whose a setting is."""

    name: str
    nouns: tuple[str, ...] = ()  # for its kind, as in "orders database"
    owner: str = ""  # tells it from others of its name
    nicknames: tuple[str, ...] = ()  # the first is as good as its name
    products: tuple[str, ...] = ()  # what it is an instance of, as in "is on Redis 7"
    hints: tuple[str, ...] = ()  # other words that may be said of it
    is_a_call: bool = False  # of a local module, whose own resource is "the database"

    @property
    def is_a_stack(self) -> bool:
        return self.name.endswith(" stack")


@dataclass(frozen=True)
class Setting:
    subject: Subject
    name: str  # the words of its key, or ours for it
    value: Any
    source: dict[str, Any]
    unit: str | None = None  # of a bare number, where the format defines one
    rank: int = 0  # one of a higher rank overrides it
    is_documented: bool = False  # its key is the platform's own, so a text under it is a choice and no secret
    allowed: tuple[str, ...] = ()  # the values that its declaration lists
    variant: str = ""  # the word without which a sentence is not about it


def found(
    file: File, subject: Subject, name: str, value: Any, at: Keys | str, unit: str | None = None, **more: Any
) -> Setting:
    source = {"kind": "file", "file": file.name, "path": at if isinstance(at, str) else path_to(at), **more}
    source |= {"format": "template"} if file.is_a_template else {}
    source |= {"variables": file.variables} if file.variables else {}
    rank = (-1 if "default" in more and value is None else int(file.is_production)) - ASIDE * file.is_optional
    value = more.get("default") if value is None else value
    return Setting(subject, name, value, source, unit, rank, variant=file.environment)


def aside(settings: Iterable[Setting], *, is_off: bool) -> Iterator[Setting]:
    """What a switch leaves out keeps its settings, but any other file's word for them counts first."""
    return (replace(each, rank=each.rank - ASIDE * is_off) for each in settings)


def outright(settings: Iterable[Setting]) -> Iterator[Setting]:
    """Of a template. An absent key may be one that it fills in, and what it is filled in from counts first."""
    stated = (each for each in settings if "default" not in each.source and not is_unresolved(each.value))
    return (replace(each, rank=each.rank - 1) for each in stated)


def documented(settings: Iterable[Setting]) -> Iterator[Setting]:
    """But the names of variables are their author's."""
    for each in settings:
        is_a_variable = "entry" in each.source or _VARIABLES.match(each.source["path"])
        yield replace(each, is_documented=not is_a_variable)


def is_for_production(file: str) -> bool:
    return bool(_PRODUCTION & set(words_of(file.rpartition("../")[2])))


def telling(name: str) -> str:
    """A file's or folder's name without such words as "config"."""
    return " ".join(word for word in words_of(name) if not _LAYOUT.fullmatch(word))
