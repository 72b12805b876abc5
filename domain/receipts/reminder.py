"""Which facts ring, in which order, and when."""

from domain.consent.gate import Shown
from domain.receipts.findings import Stance, Subject, Verdict
from domain.receipts.receipt import Receipt
from domain.speech.lines import Whose

OPENING = "Tick to FORGET"

MOST_DOUBTFUL_FIRST = (
    Verdict.CONTRADICTS,
    Verdict.LIKELY_TV,
    Verdict.NO_EVIDENCE,
    Verdict.UNATTRIBUTED,
    Verdict.DUPLICATE,
)


def only_a_label_is_missing(receipt: Receipt) -> bool:
    """On an account that labels nobody, this is every true fact."""
    evidence = receipt.evidence
    return (
        receipt.verdict in (Verdict.UNATTRIBUTED, Verdict.CONTRADICTS)
        and evidence is not None
        and not evidence.signal.likely
        and evidence.stance is Stance.ASSERTS
        and evidence.subject in (Subject.FIRST_PERSON, Subject.UNSTATED, Subject.RELATION)
        and evidence.voice.whose is Whose.NOBODY
    )


def may_well_be_true(receipt: Receipt) -> bool:
    """Whatever its verdict, nothing speaks against it, so no reminder may offer to forget it."""
    finding = receipt.finding
    return finding is not None and not receipt.outdated and (finding.unread or finding.supersedes is not None)


def doubt_order(receipt: Receipt) -> tuple[int, bool, float]:
    rank = MOST_DOUBTFUL_FIRST.index(receipt.verdict) if receipt.doubtful else len(MOST_DOUBTFUL_FIRST)
    return rank, only_a_label_is_missing(receipt), -receipt.fact.created_at.timestamp()


def tag(fact_id: int) -> str:
    return f"[rcpt:{fact_id}]"


def reminder_text(receipt: Receipt, line: Shown | None) -> str:
    evidence = receipt.evidence
    if evidence is None:
        heard = "No line found."
    elif line is None:
        heard = "The line is withheld."
    else:
        heard = f"{'Closest' if evidence.stance is Stance.CLOSE else 'Heard'}: “{_fit(line, 90)}”"
    fact = _fit(receipt.fact.text, 70)
    heard += " Repeats an older fact." if receipt.verdict is Verdict.DUPLICATE else ""
    return f"{OPENING}: “{fact}” {heard} Did you say it, or hear it? {tag(receipt.fact.id)}"


def out_of_date_text(receipt: Receipt, newer: Receipt) -> str:
    older, now = _fit(receipt.fact.text, 70), _fit(newer.fact.text, 90)
    return f"{OPENING}: “{older}” Out of date? You have since said: “{now}” {tag(receipt.fact.id)}"


def _fit(text: str, width: int) -> str:
    # Square brackets are ours: speech must not be able to pose as a tag.
    text = " ".join(text.replace("[", "(").replace("]", ")").split())
    return text if len(text) <= width else text[: width - 1].rsplit(" ", 1)[0] + "…"
