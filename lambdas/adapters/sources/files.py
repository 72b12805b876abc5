"""Text from disk, within a limit."""

import json
from pathlib import Path

from domain.errors import BadInput

LARGEST_DOCUMENT = 5 * 2**20


def read_text(path: Path, largest: int = LARGEST_DOCUMENT) -> str:
    content = read_bytes(path, largest)
    return as_text(content, json.detect_encoding(content))  # PowerShell's > writes UTF-16


def read_bytes(path: Path, largest: int = LARGEST_DOCUMENT) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(largest + 1)
    except OSError as error:
        raise BadInput(f"cannot be read ({error.strerror})") from None
    if len(content) > largest:
        raise BadInput(f"larger than the limit of {largest // 2**20} MB")
    return content


def as_text(content: bytes, encoding: str = "utf-8-sig") -> str:
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise BadInput(f"line {line} is not UTF-8; save the file as UTF-8") from None
