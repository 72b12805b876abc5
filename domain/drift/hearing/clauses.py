"""Where one statement ends and the next begins.

A transcriber's commas and line ends fall anywhere, and often there are none. So a pause cuts only where the words on
both sides allow it, and a new subject with its verb cuts even without a pause. Patterns read the kinds of `english`.
"""

import re
from collections.abc import Iterator
from functools import cached_property

from domain.drift.claims import Reason
from domain.drift.hearing import cues
from domain.drift.hearing import english as en
from domain.drift.hearing.amounts import UNITS, read_amount
from domain.drift.hearing.tokens import Pause, Token

SKIPPED = en.ASIDE + en.INSIDE
LONGEST = 60  # words; a longer run has lost its structure

_MARKS = {en.SYSTEM: "SYS", en.NUMBER: "NUM"}
_FINITE = "[bxmhlkzey]"
_OF = "(?:pd?[gwyS]{1,3})?"
_SUBJECT = re.compile(
    rf"""[iu]n?(?:{_FINITE}|s) | uw
       | d?Ss?[gwyq]{{0,3}}{_OF}(?:{_FINITE}|s[hltnNpd])
       | dg[hl] | d[hl][bs] | d[gwyq]{{1,3}}{_OF}(?:[bxm]|s[hltnN])""",
    re.VERBOSE,
)
_HAS_VERB = re.compile(r"[bxmhlkz]|(?<![Ndp])[ey]|[iSw]s|uw|^[cjr]*wi")
_NEW_PREDICATE = re.compile(r"[ybxmhlkzeqntjr]|d?N|iw")
_RESUMES = re.compile(r"b[Ntalpn]|h[Nd]")
_INVERTED = re.compile(r"[bxm]n?[diuS]")
_QUESTION = re.compile(r"[cjr]*(?:o|[bxm]n?[diuS])")
_HEADS_A_RELATIVE = re.compile(r"[cjr]*d[gw]{1,2}")  # "the version we run"
_RELATIVE = re.compile(r"[ij](?:b|u[hl]+)[hlt]?(?:pd?[gS])?b")  # "that is in production is …"
_CLEFT = re.compile(r"[cjr]*o(?![wg][wgy]?b)[^bx].*b")  # "what worries me is …"
_PREAMBLE = re.compile(r"[cjr]*[wglNyq][wgyqNpds]+|[cjr]+[wN]")
_BYSTANDERS = en.words("nobody people everyone everybody nothing")
_MAY_END = en.words("on up down out back over about her all both each some these those")
_DANGLES = "dpbxmnhlkscju"


class Clause:
    def __init__(self, tokens: list[Token], turn: int, kinds: str) -> None:
        self.tokens = tokens
        self.turn = turn  # clauses of one turn are one voice speaking on
        self.kinds = kinds  # without asides
        self.first_line, self.last_line, self.pause = tokens[0].line, tokens[-1].line, tokens[-1].pause
        self.is_empty = not kinds.strip("cjr")
        self.has_verb = bool(_HAS_VERB.search(kinds))

    @cached_property
    def text(self) -> str:
        """The words between spaces, with SYS for a system and NUM for a number."""
        return f" {' '.join([_MARKS.get(t.kind, t.word) for t in self.tokens if t.kind != en.INSIDE])} "

    @cached_property
    def frames(self) -> list[tuple[Reason, str]]:
        return cues.FRAMES.found_in(self.text)

    @cached_property
    def acts(self) -> list[tuple[Reason, str]]:
        return cues.ACTS.found_in(self.text)


def split(tokens: list[Token], turn: int) -> Iterator[Clause]:
    start = 0
    for end in [at for at, token in enumerate(tokens, 1) if token.pause]:
        if end < len(tokens) and tokens[end - 1].pause >= Pause.STOP and not _stopped_early(tokens, end):
            yield from _split_sentence(tokens[start:end], turn)
            start = end
    if start < len(tokens):
        yield from _split_sentence(tokens[start:], turn)


def _stopped_early(tokens: list[Token], end: int) -> bool:
    """A transcriber's full stop in mid-sentence, as after "The timeout is"."""
    last, following = tokens[end - 1], "".join(token.kind for token in tokens[end : end + 2])
    dangles = last.word in ("is", "the", "of", "a") and following[0] in en.NUMBER + en.SYSTEM
    resumes = bool(_RESUMES.match(following)) and (following[0] == en.BE or last.kind in en.SYSTEM + en.INSIDE)
    return last.pause == Pause.STOP and (dangles or resumes)


def _split_sentence(tokens: list[Token], turn: int) -> Iterator[Clause]:
    places = [at for at, token in enumerate(tokens) if token.kind not in SKIPPED]
    kinds = "".join(tokens[at].kind for at in places)
    start = first = 0
    for n in range(1, len(places)):
        left, right = places[n - 1], places[n]
        paused = left if right == left + 1 else max(range(left, right), key=lambda at: tokens[at].pause)
        pause = tokens[paused].pause
        if not pause and kinds[n] not in "jrcdiuSo" and n - first < LONGEST and tokens[right].word not in _BYSTANDERS:
            continue
        if _within_amount(tokens, right):
            continue
        last = tokens[paused if tokens[paused].word in ("there", "here") else left]
        if n - first >= LONGEST or _cuts(kinds[first:n], kinds[n : n + 12], last, tokens[right], pause):
            end = paused + 1 if pause else right
            yield Clause(tokens[start:end], turn, kinds[first:n])
            start, first = end, n
    yield Clause(tokens[start:], turn, kinds[first:])


def _within_amount(tokens: list[Token], at: int) -> bool:
    """The "and" of "a minute and a half"."""
    if tokens[at].word != "and" or tokens[at - 1].word not in UNITS:
        return False
    readings = (read_amount(tokens, start) for start in range(max(0, at - 2), at - 1))
    return any(read and read[0] > at for read in readings)


def _cuts(behind: str, ahead: str, left: Token, right: Token, pause: Pause) -> bool:
    if not behind.strip("cjr"):
        return False
    has_verb = bool(_HAS_VERB.search(behind))
    if right.word in ("that", "which") and not has_verb and not pause and _RELATIVE.match(ahead):
        return False
    if right.kind in en.JOINER + en.REPAIR:
        return right.word != "whether"
    if right.kind == en.AND:
        if right.word == "or" or (left.kind == en.NUMBER and ahead[1:2] == en.NUMBER and "pN" in behind[-2:]):
            return False
        if re.search("hd?N[wgy]{1,3}$", behind) and re.fullmatch("cn?d[gw]{1,3}", ahead):  # "has six pods and a DLQ"
            return True
        return bool(_SUBJECT.match(ahead, 1) or _NEW_PREDICATE.match(ahead, 1)) and (has_verb or "N" in behind)
    if pause:
        return _cuts_at_pause(behind, ahead, left, right, pause, has_verb)
    if has_verb and en.NUMBER in behind[-3:] and re.match("o[bxm]n?[diuS]|[gn](?:m|xn)", ahead):
        return True  # "… six pods how is it slow", "… six pods nobody will notice"
    if behind.endswith("bo") and left.word == "what":  # "that is what I want"
        return False
    if not _SUBJECT.match(ahead) or left.kind in "dxm" or _QUESTION.fullmatch(behind + ahead[0]):
        return False
    if re.search("ow[wgy]$", behind):  # "how many pods it has"
        return False
    if right.word == "we" and _HEADS_A_RELATIVE.fullmatch(behind):
        return False
    if re.fullmatch("is[gwy]{1,2}(?:p.*)?", ahead) and left.kind in "yhl":  # "its" as a possessive
        return False
    if right.kind in en.IT + en.WE:
        return left.word not in ("before", "after", "lets", "gives") and not (left.kind == en.BE and en.ASKS in behind)
    if left.number and behind[-2:-1] in "hbp" and right.kind == en.SYSTEM:  # "we have six search pods"
        return False
    if left.word in ("down", "up", "out") and behind[-2:-1] in "bylez":  # "if the bank is down checkout retries"
        return True
    if left.word in en.TAKES_A_CLAUSE or _CLEFT.fullmatch(behind):
        return True
    if not has_verb:  # "worst case the mailer retries twice"
        opens = _PREAMBLE.fullmatch(behind) or (len(behind) == 1 and left.word in en.REMARKS)
        return left.kind in "wgyN" and bool(opens and re.match("d?S", ahead))
    return left.kind not in "phlkzqSs" and not (left.kind == en.BE and en.ASKS in behind)


def _cuts_at_pause(behind: str, ahead: str, left: Token, right: Token, pause: Pause, has_verb: bool) -> bool:
    asking = bool(_QUESTION.match(behind))
    if _SUBJECT.match(ahead):
        return left.kind not in "dp" or right.kind in en.IT + en.WE or left.word in _MAY_END
    if right.kind == en.ASKS:
        return True
    if _INVERTED.match(ahead):
        return has_verb or right.kind != en.BE
    if asking and (right.kind in "Ndt" or right.word == "after" or (right.kind == en.UNKNOWN and len(ahead) < 3)):
        return pause >= Pause.LINE and left.kind != en.DETERMINER and right.word != "the"
    if (
        pause == Pause.LINE and right.kind == en.NUMBER and re.search("o[wgy]*d?S.*[bh]$", behind)
    ):  # "tell me what it is"
        return True
    if left.kind in _DANGLES and not (left.word == "on" and right.kind in "tnz"):
        return False
    match right.kind:
        case en.NUMBER:
            if left.kind == en.NUMBER and en.REPAIR in ahead[:3]:  # "7.2, 7.3 sorry"
                return True
            complete = en.NUMBER in behind or re.search("[zqe]w?pd?S$", behind)
            is_version = "." in left.word and "." not in right.word  # "it's on 4.13, six pods"
            return bool(complete) and (left.kind != en.NUMBER or is_version) and has_verb
        case en.PREPOSITION:
            return pause >= Pause.LINE and right.word in ("about", "according", "back", "during")
        case en.BE | en.DO | en.MODAL | en.HAVE | en.LINK | en.APOSTROPHE:
            return has_verb and left.kind not in "Syi" and (en.NUMBER in behind or left.kind == en.STATE)
        case en.UNKNOWN | en.PLURAL | en.GLUE | en.ONGOING | en.PAST:
            if pause == Pause.LINE and re.fullmatch("[cj]*d[gw]{1,2}", behind):  # "the dead letter | queue"
                return False
            listed = pause == Pause.COMMA and right.word != "according" and not _HAS_VERB.search(ahead[:3])
            listed &= not (en.NUMBER in behind and en.NUMBER in ahead[:4])
            return not (left.number or listed or (not has_verb and en.SYSTEM in behind[-3:]))
        case en.STATE:  # "we have encryption | enabled"
            return has_verb and not re.search("hd?[wgyq]+$", behind)
        case en.DETERMINER if right.word == "every" and ahead[1:2] == en.NUMBER:
            return False
        case en.DETERMINER:
            return not (left.kind in en.PLURAL + en.SYSTEM and has_verb and en.NUMBER not in behind)
    return True
