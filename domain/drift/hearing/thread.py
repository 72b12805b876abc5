"""Following the talk from clause to clause: what "it" stands for, what answers a question, what takes a value back.

A named system stays the referent for a few lines, until anything else comes up that "it" could mean.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from domain.drift.claims import Reason
from domain.drift.hearing import acts, answers, cues, gate, measures
from domain.drift.hearing import english as en
from domain.drift.hearing.amounts import UNITS
from domain.drift.hearing.clauses import Clause
from domain.drift.hearing.grammar import Context
from domain.drift.hearing.reading import NO_TERM, Finding, Piece, Reading
from domain.drift.hearing.tokens import Pause
from domain.drift.hearing.vocabulary import ENVIRONMENTS, Vocabulary

REFERENT_LINES = 3
REFERENT_CLAUSES = 6
FOLLOW_UP_LINES = 2
# Before a bare unknown word, these bring up another thing by name: "checkout calls Stripe".
INTRODUCES = en.words("to with from than on nothing")
# These do so before "the" too, which after the others is as often "with the load".
RELIES_ON = en.words("behind through via calls hits uses queries wraps")

BEFORE_AN_INFINITIVE = en.words("going able want wants need needs have has got trying seems likely enough ready slow")

_OPENS_A_REPAIR = {"actually", "well", *(unit for unit in UNITS if unit.endswith("s") and unit != "times")}
_NO_TOPIC = ENVIRONMENTS | en.TALK
_NEW_THING = re.compile(
    r"""(?<!n)d[gN]*[wyq]           # the loyalty program
      | ^[cjr]*[gt]*[wyq]           # Redis is …
      | [pzhkxeq]g*w | p[yqe] | p[hlz]N       # what about Redis
      | o[bs][wyq] | F""",
    re.VERBOSE,
)
_STAYS_ON_IT = re.compile(r"[cjr]*i(?![bs]n?d|.*F)")  # "it keeps falling over", but not "it's the load balancer"
_HAS_PRONOUN = re.compile(r"[cjr]*(?:pd?[gwN]+)?[iu]")
_ABOUT_IT = re.compile(r"[cjr]*(?:pd?w+)?(?:i|u[hkb])")
_MENDS = re.compile(r"[cjr]+(?:i[bsx]n?)?p?d?n?(?:[SFwy][gw]*x?|.*N.*|uh?[kt]i.*)?|yN?")


@dataclass(slots=True, repr=False)
class Statement:
    """A clause about a system, with the values it claims or the reason it claims none."""

    at: int
    reading: Reading
    named_at: int  # the clause that last named the system
    grounded: list[Finding] = field(default_factory=list)  # whether or not they were asserted
    findings: list[Finding] = field(default_factory=list)
    focus: frozenset[str] = frozenset()
    reason: Reason | None = None

    @property
    def system(self) -> str:
        return self.reading.vocabulary.system

    @property
    def names_system(self) -> bool:
        return self.at == self.named_at


class Thread:
    def __init__(self, clauses: Sequence[Clause], vocabularies: Mapping[str, Vocabulary]) -> None:
        self.clauses = clauses
        self.statements: list[Statement] = []
        self._vocabularies = vocabularies
        self._last: Statement | None = None  # the latest about the system that "it" now stands for
        for at, clause in enumerate(clauses):
            if (self._last or en.SYSTEM in clause.kinds) and not clause.is_empty:
                self._follow(at, clause)

    def _follow(self, at: int, clause: Clause) -> None:
        if self._last and not self._is_near(self._last.named_at, at):
            self._last = None
        candidates = self._candidates(at, clause)
        if not candidates:
            return
        speaking = [each for each in candidates if each.grounded]
        statement = (speaking or candidates)[0]
        if len(speaking) > 1:
            statement.grounded = []
        self._judge(statement)
        self._correct(statement)
        self.statements.append(statement)
        certain = len(speaking) == 1 or (len(candidates) == 1 and not _changes_topic(statement))
        self._last = statement if certain else None

    def _is_near(self, named_at: int, at: int) -> bool:
        lines = self.clauses[at].first_line - self.clauses[named_at].last_line
        return lines <= REFERENT_LINES and at - named_at <= REFERENT_CLAUSES

    def _candidates(self, at: int, clause: Clause) -> list[Statement]:
        named = dict.fromkeys(system for token in clause.tokens for system in token.systems)
        candidates, last = [self._state(at, system, at) for system in named], self._last
        if last and last.system not in named and not any(each.grounded for each in candidates):
            # One system's name may be another's property: "the cache".
            borrowed = self._state(at, last.system, last.named_at)
            if not named or (borrowed.grounded and en.FOREIGN not in borrowed.reading.kinds):
                return [borrowed]
        return candidates

    def _state(self, at: int, system: str, named_at: int) -> Statement:
        reading = Reading(self.clauses[at], self._vocabularies[system])
        statement = Statement(at, reading, named_at)
        last = self._last if self._last and self._last.system == system else None
        if last and reading.clause.first_line - last.reading.clause.last_line > FOLLOW_UP_LINES:
            last = None
        context = self._context(reading, last, at) if last else Context()
        relative = reading.word(0) in ("which", "that") and reading.kinds[0] == en.JOINER
        if relative and not statement.names_system and not (last and last.reading.kinds.endswith(en.SYSTEM)):
            return statement  # it describes some other thing
        if answered := self._answered(reading, last, at):
            statement.grounded = answered
        elif proposed := gate.propose(reading, context):
            statement.grounded = gate.ground(reading, proposed, context, self._around(reading, last, at))
        statement.focus = frozenset(f.property for f in statement.grounded[-1:]) or frozenset(reading.named)
        if last and not statement.focus and len(reading.kinds) < 6 and not statement.names_system:
            statement.focus = last.focus
        return statement

    def _answered(self, reading: Reading, last: Statement | None, at: int) -> list[Finding]:
        if last and last.at >= at - 2 and en.SYSTEM not in reading.kinds:
            return answers.find(last.reading, reading) or answers.reverse(last.findings, reading)
        before = self.clauses[at - 1]
        return answers.overrun(before, reading) if at and before.turn == reading.clause.turn else []

    def _context(self, reading: Reading, last: Statement, at: int) -> Context:
        clause, before = reading.clause, last.reading.clause
        goes_on = reading.kinds[0] in "cjy" or not last.grounded or before.pause < Pause.STOP
        follows = (
            (before.turn == clause.turn and goes_on)
            or bool(_ABOUT_IT.match(reading.kinds))
            or self._repairs(at)
            or acts.is_question(before)
        )
        state = last.grounded[-1].value if last.grounded else None
        amount = next((piece for piece in reversed(last.reading.pieces) if piece.amount), None)
        return Context(follows, last.focus, amount, state if isinstance(state, bool) else None)

    def _around(self, reading: Reading, last: Statement | None, at: int) -> list[Reading]:
        """Where else a scope may have been named: "in Europe, …", or the clause that this one answers or mends."""
        before = self.clauses[at - 1]
        fronted = at and not before.has_verb and before.turn == reading.clause.turn
        around = [Reading(before, reading.vocabulary)] if fronted else []
        if last and (en.SYSTEM not in reading.kinds or not last.grounded):
            around.append(last.reading)
        return around

    def _repairs(self, at: int) -> bool:
        """Whether the clause opens with "sorry", "no wait" or the like, or such words stand just before it."""
        clause, before = self.clauses[at], self.clauses[at - 1]
        if en.REPAIR in clause.kinds[:2] or clause.tokens[0].word in _OPENS_A_REPAIR:
            return True
        if self._is_mended_after(at):
            return not clause.has_verb or len(clause.kinds) == 1
        return bool(at) and ((before.is_empty and en.REPAIR in before.kinds) or before.tokens[-1].word == "actually")

    def _takes_back(self, statement: Statement, old: Finding) -> bool:
        withdraws = self._repairs(statement.at) and _withdraws(statement, old, self._is_mended_after(statement.at))
        return withdraws or _denies(statement.reading, old)

    def _is_mended_after(self, at: int) -> bool:
        return any(after.is_empty and after.kinds[:1] == en.REPAIR for after in self.clauses[at + 1 : at + 2])

    def _judge(self, statement: Statement) -> None:
        reading, kinds = statement.reading, statement.reading.kinds
        if not (statement.names_system or statement.grounded or reading.named or _HAS_PRONOUN.match(kinds)):
            statement.reason = Reason.NO_SYSTEM
        elif statement.grounded:
            statement.reason = acts.judge(self.clauses, statement.at, reading)
            statement.findings = [] if statement.reason else list(statement.grounded)
        elif en.STATE in kinds or any(measures.is_exact(reading, kinds, m.start()) for m in re.finditer("N", kinds)):
            unbound = Reason.NEGATED if en.NOT in kinds and en.STATE not in kinds else Reason.NO_PROPERTY
            statement.reason = acts.judge(self.clauses, statement.at, reading) or unbound
        else:
            statement.reason = (acts.own_act(reading) if reading.named else None) or Reason.NO_VALUE

    def _correct(self, statement: Statement) -> None:
        """A speaker's next word on a topic replaces their last, and "sorry, …" withdraws it in any case."""
        clause = statement.reading.clause
        for earlier in self.statements[-3:]:
            said = earlier.reading.clause
            if not earlier.findings or said.turn != clause.turn or clause.first_line - said.last_line > FOLLOW_UP_LINES:
                continue
            rivals = statement.findings if earlier.system == statement.system else []
            kept = [old for old in earlier.findings if not any(_replaces(new, old) for new in rivals)]
            if earlier is self.statements[-1] and kept == earlier.findings and self._takes_back(statement, kept[-1]):
                kept.pop()
            elif kept != earlier.findings and not clause.has_verb and not self._repairs(statement.at):
                statement.findings, statement.reason = [], Reason.NO_VALUE  # "three times, five times" is a guess
            earlier.findings, earlier.reason = kept, None if kept else Reason.RETRACTED


def _topic(finding: Finding) -> object:
    return finding.property, finding.column, finding.scopes


def _replaces(new: Finding, old: Finding) -> bool:
    return _topic(new) == _topic(old) and new.value != old.value


def _denies(reading: Reading, old: Finding) -> bool:
    """As in "three times, not three, four"."""
    return bool(re.match("r*nN", reading.kinds)) and reading.word(reading.kinds.index(en.NUMBER)) == old.said.word


def _withdraws(repair: Statement, old: Finding, sorry_follows: bool) -> bool:
    """Whether what follows "sorry" mends the last claim, as a fragment does, or is a thought of its own."""
    kinds = en.REPAIR * sorry_follows + repair.reading.kinds
    if en.REPAIR not in kinds and repair.reading.clause.has_verb and len(kinds.rstrip("N")) > 1:
        return False
    if repair.findings:
        is_fragment = not repair.reading.clause.has_verb or bool(re.fullmatch("r+ibp?d?[wg]+", kinds))
        return en.REPAIR in kinds and _topic(repair.findings[0]) != _topic(old) and is_fragment
    return bool(_MENDS.fullmatch(kinds))


def _changes_topic(statement: Statement) -> bool:
    """Whether the clause brings up something else that a later "it" could mean."""
    pieces = statement.reading.pieces
    kinds = "".join(en.GLUE if piece.kind in "wyq" and _is_familiar(piece) else piece.kind for piece in pieces)
    for at, piece in enumerate(pieces):
        is_component = piece.word in en.COMPONENTS and piece.kind != en.SYSTEM and not _is_familiar(piece)
        if is_component and not re.search("[Si]s?g*$", kinds[:at]):
            return True
    if cues.SETS_ASIDE.search(statement.reading.clause.text):
        return True
    if not statement.names_system:
        return bool(_NEW_THING.search(kinds)) and not _STAYS_ON_IT.match(kinds)
    named = kinds.find(en.SYSTEM)
    for at in range(named + 1, len(pieces)):
        on_a_new_line = pieces[at].tokens[0].line > pieces[named].tokens[0].line
        introduced = pieces[at - 1 - (kinds[at - 1] == "d")].word in RELIES_ON or (
            pieces[at - 1].word in INTRODUCES and pieces[at - 2].word not in BEFORE_AN_INFINITIVE
        )
        is_its_verb = kinds[at] == en.PLURAL and at == named + 1 < len(pieces) - 1
        if kinds[at] in "wy" and not is_its_verb and on_a_new_line:
            return True
        if introduced and kinds[at] in ("wyq" if pieces[at - 1].word in RELIES_ON else "w"):
            return True
    return bool(re.search("S.*cdg*[wyq]", kinds))


def _is_familiar(piece: Piece) -> bool:
    return piece.term is not NO_TERM or piece.word in _NO_TOPIC or en.is_remark(piece.word)
