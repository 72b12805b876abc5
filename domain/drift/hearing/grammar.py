"""The parts that every claim's pattern shares, over the kinds of `english`."""

import re
from dataclasses import dataclass

from domain.drift.hearing.reading import Piece, Reading

# Conjunctions, and a phrase in front of the subject: "and on a 503 …".
LEAD = r"[cjr]*(?:p+d?[gNCOy]+|(?:p+d?[gNCOywq]+)(?=d?S))?"
# Only the system, its properties and words that fit any system; or plural things of it: "search results".
OWN_SUBJECT = r"(?:[dgCOPQSisKN]|(?<=S)y|(?<=Ss)y|(?<=[SgOPQK])[pc](?=[dgCOPQSiK]))+"
# "Failed payments get three attempts in checkout": the system must then be named later.
THEIR_SUBJECT = r"d?[gweq]?y(?=[bhlxQ].*pd?S)"
SUBJECT = rf"(?:{OWN_SUBJECT}|u|{THEIR_SUBJECT})"
# What a verb acts on, which may be anything: "retries failed payments".
OBJECT = r"(?<=[Qh])p?d?[gwyeq]{1,3}(?![PQOKbs])"
KNOWN = r"[dgCOPQSisKNVtbxhlkpcmn]"

_WITH_SUBJECT = re.compile(rf"{LEAD}{SUBJECT}(?:{KNOWN}|{OBJECT})*")
_WITHOUT_SUBJECT = re.compile(rf"[cjr]*(?:{KNOWN}|{OBJECT})*")
_PREDICATE = re.compile(r"[bsxhlkQ]|(?<=[Siu])O")
LONGEST_HEAD = 24


@dataclass(frozen=True, slots=True, repr=False)
class Context:
    """What earlier clauses lend to this one."""

    follows: bool = False  # it answers, corrects or continues the clause before, so it may be a fragment
    focus: frozenset[str] = frozenset()  # the properties just spoken of
    earlier: Piece | None = None  # the value just given
    earlier_value: object = None


def is_known(shape: str, end: int, context: Context) -> bool:
    """Whether all before `end` is a subject that belongs to the system, then words whose part is known."""
    if end > LONGEST_HEAD:
        return False
    # The rest is there for the patterns that look ahead.
    for pattern in (_WITH_SUBJECT, _WITHOUT_SUBJECT) if context.follows else (_WITH_SUBJECT,):
        if (match := pattern.match(shape)) and match.end() >= end:
            return True
    return False


def has_predicate(shape: str, end: int) -> bool:
    return bool(_PREDICATE.search(shape, 0, end))


def belongs_elsewhere(reading: Reading, shape: str, start: int) -> bool:
    """Whether what follows gives a borrowed subject another owner: "we keep five replicas of the database"."""
    owner = re.compile(r"pd?g*[wyqF]").search(shape, start)
    if "S" in shape or not owner:
        return False
    return reading.word(owner.start()) in ("of", "on", "for", "in", "at") and not re.match(r"[cjr]*i[^s]", shape)
