"""Telling that text is the same without keeping it."""

import hashlib
from collections.abc import Iterable

from domain.speech.lines import Line


def fingerprint(*parts: object) -> str:
    return hashlib.blake2s("\x1f".join(map(str, parts)).encode(errors="replace"), digest_size=8).hexdigest()


def of_lines(lines: Iterable[Line]) -> str:
    """Changes with the words, the labels, and whose the lines are."""
    return fingerprint(
        *(f"{line.key} {line.label} {line.voice.whose} {line.voice.standing} {line.heard.text}" for line in lines)
    )
