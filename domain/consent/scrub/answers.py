"""What is given as the value of something named: the "blue kettle nine" of "the password is blue kettle nine".

Theory of operation: the value comes after a link such as "is", or on the next lines if it was asked for. It may be any
words, so whatever stands there is taken, unless it is a remark about the thing: "is wrong", "is in the vault".
"""

import re
from collections.abc import Iterator

from domain.consent.scrub.digits import is_number
from domain.consent.scrub.lexicon import GLUE, UNITS, kind_of, vocabulary
from domain.consent.scrub.name_cues import is_finite
from domain.consent.scrub.passage import Passage

_OF_WHAT = r"(?:\s(?:for|to|on|of|at|here|now|today|[iw]e?\s(?:use|set))\b(?:\s[\w'’-]{1,30}+){0,5}?)?"
_LINK = re.compile(
    rf"""{_OF_WHAT}(?: ,?\s(?:is|was|(?:should|will|would)\sbe|it['’]s|(?:has\s|got\s)?(?:been\s)?changed\sto)\b
    | ['’]s\b | ["']?\ ?[:=] )""",
    re.VERBOSE | re.IGNORECASE,
)
_CHANGED = re.compile(r"\b(?:set|reset|changed?|updated?)(?: \S+){0,3}$")
_TO = re.compile(rf"{_OF_WHAT}\sto\b", re.IGNORECASE)
_ASKS = re.compile(
    r"\b(?:whats?|tell me|give me|remind me|read me|you (?:know|have|got|remember)|i (?:have|get|need))\b"
)
_FILLERS = vocabulary(
    """um uh er erm oh ah hmm well so yeah yes sure okay ok just still now like actually literally probably either
    set to it that 's is was try should be mine"""
)
_HEDGES = ("i think", "i believe", "all lowercase", "one word")
_STATES = vocabulary(
    """wrong right correct incorrect invalid valid weak strong long short empty blank missing optional mandatory fine
    good bad old new same different broken secure insecure safe secret private public hidden visible known unknown
    easy hard simple ready gone null none sent kept written forgotten stolen set reset case sensitive plain text
    plaintext random temporary unique useless terrible awful dead full down available necessary important enough
    longer shorter stronger weaker better worse complex identical readable"""
)
_REMARKS = GLUE | vocabulary(
    """no never always already only really pretty quite way getting being going supposed meant something nothing
    whatever somewhere part one isn wasn don doesn didn dunno sorry ask check look hang hold wait give good
    thanks nope"""
)
_WHEN = vocabulary("last next once twice weekly monthly client server upstream later earlier")
_ENDS = vocabulary("but so if because okay ok please thanks though which yeah right now again yesterday today")
_SIGNS = vocabulary("underscore dot dash hyphen exclamation hash star capital uppercase lowercase dollar double")
_ODD = re.compile(r"""["'“‘]?(?=\S{0,40}[^\W\d_])(?=\S{0,40}(?:\d|\w[_@#$%&*!.]\w))\S{4}""")
_REST_OF_IT = re.compile(r"""(?:[^\s,.?;"”]|[,.?;](?=\w))*+""")
MOST_WORDS = 40

Span = tuple[int, int]


def values(passage: Passage, start: int, end: int, after: str = "") -> Iterator[Span]:
    """The offsets of what is given for the thing named from `start` to `end`. It may come `after` one more word."""
    named, following = passage.index_at(start), passage.index_at(end)
    link = _LINK.match(passage.text, end)
    if not link and _CHANGED.search(passage.before(named, 4)):
        link = _TO.match(passage.text, end)
    if link:
        yield from _value(passage, passage.index_at(link.end()), after, answer=False)
    elif passage[following].gap in (" ", ", ") and is_odd(passage, following):
        yield from _value(passage, following, after, answer=False)
    bare = not passage.later(following - 1) or passage[following].folded in GLUE
    asked = _ASKS.search(passage.since(named, 7, 0)) or passage[following].gap.startswith("?")
    if bare and not link and (asked or "\n" in passage[following].gap):
        yield from answers(passage, following, after, asked=bool(asked))


def answers(passage: Passage, index: int, after: str = "", *, asked: bool = True) -> Iterator[Span]:
    """The reply to a question that runs on to word `index`. A first reply may only be "hang on"."""
    ahead = range(index, min(index + 30, len(passage.words)))
    replies = [n for n in ahead if set(passage[n].gap) & {"\n", "?"} or passage.after(n - 1, 2) == "it 's"]
    for reply in replies[:2]:
        told = asked or is_odd(passage, reply) or passage.after(reply - 1, 2) == "it 's"
        if told and (found := list(_value(passage, reply, after, answer=True))):
            yield from found
            return


def is_odd(passage: Passage, index: int) -> bool:
    """Letters mixed with digits or signs, as no ordinary word is."""
    return index < len(passage.words) and bool(_ODD.match(passage.text, passage[index].start))


def _value(passage: Passage, first: int, after: str, *, answer: bool) -> Iterator[Span]:
    for _ in range(8):
        if passage.after(first - 1, 2) in _HEDGES:
            first += 2
        elif passage[first].folded in _FILLERS and not is_odd(passage, first):
            first += 1
    opening = first
    first += passage[first].folded == after
    if first >= len(passage.words):
        return
    last = first
    while last + 1 < min(first + MOST_WORDS, len(passage.words)) and _goes_on(passage, first, last + 1):
        last += 1
    said = [word.folded for word in passage.words[first : last + 1]]
    sentence = answer and any(word in ("me", "you", "are") or is_finite(word) for word in said[1:])
    quoted = passage[first].gap.endswith(tuple("\"“'‘"))
    if quoted or is_odd(passage, first) or not (sentence or _is_a_remark(passage, first, said)):
        rest = _REST_OF_IT.match(passage.text, passage[last].end)
        signs = len(passage[first].gap) - len(passage[first].gap.rstrip("!@#$%&*_"))
        yield min(passage[opening].start, passage[first].start - signs), rest.end() if rest else passage[last].end


def _is_a_remark(passage: Passage, first: int, said: list[str]) -> bool:
    word, following = said[0], said[1] if len(said) > 1 else ""
    if {"characters", "digits", "chars", "times"} & set(said[1:4]) or (
        is_number(passage[first]) and following in UNITS
    ):
        return True
    if following and _is_a_sign(passage, first) and _is_a_sign(passage, first + 1):
        return False
    if word == "let":
        return passage.after(first, 2) != "me in"
    if word in _REMARKS:
        # "my dog rex 99" begins as a remark would, but ends as passwords do.
        return not (word in ("i", "my", "the") and len(said) > 2 and is_number(passage[first + len(said) - 1]))
    describes = word in _STATES or _is_a_participle(word) or (word.endswith("ly") and bool(following))
    closed = not following or following in _REMARKS or following in _STATES or following.endswith(("ed", "ly", "where"))
    return describes and (closed or following in _WHEN)


def _is_a_participle(word: str) -> bool:
    """ "Rotated" and "leaking" are, and "pudding" is not."""
    stem = re.sub("(?:ed|ing)$", "", word)
    stems = (stem, stem + "e", stem[:-1], stem[:-1] + "y") if word.endswith("ed") else (stem, stem + "e")
    return stem != word and len(stem) > 2 and any(kind_of(each).is_word for each in stems)


def _is_a_sign(passage: Passage, index: int) -> bool:
    word = passage[index]
    return is_number(word) or word.folded in _SIGNS or len(word.text) == 1


def _goes_on(passage: Passage, first: int, index: int) -> bool:
    word, following = passage[index], passage[index + 1].folded
    if not any(map(str.isspace, word.gap)):
        return True
    sign = _is_a_sign(passage, index) and (word.folded not in ("i", "a") or _is_a_sign(passage, index + 1))
    if word.gap != " ":
        return sign and "?" not in word.gap and ("." not in word.gap or len(passage[index - 1].text) == 1)
    if sign or passage[index - 1].folded in _SIGNS or passage[index - 1].folded == "at":
        return True
    if word.folded in _ENDS or word.folded == "i" or (is_odd(passage, first) and not is_odd(passage, index)):
        return False
    # "Fish and chips" goes on, and "and then" does not.
    aside = following in GLUE - {"a"} or following in ("lower", "lowercase", "one", "caps")
    return word.folded in ("of", "up", "down") or not (word.folded in GLUE and aside)
