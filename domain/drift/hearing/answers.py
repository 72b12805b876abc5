"""A yes or a no that takes its claim from the question: "does it have a DLQ?" "it doesn't".

The same few words can turn a statement round: "it has a DLQ, no wait, it doesn't".
"""

import re
from dataclasses import replace

from domain.drift.claims import Reason
from domain.drift.hearing import english as en
from domain.drift.hearing import gate
from domain.drift.hearing.grammar import Context
from domain.drift.hearing.reading import Finding, Reading
from domain.drift.hearing.tokens import Pause

_YES_OR_NO = re.compile(r"[cjr]*[bxh][diuS][^n]*")
# A bare "yeah" may only mean "go on", so the answer must echo the verb.
_ECHO = re.compile(r"r*[iu][bxh]n?")
_REVERSAL = re.compile(r"r+(?:i[bxh]|u[xh])n?")


def find(question: Reading, answer: Reading) -> list[Finding]:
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
    if len(stated) != 1 or not isinstance(stated[0].value, bool) or not _REVERSAL.fullmatch(answer.kinds):
        return []
    denied = en.NOT in answer.kinds
    return [replace(stated[0], value=not denied, said=answer.pieces[-1])] if stated[0].value == denied else []
