"""The registry: the systems people talk about, their properties, and where each one's truth is kept."""

from typing import Any, Literal

from domain.frozen import Frozen

Value = bool | int | float | str
Scope = dict[str, str]


class Property(Frozen):
    label: str
    type: str
    unit: str | None = None
    impact: Literal["low", "medium", "high"] = "medium"
    words: tuple[str, ...]
    scopes: dict[str, dict[str, tuple[str, ...]]] = {}
    columns: dict[str, tuple[str, ...]] = {}
    values: dict[str, tuple[str, ...]] = {}  # a text property's known values, and how they are said
    source: Any = None


class System(Frozen):
    label: str
    aliases: tuple[str, ...] = ()
    properties: dict[str, Property]


class Registry(Frozen):
    version: Literal[1]
    systems: dict[str, System]
