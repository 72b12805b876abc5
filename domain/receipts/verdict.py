"""The verdict on a fact, and its reason. Reasons are fixed sentences, so anyone may see one."""

from domain.receipts.findings import Kin, Match, Signal, Stance, Subject, Verdict
from domain.speech.lines import Whose

NEAR_MISSES = {
    "question": "only asks it",
    "quotation": "quotes someone or plays a part",
    "supposition": "only supposes it",
    "joke": "is not meant seriously",
    "directive": "only tells someone to do it",
    "retracted": "was taken back",
    "doubt": "leaves it in doubt",
    "wish": "is only a wish",
    "plan": "is only a plan",
    "used-to": "is about the past",
    "about-someone-else": "is about someone else",
    "opposite": "points the other way",
    "wrong-number": "does not give that number",
    "wrong-detail": "differs in a detail",
    "wrong-name": "does not give that name",
    "one-off": "is about one occasion",
    "other-sense": "uses the words in another sense",
}


def decide(match: Match | None, kin: Kin, signal: Signal | None) -> tuple[Verdict, str]:
    """The first verdict that applies. `signal` is that of the match's conversation."""
    if kin.contradicts is not None:
        return Verdict.CONTRADICTS, "It cannot be true together with a fact that you confirmed."
    if match and match.stance is Stance.DENIES and _is_wearers(match):
        return Verdict.CONTRADICTS, "It cannot be true together with something you said yourself."
    if kin.duplicate_of is not None:
        return Verdict.DUPLICATE, "An older fact already says the same."
    if match is None:
        return Verdict.NO_EVIDENCE, "Nothing in the conversations we read says it."
    if match.stance in (Stance.CLOSE, Stance.DENIES):
        miss = NEAR_MISSES.get(match.objection or "", "does not go that far")
        return Verdict.NO_EVIDENCE, f"Nothing we read says it, and the closest line {miss}."
    if not _is_wearers(match):
        return _of_another_voice(match, signal)
    if match.stance is Stance.ASSERTS:
        return Verdict.SUPPORTED, "You said it yourself."
    return Verdict.UNATTRIBUTED, "You said it, but about someone else."


def _is_wearers(match: Match) -> bool:
    return all(line.voice.whose is Whose.WEARER for line in match.excerpt.lines)


def _of_another_voice(match: Match, signal: Signal | None) -> tuple[Verdict, str]:
    voice = match.excerpt.lines[0].voice
    if voice.standing.refused:
        return Verdict.UNATTRIBUTED, "It came from a voice that has not agreed to be heard, so the words are withheld."
    if voice.whose is Whose.BROADCAST:
        return Verdict.LIKELY_TV, "The line comes from something that you marked as a broadcast."
    if signal and signal.likely:
        return Verdict.LIKELY_TV, "The line is not labelled as yours, and the conversation looks like a broadcast."
    if match.stance is Stance.ABOUT_OTHER:
        return Verdict.UNATTRIBUTED, "The line is not labelled as yours, and it is about someone else."
    if voice.whose is Whose.OTHER:
        said = "Someone else said it to you" if match.subject is Subject.SECOND_PERSON else "Someone else said it"
        return Verdict.UNATTRIBUTED, f"{said}, and we found no line of yours that does."
    return Verdict.UNATTRIBUTED, "Someone said it, but neither Bee's label nor your own word makes that voice yours."
