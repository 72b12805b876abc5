"""Consecutive lines as one run of words, since a transcriber may end a line anywhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from domain.speech.lines import Line
from domain.speech.words import split_words


@dataclass(frozen=True, slots=True)
class Span:
    """The words of a passage from `start` up to `end`."""

    start: int
    end: int

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    def distance(self, other: "Span") -> int:
        """How many words stand between the two."""
        return max(0, self.start - other.end, other.start - self.end)


class Passage:
    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        self.words = [word for n, line in enumerate(lines) for word in split_words(line.heard.text, n)]
        self.texts = [word.text for word in self.words]

    def word(self, at: int) -> str:
        return self.texts[at] if 0 <= at < len(self.texts) else ""

    def line(self, span: Span) -> int:
        """The line in which the words end."""
        return self.words[span.end - 1].line

    def before(self, at: int) -> str:
        """What stands in the line ahead of a word."""
        word = self.words[at]
        return self.lines[word.line].heard.text[: word.start]

    def follows_is(self, span: Span) -> bool:
        """Whether the words are given as a value, as in "the provider is Mailgun" or "provider: mailgun"."""
        ahead = self.words[span.start - 1 : span.start]
        return any(word.text in ("is", "are", "'s", "to", "uses") or word.after.strip("\n") for word in ahead)

    def pieces(self, span: Span) -> list[tuple[int, int, int]]:
        """For each line that the words touch: its index, and where they start and end in its text."""
        lines = (list(words) for _, words in groupby(self.words[span.start : span.end], lambda word: word.line))
        return [(words[0].line, words[0].start, words[-1].end) for words in lines]

    def said(self, span: Span) -> str:
        return " ".join(self.lines[n].heard.text[start:end] for n, start, end in self.pieces(span))
