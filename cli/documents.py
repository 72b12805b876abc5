"""The sentences of Markdown and text files, each with its line and with what it stands under."""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from domain.errors import BadInput

LARGEST = 5 * 2**20
LONGEST_SENTENCE = 2000
SUFFIXES = (".md", ".markdown", ".mdx", ".txt", ".rst")
_SENTENCE = re.compile(r"\S.*?(?:(?<!\be\.g)(?<!\bi\.e)[.!?]+(?=\s|$)|\Z|(?=\n[\w ]{1,40}: )|(?=\n\n))", re.S)
_NOT_NOW = re.compile(r"\b(change ?log|history|release notes|staging|dev|development|locally|sandbox)\b", re.I)
_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.S)
_OF_A_SETTING = ("value", "current", "production", "prod", "setting")  # headings of a column that need no saying
_OF_NO_VALUE = re.compile(r"default|v?\d[\d.x]*|example|notes?|description|comments?|owner|why|type|required", re.I)


class Sentence(NamedTuple):
    file: str
    line: int
    text: str
    context: list[str]  # the sentence before it and the headings above it, the nearest first


def sentences_in(paths: Sequence[str]) -> list[Sentence]:
    return [each for name in _files(paths) for each in _sentences(name, _read(name))]


def _files(paths: Sequence[str]) -> Iterator[str]:
    for given in dict.fromkeys(paths):
        if given == "-" or not Path(given).is_dir():
            yield given
            continue
        inside = (path for path in sorted(Path(given).rglob("*")) if path.suffix.lower() in SUFFIXES and path.is_file())
        hidden = re.compile(r"\..+|node_modules")
        if not (found := [path for path in inside if not any(map(hidden.fullmatch, path.relative_to(given).parts))]):
            raise BadInput(f"{given} holds no Markdown or text file.")
        yield from (path.as_posix() for path in found)


def _read(name: str) -> str:
    try:
        content = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    except OSError as error:
        raise BadInput(f"{name} cannot be read ({error.strerror}).") from None
    text = content[:LARGEST].decode(json.detect_encoding(content), errors="replace")
    if len(content) > LARGEST or "\0" in text:
        raise BadInput(f"{name} is not a text file of up to {LARGEST // 2**20} MB.")
    return _FRONT_MATTER.sub(lambda matter: "\n" * matter[0].count("\n"), text.replace("\r\n", "\n"))


def _sentences(file: str, text: str) -> Iterator[Sentence]:
    """Code blocks are examples, and claim nothing. In plain text, an indented line is no code block."""
    parser = MarkdownIt().enable(["table", "strikethrough"])
    tokens = (parser if file.lower().endswith(SUFFIXES[:3]) else parser.disable("code")).parse(text)
    headings: dict[str, str] = {}
    columns: list[str] = []
    row: list[str] = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.type == "table_open":
            columns = []
        elif token.type == "tr_open":
            row = []
        if token.type != "inline" or before is None or token.map is None:
            continue
        said, line, above = _plain(token), token.map[0] + 1, list(reversed(headings.values()))
        if before.type == "heading_open":
            headings = {level: each for level, each in headings.items() if level < before.tag} | {before.tag: said}
        elif before.type == "th_open":
            columns.append(said)
        elif any(map(_NOT_NOW.search, above)) or "{{" in said:  # a template is code
            continue
        elif before.type == "td_open":
            row.append(said)
            yield from (Sentence(file, line, each, above) for each in _cell(columns, row))
        else:
            for found in _SENTENCE.finditer(said):
                sentence = " ".join(found[0].split())[:LONGEST_SENTENCE]
                yield Sentence(file, line + said.count("\n", 0, found.start()), sentence, above)
                above = [sentence, *reversed(headings.values())]


def _cell(columns: list[str], row: list[str]) -> Iterator[str]:
    """The row's last cell so far, as a sentence: "cart memory limit is 128Mi"."""
    column = columns[len(row) - 1]
    if len(row) > 1 and row[-1] and not _NOT_NOW.search(column) and not _OF_NO_VALUE.fullmatch(column):
        is_value = column.lower() in _OF_A_SETTING
        yield f"{' '.join(row[:-1][:2]) if is_value else f'{row[0]} {column}'} is {row[-1]}"[:LONGEST_SENTENCE]


def _plain(inline: Token) -> str:
    parts, struck = [], 0
    for token in inline.children or ():
        struck += {"s_open": 1, "s_close": -1}.get(token.type, 0)
        if token.type in ("softbreak", "hardbreak"):
            parts.append("\n")
        elif token.type in ("text", "code_inline") and not struck:
            parts.append(token.content)
    return "".join(parts)
