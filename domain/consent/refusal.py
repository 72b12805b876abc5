"""Why a conversation cannot be summarised, and what would lift that."""

from collections.abc import Callable, Sequence
from enum import StrEnum

from domain.frozen import Frozen
from domain.speech.lines import Standing, Voice


class Code(StrEnum):
    REVOKED = "REFUSAL_CONSENT_REVOKED"
    UNCONSENTED = "REFUSAL_UNCONSENTED_PARTICIPANTS"
    AMBIGUOUS = "REFUSAL_AMBIGUOUS_ATTRIBUTION"
    NOT_ENGLISH = "REFUSAL_NOT_ENGLISH"


class Refusal(Frozen):
    code: Code
    reason: str
    remedy: str


# The first that applies: the voices it is about, why, and the remedy.
_RULES: list[tuple[Code, Callable[[Voice], bool], str, str]] = [
    (
        Code.REVOKED,
        lambda voice: voice.standing is Standing.REVOKED,
        "Consent was revoked by {who}.",
        "Only new consent from {who}, recorded in the ledger, would lift this.",
    ),
    (
        Code.UNCONSENTED,
        lambda voice: voice.standing is not Standing.CONSENTED and bool(voice.people),
        "There is no consent from {who}.",
        "Ask {who}, and record their consent if they give it.",
    ),
    (
        Code.AMBIGUOUS,
        lambda voice: voice.standing is not Standing.CONSENTED,
        "Some of what Bee heard belongs to nobody, and unknown is never consent.",
        "The wearer can say who was there with a roster. Everyone on it must have consented.",
    ),
]


def refusal(voices: Sequence[Voice], call: Callable[[str], str], *, foreign: bool) -> Refusal | None:
    """`call` gives the name by which the reader may know a person. A summary with no lines behind it is nobody's."""
    for code, applies, reason, remedy in _RULES:
        if found := [voice for voice in voices or [Voice()] if applies(voice)]:
            who = ", ".join(dict.fromkeys(call(name) for voice in found for name in voice.people))
            return Refusal(code=code, reason=reason.format(who=who), remedy=remedy.format(who=who))
    reason, remedy = "Some of it is not in English, and cannot be scrubbed.", "Only the wearer can read those lines."
    return Refusal(code=Code.NOT_ENGLISH, reason=reason, remedy=remedy) if foreign else None
