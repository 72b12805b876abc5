"""Social handles: "@name", the name in a profile's address, and "my instagram is at robin underscore k"."""

import re
from collections.abc import Iterator

from domain.consent.scrub.answers import values
from domain.consent.scrub.lexicon import GLUE, either, vocabulary
from domain.consent.scrub.passage import Found, Passage

_SITE = either(
    """instagram insta ig twitter tik_?tok snapchat snap facebook telegram discord reddit twitch youtube linked_?in
    mastodon blue_?sky threads venmo cash_?app strava steam skype signal github x"""
)
_WRITTEN = re.compile(
    r"(?<![\w@./])@(?P<head>[^\W\d]\w{1,30}+)(?:[.-]\w++){0,4}+(?![/(])(?!\s(?:decorator|annotation))"
)
_NOBODY = vocabulary(
    """here channel everyone all team latest next param returns property staticmethod classmethod abstractmethod
    dataclass cache override overload pytest app router functools test autowired component inject media import types
    deprecated transactional bean mention mentions"""
)
_PROFILE = re.compile(
    r"\b(?:(?:instagram|twitter|x|tiktok|facebook)\.com/@?|linkedin\.com/in/|reddit\.com/u(?:ser)?/|t\.me/|twitch\.tv/)"
    r"(?P<handle>\w++(?:[.-]\w++){0,5})",
    re.IGNORECASE,
)
_OWNER = either("my your his her their")
_NAMED = re.compile(
    rf"""\b(?: {_SITE}\s(?:handle|user\s?name|name|tag) | gamer\s?tag | {_OWNER}\s(?:handle|user\s?name)
    | (?:{_OWNER}\s|(?<=['’])s\s)(?!(?:signal|threads|x|snap|steam)\b){_SITE}
        (?:\s(?:account|handle|user\s?name|name|tag))? )\b""",
    re.VERBOSE | re.IGNORECASE,
)
_PART = rf"(?!{either(' '.join(sorted(GLUE - {'a'})))}\b)[\w.]{{1,30}}+"
_HANDLE = rf"{_PART}(?:\ {_PART}){{0,7}}"
_PERSON = either("me him her them us i['’]m s?he['’]s i_am s?he_is they['’]re it['’]s follow")
_ON_A_SITE = re.compile(
    rf"""\b(?: {_PERSON}\s(?P<before>at\s{_HANDLE})\son\s{_SITE}\b
    | on\s{_SITE},?\s(?:(?:i['’]m|s?he['’]s|it['’]s|i\sam)\s)?(?P<after>(?:at|as|under)\s{_HANDLE})
    | on\s{_SITE},?\s(?:i['’]m|s?he['’]s|i\sam)\s
        (?P<odd>[a-z]{{2,30}}+(?:[\d_]\w*+|\s(?:underscore|dot)\s{_HANDLE})) )""",
    re.VERBOSE | re.IGNORECASE,
)
_NO_HANDLE = re.compile(
    r"(?:at|as|under) (?:\d|(?:work|home|night|noon|school|lunch|least|first|once|risk|capacity|usual|version)\b)",
    re.IGNORECASE,
)


def handles(passage: Passage) -> Iterator[Found]:
    text = passage.text
    yield from (Found(*m.span(), "handle") for m in _WRITTEN.finditer(text) if m["head"].lower() not in _NOBODY)
    yield from (Found(*match.span("handle"), "handle") for match in _PROFILE.finditer(text))
    spans = [match.span(match.lastgroup or 0) for match in _ON_A_SITE.finditer(text)]
    for cue in _NAMED.finditer(text):
        spans += values(passage, *cue.span(), after="at")
    yield from (Found(start, end, "handle") for start, end in spans if not _NO_HANDLE.match(text, start))
