"""The registry: the systems people talk about, their properties, and where each one's truth is kept."""

import unicodedata
from collections.abc import Iterator
from itertools import product
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from domain.drift.sources import (
    AppConfigSource,
    AwsSource,
    Document,
    Entry,
    FileDocument,
    FileSource,
    History,
    Name,
    Source,
)
from domain.errors import NotFound
from domain.frozen import Frozen

Value = bool | int | float | str
Scope = dict[str, str]
Words = tuple[Annotated[Name, AfterValidator(lambda said: unicodedata.normalize("NFKC", said).lower())], ...]

TYPES = ("integer", "number", "boolean", "duration", "size", "cpu", "version", "text", "column")


class Topic(Frozen):
    """One thing that has one value in production."""

    system: str
    property: str
    scope: Scope = {}
    column: str | None = None


class Property(Entry):
    label: Name
    type: Annotated[Name, Field(examples=list(TYPES))]
    """Any other type loads, and claims about it settle as unsupported-type."""
    unit: Name | None = None
    """Required of a duration (ms, s, min, h, d) and a size (B, KB, KiB, MB, MiB, GB, GiB, TB, TiB)."""
    impact: Literal["low", "medium", "high"] = "medium"
    words: Words
    """What people call the property."""
    only_with: Words = ()
    """For a variant, such as a default that production overrides: a sentence is about it only if it has one of these
    words. Only `check` uses such a property."""
    scopes: dict[str, dict[str, Words]] = Field(default={})
    """For each dimension, such as region: its values, and how they are said."""
    columns: dict[str, Words] = Field(default={})
    """A column property's columns, and how they are said."""
    values: dict[str, Words] = Field(default={})
    """A text property's known values, and how they are said."""
    source: Source | None = None
    several: tuple[Source, ...] = Field(default=(), alias="sources")
    """In place of source: several that must agree."""
    match: Literal["all", "any", "first", "either"] = "all"
    """With any, the sources may differ and a claim may agree with any of them, as with a workload's ports.
    With first, the first is production, and a claim that agrees only with another is inconclusive.
    With either, any one may be production, and check reports drift only of a claim that agrees with none."""
    history: History | None = None
    """Where changes are recorded. Beside an AppConfig source, a GitHub file names the commit behind each."""
    documents: tuple[Document, ...] = ()
    """Runbooks and the like that state the value."""

    @property
    def sources(self) -> tuple[Source, ...]:
        return (self.source, *self.several) if self.source else self.several

    @property
    def supported(self) -> bool:
        return self.type in TYPES

    def scopes_within(self, scope: Scope) -> list[Scope]:
        """Every full scope that a partial one leaves open. An unscoped property has one, the empty scope."""
        choices = [[scope[name]] if name in scope else list(values) for name, values in self.scopes.items()]
        return [dict(zip(self.scopes, chosen, strict=True)) for chosen in product(*choices)]


class System(Entry):
    label: Name
    aliases: Words = ()
    """What people call the system."""
    words: Words = ()
    """What else may be said of it, though other systems share it: "Postgres", "Lambda". Only `check` uses these."""
    properties: dict[str, Property]

    @property
    def in_speech(self) -> dict[str, Property]:
        """Talk is checked against production alone."""
        return {name: prop for name, prop in self.properties.items() if not prop.only_with}


class Registry(Entry):
    """The systems people talk about, and where the truth about each is kept."""

    version: Literal[1]
    systems: dict[str, System]

    def property(self, topic: Topic) -> Property:
        try:
            return self.systems[topic.system].properties[topic.property]
        except KeyError:
            raise NotFound(f"The registry has no property {topic.property} of {topic.system}.") from None

    def topics(self) -> list[Topic]:
        """Everything that has one value: each property, in each scope, for each column."""
        return [
            Topic(system=system_name, property=name, scope=scope, column=column)
            for system_name, system in self.systems.items()
            for name, prop in system.properties.items()
            for scope in prop.scopes_within({})
            for column in list[str | None](prop.columns) or [None]
        ]

    def appconfig_sources(self) -> list[AppConfigSource]:
        """Every AppConfig source and history, with placeholders filled: what an IAM policy must allow."""
        return list(dict.fromkeys(place for place in self._places() if isinstance(place, AppConfigSource)))

    def aws_sources(self) -> list[AwsSource]:
        return list(dict.fromkeys(place for place in self._places() if isinstance(place, AwsSource)))

    def files(self) -> list[str]:
        """Every local file that the registry names: what a deployment must carry along."""
        local = [place for place in self._places() if isinstance(place, FileSource | FileDocument)]
        return sorted({file for place in local for file in (place.file, *getattr(place, "variables", ()))})

    def _places(self) -> Iterator[Source | Document]:
        for system in self.systems.values():
            for prop in system.properties.values():
                places: list[Source | Document | None] = [*prop.sources, prop.history, *prop.documents]
                yield from (place.within(scope) for place in places if place for scope in prop.scopes_within({}))
