"""When the wearer's own newer words contradict a confirmed fact, it is the older fact that is in doubt."""

from domain.receipts.findings import Kin, Stance
from domain.receipts.receipt import Evidence, Outdated
from domain.speech.lines import Whose
from lambdas.services.core.engine import Engine
from lambdas.services.receipts.records import StoredReceipt, outdated_by


def superseded(engine: Engine, receipt: StoredReceipt, kin: Kin, evidence: Evidence | None) -> int | None:
    """The fact that this one contradicts, if the wearer said this one after that was written."""
    older = engine.records.get(StoredReceipt, kin.contradicts) if kin.contradicts else None
    own = evidence and evidence.stance is Stance.ASSERTS and evidence.voice.whose is Whose.WEARER
    return older.fact.id if older and own and evidence and evidence.quote.origin.at > older.written_at else None


def supersedes(newer: StoredReceipt | None) -> int | None:
    stands = newer and newer.finding and newer.decision != "forgotten"
    return newer.finding.supersedes if stands and newer and newer.finding else None


def mark_outdated(engine: Engine, id: int, newer: StoredReceipt | None) -> list[int]:
    """Bring older facts into line with what this one supersedes. Returns those that are no longer out of date."""
    older = supersedes(newer)
    cleared = [r.fact.id for r in outdated_by(engine.records, id) if r.fact.id != older]
    for each in cleared:
        engine.records.update(StoredReceipt, each, lambda receipt: receipt.but(outdated=None))
    if newer and older is not None:
        outdated = Outdated(by=id, since=newer.written_at)

        def marked(receipt: StoredReceipt) -> StoredReceipt:
            answered = receipt.decided_at is not None and receipt.decided_at >= outdated.since
            return receipt if receipt.outdated or answered else receipt.but(outdated=outdated, offered=False)

        engine.records.update(StoredReceipt, older, marked)
    return cleared
