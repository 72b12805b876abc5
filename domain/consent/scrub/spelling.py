"""Names spelled out: "k o w a l s k i", "N-G-U-Y-E-N", "double t", "kilo oscar", "k as in kilo".

The letters are put together and looked up. A name goes, and so does a longer word that nobody knows. An acronym, a
tool or an ordinary word stays. When a name has just been asked for, all but acronyms and tools go.
"""

import re
from collections.abc import Iterator, Set

from domain.consent.scrub.acronyms import is_acronyms
from domain.consent.scrub.lexicon import Kind, either, kind_of, vocabulary
from domain.consent.scrub.passage import Found, Passage

NATO = vocabulary(
    """alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike november oscar papa
    quebec romeo sierra tango uniform victor whiskey whisky xray yankee zulu"""
)
_BETWEEN_LETTERS = re.compile(r"[-–,.…'’]{0,3}\s{0,3}|\s[-–]\s")
_PAUSES = vocabulary("um uh er erm then and yeah yep okay mhm sorry dash hyphen apostrophe space capital small")
_A_NAME_IS_DUE = re.compile(
    rf"\b{either('surname (?:my|your|his|her|their|s|first|last|middle|maiden|family|full)_name mrs? dr')}\b"
)
_SPELLS = re.compile(r"\b(?:spell\w*|spelt|name)\b")
_ALPHABET = "abcdefghijklmnopqrstuvwxyz"


def spelled_names(passage: Passage, stay: Set[str], go: Set[str]) -> Iterator[Found]:
    for first, last, letters in _runs(passage):
        # An "a" before or an "I" after may be a word of the sentence.
        readings = {letters, letters.removeprefix("a"), letters.removesuffix("i")}
        if readings & go or (not readings & stay and _is_a_name(passage, first, last, letters, readings)):
            yield Found(passage[first].start, passage[last].end, "spelled-name")


def _is_a_name(passage: Passage, first: int, last: int, letters: str, readings: set[str]) -> bool:
    around = f"{passage.before(first, 12)} {passage.after(last, 4)}"
    kinds = {kind_of(reading) for reading in readings if len(reading) > 2}
    due = bool(_A_NAME_IS_DUE.search(around))
    if due and (kind_of(letters).is_name or len(letters) > 4):
        return True
    if is_acronyms(letters) or letters in _ALPHABET:
        return False
    if due or kinds & {Kind.GIVEN, Kind.FAMILY, Kind.GIVEN_OR_WORD, Kind.FAMILY_OR_WORD}:
        return True
    if kind_of(letters) in (Kind.WORD, Kind.PRODUCT):
        return False
    with_care = last - first >= 2 * len(letters) or passage[first].folded in NATO or _SPELLS.search(around)
    sayable = re.search("[aeiouy]", letters) and len(letters) >= (3 if with_care else 5)
    return bool(sayable or (with_care and len(letters) > 3))


def _runs(passage: Passage) -> Iterator[tuple[int, int, str]]:
    """The first and last word of each run of two letters or more, and the letters."""
    first = 0
    while first < len(passage.words):
        if not _letters_at(passage, first)[0]:
            first += 1
            continue
        letters, index, last = "", first, first
        while index == first or _BETWEEN_LETTERS.fullmatch(passage[index].gap):
            more, length = _letters_at(passage, index)
            if more:
                letters, last = letters + more, index + length - 1
            elif not (letters and passage[index].folded in _PAUSES and index - last <= 2):
                break
            index += length
        # Two words of the alphabet are as likely to be "Mike and Oscar".
        if len(letters) > (2 if passage[first].folded in NATO else 1) and last > first:
            yield first, last, letters
        first = last + 1


def _letters_at(passage: Passage, index: int) -> tuple[str, int]:
    """The letters that are said at a word, and how many words say them."""
    word = passage[index].folded
    if word in NATO:
        return word[0], 1
    if word in ("double", "triple") and _is_a_letter(passage, index + 1):
        return passage[index + 1].folded * (2 if word == "double" else 3), 2
    if not _is_a_letter(passage, index):
        return "", 1
    for link in ("as in", "like in", "is for", "for", "like", "as"):
        length = link.count(" ") + 1
        if passage.after(index, length) == link and passage[index + length + 1].folded.startswith(word):
            return word, length + 2
    return word, 2 if (word, passage[index + 1].folded) == ("x", "ray") else 1


def _is_a_letter(passage: Passage, index: int) -> bool:
    """Not the "s" of "S3", nor the "I" of "I'm"."""
    word = passage[index]
    if word.folded == "i" and passage.later(index) in ("think", "believe", "guess", "said", "mean"):
        return False
    return len(word.text) == 1 and word.folded in _ALPHABET and bool(word.gap and passage[index + 1].gap)
