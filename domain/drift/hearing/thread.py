"""Following the talk from clause to clause: what "it" stands for, what answers a question, what takes a value back."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from domain.drift.claims import Reason
from domain.drift.hearing import acts, gate, measures
from domain.drift.hearing import english as en
from domain.drift.hearing.clauses import Clause
from domain.drift.hearing.grammar import Context
from domain.drift.hearing.lexicon import ENVIRONMENTS, Vocabulary
from domain.drift.hearing.reading import Finding, Reading

REFERENT_LINES = 3
REFERENT_CLAUSES = 6

_NEW_THING = re.compile(r"d[gN]*[wyq]|^[cjr]*g*[wyq]+[bsxhy]|p[wq]+$|^[cjr]*[wq]+$|F")
_BORROWS = re.compile(r"[cjr]*(?:pd?[gwN]+)?[iu]")


@dataclass(slots=True, repr=False)
class Statement:
    """A clause about a system, with the values it claims or the reason it claims none."""

    at: int
    reading: Reading
    named_at: Clause  # where the system was last named
    findings: list[Finding] = field(default_factory=list)
    grounded: list[Finding] = field(default_factory=list)  # whether or not they were asserted
    focus: frozenset[str] = frozenset()
    reason: Reason | None = None

    @property
    def system(self) -> str:
        return self.reading.vocabulary.system


class Thread:
    def __init__(self, clauses: Sequence[Clause], vocabularies: Mapping[str, Vocabulary]) -> None:
        self._clauses = clauses
        self._vocabularies = vocabularies
        self._last: Statement | None = None  # the latest about the system that "it" now stands for
        self._named_at = 0
        self.statements: list[Statement] = []
        for at, clause in enumerate(clauses):
            if clause.kinds.strip("cjr"):
                self._follow(at, clause)

    def _follow(self, at: int, clause: Clause) -> None:
        last = self._last
        if last and (
            clause.first_line - last.named_at.last_line > REFERENT_LINES or at - self._named_at > REFERENT_CLAUSES
        ):
            last = self._last = None
        named = list(dict.fromkeys(s for token in clause.tokens for s in token.systems)) if "S" in clause.kinds else []
        candidates = [self._state(at, system, clause) for system in named]
        if last and last.system not in named and not any(each.grounded for each in candidates):
            borrowed = self._state(at, last.system, last.named_at)
            if not named or (borrowed.grounded and en.FOREIGN not in borrowed.reading.kinds):
                candidates, named = [borrowed], []
        if not candidates:
            return
        speaking = [each for each in candidates if each.grounded]
        statement = (speaking or candidates)[0]
        ambiguous = len(speaking) > 1 or (len(candidates) > 1 and not speaking)
        if len(speaking) > 1:
            statement.grounded = []
        self._judge(statement, bool(named))
        if last:
            self._correct(statement)
        self.statements.append(statement)
        if named:
            self._named_at = at
        self._last = None if ambiguous or self._changes_topic(statement, bool(named)) else statement

    def _state(self, at: int, system: str, named_at: Clause) -> Statement:
        clause = self._clauses[at]
        reading = Reading(clause, self._vocabularies[system])
        last = self._last if self._last and self._last.system == system else None
        context, around = self._context(reading, last, at)
        statement = Statement(at, reading, named_at)
        if proposed := gate.propose(reading, context):
            statement.grounded = gate.ground(reading, proposed, context, around)
        statement.focus = frozenset(f.property for f in statement.grounded[-1:]) or frozenset(reading.named)
        if not statement.focus and last and last.at >= at - 2 and len(reading.kinds) < 6 and "S" not in reading.kinds:
            statement.focus = last.focus
        return statement

    def _context(self, reading: Reading, last: Statement | None, at: int) -> tuple[Context, list[Reading]]:
        clause, around = reading.clause, []
        if at and not self._clauses[at - 1].has_verb and self._clauses[at - 1].turn == clause.turn:
            around.append(Reading(self._clauses[at - 1], reading.vocabulary))  # "in Europe, …"
        if not last or clause.first_line - last.reading.clause.last_line > 2:
            return Context(), around
        before, earlier = last.reading.clause, last.grounded[-1] if last.grounded else None
        opening = reading.kinds[:1]
        answers = acts.is_question(before) if last.focus or opening in "Ntd" else False
        continues = before.turn == clause.turn and (opening in "cjy" or not earlier or before.pause < 3)
        pronoun = bool(re.match(r"[cjr]*(?:pd?C)?(?:i|u[hk]*ki)", reading.kinds))
        follows = answers or pronoun or self._repairs(at) or continues
        if answers or self._repairs(at) or pronoun or not before.has_verb:
            around.append(last.reading)
        return Context(follows, last.focus, earlier and earlier.said, earlier and earlier.value), around

    def _repairs(self, at: int) -> bool:
        """Whether the clause opens with "sorry", "no wait" or the like, or such words stand just before it."""
        clause, before = self._clauses[at], self._clauses[at - 1]
        if en.REPAIR in clause.kinds[:2] or clause.text.startswith((" i mean ", " actually ", " well ")):
            return True
        return bool(at) and (
            (en.REPAIR in before.kinds and not before.kinds.strip("cjr"))
            or before.text.endswith((" i mean ", " actually "))
        )

    def _judge(self, statement: Statement, named: bool) -> None:
        reading = statement.reading
        if not (named or statement.grounded or reading.named or _BORROWS.match(reading.kinds)):
            statement.reason = Reason.NO_SYSTEM
            return
        valued = any(
            kind == en.STATE or (kind == en.NUMBER and measures.is_exact(reading, reading.kinds, at))
            for at, kind in enumerate(reading.kinds)
        )
        if statement.grounded or valued:
            statement.reason = acts.judge(self._clauses, statement.at, reading)
        elif reading.named:
            statement.reason = acts.own_act(reading.clause, reading)
        if statement.reason:
            return
        if statement.grounded:
            statement.findings = list(statement.grounded)
        elif valued:
            statement.reason = Reason.NEGATED if en.NOT in reading.kinds else Reason.NO_PROPERTY
        else:
            statement.reason = Reason.NO_VALUE

    def _correct(self, statement: Statement) -> None:
        """A speaker's next word on a topic replaces their last, and "sorry, …" withdraws it in any case."""
        clause, repairs = statement.reading.clause, self._repairs(statement.at)
        for earlier in self.statements[-3:]:
            said = earlier.reading.clause
            if not earlier.findings or said.turn != clause.turn or clause.first_line - said.last_line > 2:
                continue
            kept = [
                old
                for old in earlier.findings
                if earlier.system != statement.system or not any(_replaces(new, old) for new in statement.findings)
            ]
            if (
                repairs
                and earlier is self.statements[-1]
                and kept == earlier.findings
                and _withdraws(statement, earlier)
            ):
                kept = kept[:-1]
            earlier.findings = kept
            earlier.reason = None if kept else Reason.RETRACTED

    def _changes_topic(self, statement: Statement, named: bool) -> bool:
        reading = statement.reading
        if statement.grounded:
            return False
        strangers = [p for p in reading.pieces if p.kind != en.SYSTEM and not p.term.names and not p.term.scopes]
        if any(p.word in en.COMPONENTS and p.kind != en.GLUE for p in strangers):
            return True
        if named:
            return bool(
                re.search(" (?:forget|unlike|done with|enough about|apart from|other than) ", reading.clause.text)
            )
        kinds = "".join(
            en.GLUE
            if p.kind in "wyq" and (p.term.names or p.term.scopes or p.term.columns or p.word in ENVIRONMENTS)
            else p.kind
            for p in reading.pieces
        )
        return bool(_NEW_THING.search(kinds)) and not (
            re.match("[cjr]*i", kinds) and "F" not in kinds and "b" not in kinds[:3]
        )


def _replaces(new: Finding, old: Finding) -> bool:
    return (new.property, new.column, new.scopes) == (old.property, old.column, old.scopes) and new.value != old.value


def _withdraws(repair: Statement, earlier: Statement) -> bool:
    """Whether what follows "sorry" mends the last claim, as a fragment does, or is a thought of its own."""
    kinds = repair.reading.kinds
    if repair.findings:
        new, old = repair.findings[0], earlier.findings[-1]
        same = (repair.system, new.property, new.column, new.scopes) == (
            earlier.system,
            old.property,
            old.column,
            old.scopes,
        )
        return not same and not repair.reading.clause.has_verb and en.REPAIR in kinds
    return en.REPAIR in kinds and bool(re.fullmatch(r"[cjr]*(?:i[bsx]n?)?p?d?(?:[SFw][gw]*x?|.*N.*)?", kinds))
