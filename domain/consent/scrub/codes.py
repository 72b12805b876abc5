"""Short codes that open something: a door, a safe, an account. Only the words before or after tell them from counts."""

import re
from collections.abc import Iterator

from domain.consent.scrub.digits import groups_of, runs
from domain.consent.scrub.lexicon import UNITS, either
from domain.consent.scrub.passage import Found, Passage

_LOCK = either(
    """doors? gates? alarm safe lock_?box key_?box key_?safe key_?pad padlock lock locker garage entry entrance
    building buzzer intercom shed voicemail"""
)
_PURPOSE = either(
    """access unlock one_time verification verify confirmation authentication authenticator auth login sign_in recovery
    backup reset activation sms (?:two|2)_(?:factor|fa|step) mfa (?:four|six|4|6)_digit"""
)
_CODE = rf"""(?:(?:{_LOCK}|{_PURPOSE})\s(?:codes?|combination|combo) | t?otp | pass\s?code | one\stime\spassword
    | (?:code|combination|combo)\s(?:for|to|on|of|at)\s(?:\S+\s){{0,4}}?(?:{_LOCK}|get\sin(?:to)?|house|flat|office)
    | code\s(?:\S+\s){{0,3}}?(?:texted|sent\s(?:you|me)) | (?:texted|sent)\s(?:\S+\s){{0,3}}?code
    | (?:disarm|unlock|open|arm)\s(?:\S+\s){{0,2}}{_LOCK}\s(?:\S+\s){{0,2}}?
        (?:press|enter|type|use|dial|with)
    | key\s?pad | lock\s?box | key\s?safe | padlock | authenticator | (?:2|two)\sfa )"""
_PIN = r"(?:(?<!\bi\s)(?<!\bwe\s)(?<!\bto\s)(?:pin|p\si\sn)(?!\s(?:the|it|that|this|them|to|down)\b))"
_CUE = re.compile(rf"\b(?:(?P<pin>{_PIN})|{_CODE})\b", re.VERBOSE)
# These mean a code only when the number follows at once.
_HINT = re.compile(
    rf"""\b(?: (?:the|my|your|his|her|our|their|new|front|back|side)\s(?:code|combination|combo|{_LOCK})\s
        (?:is|was|'s|it\s's|it\sis)
    | (?:what\s(?:is|was|'s)|read\sme|give\sme)\s(?:the|your)\s(?:code|combination)(?:\s(?:again|um|uh|it|is|'s))*
    | (?:punch|key)\sin | (?:enter|type|use)\s(?:in\s)?(?:the\s)?code )$""",
    re.VERBOSE,
)
_POINTS_BACK = re.compile(
    r"""(?:(?:that|which|this|it)\s)?(?:is|was|'s|for|as|on|at|into|in|opens|unlocks|to\s(?:open|unlock|disarm))\s
    (?:(?:the|my|your|his|her|our|their|new|old|front|back|side|card|bank|debit|phone|'s)\s){0,4}""",
    re.VERBOSE,
)
_OPENS = re.compile(
    rf"(?:opens|unlocks|disarms|to\s(?:open|unlock|disarm)|gets\syou\sin(?:to)?)\s(?:\S+\s){{0,2}}{_LOCK}\b"
)
_SOMETHING_ELSE = re.compile(
    rf"""\b{either("version port status error errors exit build ticket issue line room commit since endpoint")}\b
    | \b(?:returns?|returned|returning|throws?|fails?|failed|expires?|costs?|takes?)\b | \b(?:in|at|by|until)$""",
    re.VERBOSE,
)
_MIXED = re.compile(r"(?<![\w./-])(?=[a-z]{0,3}\d[a-z-]{0,3}\d)(?=[\d-]{0,8}[a-z])[a-z\d-]{4,10}(?![\w-])", re.I)
LINES_BACK = 2


def codes(passage: Passage) -> Iterator[Found]:
    for first, last in runs(passage):
        digits = len("".join(groups_of(passage.words[first : last + 1])))
        fits = 3 <= digits <= 10 and _could_be_a_code(passage, first, last)
        if fits and (category := _category(passage, first, last, digits)):
            yield Found(passage[first].start, passage[last].end, category)
    for match in _MIXED.finditer(passage.text):
        first, last = passage.index_at(match.start()), passage.index_at(match.end()) - 1
        if passage[last].folded not in UNITS | {"s", "th"} and (category := _category(passage, first, last, 4)):
            yield Found(*match.span(), category)


def _could_be_a_code(passage: Passage, first: int, last: int) -> bool:
    """It is no amount, time of day or version."""
    amount = passage.later(last) in UNITS or passage[first].gap.endswith(tuple("$£€:"))
    return not amount and not any(word.gap == "." for word in passage.words[first + 1 : last + 1])


def _category(passage: Passage, first: int, last: int, digits: int) -> str | None:
    before, after = passage.since(first, 16, LINES_BACK), passage.after(last, 9)
    cue = None
    for earlier in _CUE.finditer(before):
        between = before[earlier.end() :]
        if len(between.split()) <= (10 if digits > 3 else 2) and not _SOMETHING_ELSE.search(between):
            cue = earlier
    link = _POINTS_BACK.match(after) if digits > 3 else None
    cue = cue or (link and _CUE.match(after, link.end()))
    if cue:
        return "card" if cue["pin"] else "code"
    named = link and re.fullmatch(r"(?:code|combination)(?: .*)?", after[link.end() :]) and "in" not in link[0].split()
    return "code" if digits > 3 and (named or _HINT.search(before) or _OPENS.match(after)) else None
