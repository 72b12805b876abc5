"""Which undecided facts belong together, and what to advise.

Never advise deleting what may be true. A missing label, a missing line, an unread language and a guess that the TV was
on are no evidence against a fact. Evidence is Bee's label, the wearer's own word, or another fact that stays.
"""

from typing import Literal

from domain.consent.gate import Gate
from domain.consent.labels import cluster, is_name
from domain.receipts.findings import Stance, Subject, Verdict
from domain.receipts.receipt import Evidence, Receipt
from domain.receipts.reminder import may_well_be_true, only_a_label_is_missing
from domain.speech.lines import Whose

Advice = Literal["forget", "keep"]

UNLABELLED, OWN_REPEAT, OUT_OF_DATE, NEWER, UNREAD = "unlabelled", "own-repeat", "out-of-date", "newer", "not-english"
MARKED, MAYBE_REPEAT, MAYBE_NEWER, UNCLEAR = "broadcast", "maybe-repeat", "maybe-newer", "unclear"

GROUPS: dict[str, tuple[str, Advice | None]] = {
    Verdict.DUPLICATE: ("Repeats of an older fact, which stays", "forget"),
    OWN_REPEAT: ("Said by you, and repeats an older fact: keep one of the two", None),
    MAYBE_REPEAT: ("Perhaps said by you, and repeats an older fact", None),
    MARKED: ("From what you marked as a broadcast", "forget"),
    Verdict.LIKELY_TV: ("Probably from a broadcast", None),
    Verdict.CONTRADICTS: ("At odds with a confirmed fact or your own words", "forget"),
    OUT_OF_DATE: ("Confirmed earlier, and you have since said otherwise", None),
    NEWER: ("Said by you, and at odds with an older fact", "keep"),
    MAYBE_NEWER: ("Perhaps said by you, and at odds with another fact", None),
    UNREAD: ("The talk was not in English", None),
    Verdict.NO_EVIDENCE: ("No line was found", None),
    Verdict.UNATTRIBUTED: ("Said by, or of, someone else", "forget"),
    UNCLEAR: ("Said by someone, perhaps of you", None),
    UNLABELLED: ("Said in the first person, by a voice that Bee did not label", None),
}


def advice(receipt: Receipt, gate: Gate) -> Advice | None:
    """None too while its verdict may be about to change."""
    return GROUPS[group(receipt, gate)][1] if receipt.waiting and not receipt.stale else None


def group(receipt: Receipt, gate: Gate) -> str:
    if receipt.outdated:
        return OUT_OF_DATE
    if receipt.finding and may_well_be_true(receipt):
        return UNREAD if receipt.finding.unread else NEWER
    if receipt.verdict is Verdict.DUPLICATE and receipt.said_by_wearer:
        return OWN_REPEAT
    evidence = receipt.evidence
    if receipt.verdict is Verdict.NO_EVIDENCE or (evidence is None and receipt.verdict in _BY_OTHER_FACTS):
        return str(receipt.verdict)
    if evidence and _speaks_against(evidence, gate):
        on_air = gate.voice(evidence.quote.origins).whose is Whose.BROADCAST
        return str(
            receipt.verdict if receipt.verdict in _BY_OTHER_FACTS else MARKED if on_air else Verdict.UNATTRIBUTED
        )
    if only_a_label_is_missing(receipt):
        return UNLABELLED
    return _IN_DOUBT.get(receipt.verdict, UNCLEAR)


_BY_OTHER_FACTS = (Verdict.DUPLICATE, Verdict.CONTRADICTS)
_IN_DOUBT: dict[Verdict | None, str] = {
    Verdict.DUPLICATE: MAYBE_REPEAT,
    Verdict.CONTRADICTS: MAYBE_NEWER,
    Verdict.LIKELY_TV: Verdict.LIKELY_TV.value,
}


def _speaks_against(evidence: Evidence, gate: Gate) -> bool:
    """Whether the line is known to be no word for the fact, by the ledger as it is now."""
    whose = gate.voice(evidence.quote.origins).whose
    if whose is Whose.BROADCAST:
        return True
    if all(gate.voice([origin]).whose is Whose.WEARER for origin in evidence.quote.origins):
        return evidence.stance in (Stance.ABOUT_OTHER, Stance.DENIES)
    # What someone else says to or of another person may be true of the wearer.
    return evidence.subject is Subject.FIRST_PERSON and _someone_elses(evidence, gate)


def _someone_elses(evidence: Evidence, gate: Gate) -> bool:
    """An unlabelled line that only counts as a refuser's, and a cluster with no name, may still be the wearer's."""
    id = evidence.quote.origin.conversation_id
    voices, statements = gate.voices(id), gate.statements(id)
    for origin in evidence.quote.origins:
        entry = statements.cluster(cluster(origin.label) or "")
        named = is_name(origin.label) or bool(entry and entry.person)
        if voices.stated(origin) is not False and not (named and voices.of(origin).whose is Whose.OTHER):
            return False
    return True
