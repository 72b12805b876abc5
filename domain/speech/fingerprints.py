"""Telling that text is the same, or shares words, without keeping it."""

import hashlib
import re
from collections.abc import Iterable

from domain.speech.lines import Conversation, Line

RUN = 4


def fingerprint(*parts: object) -> str:
    return hashlib.blake2s("\x1f".join(map(str, parts)).encode(errors="replace"), digest_size=8).hexdigest()


def of_lines(lines: Iterable[Line]) -> str:
    """Changes with the words, the labels, and whose the lines are."""
    return fingerprint(
        *(f"{line.key} {line.label} {line.voice.whose} {line.voice.standing} {line.heard.text}" for line in lines)
    )


def echoes(text: str, conversation: Conversation) -> set[int]:
    """The lines, by index, with which `text` shares a run of four words, also across a line break."""
    wanted = _words(text)
    runs = {tuple(wanted[n : n + RUN]) for n in range(len(wanted) - RUN + 1)}
    openings = {run[0] for run in runs}
    spoken = [(word, index) for index, line in enumerate(conversation.lines) for word in _words(line.heard.text)]
    windows = (spoken[n : n + RUN] for n, (word, _) in enumerate(spoken) if word in openings)
    return {index for window in windows if tuple(word for word, _ in window) in runs for _, index in window}


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())
