"""Sentences about a repository, each with where its answer is, and how well that points at a property."""

import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from domain.drift.draft.keys import words_of
from domain.drift.evidence import Reading
from domain.drift.registry import Property, Topic, Value
from domain.errors import BadInput

_FACTORS = (1, 24, 60, 1000, 1024, 1440, 3600, 60_000, 86_400, 10**6, 2**20, 2**30)  # between units
_PLUMBING = {"enabled", "enable", "value", "variable", "properties", "spec", "resources", "resource", "services"}
_PLUMBING |= {"yaml", "yml", "template", "name", "parameters", "containers", "deployment"}
_LAST_KEY = re.compile(r"([^.]*?)(?:\[\d+\]|\.(?:[eE]nabled|create|[vV]alue))*$")


class Answer(NamedTuple):
    is_true: bool
    where: str  # the file, the key and the true value, in any words


class Case(NamedTuple):
    sentence: str
    answers: tuple[Answer, ...]  # none for prose
    context: Sequence[str] = ()


def cases_in(file: Path) -> list[Case]:
    cases = []
    for number, line in enumerate(file.read_text(encoding="utf-8-sig").splitlines(), 1):
        if row := re.fullmatch(r"([TF])\|([^|]+)\|(.*)", line):
            cases.append(Case(row[2].replace("`", ""), (Answer(row[1] == "T", row[3]),)))
        elif line.strip():
            raise BadInput(f"{file}, line {number}: expected T or F, a sentence and its answer, with | between them.")
    return cases


def pointing(answer: Answer, topic: Topic, prop: Property, readings: Sequence[Reading]) -> float:
    """0 if the answer does not give the property's value and name it, and otherwise more for each part of its path."""
    where, best = answer.where.lower(), 0.0
    words, run_together = set(words_of(answer.where)), re.sub(r"[\W_]", "", where)

    def share(*names: str) -> float:
        wanted = set(words_of(*names)) - _PLUMBING
        said = [word for word in wanted if {word, f"{word}s"} & words or (len(word) > 3 and word in run_together)]
        return len(said) / len(wanted) if wanted else 0

    for reading, source in zip(readings, prop.sources, strict=True):
        file, path, entry, resource = (getattr(source, key, "") or "" for key in ("file", "path", "entry", "resource"))
        if reading.value is None or not _gives(where, prop, reading.value):
            continue
        named = max(share(entry or _LAST_KEY.findall(path)[0]), share(topic.property))
        in_its_file = file.rpartition("/")[2].lower() in where
        is_distinctive = reading.value not in (0, 1, 2, 3)
        if (is_distinctive and (named or in_its_file)) or named >= (1 if isinstance(reading.value, bool) else 0.5):
            whose = 2 * share(path, entry, topic.system, resource) + share(topic.system, resource)
            best = max(best, 1 + 2 * named + in_its_file + 0.5 * (file.lower() in where) + whose)
    return best


def _gives(where: str, prop: Property, value: Value) -> bool:
    if isinstance(value, bool):
        return True
    if isinstance(value, str):
        return re.sub(r"[\W_]", "", value.lower()) in re.sub(r"[\W_]", "", where)
    figures = map(float, re.findall(r"\d+(?:\.\d+)?", where.replace(",", "")))
    factors = _FACTORS[:1] if prop.type == "integer" else _FACTORS
    pairs = (
        pair for figure in figures for each in factors for pair in ((value * each, figure), (value, figure * each))
    )
    return any(math.isclose(one, other, rel_tol=1e-6) for one, other in pairs)
