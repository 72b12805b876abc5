"""A text value that the registry does not list, known by where it stands or by how it is written."""

import re
from collections.abc import Iterable, Iterator

from domain.drift.hearing.passage import Span
from domain.drift.hearing.scene import Scene

NEAR = 4  # words from a property to its value
SHAPES = (
    # A region: us-east-1, europe-west1.
    re.compile(r"\b[a-z]{2,12}[- ](?:gov-)?(?:(?:north|south)(?:east|west)?|east|west|central)[- ]?\d\b", re.I),
    # An instance type: db.r6g.large, t3 micro, n2-standard-4, Standard_D2s_v5.
    re.compile(
        r"\b(?:(?:db|cache|mq|kafka|ml)[.-])?[a-z]{1,2}\d[a-z]{0,4}[-. ]"
        r"(?:nano|micro|small|medium|\d{0,2}x?large|metal|(?:standard|highmem|highcpu)-\d+)"
        r"(?:\.(?:elastic)?search)?(?=s?\b)"
        r"|\bdb-custom-\d+-\d+\b|\b(?:[a-z]{1,2}_)?standard_[a-z]{1,2}\d+[a-z]{0,4}(?:_v\d)?\b",
        re.I,
    ),
)


def lookalikes(scene: Scene, whole: Span, listed: Iterable[str]) -> Iterator[Span]:
    words = scene.passage.words
    text = scene.passage.lines[words[whole.start].line].heard.text if whole.start < whole.end else ""
    for shape in {shape for value in listed for shape in SHAPES if shape.fullmatch(value)}:
        for found in shape.finditer(text):
            inside = [at for at in range(whole.start, whole.end) if found.start() <= words[at].start < found.end()]
            if inside:
                yield Span(inside[0], inside[-1] + 1)


def is_shaped(listed: Iterable[str]) -> bool:
    """Whether a value has to be written like these, so that no plain word can be one."""
    return any(shape.fullmatch(value) for value in listed for shape in SHAPES)


def is_given_as(scene: Scene, name: Span, namings: Iterable[Span]) -> bool:
    """As in "the provider is Mailgun" and "in session pool mode", where the name is whole."""
    passage = scene.passage
    last = passage.words[name.end - 1]
    ends = bool(last.after) or not passage.words[name.end].is_content
    follows = passage.follows_is(name) and ends and any(0 <= name.start - each.end <= NEAR for each in namings)
    leads = any(each.start == name.end for each in namings) and passage.word(name.start - 1) in ("in", "uses", "on")
    return follows or leads
