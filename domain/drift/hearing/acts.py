"""Whether a clause asserts something of production, given the clauses around it.

A clause is judged by its own cues, then by a question mark that reaches back over it, by a frame that an earlier
clause opened ("according to the wiki", "on staging"), and by an afterthought. A hedge or a tag ("I think", "right?")
leaves it a claim, since the speaker still holds the belief.
"""

import re
from collections.abc import Sequence

from domain.drift.claims import Reason
from domain.drift.hearing import cues, places
from domain.drift.hearing import english as en
from domain.drift.hearing.amounts import COUNT
from domain.drift.hearing.clauses import Clause
from domain.drift.hearing.reading import Reading
from domain.drift.hearing.tokens import Pause

FRAME_LINES = 2
FRAME_CLAUSES = 4
OUTLAST_A_SENTENCE = (Reason.HYPOTHESIS, Reason.PLAN)

_NO_SUBJECT = re.compile(r"[cjr]*(?:[bxmhlkyenNpt]|$)")
_CHANGE = re.compile("u[hn]*[kt]|[bhs][kt]|Skt")
_OWN_POINT = re.compile("[SNt]")
_ADJUNCT = re.compile(r"[cjr]*p[dgwyqsNp]+")  # "for legal reasons", whose last word is no verb
_ABOUT_IT = re.compile(r"[cjr]*i[bs][^Nt]*$")
_IS_WHOLE = re.compile(
    r"""^c?j | S.*[Nt] | S[bs]            # a condition, or a statement about a system
      | [bhlzeyq].*(?:[dpN][gwq]*[gwyN]|[pz]i|S)$  # a verb, then its object
      | (?:x|uw|wi).*d[gw]*[gwy]$ | [wh]i[pN]?$ | [bi][gt]$ | i[pw]+$  # or whatever else ends a thought""",
    re.VERBOSE,
)


def judge(clauses: Sequence[Clause], at: int, reading: Reading) -> Reason | None:
    """Why the clause at `at` is no claim, or None if it may be one."""
    return (
        own_act(reading)
        or _asked(clauses, at)
        or _as_asked(clauses, at, reading)
        or _from_before(clauses, at, reading)
        or _embedded(clauses, at)
        or _from_after(clauses, at, reading)
        or _placed(clauses, at, reading)
    )


def is_question(clause: Clause) -> bool:
    return clause.pause == Pause.QUESTION or any(reason is Reason.QUESTION for reason, _ in clause.frames + clause.acts)


def own_act(reading: Reading) -> Reason | None:
    clause = reading.clause
    if clause.pause == Pause.QUESTION:
        return Reason.QUESTION
    if reason := _first(clause.frames, clause, reading) or _first(clause.acts, clause, reading):
        return reason
    if _CHANGE.search(reading.kinds):
        return None
    if _is_past(reading) and " has always " not in clause.text:
        return Reason.SINGLE_EVENT
    return Reason.PLAN if cues.DATED.search(clause.text) else None


def _first(found: list[tuple[Reason, str]], clause: Clause, reading: Reading) -> Reason | None:
    for reason, cue in found:
        if not _is_excused(cue, clause, reading):
            return reason
    return None


def _is_excused(cue: str, clause: Clause, reading: Reading) -> bool:
    if cue in ("was", "were", "had"):
        return bool(cues.LAST_CHECKED.search(clause.text))
    if cue.startswith("in NUM"):  # "we had five outages in two weeks" looks back
        return " had " in clause.text
    if cue in ("gonna", "going to"):
        return " anyway " in clause.text and en.WE not in clause.kinds
    if cue == "will":
        return clause is reading.clause and _is_habit(reading)
    # A word that the registry gives a meaning is no cue: a scope called "staging", a property called "tests".
    telling = tuple(token.stem for token in clause.tokens if token.word in cue.split() and token.kind not in "dpS")
    if len(cue.split()) > 2 or en.kind_of(cue) in en.HAVE + en.LINK + en.VERB:
        return False
    return telling in reading.vocabulary.own_phrases


def _is_habit(reading: Reading) -> bool:
    """What a system "will" do by its own setting it does today: "it'll retry three times"."""
    verb = next((n + 1 for n, piece in enumerate(reading.pieces) if piece.word == "will"), 0)
    if not 1 < verb < len(reading.pieces) or reading.kinds[verb - 2] == en.WE:
        return False
    measured = any(piece.amount and piece.amount.unit is not COUNT for piece in reading.pieces)
    return measured and bool(reading.pieces[verb].term.names) and reading.word(verb) != "run"


def _is_past(reading: Reading) -> bool:
    """Whether the first verb is in the past: "retried" and "has retried", but not "is retried" or "failed jobs"."""
    kinds = reading.kinds
    for at, word in enumerate(reading.words):
        if word.endswith("ed") or word in ("kept", "held", "went", "sent"):
            if at and kinds[at - 1] not in "dpN" and kinds[at] != en.GLUE:
                return kinds[at] not in "tl"
            continue
        auxiliary = word in ("has", "have") and kinds[at + 1 : at + 2] != en.DETERMINER
        is_subject = re.match("e[dN]", kinds[at + 1 :])  # "sessions lasted a week"
        own_verb = at and kinds[at - 1] in "Si" and word.endswith("s") and reading.pieces[at].term.names
        if (own_verb and not is_subject) or (kinds[at] in "bshlx" and not auxiliary):
            return False
    return False


def _asked(clauses: Sequence[Clause], at: int) -> Reason | None:
    """A question mark reaches back over its line, as far as the words that open the question."""
    clause = clauses[at]
    for later in clauses[at + 1 : at + FRAME_CLAUSES]:
        if later.turn == clause.turn and later is clauses[at + 1] and cues.CONTRADICTS.search(later.text):
            return Reason.QUESTION
        if clause.pause >= Pause.STOP or later.first_line > clause.last_line:
            break
        if later.pause == Pause.STOP or cues.ACTS.rows[Reason.QUESTION].search(later.text):
            break
        if later.pause == Pause.QUESTION:
            return Reason.QUESTION
    return None


def _as_asked(clauses: Sequence[Clause], at: int, reading: Reading) -> Reason | None:
    """A bare answer is of its question's kind: "ten", after "how many should it have", is an opinion."""
    asked = (each for each in reversed(clauses[max(0, at - 2) : at]) if is_question(each))
    question = None if reading.clause.has_verb else next(asked, None)
    if not question:
        return None
    if cues.ASKS_OF_USE.search(question.text):
        return Reason.SINGLE_EVENT
    return _first([act for act in question.acts if act[0] is not Reason.QUESTION], question, reading)


def _embedded(clauses: Sequence[Clause], at: int) -> Reason | None:
    """A clause that completes another is not asserted: "best practice is …", "the vendor promises …".

    No list holds every such opening. So words that run straight into a clause must be seen to be whole, or to vouch.
    """
    earlier, clause = clauses[at - 1], clauses[at]
    if not at or earlier.turn != clause.turn or earlier.pause >= Pause.STOP or clause.kinds[0] in "cjr":
        return None
    if earlier.pause and re.match("[cjr]*o[wg]", earlier.kinds):  # "how many is that"
        return None
    if re.search("bi?$", earlier.kinds) and not re.search("S|^[cjr]*i?m?b$", earlier.kinds) and clause.has_verb:
        vouched = any(cues.VOUCHES.search(each.text) for each in clauses[max(0, at - 2) : at])
        return None if vouched and not earlier.kinds.endswith("mb") else Reason.OPINION
    if earlier.pause or not earlier.has_verb or clause.kinds[0] == en.IT or _ADJUNCT.fullmatch(earlier.kinds):
        return None
    if cues.ACTS.rows[Reason.QUESTION].search(earlier.text):
        return Reason.QUESTION
    after_that = "that" in (earlier.tokens[-1].word, clause.tokens[0].word) and not earlier.kinds.endswith("pi")
    remarks = re.fullmatch("[cjr]*i.*[^yhz]", earlier.kinds) and not cues.WEIGHS.search(earlier.text)
    if earlier.text.split()[-2:-1] == ["to"] and not cues.REASSURES.search(earlier.text):  # "we need to confirm …"
        return None if earlier.text.endswith((" know ", " remember ", " note ")) else Reason.OPINION
    if ((remarks or _IS_WHOLE.search(earlier.kinds)) and not after_that) or cues.REASSURES.search(earlier.text):
        return None
    return None if cues.VOUCHES.search(earlier.text) else Reason.REPORTED


def _placed(clauses: Sequence[Clause], at: int, reading: Reading) -> Reason | None:
    """An unknown place, in the clause or in a phrase that leads up to it."""
    earlier = clauses[at - 1]
    leads = at and earlier.turn == reading.clause.turn and earlier.pause < Pause.STOP
    readings = [Reading(earlier, reading.vocabulary)] if leads and _ADJUNCT.fullmatch(earlier.kinds) else []
    return Reason.OTHER_ENVIRONMENT if any(map(places.is_elsewhere, [reading, *readings])) else None


def _from_before(clauses: Sequence[Clause], at: int, reading: Reading) -> Reason | None:
    clause = clauses[at]
    near = [n for n in range(max(0, at - FRAME_CLAUSES), at) if clause.first_line - clauses[n].last_line <= FRAME_LINES]
    first = next((n for n in near if clauses[n].frames or clauses[n].acts), at)
    in_production = reset = ended = False
    leans = True  # so far, each clause has hung on the one before it
    for n in reversed(range(first, at)):
        earlier, later = clauses[n], clauses[n + 1]
        frame = _first(earlier.frames, earlier, reading)
        ended |= earlier.pause >= Pause.STOP or earlier.turn != clause.turn
        in_production = in_production or bool(cues.PRODUCTION.search(later.text))
        reset = reset or bool(cues.RESET.search(later.text))
        if frame is Reason.OTHER_ENVIRONMENT:
            contrasts = later.tokens[0].word == "but" and "bp" in earlier.kinds and not re.search("[Su]", earlier.kinds)
            if not (in_production or contrasts or cues.PRODUCTION.search(earlier.text)):
                return frame
        elif frame and not (reset or in_production) and _reaches(frame, earlier, later, ended):
            return frame
        if ended or reset:
            continue
        if later is clause and cues.OUR_DOING.search(earlier.text):
            return Reason.HYPOTHESIS
        leans &= _is_subjectless(later) or _is_joined(later) or not (earlier.has_verb or _is_reaction(earlier))
        if leans and (act := _first(earlier.acts, earlier, reading)) and _carries(act, earlier, later, clause):
            return act
    return None


def _reaches(frame: Reason, earlier: Clause, later: Clause, ended: bool) -> bool:
    if frame is Reason.QUESTION and later.first_line > earlier.last_line and earlier.has_verb:
        runs_on = en.SYSTEM not in earlier.kinds and earlier.kinds[-1] in "jzw" and later.tokens[0].kind != en.ASIDE
        return runs_on and not ended  # else this is its answer
    # "Here is what the wiki says." opens a frame for the next sentence, and "The wiki says three." does not.
    return (
        not ended
        or (earlier.turn == later.turn and not _OWN_POINT.search(earlier.kinds))
        or frame in OUTLAST_A_SENTENCE
    )


def _is_subjectless(clause: Clause) -> bool:
    return bool(_NO_SUBJECT.match(clause.kinds)) or not clause.has_verb


def _is_reaction(clause: Clause) -> bool:
    return len(clause.kinds) == 1 and any(t.word in en.TALK or en.is_remark(t.word) for t in clause.tokens)


def _is_joined(clause: Clause) -> bool:
    return clause.tokens[0].word in ("and", "or")


def _carries(act: Reason, earlier: Clause, later: Clause, clause: Clause) -> bool:
    """Whether an act of the earlier clause holds for the later one, which leans on it."""
    if act is Reason.QUESTION:  # what follows on a line of its own is the answer
        return later.first_line == earlier.last_line and (_is_joined(later) or _is_subjectless(later))
    if act in (Reason.PAST_BELIEF, Reason.SINGLE_EVENT):  # a verb in the present speaks for itself
        return later is clause and _is_subjectless(later) and not re.search("[bh]", later.kinds)
    if earlier.text.startswith((" if ", " unless ", " when ", " whenever ")):
        return _is_joined(later)
    # An order before "and" is a condition: "flip the flag and it's live".
    shared = _is_joined(later) and (
        act is Reason.DIRECTIVE or (en.SYSTEM in earlier.kinds and act is not Reason.OPINION)
    )
    return _is_subjectless(later) or not earlier.has_verb or shared


def _from_after(clauses: Sequence[Clause], at: int, reading: Reading) -> Reason | None:
    """An afterthought: "…, on staging I mean", "…, according to the wiki", "no, scratch that"."""
    clause = clauses[at]
    for later in clauses[at + 1 : at + 3]:
        if later.turn != clause.turn or later.first_line - clause.last_line > 1:
            break
        same_line = later.first_line == clause.last_line
        if cues.RETRACTION.search(later.text):
            return Reason.RETRACTED
        if same_line and clause.pause < Pause.STOP and cues.OUR_DOING.search(later.text):
            return Reason.HYPOTHESIS
        closes = same_line or later is clauses[-1] or later.pause >= Pause.STOP
        trails = closes and not _OWN_POINT.search(later.kinds) and (len(later.kinds) <= 3 or not later.has_verb)
        contrasts = later.tokens[0].word in ("but", "and", "not", "unlike", "so")
        about_it = _ABOUT_IT.match(later.kinds) and " that " in later.text
        if (about_it or (trails and not contrasts)) and (frame := _first(later.frames, later, reading)):
            return frame
        if not later.is_empty:
            break
    return None
