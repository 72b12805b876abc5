"""Phone, card and identity numbers, in digits or in words.

Theory of operation: take each run of digits, however it is grouped or spoken. If the words before it announce a
personal number, a short run is enough. Otherwise seven digits are, unless the run is plainly something else: an amount,
a date, a version, a count. No checksum is asked for, since a number with one digit misheard still gives someone away.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from domain.consent.scrub.lexicon import GLUE, either, vocabulary
from domain.consent.scrub.passage import Found, Passage, Word
from domain.speech.numbers import CARDINALS, NOUGHTS

UNANNOUNCED_DIGITS = 7
CARD_DIGITS = 13

# A category, the words that announce it, and the fewest digits that then count. The nearest announcement wins.
ANNOUNCEMENTS = (
    ("card", "cvv cvc security_code pin last_(?:four|4) (?:card|visa|amex|account)_(?:\\w+_)?end(?:s|ing)", 3),
    ("card", "card cc visa mastercard amex iban sort_code routing account", 6),
    (
        "identity-number",
        """ssn social national_insurance ni nino passport licen[cs]e nhs medicare medicaid aadhaa?r sin tax tin ein utr
        (?:national|employee|student|patient|member|staff|her|his|my)_id id_number identity policy membership""",
        6,
    ),
    ("phone", "phone telephone mobile cell landline call ring text dial fax whatsapp reach (?:his|her|my)_number", 6),
)
_ANNOUNCEMENTS = [(name, re.compile(rf"\b{either(words)}\b"), least) for name, words, least in ANNOUNCEMENTS]

_THING = either(
    """build ticket issue pr commit version release port order invoice job run request timestamp epoch seed offset row
    line error code revision migration sku isbn batch trace limit max size total count"""
)
_LABELLED = re.compile(rf"\b{_THING}(?: (?:number|no|id|is|was|of|to|at)){{0,2}}$")
UNITS = vocabulary(
    """dollars pounds euros bucks quid yen rupees cents percent thousand million billion k people users customers rows
    records requests messages events items views bytes kb mb gb ms milliseconds seconds minutes hours days weeks months
    years miles km kilometres kilometers metres meters feet times points steps words lines tokens am pm o'clock"""
)
_DAY, _YEAR, _CLOCK = r"[0-3]?\d", r"(?:19|20)\d\d", r"[012]?\d[:.]?[0-5][05]"
_SOMETHING_ELSE = re.compile(
    rf"""(?:{_YEAR}[-.]{_DAY}[-.]{_DAY} | {_DAY}[-.]{_DAY}[-.]{_YEAR} | {_DAY},?\s{_YEAR})(?:,?\s\d\d?)?
    | {_YEAR}(?:\W{{1,3}}{_YEAR})+ | {_CLOCK}\s?[-–]\s?{_CLOCK}
    | \d{{1,3}}(?:,\d{{3}})+(?:\.\d+)? | \d+\.\d+(?:,?\s\d+\.\d+)* | \d{{1,3}}(?:\.\d{{1,3}}){{3}}
    | \d\d?\.\d\d?\.\d+ | [1-9]\d{{0,3}}0000""",
    re.VERBOSE,
)
_CODES = re.compile(
    r"""\b(?: (?P<iban>[a-z]{2}\d\d(?:[a-z0-9]{11,30}|\s[a-z0-9]{4}(?:\s(?=[a-z]{0,3}\d)[a-z0-9]{1,4}){2,7}))
    | (?!(?:at|to|in|on|is|of|or|by)\s)[a-z]{2}\s?\d\d\s?\d\d\s?\d\d\s?[a-d] )\b""",  # a National Insurance number
    re.VERBOSE | re.IGNORECASE,
)
_BETWEEN_GROUPS = re.compile(r"[,.…]?\s{0,3}[-–().]?\s{0,3}")
_REPEATS = {"double": 2, "triple": 3, "treble": 3}
_PAUSES = vocabulary("um uh er erm dash hyphen then and sorry")


def is_number(word: Word) -> bool:
    return word.text.isdecimal() or word.folded in CARDINALS or word.folded in NOUGHTS or word.folded == "hundred"


def numbers(passage: Passage) -> Iterator[Found]:
    for match in _CODES.finditer(passage.text):
        if not match["iban"]:
            yield Found(match.start(), match.end(), "identity-number")
        elif sum(map(str.isdigit, match["iban"])) >= 10 and not re.fullmatch("[0-9a-f]+", match["iban"]):
            yield Found(match.start(), match.end(), "card")
    for first, last in _runs(passage):
        if found := _judged(passage, first, last):
            yield found
        elif passage[first].line != passage[last].line:
            # What ends one line and what begins the next may have nothing to do with each other.
            breaks = [n for n in range(first + 1, last + 1) if passage[n].line != passage[n - 1].line]
            pieces = (_judged(passage, start, end - 1) for start, end in pairwise([first, *breaks, last + 1]))
            yield from filter(None, pieces)


def _runs(passage: Passage) -> Iterator[tuple[int, int]]:
    index = 0
    while index < len(passage.words):
        first, last = index, index - 1
        while True:
            word = passage[index]
            if index > first and not _BETWEEN_GROUPS.fullmatch(word.gap):
                break
            if is_number(word):
                last = index
            elif not (word.folded in _REPEATS or (word.folded in _PAUSES and first <= last >= index - 2)):
                break
            if word.folded == "and" and passage[index + 1].folded != "then":
                break
            index += 1
        if last >= first:
            yield first, last
        index = max(index, first + 1)


def _groups(words: Sequence[Word]) -> list[str]:
    """The digits that each word stands for. "Forty two" is one group."""
    groups: list[str] = []
    earlier = ""
    for word in filter(lambda each: each.folded not in _PAUSES, words):
        if word.folded == "hundred":
            groups.append("00")
        elif is_number(word):
            digits = word.text if word.text.isdecimal() else str(CARDINALS.get(word.folded, 0))
            if CARDINALS.get(earlier, 0) >= 20 and 0 < CARDINALS.get(word.folded, 0) < 10:
                digits = groups.pop()[0] + digits
            groups.append(digits * _REPEATS.get(earlier, 1))
        earlier = word.folded
    return groups


def _judged(passage: Passage, first: int, last: int) -> Found | None:
    start, end = passage[first].start, passage[last].end
    groups = _groups(passage.words[first : last + 1])
    digits = len("".join(groups))
    if digits < 3:
        return None
    amount = passage[last + 1].folded in UNITS and passage[last + 1].gap in ("", " ")
    if (amount or passage[first].gap.endswith(tuple("$£€¥₹"))) and (len(groups) == 1 or digits < 10):
        return None
    plus = passage[first].gap.endswith(("+", "+(")) and digits >= UNANNOUNCED_DIGITS
    labelled = digits < CARD_DIGITS + 2 and _LABELLED.search(passage.before(first, 3))
    category = _announced(passage.before(first, 9), digits)
    if labelled and not (category and passage[first - 1].folded in ("code", "is") and "code" in labelled.group()):
        return None
    if not plus and (_SOMETHING_ELSE.fullmatch(passage.text, start, end) or _is_a_series(groups, bool(category))):
        return None
    if category in ("card", "identity-number"):
        start, end = _with_letters(passage, first, last)
    elif not category and (digits < UNANNOUNCED_DIGITS or _inside_a_word(passage, first, last)):
        return None
    if not category or (category == "phone" and digits > CARD_DIGITS + 1):
        social = [len(group) for group in groups] == [3, 2, 4]
        category = "identity-number" if social else "card" if digits >= CARD_DIGITS and not plus else "phone"
    opening = (
        len(passage[first].gap) - len(passage[first].gap.rstrip("+(")) if plus or ")" in passage[first + 1].gap else 0
    )
    return Found(max(0, start - opening), end, category)


def _announced(before: str, digits: int) -> str | None:
    heard = [
        (m.end(), name) for name, words, least in _ANNOUNCEMENTS if digits >= least for m in words.finditer(before)
    ]
    reach = 16 if digits < 6 else len(before)  # characters; a short number must follow at once
    return max(heard)[1] if heard and len(before) - max(heard)[0] <= reach else None


def _is_a_series(groups: Sequence[str], announced: bool) -> bool:
    """Counting, years, or a list of round numbers."""
    if len(groups) < 3 or any(len(group) > 4 or (len(group) > 1 and group[0] == "0") for group in groups):
        return False
    values = [int(group) for group in groups]
    steps = {later - earlier for earlier, later in pairwise(values)}
    if all(value and value % 5 == 0 for value in values) and min(steps) > 0:
        return True
    years = len(values) % 2 == 0 and set(values[::2]) <= {19, 20} and min(values) > 9
    return not announced and (
        years or steps in ({1}, {-1}) or (min(steps) > 0 and len(values) < 7 and values[0] < 100 > values[-1])
    )


def _inside_a_word(passage: Passage, first: int, last: int) -> bool:
    """As in a commit's hash. "x12" after a phone number is its extension."""
    joined_after = passage[last + 1].gap == "" and passage[last + 1].folded not in ("x", "ext", "'s")
    return first == last and (
        joined_after
        or (
            passage[first].gap == ""
            and len(passage[first - 1].text) > 0
            and passage[first - 2].text.isdecimal()
            and passage[first - 1].gap == ""
        )
    )


def _with_letters(passage: Passage, first: int, last: int) -> tuple[int, int]:
    """A passport's or a licence's letters belong to its number."""

    def letter(word: Word) -> bool:
        return (len(word.text) == 1 and word.folded != "i") or (
            word.text.isupper() and not word.kind.is_word and word.folded not in GLUE
        )

    while first > 0 and (passage[first].gap in ("", "-") or letter(passage[first - 1])):
        first -= 1
    while passage[last + 1].gap in ("", "-") or (passage[last + 1].gap == " " and letter(passage[last + 1])):
        last += 1
    return passage[first].start, passage[last].end
