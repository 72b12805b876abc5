"""Numbers as people say them and as a transcriber writes them.

A run of words may be read as an amount, as a dotted version, or as both: "four twelve" is 412 or 4.12, and "4.13.0"
is no amount at all. Both readings are kept, since only the listener knows which is meant. Vague words ("a couple",
"a few hundred", "four point something") never become a value.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from text_to_num import text2num

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_LARGER = "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"
CARDINALS = {word: int(text2num(word, "en")) for word in f"{_SMALL} {_LARGER}".split()}
SCALES = {"dozen": 12, "hundred": 100, "k": 1000, "thousand": 1000, "million": 10**6, "billion": 10**9}
FRACTIONS = {"half": 0.5, "quarter": 0.25, "quarters": 0.25, "fifth": 0.2, "tenth": 0.1}
POINTS = {"point", "dot"}
NOUGHTS = {"oh", "o", "nought"}
VAGUE = {"few", "couple", "several", "many"}
OPENERS = frozenset({*CARDINALS, *SCALES, *FRACTIONS, *NOUGHTS, "point", "a"} - {"k", "quarters"})

LONGEST_CARDINAL = 24  # words
DIGITS = re.compile(r"[0-9]{1,15}(?:\.[0-9]{1,15})*")
THOUSANDS = re.compile(r"[0-9]{1,3}(?:,[0-9]{3}){1,4}(?:\.[0-9]{1,15})?")
WORD = re.compile(r"[0-9]+(?:[.,][0-9]+)*|[^\W\d_]+")


@dataclass(frozen=True, slots=True, repr=False)
class Number:
    """The words from `start` up to `end`. With neither reading, they only sound like a number."""

    start: int
    end: int
    value: int | float | None
    dotted: str | None = None


def whole(value: float) -> int | float:
    """An int where the value is one, without the noise of binary fractions."""
    rounded = round(value, 9)
    return int(rounded) if rounded == int(rounded) else rounded


def numbers_in(text: str) -> list[int | float]:
    """Every exact amount in the text, in order."""
    return [number.value for number in read_numbers(WORD.findall(text.casefold())) if number.value is not None]


def read_numbers(words: Sequence[str]) -> list[Number]:
    """The numbers among lower-case words. Put a mark such as "," between words that must not be read together."""
    found: list[Number] = []
    for at, word in enumerate(words):
        if (word in OPENERS or word[:1].isdigit()) and not (found and at < found[-1].end):
            number = _fraction(words, at) or _number(words, at)
            if number and word in SCALES and VAGUE.intersection(words[max(0, at - 2) : at]):
                number = Number(at, number.end, None)
            if number:
                found.append(number)
    return found


def _word(words: Sequence[str], at: int) -> str:
    return words[at] if at < len(words) else ""


def _group(words: Sequence[str], at: int) -> tuple[str, int] | None:
    """The digits of the longest plain cardinal here, and where it ends."""
    word = _word(words, at)
    if DIGITS.fullmatch(word) or THOUSANDS.fullmatch(word):
        return word.replace(",", ""), at + 1
    if word == "a" and _word(words, at + 1) in SCALES.keys() - {"k"}:
        at += 1
    if _word(words, at) == "dozen":
        return "12", at + 1
    end = at
    while end - at < LONGEST_CARDINAL and _continues_cardinal(words, end, first=end == at):
        end += 1
    for stop in range(end, at, -1):
        if words[stop - 1] != "and" and (words[at] != "zero" or stop == at + 1):
            try:
                return str(text2num(" ".join(words[at:stop]), "en")), stop
            except ValueError:
                continue
    return None


def _continues_cardinal(words: Sequence[str], at: int, *, first: bool) -> bool:
    word = _word(words, at)
    if word == "and":
        return not first and words[at - 1] in SCALES
    return word in CARDINALS or (word in SCALES and word not in ("k", "dozen"))


def _decimals(words: Sequence[str], at: int) -> tuple[str, int]:
    """What follows a point: "twelve", "oh five", "two five"."""
    digits = ""
    while True:
        word = _word(words, at)
        single = word in NOUGHTS or CARDINALS.get(word, 10) < 10
        if single:
            digits, at = digits + str(CARDINALS.get(word, 0)), at + 1
        elif not digits and word not in SCALES and word != "a" and (group := _group(words, at)):
            return group
        else:
            return digits, at


def _number(words: Sequence[str], start: int) -> Number | None:
    if words[start] == "point" or (words[start] in NOUGHTS and _word(words, start + 1) in POINTS):
        # "At some point five pods…" holds no decimal.
        if words[start] == "point" and start and words[start - 1] in ("some", "this", "that", "one", "the", "which"):
            return None
        digits, end = "0", start + (words[start] != "point")
        if not _decimals(words, end + 1)[0]:
            return None
    elif group := _group(words, start):
        digits, end = group
    else:
        return None
    while _word(words, end) in POINTS:
        if _word(words, end + 1) in ("something", "x", "whatever"):
            return Number(start, end + 2, None)
        decimals, after = _decimals(words, end + 1)
        if not decimals:
            break
        digits, end = f"{digits}.{decimals}", after
    if not DIGITS.fullmatch(digits):
        return Number(start, end, None)
    if digits.count(".") > 1:
        return Number(start, end, None, digits)
    return _paired(words, start, end, digits) or _scaled(words, start, end, digits)


def _paired(words: Sequence[str], start: int, end: int, digits: str) -> Number | None:
    """Groups said with nothing between them: "two fifty six", "four thirteen two", or a guess, "three four"."""
    if not digits.isdigit() or int(digits) > 99 or words[start] not in CARDINALS:
        return None
    groups = [digits]
    while len(groups) < 4:
        if _word(words, end) in NOUGHTS:
            groups, end = [*groups, "0"], end + 1
        elif _word(words, end) in CARDINALS and (group := _group(words, end)):
            groups, end = [*groups, group[0]], group[1]
        else:
            break
    if len(groups) == 1 or groups[1:] == ["0"]:
        return None
    joined = int("".join(groups))
    hundreds = len(digits) == 1 and len(str(joined)) == 3 and joined != 510 and (len(groups) == 2 or groups[1] == "0")
    power_of_two = joined > 1000 and joined.bit_count() == 1
    is_port = start > 0 and words[start - 1] == "port"  # "port eighty eighty"
    return Number(start, end, joined if hundreds or power_of_two or is_port else None, ".".join(groups))


def _scaled(words: Sequence[str], start: int, end: int, digits: str) -> Number:
    value, plain = float(digits), end
    if _word(words, end) == "quarters":
        value, end = value / 4, end + 1
    elif tuple(words[end : end + 2]) == ("and", "a") and _word(words, end + 2) in ("half", "quarter"):
        value, end = value + FRACTIONS[words[end + 2]], end + 3
    if _word(words, end) in SCALES:
        value, end = value * SCALES[words[end]], end + 1
    return Number(start, end, whole(value), digits if end == plain else None)


def _fraction(words: Sequence[str], start: int) -> Number | None:
    """A share, alone or of a round number: "a quarter", "half a million"."""
    at = start + (words[start] == "a")
    word, has_article, has_of = _word(words, at), at > start, _word(words, at + 1) == "of"
    # "Next quarter", "a fifth try" and "the tenth of May" are no shares.
    is_share = word == "half" or ((has_article or has_of) if word == "quarter" else (has_article and has_of))
    if word not in FRACTIONS or not is_share:
        return None
    share, end = FRACTIONS[words[at]], at + 1
    scale = end + (_word(words, end) == "of")
    if _word(words, scale) == "a" and _word(words, scale + 1) in SCALES:
        return Number(start, scale + 2, whole(share * SCALES[words[scale + 1]]))
    return Number(start, end, share)
