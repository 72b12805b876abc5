"""Phone, card and identity numbers, in digits or in words.

Theory of operation: take each run of digits, however it is grouped or spoken. If the words before it announce a
personal number, a short run is enough. Otherwise seven digits are, unless the run is plainly something else: an amount,
a date, a version, a count. No checksum is asked for, since a number with one digit misheard still gives someone away.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from domain.consent.scrub.digits import groups_of, runs
from domain.consent.scrub.lexicon import UNITS, either
from domain.consent.scrub.passage import Found, Passage, Word

PHONE_DIGITS, CARD_DIGITS = 7, 13

# A category, the fewest digits that count once it is announced, and the words that do so. The nearest wins.
ANNOUNCEMENTS = (
    (
        "card",
        3,
        r"""c_?v_?[vc] security_code pin last_(?:four|4) (?:digits|numbers|code)_on_the_back
        (?:card|visa|amex|account)_(?:\w+_)?end(?:s|ing) one_end(?:s|ing)""",
    ),
    ("card", 6, "card cc visa mastercard amex iban sort_code routing account"),
    (
        "identity-number",
        6,
        """ssn social national_insurance ni nino passport licen[cs]e nhs medicare medicaid aadhaa?r sin tax tin ein utr
        (?:national|employee|student|patient|member|staff|her|his|my)_id id_number identity policy membership""",
    ),
    (
        "phone",
        6,
        """phone telephone mobile cell landline call ring text dial fax whatsapp reach
        (?:his|her|my|our|your|their|the|s)_number""",
    ),
    ("phone", 3, "extension(?:_is)?$ ext$"),
)
_ANNOUNCEMENTS = [(name, least, re.compile(rf"\b{either(words)}\b")) for name, least, words in ANNOUNCEMENTS]

_THING = either(
    """build ticket issue pr commit version release port order invoice job run request timestamp epoch seed offset row
    line error revision migration sku isbn batch trace limit max size total count block"""
)
_OF_A_THING = re.compile(rf"\b{_THING}(?: (?:number|no|id|is|was|of|to|at)){{0,2}}$")
_SCORES = re.compile(r"\bscores? (?:is|are|was|were)$")
_DAY, _YEAR, _CLOCK = r"[0-3]?\d", r"(?:19|20)\d\d", r"[012]?\d[:.]?[0-5][05]"
_SOMETHING_ELSE = re.compile(
    rf"""(?:{_YEAR}[-.]{_DAY}[-.]{_DAY} | {_DAY}[-.]{_DAY}[-.]{_YEAR} | {_DAY},?\s{_YEAR})(?:,?\s\d\d?)?
    | {_YEAR}(?:\W{{1,6}}{_YEAR})+ | {_CLOCK}\s?[-–]\s?{_CLOCK}
    | (?:\d{{1,3}}\W{{2,4}})?(?:\d{{1,3}}(?:,\d{{3}})++(?:\.\d+)?(?:,?\s|$))+
    | (?:\d+\.\d+(?:,?\s|$))+ | [1-9]\d{{0,3}}0{{4,}}
    | \d{{1,3}}(?:\.\d{{1,3}}){{3}} | \d\d?\.\d\d?\.\d+""",  # dates; years and hours; amounts; hosts and versions
    re.VERBOSE,
)
_IBAN = re.compile(
    r"\b(?![a-f\d]{15})[a-z]{2}\d\d(?:[a-z\d]{11,30}|\s[a-z\d]{4}(?:\s(?=[a-z]{0,3}\d)[a-z\d]{1,4}){2,7})\b", re.I
)
_CODE = re.compile(r"(?<![\w-])[a-z\d][a-z\d-]{5,30}+", re.I)
_NATIONAL_INSURANCE = re.compile(r"\b(?!(?:at|to|in|on|is|of|or|by)\s)[a-z]{2}(?:\s?\d\d){3}\s?[a-d]\b", re.I)


def numbers(passage: Passage) -> Iterator[Found]:
    yield from (Found(*match.span(), "card") for match in _IBAN.finditer(passage.text))
    yield from (Found(*match.span(), "identity-number") for match in _NATIONAL_INSURANCE.finditer(passage.text))
    for match in _CODE.finditer(passage.text):
        digits = sum(map(str.isdigit, match.group()))
        if 4 <= digits < len(match.group().replace("-", "")):
            first = passage.index_at(match.start())
            if _announced(passage.before(first, 5), len(match.group())) == "identity-number":
                yield Found(*match.span(), "identity-number")
    for first, last in runs(passage):
        breaks = [n for n in range(first + 1, last + 1) if passage[n].line != passage[n - 1].line]
        pieces = set(pairwise([first, *breaks, last + 1]))
        # What ends one line and what begins the next may be unrelated: a whole phone number needs no neighbour.
        lengths = [len("".join(groups_of(passage.words[start:end]))) for start, end in pieces]
        if not {10, 11} & set(lengths) or sum(lengths) > CARD_DIGITS + 1:
            pieces.add((first, last + 1))
        for start, end in pieces:
            if category := _category(passage, start, end - 1):
                yield Found(*_extent(passage, start, end - 1, category), category)


def _category(passage: Passage, first: int, last: int) -> str | None:
    groups = groups_of(passage.words[first : last + 1])
    digits = len("".join(groups))
    if digits < 3 or (_is_an_amount(passage, first, last) and (len(groups) == 1 or digits < 10)):
        return None
    if passage[first].gap.endswith(("+", "+(")) and digits >= PHONE_DIGITS:
        return "phone"
    announced = _announced(passage.before(first, 9), digits)
    if _SOMETHING_ELSE.fullmatch(passage.text, passage[first].start, passage[last].end):
        return None
    if announced and not (announced == "phone" and (digits > CARD_DIGITS + 1 or _is_round(groups))):
        return announced
    if digits < PHONE_DIGITS or _is_round(groups) or _is_a_series(groups):
        return None
    if _SCORES.search(passage.before(first, 2)) or (len(groups) == 1 and _is_a_label(passage, first, digits)):
        return None
    if [len(group) for group in groups] == [3, 2, 4]:
        return "identity-number"
    return "card" if digits >= CARD_DIGITS else "phone"


def _announced(before: str, digits: int) -> str | None:
    heard = [
        (match.end(), name)
        for name, least, words in _ANNOUNCEMENTS
        for match in words.finditer(before)
        if digits >= least and (digits >= 6 or len(before[match.end() :].split()) <= 4)
    ]
    return max(heard)[1] if heard else None


def _is_an_amount(passage: Passage, first: int, last: int) -> bool:
    unit = passage[last + 1].folded in UNITS and passage[last + 1].gap in ("", " ")
    return unit or passage[first].gap.endswith(tuple("$£€¥₹"))


def _is_a_label(passage: Passage, index: int, digits: int) -> bool:
    """A build's or an order's number, or part of a commit's hash."""
    in_a_hash = any(
        not passage[index + (step > 0)].gap and re.fullmatch("[a-f]+", passage[index + step].text) for step in (-1, 1)
    )
    local_phone = passage[index].text.startswith("0") and digits in (10, 11)
    return in_a_hash or (
        digits <= CARD_DIGITS and not local_phone and bool(_OF_A_THING.search(passage.before(index, 3)))
    )


def _is_round(groups: Sequence[str]) -> bool:
    """As in "ten fifteen twenty thirty"."""
    if len(groups) < 2 or not all(re.fullmatch(r"(?:[1-9]\d{0,3})?[05]", group) for group in groups):
        return False
    return all(int(earlier) < int(later) for earlier, later in pairwise(groups))


def _is_a_series(groups: Sequence[str]) -> bool:
    """Counting, or spoken years."""
    if len(groups) < 3 or any(len(group) > 4 for group in groups):
        return False
    values = [int(group) for group in groups]
    years = len(values) % 2 == 0 and set(values[::2]) <= {19, 20} and min(values) > 9
    return years or {later - earlier for earlier, later in pairwise(values)} in ({1}, {-1})


def _extent(passage: Passage, first: int, last: int, category: str) -> tuple[int, int]:
    """With a phone number's "+" or bracket, or a passport's letters."""

    def is_letters(word: Word) -> bool:
        return (len(word.text) == 1 and word.folded != "i") or (len(word.text) == 2 and not word.kind.is_word)

    if category == "phone":
        first -= passage[first - 1].folded == "plus"
        gap = passage[first].gap
        opening = len(gap) - len(gap.rstrip("+(" if ")" in passage[first + 1].gap else "+"))
        return max(0, passage[first].start - opening), passage[last].end
    spelt = category == "identity-number"
    while passage[first].gap in ("", "-") or (spelt and passage[first].gap == " " and is_letters(passage[first - 1])):
        first -= 1
    while passage[last + 1].gap in ("", "-") or (
        spelt and passage[last + 1].gap == " " and is_letters(passage[last + 1])
    ):
        last += 1
    return passage[first].start, passage[last].end
