"""Digits as people read them out: in groups, with "double", "oh" and pauses for breath."""

import re
from collections.abc import Iterator, Sequence

from domain.consent.scrub.lexicon import vocabulary
from domain.consent.scrub.passage import Passage, Word
from domain.speech.numbers import CARDINALS, NOUGHTS

_BETWEEN_GROUPS = re.compile(r"(?:[,.…]|\.\.\.)?\s{0,3}[-–().]?\s{0,3}")
_REPEATS = {"double": 2, "triple": 3, "treble": 3}
_PAUSES = vocabulary("um uh er erm dash hyphen then sorry yeah yep okay mhm")


def is_number(word: Word) -> bool:
    return word.text.isdecimal() or word.folded in CARDINALS or word.folded in NOUGHTS or word.folded == "hundred"


def runs(passage: Passage) -> Iterator[tuple[int, int]]:
    """The first and last word of each run. A listener's "yeah" between two groups does not end it."""
    first = last = -1
    for index, word in enumerate(passage.words):
        digits = is_number(word) or (word.folded in _REPEATS and is_number(passage[index + 1]))
        pause = word.folded in _PAUSES or (word.folded == "and" and passage[index + 1].folded == "then")
        if first >= 0 and not (_BETWEEN_GROUPS.fullmatch(word.gap) and (digits or (pause and index - last <= 2))):
            yield first, last
            first = -1
        if digits:
            first, last = index if first < 0 else first, index
    if first >= 0:
        yield first, last


def groups_of(words: Sequence[Word]) -> list[str]:
    """The digits that the words stand for. "Forty two" is one group, and so is "eight hundred"."""
    groups: list[str] = []
    earlier = ""
    for word in words:
        if word.folded == "hundred":
            groups.append((groups.pop() if groups else "1") + "00")
        elif is_number(word):
            digits = word.text if word.text.isdecimal() else str(CARDINALS.get(word.folded, 0))
            if CARDINALS.get(earlier, 0) >= 20 and 0 < CARDINALS.get(word.folded, 0) < 10:
                digits = groups.pop()[0] + digits
            groups.append(digits * _REPEATS.get(earlier, 1))
        earlier = word.folded
    return groups
