"""Talk cut into pieces that are short enough to search and to read, and the window around each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from domain.speech.lines import STRETCH_GAP, Line
from domain.speech.reader import Turn, Who, Window, who

LONGEST_PIECE = 32  # words, as are the next three
BEFORE = 16  # enough for the question that a line answers
REPLY, AFTERTHOUGHT = 7, 14  # "really?", and then "no, I'm joking"
REACH = 2  # pieces on either side


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Piece:
    """A line, or a few sentences of a long one."""

    line: Line
    number: int  # of the line
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.line.heard.text[self.start : self.end]


def pieces(lines: Sequence[Line]) -> list[Piece]:
    return [Piece(line, number, *span) for number, line in enumerate(lines) for span in _spans(line.heard.text)]


def around(talk: Sequence[Piece], at: int, before: int = REACH, after: int = REACH) -> Window:
    """The piece in focus, with the end of what led up to it and the start of what followed."""
    focus = talk[at]
    turns = [Turn(Who.SAME, focus.text)]
    room = BEFORE
    for piece in reversed(talk[max(0, at - before) : at]):
        words = piece.text.split()
        if focus.line.at - piece.line.at >= STRETCH_GAP or (len(turns) > 1 and len(words) > room):
            break
        turns.insert(0, Turn(who(piece.line, focus.line), " ".join(words[-room:])))
        room -= len(words)
    following = [piece for piece in talk[at + 1 : at + 1 + after] if piece.line.at - focus.line.at < STRETCH_GAP]
    # Only the speaker can take a line back, so nothing after their last word matters.
    while following and who(following[-1].line, focus.line) is Who.ANOTHER:
        following.pop()
    for piece in following:
        voice = who(piece.line, focus.line)
        turns.append(Turn(voice, " ".join(piece.text.split()[: REPLY if voice is Who.ANOTHER else AFTERTHOUGHT])))
    return tuple(turns)


def gathered(remarks: Sequence[Piece]) -> Window:
    """Remarks of one voice, without the talk between them."""
    return tuple(Turn(Who.SAME, piece.text) for piece in sorted(remarks, key=lambda each: (each.number, each.start)))


def _spans(text: str) -> Iterator[tuple[int, int]]:
    words = list(re.finditer(r"\S+", text))
    first = 0
    while first < len(words):
        last = min(first + LONGEST_PIECE, len(words)) - 1
        if last < len(words) - 1:
            ends = (n for n in range(last, first + LONGEST_PIECE // 4, -1) if words[n].group()[-1] in ".?!")
            last = next(ends, min(last, (first + len(words)) // 2))
        yield words[first].start(), words[last].end()
        first = last + 1
