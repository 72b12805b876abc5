"""Street addresses and postcodes.

A street is a few words and a kind of street. "Road" and "Avenue" say so by themselves. "Way", "Drive" and "Close" are
everyday words, so they also need capitals or a word such as "lives" nearby. A town alone is not an address.
"""

import re
from collections.abc import Iterator
from functools import cache

from domain.consent.scrub.lexicon import GLUE, UNITS, either
from domain.consent.scrub.passage import Found, Passage
from domain.speech.numbers import CARDINALS

_SPACE = r"\s{1,3}"
_COMMA = rf",?{_SPACE}"
_SAID = either(" ".join(sorted(CARDINALS, key=len, reverse=True)))
_NUMBER = rf"(?:\d{{1,6}}[a-z]?(?:[-/]\d{{1,5}})?|{_SAID}(?:[\s-](?:{_SAID}|oh|hundred(?:\sand)?|thousand)){{0,5}})\b"
_NO_STREET = either(
    " ".join(sorted(GLUE | UNITS))
    + """ minute hour day week year mile metre meter foot lane lanes way wheel car cars other different same good bad
    big little whole wrong right quick nice best busy last next only hard flash usb test blocks doors houses stops"""
)
_NAME = rf"(?!{_NO_STREET}\b)(?:st\.\s)?(?:[^\W\d_][\w'’-]{{0,30}}+|\d{{1,3}}(?:st|nd|rd|th))"
_PLAIN_STREET = either(
    "street st road rd avenue ave boulevard blvd lane ln crescent terrace mews parkway pkwy highway hwy str"
)
_WORDY_STREET = either(
    """way drive dr close court ct place pl square sq gardens grove hill row walk park green circle trail rise view
    parade plaza loop alley quay wharf heights ridge broadway"""
)
_NO_HOUSE = either("trips? works signs? lights? maps? bikes? closures?")
_UNIT_WORD = either("flat apartment apt unit suite floor")
_UNIT = rf"(?:{_UNIT_WORD}\.?{_SPACE}(?:number\s|\#)?|\#)(?:{_NUMBER}(?:\s[b-h]\b)?|[b-h]\d{{0,3}}\b)"
_POSTCODE = r"(?:[a-z]{1,2}\d[a-z\d]?\s\d(?!am|pm|st|nd|rd|th|gb|mb|ms)[a-z]{2}|[a-z]\d[a-z]\s?\d[a-z]\d)\b"
_ZIP = r"\d{5}(?:-\d{4})?\b"
_NO_TOWN = either(" ".join(sorted(GLUE)) + r" \w+day")
_TOWN = r"(?-i:[A-Z])[^\W\d_]{1,30}+"
_TAIL = rf"""(?:\s(?:north|south|east|west|[ns][ew])\b)?(?:\.?{_COMMA}{_UNIT})?
    (?:(?:{_COMMA}{_NAME}){{0,4}}?{_COMMA}(?:{_POSTCODE}|{_ZIP}) | ,\ \d{{4,5}}\ {_TOWN}(?:\ {_TOWN})?
    | ,\ (?!{_NO_TOWN}\b){_TOWN}(?:\ {_TOWN})?)?"""
_HOME = either(
    "lives? lived living moved? moving address house home place_is flat apartment staying stays deliver\\w* send drop"
)


@cache
def _pattern(source: str) -> re.Pattern[str]:
    """On first use: compiling these would add a sixth to the start of every command."""
    return re.compile(rf"(?<![\w$£€])(?:{source})", re.VERBOSE | re.IGNORECASE)


_NUMBERED = rf"""(?:{_UNIT}{_COMMA}(?:at\s)?)?(?:\d{{1,6}}\s|number\s)?{_NUMBER}(?:\s[a-d]\b)?{_COMMA}
    (?P<name>(?:{_NAME}{_SPACE}){{1,4}})
    (?:{_PLAIN_STREET}|(?P<wordy>{_WORDY_STREET}))\b(?!\s{_NO_HOUSE}\b){_TAIL}"""
_LIVED_ON = rf"""{_HOME}\s(?:\w{{1,12}}\s){{0,2}}?(?:on|in|at|to|is|off){_SPACE}
    (?P<address>(?:{_NAME}{_SPACE}){{1,3}}(?:{_PLAIN_STREET}|drive|close|gardens|grove)\b{_TAIL})"""
_ABROAD = either(r"rue calle avenida avda\.? rua viale piazza corso paseo chemin (?-i:Via) ulica ul\.")
_COMPOUND = either("stra(?:ss|ß)e str weg gasse platz straat laan gatan? vägen vej veien katu")
_ALWAYS = rf"""{_POSTCODE} | (?:p\.?\s?o\.?|post\soffice)\sbox{_SPACE}{_NUMBER}{_TAIL}
    | {_NUMBER}{_COMMA}{_ABROAD}(?:\s(?:de|du|des|la|del)\b)*+\s{_NAME}(?:\ {_TOWN}){{0,2}}(?:\ \d{{1,4}}\b)?{_TAIL}
    | {_ABROAD}(?:\s{_NAME}){{1,4}},?\s\d{{1,4}}(?:/\d{{1,4}})?\b{_TAIL}
    | \d{{1,6}}(?:\ {_TOWN}){{1,4}}(?={_COMMA}{_UNIT}){_TAIL}
    | [^\W\d_]{{3,30}}{_COMPOUND}\.?\s\d{{1,4}}[a-z]?\b{_TAIL}"""
_LETTERS = rf"(?!{either('i is it in on at to so or if of my we he')}\b)[a-z]{{1,2}}"
_PIECE = rf"(?:{_NUMBER}|[a-z]{{1,2}}\d[a-z\d]?|\d[a-z]{{2}}|{_LETTERS})\b"
_ANNOUNCED = rf"""(?:post\s?code|postal\scode|zip(?:\s?code)?)(?:\sis|['’]s|:)?{_SPACE}
        (?P<address>(?=(?:[a-z]{{1,2}}\s){{0,2}}(?:[a-z]{{0,2}}\d|{_SAID}\b)){_PIECE}(?:[\s-]{_PIECE}){{0,8}})
    | (?:(?<!ip\s)address(?:\sis|:)|lives?\sat|at(?=\snumber\s\w{{1,12}}\sthe\s)){_SPACE}
        (?P<house>(?:number\s)?{_NUMBER}(?![.:]\d)(?:\ the\ {_NAME}|(?:\ {_NAME}){{1,3}}){_TAIL}
        | {_TOWN}(?:\ {_NAME}){{0,3}}\ \d{{1,4}}[a-z]?\b{_TAIL})"""
_NEAR_HOME = re.compile(rf"\b(?:{_HOME}\b.{{0,30}}|(?:at|to|it['’]s|number)\s)\Z", re.IGNORECASE | re.DOTALL)


def addresses(passage: Passage) -> Iterator[Found]:
    text = passage.text
    for match in _pattern(_NUMBERED).finditer(text):
        capitals = match["name"][0].isupper() and (match["wordy"] or "")[:1].isupper()
        if not match["wordy"] or capitals or _NEAR_HOME.search(text, max(0, match.start() - 45), match.start()):
            yield Found(*match.span(), "address")
    yield from (Found(*match.span("address"), "address") for match in _pattern(_LIVED_ON).finditer(text))
    yield from (Found(*match.span(), "address") for match in _pattern(_ALWAYS).finditer(text))
    yield from (Found(*match.span(match.lastgroup or 0), "address") for match in _pattern(_ANNOUNCED).finditer(text))
