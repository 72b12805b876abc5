"""Dates of birth: any date, in digits or in words, with a word such as "born" shortly before or after it."""

import re
from collections.abc import Iterator, Sequence

from domain.consent.scrub.digits import groups_of, is_number
from domain.consent.scrub.lexicon import CALENDAR, UNITS, either, vocabulary
from domain.consent.scrub.passage import Found, Passage, Word

_MONTHS = CALENDAR | vocabulary("jan feb mar apr jun jul aug sep sept oct nov dec")
_ORDINALS = vocabulary(
    """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
    fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth"""
)
_SUFFIXES = vocabulary("st nd rd th")
_JOINERS = vocabulary("of the and in thousand slash dash dot um uh er")
_BETWEEN_PARTS = re.compile(r"[,./-]?\s{0,3}['’]?")

_CUE = either(
    r"dates?_of_birth birth_?date birth_year year_of_birth d_?o_?b born b(?:irth)?_?day turn(?:s|ed|ing)_\d\d_on"
)
_NOT_A_DATE = either("party parties cake present gift card dinner drinks field column picker format validation parser")
_NOBODY = either("idea project company product service startup team language internet web")
_BEFORE = re.compile(rf"\b(?P<thing>{_NOBODY}\s(?:was|is)\s|happy\s)?{_CUE}\b(?!\s{_NOT_A_DATE}\b)(?P<between>.*)")
_EVENT = either("release[ds]? deploy(?:ed)? ship(?:ped|s)? launch meeting deadline moved started joined due since")
_ANOTHER_EVENT = re.compile(rf"\b{_EVENT}\b")
_AFTER = re.compile(
    rf"(?:\S+\s){{0,2}}(?:is|was|'s|as|for)\s(?:\S+\s){{0,4}}{_CUE}\b(?!\s{_NOT_A_DATE}\b)|(?:\S+\s){{0,2}}{_CUE}$"
)
LINES_BACK = 2  # the question, and a word of hesitation


def birth_dates(passage: Passage) -> Iterator[Found]:
    for first, last in _runs(passage):
        if _is_a_date(passage, first, last) and (_is_announced(passage, first) or _is_explained(passage, last)):
            yield Found(passage[first - (passage.earlier(first) == "the")].start, passage[last].end, "birth-date")


def _is_announced(passage: Passage, first: int) -> bool:
    cue = _BEFORE.search(passage.since(first, 14, LINES_BACK))
    return cue is not None and not cue["thing"] and not _ANOTHER_EVENT.search(cue["between"])


def _is_explained(passage: Passage, last: int) -> bool:
    following = passage.until(last, 11) or passage.after(last, 11)
    return bool(_AFTER.match(following))


def _is_a_part(word: Word) -> bool:
    part = word.folded in _MONTHS or word.folded in _ORDINALS or is_number(word)
    return part or (word.folded in _SUFFIXES and not word.gap)


def _runs(passage: Passage) -> Iterator[tuple[int, int]]:
    first = last = -1
    for index, word in enumerate(passage.words):
        part = _is_a_part(word)
        if first >= 0 and not (_BETWEEN_PARTS.fullmatch(word.gap) and (part or word.folded in _JOINERS)):
            yield first, last
            first = -1
        if part:
            first, last = index if first < 0 else first, index
    if first >= 0:
        yield first, last


def _is_a_date(passage: Passage, first: int, last: int) -> bool:
    words: Sequence[Word] = passage.words[first : last + 1]
    if any(word.folded in _MONTHS for word in words):
        return len(words) > 1
    if passage.later(last) in UNITS:
        return False
    groups = groups_of(words)
    digits = "".join(groups)
    year = re.fullmatch(r"(?:19|20)\d\d", digits) or any(word.folded == "thousand" for word in words)
    day_and_month = any(word.gap == "/" or word.folded in _ORDINALS for word in words[1:])
    return bool(year or day_and_month or len(groups) > 2 or len(digits) in (6, 8))
