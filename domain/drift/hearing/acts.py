"""Whether a clause asserts something of production, given the clauses around it."""

import re
from collections.abc import Sequence

from domain.drift.claims import Reason
from domain.drift.hearing import cues
from domain.drift.hearing import english as en
from domain.drift.hearing.clauses import Clause
from domain.drift.hearing.lexicon import stems
from domain.drift.hearing.reading import Reading
from domain.drift.hearing.tokens import Pause

FRAME_LINES = 2
FRAME_CLAUSES = 4
OUTLAST_A_SENTENCE = (Reason.OTHER_ENVIRONMENT, Reason.HYPOTHESIS, Reason.PLAN)

_NO_SUBJECT = re.compile(r"[cjr]*(?:[bxmhlkyenNpt]|d?[Nw]+$|$)")


def judge(clauses: Sequence[Clause], at: int, reading: Reading) -> Reason | None:
    """Why the clause at `at` is no claim, or None if it may be one."""
    return (
        own_act(clauses[at], reading)
        or _asked(clauses, at)
        or _from_before(clauses, at, reading)
        or _from_after(clauses, at, reading)
    )


def is_question(clause: Clause) -> bool:
    patterns = (cues.ACT_CUES[Reason.QUESTION], cues.FRAME_CUES[Reason.QUESTION])
    return clause.pause == Pause.QUESTION or any(pattern.search(clause.text) for pattern in patterns)


def _first(table: dict[Reason, re.Pattern[str]], clause: Clause, reading: Reading) -> Reason | None:
    for reason, pattern in table.items():
        for match in pattern.finditer(clause.text):
            if not _is_excused(match["opening"] or match["cue"], clause, reading):
                return reason
    return None


def _is_excused(cue: str, clause: Clause, reading: Reading) -> bool:
    if cue in ("was", "were", "had"):
        return bool(cues.LAST_CHECKED.search(clause.text))
    if cue == "will" and clause is reading.clause:  # "it'll retry three times" is a habit
        verb = next((n + 1 for n, piece in enumerate(reading.pieces) if piece.word == "will"), 0)
        if 1 < verb < len(reading.pieces) and reading.kinds[verb - 2] != en.WE:
            return bool(reading.pieces[verb].term.names) and reading.kinds[verb] not in "hlt"
    # A word that the registry gives a meaning is no cue: a scope called "staging", a property called "tests".
    telling = tuple(stem for stem in stems(cue) if stem not in ("in", "on", "the", "our", "sys"))
    return telling in reading.vocabulary.own_phrases and en.kind_of(cue) not in "hlz"


def own_act(clause: Clause, reading: Reading) -> Reason | None:
    if clause.pause == Pause.QUESTION:
        return Reason.QUESTION
    reason = _first(cues.FRAME_CUES, clause, reading) or _first(cues.ACT_CUES, clause, reading)
    if reason or clause is not reading.clause:
        return reason
    changed = re.search("u[hn]*[kt]|[bh]k", reading.kinds)
    if not changed and (cues.DATED.search(clause.text) or _is_past(reading)):
        return Reason.PLAN if " on " in clause.text and re.search("[bhl]", reading.kinds) else Reason.SINGLE_EVENT
    return None


def _is_past(reading: Reading) -> bool:
    """Whether the first verb is in the past: "retried", but not "is retried" or "failed jobs"."""
    for at, piece in enumerate(reading.pieces):
        if piece.kind in "bs" or piece.word in ("get", "gets", "got"):
            return False
        past = piece.word.endswith("ed") or piece.word in ("kept", "held", "went", "sent")
        if past and at and piece.kind != en.GLUE and reading.kinds[at - 1] in "Siug" + en.HAVE:
            if reading.kinds[at - 1] != en.HAVE or reading.word(at - 1) in ("has", "have"):
                return piece.kind != en.STATE and not (piece.kind == en.LINK and reading.kinds[at - 1] == en.WE)
        elif piece.kind in "hlx" and piece.word not in ("has", "have"):
            return False
    return False


def _asked(clauses: Sequence[Clause], at: int) -> Reason | None:
    """A question mark reaches back over its sentence, as far as the words that open the question."""
    for later in clauses[at + 1 : at + FRAME_CLAUSES]:
        if (
            clauses[at].pause >= Pause.STOP
            or later.turn != clauses[at].turn
            or later.first_line > clauses[at].last_line
        ):
            break
        if (
            cues.TAG.search(later.text)
            and later.kinds.strip("cjr")
            or (later.pause == Pause.QUESTION and not later.has_verb)
        ):
            return Reason.QUESTION
        if cues.ACT_CUES[Reason.QUESTION].search(later.text) or later.pause == Pause.STOP:
            break
        if later.pause == Pause.QUESTION:
            return Reason.QUESTION
    return None


def _from_before(clauses: Sequence[Clause], at: int, reading: Reading) -> Reason | None:
    clause = clauses[at]
    in_production = reset = ended = False
    leans = True  # so far, each clause has hung on the one before it
    for n in range(at - 1, max(-1, at - 1 - FRAME_CLAUSES), -1):
        earlier, later = clauses[n], clauses[n + 1]
        if clause.first_line - earlier.last_line > FRAME_LINES:
            break
        in_production |= bool(cues.PRODUCTION.search(later.text))
        reset |= bool(cues.RESET.search(later.text))
        ended |= earlier.pause >= Pause.STOP or earlier.turn != clause.turn
        frame = _first(cues.FRAME_CUES, earlier, reading)
        if frame is Reason.OTHER_ENVIRONMENT:
            if not in_production and not cues.PRODUCTION.search(earlier.text):
                return frame
        elif frame and not (reset or in_production):
            answered = (
                frame is Reason.QUESTION
                and (en.SYSTEM in earlier.kinds or " question " not in earlier.text)
                and later.first_line > earlier.last_line
                and not earlier.text.endswith((" whether ", " wonder ", " sure "))
            )
            if not answered and (not ended or frame in OUTLAST_A_SENTENCE):
                return frame
        if ended or reset:
            continue
        if cues.OUR_DOING.search(earlier.text) and n == at - 1:
            return Reason.HYPOTHESIS
        joined = later.tokens[0].word in ("and", "or")
        leans &= bool(_NO_SUBJECT.match(later.kinds)) or joined or not earlier.has_verb
        if leans and (act := _first(cues.ACT_CUES, earlier, reading)):
            if _carries(act, earlier, later, clause, joined):
                return act
    return None


def _carries(act: Reason, earlier: Clause, later: Clause, clause: Clause, joined: bool) -> bool:
    subjectless = bool(_NO_SUBJECT.match(later.kinds))
    if act is Reason.QUESTION:  # what follows on a line of its own is the answer
        return joined and later.first_line == earlier.last_line
    if act in (Reason.PAST_BELIEF, Reason.SINGLE_EVENT):  # a verb in the present speaks for itself
        return later is clause and subjectless and not re.search("[bh]", later.kinds)
    conditional = earlier.text.startswith((" if ", " unless "))
    if conditional and not joined:
        return False
    return (
        subjectless
        or not earlier.has_verb
        or conditional
        or (joined and en.SYSTEM in earlier.kinds and act is not Reason.OPINION)
    )


def _from_after(clauses: Sequence[Clause], at: int, reading: Reading) -> Reason | None:
    """An afterthought: "…, on staging I mean", "…, according to the wiki", "no, scratch that"."""
    clause = clauses[at]
    for later in clauses[at + 1 : at + 3]:
        if later.turn != clause.turn or later.first_line - clause.last_line > 1:
            break
        if cues.RETRACTION.search(later.text):
            return Reason.RETRACTED
        if cues.OUR_DOING.search(later.text) and later.first_line == clause.last_line and clause.pause < Pause.STOP:
            return Reason.HYPOTHESIS
        frame = _first(cues.FRAME_CUES, later, reading)
        last = later is clauses[-1] or later.pause >= Pause.STOP or later.first_line == clause.last_line
        about_it = (
            re.match(r"[cjr]*i[bs]", later.kinds)
            and later.text.split().count("that")
            and not re.search("[Nt]", later.kinds)
        )
        trailing = last and not re.search("[SNt]", later.kinds) and (len(later.kinds) <= 3 or not later.has_verb)
        if frame and (about_it or (trailing and later.tokens[0].word not in ("but", "and", "not", "unlike", "so"))):
            return frame
        if later.kinds.strip("cjr"):
            break
    return None
