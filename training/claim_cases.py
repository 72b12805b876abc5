"""Claim cases and their registries, as FORMAT.md describes them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

import yaml

from domain.drift.registry import Registry, Topic, Value
from domain.drift.values import typed
from domain.errors import BadInput, NotFound
from domain.speech.heard import Heard
from domain.speech.lines import Line, Voice, Whose

DATA = Path(__file__).parent / "data"
START = datetime(2026, 1, 5, 9, tzinfo=UTC)

_SPOKEN = re.compile(r"\d+ (?P<voice>\w+): ?(?P<text>.*)")
_LABEL = re.compile(
    r"(?:\+|- (?P<reason>[a-z-]+)) (?P<line>\d+) (?P<system>[\w-]+)\.(?P<property>[\w-]+)(?P<scope>(?:\[.*?\])*)"
    r" = (?P<value>.+)"
)


@dataclass(frozen=True)
class Label:
    line: int
    topic: Topic
    value: Value
    reason: str | None  # why it is no claim


@dataclass(frozen=True)
class Case:
    kind: str
    registry: Registry
    said: tuple[tuple[str, str], ...]  # each line's voice and text. The voice "" is unknown
    labels: tuple[Label, ...]

    def lines(self) -> tuple[Line, ...]:
        times = (START + timedelta(seconds=5 * n) for n in range(len(self.said)))
        return tuple(
            Line(label=by, spoken_at=at, at=at, heard=Heard(text), voice=Voice(whose=Whose.OTHER) if by else Voice())
            for at, (by, text) in zip(times, self.said, strict=True)
        )


def read_cases(path: Path) -> list[Case]:
    """Raises BadInput at the first case that breaks the format."""
    registry = read_registry(path.with_suffix(".yaml"))
    return [read_case(registry, block) for block in blocks(path)]


def read_registry(path: Path) -> Registry:
    entries = yaml.load(path.read_text(), yaml.BaseLoader)  # "on" is a word here
    return Registry.model_validate(entries | {"version": 1})


def blocks(path: Path) -> list[str]:
    return [block.strip() for block in re.split(r"(?m)^(?==)", path.read_text()) if block.strip()]


def read_case(registry: Registry, block: str) -> Case:
    head, *rows = filter(None, map(str.strip, block.splitlines()))
    said = tuple((match["voice"], match["text"]) for row in rows if (match := _SPOKEN.fullmatch(row)))
    labels = tuple(label for row in rows[len(said) :] for label in _label(registry, row, len(said)))
    return Case(head.lstrip("= "), registry, said, labels)


def _label(registry: Registry, row: str, lines: int) -> Iterator[Label]:
    match = _LABEL.fullmatch(row)
    if not match or not 1 <= int(match["line"]) <= lines:
        raise BadInput(f"not a label: {row}")
    scope = dict(re.findall(r"([\w-]+): ?([\w.-]+)", match["scope"]))
    column = scope.pop("column", None)
    topic = Topic(system=match["system"], property=match["property"], scope=scope, column=column)
    try:
        prop = registry.property(topic)
        value = match["value"] == "true" if prop.type == "column" else typed(prop, match["value"])
    except (BadInput, NotFound):
        if match["reason"]:  # a value that nothing could propose needs no label
            return
        raise BadInput(f"not in the registry: {row}") from None
    yield Label(int(match["line"]) - 1, topic, value, match["reason"])
