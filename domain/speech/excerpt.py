"""The few words of a turn that may be quoted."""

import re
from collections.abc import Sequence
from itertools import accumulate

from domain.frozen import Frozen
from domain.speech.heard import Heard
from domain.speech.lines import ConversationId, Line

MOST_WORDS = 25


class Excerpt(Frozen):
    """At most 25 verbatim words from consecutive lines of one voice, with … at a cut end."""

    conversation_id: ConversationId
    lines: tuple[Line, ...]  # just those that the words come from
    heard: Heard

    def has(self, key: str, label: str) -> bool:
        return any((line.key, line.label) == (key, label) for line in self.lines)


def excerpt(conversation_id: ConversationId, lines: Sequence[Line], start: int = 0, end: int | None = None) -> Excerpt:
    """Quote `lines`, joined by a space, keeping the characters from `start` to `end` and what fits around them."""
    words = list(re.finditer(r"\S+", " ".join(line.heard.text for line in lines)))
    first = next((n for n, word in enumerate(words) if word.end() > start), 0)
    wanted = sum(end is None or word.start() < end for word in words[first:])
    lead = max(0, MOST_WORDS - wanted) // 2
    first = max(0, min(first - lead, len(words) - MOST_WORDS))
    kept = words[first : first + MOST_WORDS]
    line_ends = accumulate(len(line.heard.text) + 1 for line in lines)
    touched = [
        line
        for line, line_end in zip(lines, line_ends, strict=True)
        if kept and line_end > kept[0].start() and line_end - len(line.heard.text) - 1 < kept[-1].end()
    ]
    opening, closing = "…" * (first > 0), "…" * (first + MOST_WORDS < len(words))
    text = opening + " ".join(word.group() for word in kept) + closing
    return Excerpt(conversation_id=conversation_id, lines=tuple(touched or lines[:1]), heard=Heard(text))
