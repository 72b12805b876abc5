"""Read YAML as people mean it, remembering the line of every entry.

PyYAML parses; the values are built here from its events, because its own loader follows YAML 1.1 (`no` is false,
`4.10` is 4.1, `1:30` is 90), lets a repeated key win silently, and expands aliases without limit.
"""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

import yaml

from domain.drift.faults import Where
from domain.drift.limits import DEEPEST, MOST_VALUES, Allowance, TooLarge
from domain.drift.values import Repeated

_UNSEEN_CAUSES = {
    "\t": "indent with spaces, not tabs",
    "\N{NO-BREAK SPACE}": "there is a no-break space on this line or the one before",
    "```": "remove the Markdown fence",
    "{{": "a template cannot be read until it is rendered",
    "${": "quote a value that holds ${...} inside braces",
}
_PLAIN_TAGS = ("!", "!override")
_NULLS = ("", "~", "null", "Null", "NULL")
_INTEGER = re.compile(r"[-+]?(?:0|[1-9][0-9]{0,30})")
_DECIMAL = re.compile(r"[-+]?(?:0|[1-9][0-9]*)\.[0-9]+")


class BadYaml(ValueError):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


class YamlText:
    """With `as_words`, every value but null is text, and keys that differ only in case are one key.

    A repeated key is then an error too. Otherwise it spoils only its own value.
    """

    def __init__(self, text: str, *, as_words: bool = False) -> None:
        self._as_words = as_words
        self._lines: dict[tuple[str, ...], int] = {}
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._count = 0
        self._events: Iterator[Any] = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        try:
            starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
            self.documents = [value for _ in starts if (value := self._value(next(self._events), ())) is not None]
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line if error.problem_mark else 0
            near = "".join(text.splitlines()[max(line - 1, 0) : line + 1])
            causes = (cause for sign, cause in _UNSEEN_CAUSES.items() if sign in near)
            raise BadYaml(line + 1, "; ".join([str(error.problem), *causes])) from None
        except yaml.YAMLError:
            raise BadYaml(1, "it holds control characters") from None
        try:
            allowance = Allowance()
            for document in self.documents:
                allowance.spend(document)
        except TooLarge as error:
            raise BadYaml(1, str(error)) from None

    def line(self, where: Where) -> int:
        """The line of an entry, or of the nearest one around it."""
        steps = _folded(where)
        return next((self._lines[steps[:n]] for n in range(len(steps), 0, -1) if steps[:n] in self._lines), 1)

    def _value(self, event: Any, where: tuple[str, ...]) -> Any:
        line, before = event.start_mark.line + 1, self._count
        self._lines.setdefault(where, line)
        value: Any
        if len(where) > DEEPEST:
            raise BadYaml(line, f"it is nested more than {DEEPEST} deep")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise BadYaml(line, "an alias refers to no finished anchor")
            value, size = self._anchors[event.anchor]
            self._count += size
        else:
            self._count += 1
            if isinstance(event, yaml.MappingStartEvent):
                value = self._mapping(where)
            elif isinstance(event, yaml.SequenceStartEvent):
                value = [self._value(item, (*where, str(index))) for index, item in enumerate(self._members())]
            else:
                value = self._scalar(event)
            if not self._as_words and (event.tag or "").startswith("!") and event.tag not in _PLAIN_TAGS:
                value = {"Ref" if event.tag == "!Ref" else f"Fn::{event.tag[1:]}": value}  # CloudFormation's long form
            if event.anchor:
                self._anchors[event.anchor] = value, self._count - before
        if self._count > MOST_VALUES:
            raise BadYaml(line, f"it expands to more than {MOST_VALUES:,} values")
        return value

    def _members(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, where: tuple[str, ...]) -> dict[str, Any]:
        bases: list[dict[str, Any]] = []
        own: dict[str, Any] = {}
        seen: dict[str, int] = {}
        for key in self._members():
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarEvent):
                raise BadYaml(line, "a key must be plain text; a {{ template }} cannot be read until it is rendered")
            name = key.value.lower() if self._as_words else key.value
            if name in seen and name != "<<" and self._as_words:
                raise BadYaml(line, f"the key {key.value[:60]} is repeated from line {seen[name]}")
            seen[name] = self._lines[inner := (*where, name.lower())] = line
            value = self._value(next(self._events), inner)
            if name != "<<":
                own[key.value] = value if own.get(key.value, value) == value else Repeated()
                continue
            for base in value if isinstance(value, list) else [value]:
                if not isinstance(base, dict):
                    raise BadYaml(line, "only mappings can be merged with <<")
                bases.append(base)
        return {name: value for entries in (*reversed(bases), own) for name, value in entries.items()}

    def _scalar(self, event: yaml.ScalarEvent) -> Any:
        text = event.value
        if event.style or event.tag:
            return text
        if text in _NULLS:
            return None
        if self._as_words:
            return text
        if text.lower() in ("true", "false"):
            return text.lower() == "true"
        return int(text) if _INTEGER.fullmatch(text) else Decimal(text) if _DECIMAL.fullmatch(text) else text


def _folded(where: Where) -> tuple[str, ...]:
    return tuple(str(step).lower() for step in where)
