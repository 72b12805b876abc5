"""Passwords, passphrases and the answers to security questions."""

import re
from collections.abc import Iterator

from domain.consent.scrub.answers import answers, is_odd, values
from domain.consent.scrub.lexicon import GLUE, either, vocabulary
from domain.consent.scrub.passage import Found, Passage

_PASSWORD = either(
    r"""pass_?(?:word|phrase|code) passwd pwd (?:wi-?_?fi|network|wpa2?)_(?:key|code|pass)
    (?:security|secret|recovery)_(?:answer|word|phrase) seed_phrase memorable_(?:word|place|name)
    answer_to_(?:\w+_){1,2}(?:security|secret)_question"""
)
_QUESTION = either(r"mother['’]?s_maiden_name name_of_(?:your|my)_first_(?:pet|school) first_pet['’]?s_name")
_CUE = re.compile(rf"(?:{_PASSWORD}|{_QUESTION})\b", re.IGNORECASE)
_SECURITY_QUESTION = re.compile(r"\bsecurity\squestion\b(?=[,:.]?\s(?:is\s)?(?:what|where|who|which)\b)", re.IGNORECASE)
_LEADS_IN = vocabulary("use used using try type enter put set")
_SIGNS = re.compile(r"[!@#$%&*]+")
_NAMED_AFTER = re.compile(r"(?:(?:that|which) )?(?:is|was|'s|as|for) (?:the|my|our|your|his|her)(?: \S+){0,2}$")


def passwords(passage: Passage) -> Iterator[Found]:
    for cue in _CUE.finditer(passage.text):
        yield from (Found(*span, "password") for span in values(passage, *cue.span()))
        yield from _said_before(passage, passage.index_at(cue.start()))
    for cue in _SECURITY_QUESTION.finditer(passage.text):
        yield from (Found(*span, "password") for span in answers(passage, passage.index_at(cue.end()) + 1))


def _said_before(passage: Passage, named: int) -> Iterator[Found]:
    """As in "sunflower88 is the password" and "blue kettle, that's the password"."""
    link = _NAMED_AFTER.search(passage.before(named, 5))
    if not link or (passage.later(named) and passage.later(named) not in GLUE):
        return
    last = first = named - len(link.group().split()) - 1
    while last - first < 12 and first > 0 and _is_of_one_phrase(passage, first):
        first -= 1
    plain = (
        passage[last].folded not in GLUE
        and passage[first].opens_sentence
        and not link[0].startswith(("as", "for"))
        and not passage[last].folded.endswith("s")
    )
    opener = passage[first].folded in ("whats", "maybe", "actually", "sorry", "problem", "issue", "next", "mine")
    if last >= 0 and ((plain and not opener) or any(is_odd(passage, n) for n in range(first, last + 1))):
        signs = _SIGNS.match(passage.text, passage[last].end)
        yield Found(passage[first].start, signs.end() if signs else passage[last].end, "password")


def _is_of_one_phrase(passage: Passage, index: int) -> bool:
    gap = passage[index].gap
    earlier = passage[index - 1].folded
    return not any(map(str.isspace, gap)) or (gap == " " and earlier not in GLUE and earlier not in _LEADS_IN)
