"""E-mail addresses, written, spoken, or some of each.

The domain is easy to see, so it is found first. The mailbox is then read leftwards from its "at".
"""

import re
from collections.abc import Iterator

from domain.consent.scrub.digits import is_number
from domain.consent.scrub.lexicon import GLUE, either, vocabulary
from domain.consent.scrub.passage import Found, Passage

_LABEL = r"(?!(?:at|dot|the|and|or)\b)[^\W_][\w-]{0,62}+"
_STOP = r"(?:\.|\n\.|\.\n(?=(?:com|org|net|edu|gov|co)\b))"  # a stop at the end of a line mostly ends a sentence
_DOT = rf"(?:{_STOP}|[,.]?\s{{1,3}}(?:dot|period)\s{{1,3}}|\s?[\[(]dot[\])]\s?)"
_NO_COUNTRY = either("js ts py rb rs go md sh cs tf so to of on or if we he my")  # files' endings, and small words
_COUNTRY = rf"(?!{_NO_COUNTRY})[a-z]{{2}}"
_ENDING = either(f"com org net edu gov mil int dev app info biz xyz tech email {_COUNTRY}")
_PROVIDER = either("g_?mail googlemail hot_?mail outlook yahoo i_?cloud proton_?mail aol fastmail")

_WRITTEN = re.compile(rf"(?<![\w.+%'-])[\w.+%'-]++\n?@\n?{_LABEL}(?:{_STOP}{_LABEL}){{0,6}}(?<!\d)")
_DOMAIN = re.compile(
    rf"""(?:\bat(?:\s(?:sign|symbol|the\srate(?:\sof)?))?,?\s{{1,3}}|@\s?|[\[(]at[\])]\s?)
    (?: {_LABEL}(?:\s(?:and\s)?{_LABEL}){{0,3}}?(?:{_DOT}{_LABEL}){{0,4}}{_DOT}(?:{_ENDING}|example|test|c\so\sm)\b
        (?:\sdot\s[a-z]{{2}}\b|\suk\b)?
      | (?P<provider>{_PROVIDER})\b )""",
    re.VERBOSE | re.IGNORECASE,
)
_JOINERS = vocabulary("dot period underscore dash hyphen plus")
_ANNOUNCED = re.compile(r"\b(?:e ?mail\w*|mail|address|write to|cc|invite)\b")
_BEFORE_A_WEBSITE = GLUE | vocabulary(
    """look looks looked looking available online hosted live lives running up found find docs documentation site
    website page point points pointing pointed work works worked working job account order ordered bought shop is"""
)
MAILBOX_WORDS = 24


def emails(passage: Passage) -> Iterator[Found]:
    for match in _WRITTEN.finditer(passage.text):
        if not match.group().endswith(("@latest", "@next", "@main")):
            yield Found(match.start(), match.end(), "email")
    for match in _DOMAIN.finditer(passage.text):
        last = passage.index_at(match.start()) - 1
        first = _mailbox(passage, last)
        plain = passage[last].gap.isspace() and passage[last - 1].folded not in _JOINERS and len(passage[last].text) > 1
        website = plain and passage[last].folded in _BEFORE_A_WEBSITE
        employer = match["provider"] and plain and passage[last].kind.is_word
        if last >= 0 and not website and not (employer and not _ANNOUNCED.search(passage.before(last, 6))):
            yield Found(passage[first].start, match.end(), "email")


def _mailbox(passage: Passage, last: int) -> int:
    """The first word of the mailbox that ends with word `last`."""
    first = last
    while first > max(0, last - MAILBOX_WORDS):
        word, earlier = passage[first], passage[first - 1]
        if earlier.folded.startswith("'") or (word.gap.strip() not in ("", ".", "_", "-", "+")) or ". " in word.gap:
            break
        joined = not word.gap.isspace() or word.folded in _JOINERS or earlier.folded in _JOINERS
        spelt = len(earlier.text) == 1 or passage.before(first - 1, 2) == "as in"
        spelt = spelt or is_number(earlier) or (is_number(word) and earlier.folded not in GLUE)
        if passage.before(first, 2) == "as in" and len(passage[first - 3].text) == 1:
            first -= 3  # "d as in delta"
            continue
        if not (joined or spelt or not earlier.kind.is_word):
            break
        first -= 1
    # In "her email is blue finch at …", all that follows the "is" belongs to it.
    for start in range(first, max(0, first - 5), -1):
        if passage[start - 1].folded in GLUE:
            sent = passage[start - 1].folded in ("at", "to", "on") and _ANNOUNCED.search(passage.before(start, 6))
            one_line = passage[start].line == passage[first].line
            return start if one_line and (sent or passage[start - 1].folded in ("is", "'s")) else first
    return first
