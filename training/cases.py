"""Reading the conversations and pairs of facts that FORMAT.md describes."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

DATA = Path(__file__).with_name("data")
HELD_OUT = 10  # one case in so many is for development, and is never trained on
LINE = re.compile(r"\d+ (\w+): ?(.*)")
FACT = re.compile(r"([+-]) ([\w-]+)([\d, ]*)\| *(.+)")

Case = TypeVar("Case")


class LabelledFact(NamedTuple):
    true: bool
    kind: str
    lines: tuple[int, ...]  # from 0
    text: str


class Talk(NamedTuple):
    summary: str
    lines: list[tuple[str, str]]  # speaker, text
    facts: list[LabelledFact]


class Pair(NamedTuple):
    kind: str
    older: str
    newer: str


def blocks(file: Path) -> Iterator[list[str]]:
    for block in re.split(r"^=", file.read_text(), flags=re.MULTILINE)[1:]:
        yield [row.strip() for row in block.rstrip().split("\n")]


def talks(file: Path) -> list[Talk]:
    found = []
    for summary, *rows in blocks(file):
        lines = [(hit[1], hit[2]) for row in rows if (hit := LINE.fullmatch(row))]
        facts = [
            LabelledFact(hit[1] == "+", hit[2], tuple(int(n) - 1 for n in re.findall(r"\d+", hit[3])), hit[4])
            for row in rows
            if (hit := FACT.fullmatch(row))
        ]
        found.append(Talk(summary, lines, [fact for fact in facts if all(0 <= n < len(lines) for n in fact.lines)]))
    return found


def pairs(file: Path) -> list[Pair]:
    rows = (row.split("|") for row in file.read_text().splitlines())
    return [Pair(*map(str.strip, row)) for row in rows if len(row) == len(Pair._fields)]


def split(cases: list[Case], development: bool) -> list[Case]:
    return [case for n, case in enumerate(cases, 1) if (n % HELD_OUT == 0) == development]
