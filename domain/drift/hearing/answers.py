"""Claims whose value stands in the clause before: a yes or a no, a change of mind, and a limit that is passed."""

import re
from dataclasses import replace

from domain.drift.claims import Reason
from domain.drift.hearing import english as en
from domain.drift.hearing import gate
from domain.drift.hearing.clauses import Clause
from domain.drift.hearing.grammar import Context
from domain.drift.hearing.reading import Finding, Reading
from domain.drift.hearing.tokens import Pause

_YES_OR_NO = re.compile(r"[cjr]*[bxh][diuS][^n]*")
# A bare "yeah" may only mean "go on", so the answer must echo the verb.
_ECHO = re.compile(r"r*[iu][bxh]n?")
_REVERSAL = re.compile(r"r+(?:i[bxh]|u[xh])n?")
_TOO_SLOW = re.compile(
    r"^ (?:\w+ )?(?:(?:if|when) (?:\w+ ){1,4}?(?:takes|runs|hangs)|anything(?: that (?:takes|runs))?)"
    r" (?:for )?(?:(?:more|longer|slower) than|over|past) (?:NUM|an?) [\w ]{1,16}$"
)
_TIMES_OUT = re.compile(r"[cj]*d?Sm?Q(?:i|d?g)?")


def find(question: Reading, answer: Reading) -> list[Finding]:
    """As in "does it have a DLQ?" "it doesn't"."""
    asked = question.clause
    echoes = _ECHO.fullmatch(answer.kinds) and "i" not in answer.words
    if not (echoes or answer.clause.text.endswith(" not yet ")) or len(answer.kinds) > 4:
        return []
    if asked.pause < Pause.LINE or not _YES_OR_NO.fullmatch(question.kinds):
        return []
    if any(reason is not Reason.QUESTION for reason, _ in asked.frames + asked.acts):
        return []
    context = Context(follows=True)
    found = gate.ground(question, gate.propose(question, context), context, [])
    if en.NOT in answer.kinds:  # which denies one state, and leaves a number open
        found = [
            replace(each, value=not each.value) for each in found if isinstance(each.value, bool) and not found[1:]
        ]
    return [replace(each, said=answer.pieces[-1]) for each in found]


def reverse(stated: list[Finding], answer: Reading) -> list[Finding]:
    """As in "it has a DLQ, no wait, it doesn't"."""
    if len(stated) != 1 or not isinstance(stated[0].value, bool) or not _REVERSAL.fullmatch(answer.kinds):
        return []
    denied = en.NOT in answer.kinds
    return [replace(stated[0], value=not denied, said=answer.pieces[-1])] if stated[0].value == denied else []


def overrun(condition: Clause, outcome: Reading) -> list[Finding]:
    """As in "if it takes over ten seconds, the gateway times out"."""
    entries = [outcome.vocabulary.entries[key] for key in outcome.vocabulary.timeouts if key in outcome.named]
    if len(entries) != 1 or not _TIMES_OUT.fullmatch(outcome.shape(entries[0])) or not _TOO_SLOW.match(condition.text):
        return []
    amount = Reading(condition, outcome.vocabulary).pieces[-1].amount
    value = amount and entries[0].gauge.read(amount)
    return [Finding(entries[0].key, value, outcome.pieces[-1])] if value else []
