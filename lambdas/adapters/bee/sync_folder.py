"""A `bee sync` folder of Markdown, turned back into Bee's JSON. It has no line times."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from domain.errors import BadInput

_FACT_END = re.compile(r" \((?P<time>[^(),]+), id (?P<id>\d+)\)$", re.IGNORECASE)
# A tag may be any words, so brackets that end an untagged fact's own text cannot be told from tags.
_TAGS = re.compile(r" \[(?P<tags>[^\[\]\n]+)\]$")
_HEADING = re.compile(r"#{1,3} +(?P<title>.*)")
_FIELD = re.compile(r"[-*] +(?P<name>[^:]*):(?: +(?P<value>.*))?")
_NOTHING = ("(none)", "(no utterances)")

Placed = tuple[str, dict[str, Any]]
"""Where an item stands, and the item."""


def markdown_files(folder: Path) -> list[Path]:
    """Without the `._` twins that macOS leaves on other file systems."""
    return sorted(
        p for p in folder.rglob("*") if p.suffix.lower() == ".md" and not p.name.startswith(".") and p.is_file()
    )


def read_facts(file: Path) -> Iterator[Placed]:
    confirmed, text, first = False, "", 0
    for number, line in enumerate(_lines(file), 1):
        heading = _HEADING.fullmatch(line)
        if text and (heading or line.startswith(("- ", "* "))):
            yield f"{file}, line {first}", {"text": text}
            text = ""
        if text:
            text += f"\n{line}"
        elif heading:
            confirmed = heading["title"].casefold() == "confirmed"
        elif line.strip() and line[2:].casefold() not in _NOTHING:
            text, first = line.removeprefix("- ").removeprefix("* "), number
        if end := _FACT_END.search(text):
            tagged = _TAGS.search(text := text[: end.start()])
            tags = tagged["tags"].split(", ") if tagged else []
            fact = {"text": text[: tagged.start()] if tagged else text, "tags": tags, "confirmed": confirmed}
            yield f"{file}, line {first}", {**fact, "id": int(end["id"]), "created_at": end["time"].upper()}
            text = ""
    if text:
        yield f"{file}, line {first}", {"text": text}


def read_conversation(file: Path) -> Placed:
    lines = _lines(file)
    titles = [heading["title"].casefold() if (heading := _HEADING.fullmatch(line)) else None for line in lines]
    named = next((re.fullmatch(r"conversation (\d+)", title) for title in titles if title), None)
    if named is None or "transcriptions" not in titles:
        raise BadInput(f"{file} is not a whole conversation as `bee sync` writes it.")
    # A summary may hold headings of its own, so Bee's are the last of their name.
    last = {title: n for n, title in enumerate(titles) if title}
    body = next(n for n, title in enumerate(titles) if title and n > titles.index(named[0]))
    fields = (_FIELD.fullmatch(line) for line in lines[:body])
    raw: dict[str, Any] = {f["name"].casefold(): f["value"].upper() for f in fields if f and f["value"]}
    raw = {name: value for name, value in raw.items() if value != "N/A"}
    start = next((titles.index(title) for title in ("summary", "short summary") if title in titles), None)
    summary = lines[start + 1 : last.get("primary location", last["transcriptions"])] if start else []
    transcriptions = _transcriptions(lines[last["transcriptions"] + 1 :])
    return str(file), {**raw, "id": int(named[1]), "summary": "\n".join(summary), "transcriptions": transcriptions}


def _transcriptions(lines: list[str]) -> list[dict[str, Any]]:
    found: list[dict[str, Any]] = []
    for line in filter(None, lines):
        field = _FIELD.fullmatch(line)
        if line.casefold().startswith("### transcription"):
            found.append({"utterances": []})
        elif not found or line[2:].casefold() in _NOTHING:
            continue
        elif field and field["name"].casefold() == "realtime" and "realtime" not in found[-1]:
            found[-1]["realtime"] = field["value"]
        elif field:
            found[-1]["utterances"].append(
                {"id": len(found[-1]["utterances"]), "speaker": field["name"], "text": field["value"] or ""}
            )
        elif found[-1]["utterances"]:
            found[-1]["utterances"][-1]["text"] += f" {line}"
    return found


def _lines(file: Path) -> list[str]:
    try:
        return [line.strip() for line in file.read_text(encoding="utf-8-sig").split("\n")]
    except UnicodeDecodeError as error:
        raise BadInput(f"{file} is not UTF-8 text (byte {error.start}). Save it as UTF-8.") from None
