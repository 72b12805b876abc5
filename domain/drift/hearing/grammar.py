"""What may stand between the start of a claim and its value, as patterns over the kinds of `english`."""

import re
from dataclasses import dataclass

from domain.drift.hearing import english as en
from domain.drift.hearing.reading import Piece, Reading

LONGEST_HEAD = 24

# Conjunctions, and a phrase in front of the subject: "and on a 503 …".
_LEAD = r"[cjr]*(?:p+d?[gNCOyS]+(?:[pc]d?[gCN]+)?|(?P<aside>p+d?[gNCOywq]+)(?=d?S))?"
# Only the system, its properties and words that fit any system; or plural things of it: "search results".
_OWN_SUBJECT = r"(?:[dgCOPQSisKN]|(?<=[Si])y|(?<=Ss)y|(?<=[SgOPQK])[pc](?=[dgCOPQSiK]))+"
# "Failed payments get three attempts in checkout": the system must then be named later.
_THEIR_SUBJECT = r"d?[gweq]?y(?=\|?[bhlxQ].*p\|?d?S|pd?[SC])|d[gwe]{1,2}(?=[bh]Q.*p\|?d?S)"
# "The version we have deployed".
_RELATIVE = r"(?<=[PQg])j?u(?=[hlbQ])"
# What a verb acts on, which may be anything: "retries failed payments".
_OBJECT = r"(?<=[Qh])(?:u|p?d?g{0,2}[wyeq][gwyeq]{0,2}(?!\|?[PQOKbs]))"
# Where it acts: "caches results in Redis for …".
_WHERE = r"(?<=Q[gwyi])pd?[wy]{1,2}(?=p\|)"
_KNOWN = rf"(?:[dgCOPQSisKNVtbxhlkpcmn]|{_OBJECT}|(?<=[Si][hy]N)g?[wy]{{1,2}}(?=N?p\|)|{_WHERE}|{_RELATIVE})*"

# A bar marks the end of the head, so that patterns can look past it.
_WITH_SUBJECT = re.compile(rf"{_LEAD}(?:{_OWN_SUBJECT}|u|np[dgC]+|{_THEIR_SUBJECT}){_KNOWN}\|")
_WITHOUT_SUBJECT = re.compile(rf"[cjr]*(?:xu)?{_KNOWN}\|")
_PREDICATE = re.compile(r"[bsxhlkQ]|(?<=[Siu])O")
_OTHER_VERB = re.compile(r"[Si]y")
_ANOTHER_AGENT = re.compile(
    r"[cjr]*(?:i[hlk]+d?S|uhp[dgwy]+[hb])"
)  # "this gives search six pods", "… we use for demos has"
_INFINITIVE = re.compile(r"(?<![lt])p[bhl]")
_OWNER = re.compile(r"pd?g*[wyqF]")
_QUALIFIER = re.compile(r"h(?:w{1,2}|[wy]p)$")  # "has nowhere near", "runs upwards of"
_TAKE_NO_OBJECT = en.words("has have got gets get is")
_OCCASIONS = en.words("on in after for under unlike")
_ITS_OWN = re.compile(r"[cjr]*i[^s]")


@dataclass(slots=True, repr=False)
class Context:
    """What earlier clauses lend to this one."""

    follows: bool = False  # it answers, corrects or continues the clause before, so it may be a fragment
    focus: frozenset[str] = frozenset()  # the properties just spoken of
    amount: Piece | None = None  # the last amount spoken, whose unit a bare number may share
    state: bool | None = None  # the last state claimed


def is_known(reading: Reading, shape: str, end: int, context: Context) -> bool:
    """Whether all before `end` is a subject that belongs to the system, then words whose part is known."""
    if end > LONGEST_HEAD or _ANOTHER_AGENT.match(shape):
        return False
    if "to" in reading.words and any(
        reading.word(match.start()) == "to" for match in _INFINITIVE.finditer(reading.kinds, 0, end)
    ):
        return False
    if reading.word(0) in ("i", "he", "she") and en.CHANGED not in shape:
        return False
    if en.SYSTEM not in shape and any(piece.word in en.COMPONENTS for piece in reading.pieces[:3] if piece.kind == "g"):
        return False  # "the server", unnamed, may be any server
    if (qualifier := _QUALIFIER.search(shape, 0, end)) and reading.word(qualifier.start()) in _TAKE_NO_OBJECT:
        return False
    marked = f"{shape[:end]}|{shape[end:]}"
    if match := _WITH_SUBJECT.match(marked):
        # "On a bad gateway …" is an occasion, where "at the airport …" is another place.
        return not match["aside"] or reading.word(match.start("aside")) in _OCCASIONS
    return context.follows and bool(_WITHOUT_SUBJECT.match(marked))


def has_predicate(reading: Reading, shape: str, end: int) -> bool:
    return bool(_PREDICATE.search(shape, 0, end) or _OTHER_VERB.search(reading.kinds, 0, end))


def belongs_elsewhere(reading: Reading, shape: str, start: int) -> bool:
    """Whether what follows gives an unnamed subject another owner: "we keep five replicas of the database"."""
    if en.SYSTEM in shape or _ITS_OWN.match(shape):
        return False
    return any(reading.word(m.start()) in ("of", "on", "for", "in", "at") for m in _OWNER.finditer(shape, start))
