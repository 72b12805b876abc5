"""Consecutive lines as one text, so that a rule can read across a line break."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from domain.consent.scrub.lexicon import Kind, fold, kind_of

LATIN = "a-zA-ZÀ-ÖØ-öø-\u02af\u1e00-\u1eff"
# A word ends where the script changes, since Chinese puts no space around "Priya".
_LETTERS = rf"(?:[{LATIN}][{LATIN}\u0300-\u036f]*+|(?:[^\W\d_{LATIN}][\u0300-\u036f]*+)++)"
# "O'Neill" is one word, "Ana's" is two, and so is "don't".
_WORD = re.compile(
    rf"""(?:[odl]['’](?=[^\W\d_]{{3}}))?{_LETTERS}(?:['’](?!(?:s|t|d|m|ll|re|ve)\b){_LETTERS})*+
    | (?<=\w)['’](?:s|t|d|m|ll|re|ve)\b | \d++""",
    re.VERBOSE | re.IGNORECASE,
)


class Found(NamedTuple):
    """Something to remove, by its offsets in the passage."""

    start: int
    end: int
    category: str

    def within(self, start: int, length: int) -> "Found | None":
        """The part of it in one piece of the passage, by its offsets in that piece."""
        first, last = max(self.start - start, 0), min(self.end - start, length)
        return Found(first, last, self.category) if first < last else None

    def moved(self, by: int) -> "Found":
        return Found(self.start + by, self.end + by, self.category)


def line_starts(lines: Sequence[str]) -> list[int]:
    """Where each line begins, once they are joined."""
    return [0, *accumulate(len(line) + 1 for line in lines)][:-1]


class Word:
    __slots__ = ("end", "folded", "gap", "kind", "line", "start", "text")

    def __init__(self, text: str, start: int, gap: str, line: int) -> None:
        self.text, self.start, self.end, self.line = text, start, start + len(text), line
        self.gap = gap  # what stands between the word before and this one
        self.folded = fold(text)
        self.kind: Kind = kind_of(self.folded)

    @property
    def capital(self) -> bool:
        return self.text[:1].isupper()

    @property
    def opens_sentence(self) -> bool:
        return any(mark in self.gap for mark in "\n.?!:“—(") or self.gap.endswith('"')

    @property
    def stands_out(self) -> bool:
        """It has a capital that neither its place in the sentence nor shouting explains."""
        return self.capital and not self.opens_sentence and not self.text.isupper()


_EDGE = Word("", 0, "\n.", -1)


class Passage:
    def __init__(self, lines: Sequence[str]) -> None:
        self.lines = lines
        self.text = "\n".join(lines)
        self.starts = line_starts(lines)
        self.words: list[Word] = []
        for number, (line, start) in enumerate(zip(lines, self.starts, strict=True)):
            for match in _WORD.finditer(line):
                at = start + match.start()
                gap = self.text[self.words[-1].end : at] if self.words else "\n" + self.text[:at]
                self.words.append(Word(match.group(), at, gap, number))
        self._folded = [word.folded for word in self.words]
        # The lines whose writer uses capitals. Even realtime text may have one for "I".
        self.cased = {word.line for word in self.words if word.capital and word.folded != "i"}

    def __getitem__(self, index: int) -> Word:
        """A word, or an empty one beyond either end."""
        return self.words[index] if 0 <= index < len(self.words) else _EDGE

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        for index, folded in enumerate(self._folded):
            places[folded].append(index)
        return places

    def find(self, phrase: Sequence[str]) -> list[int]:
        """The first word of each place where these folded words are said."""
        wanted = list(phrase)
        places = self._places.get(wanted[0], ()) if wanted else ()
        return [first for first in places if self._folded[first : first + len(wanted)] == wanted]

    def index_at(self, offset: int) -> int:
        """The first word that starts at or after an offset."""
        return bisect_left(self.words, offset, key=lambda word: word.start)

    def earlier(self, index: int) -> str:
        """The word before one, unless punctuation or a line break parts them."""
        return "" if self[index].gap.strip(" ") else self[index - 1].folded

    def later(self, index: int) -> str:
        return "" if self[index + 1].gap.strip(" ") else self[index + 1].folded

    def before(self, index: int, count: int) -> str:
        """The `count` words before one, folded and without their punctuation, for a cue to be looked for in."""
        return " ".join(self._folded[max(0, index - count) : index])

    def after(self, index: int, count: int) -> str:
        return " ".join(self._folded[index + 1 : index + 1 + count])

    def since(self, index: int, count: int, lines: int) -> str:
        """As `before`, but from no more than so many `lines` back."""
        start = self.index_at(self.starts[max(0, self[index].line - lines)])
        return self.before(index, min(count, index - start))

    def until(self, index: int, count: int) -> str:
        """As `after`, but only to the end of the line."""
        line = self[index].line
        return " ".join(word.folded for word in self.words[index + 1 : index + 1 + count] if word.line == line)
