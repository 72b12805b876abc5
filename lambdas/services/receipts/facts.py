"""Keeping each receipt's copy of its fact in step with Bee."""

from itertools import islice

from domain.receipts.findings import Fact
from domain.receipts.kin import terms
from domain.receipts.life_cycle import Work
from domain.receipts.receipt import METHOD
from domain.reminders import FRESH
from domain.speech.fingerprints import fingerprint
from domain.speech.lines import Wearer
from lambdas.services.core import jobs
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.own_facts import is_ours
from lambdas.services.core.ports import Lane
from lambdas.services.core.store import retry_on_conflict
from lambdas.services.receipts.added import as_added
from lambdas.services.receipts.records import StoredReceipt, newest

REDONE_A_DAY = 100


def index_terms(text: str, wearer: Wearer) -> tuple[str, ...]:
    """The last stands for all of them together, so that common words cannot crowd out a plain repeat."""
    found = sorted(terms(text, wearer))
    return (*map(fingerprint, found), fingerprint("all", *found))


def noted(engine: Engine, moment: Moment, known: StoredReceipt | None, fact: Fact) -> StoredReceipt | None:
    """The receipt with the fact as Bee has it, not yet saved. None for a fact that gets no receipt."""
    if known is None:
        if fact.created_at < moment.horizon or is_ours(engine.records, fact):
            return None
        if added := as_added(engine, moment, fact):
            return added
        return StoredReceipt(fact=fact, noted_at=moment.now, terms=index_terms(fact.text, moment.wearer))
    receipt = known.seen_as(fact, moment.now)
    return receipt if fact.text == known.fact.text else receipt.but(terms=index_terms(fact.text, moment.wearer))


def redo(engine: Engine, moment: Moment, id: int | str, *, even_forgotten: bool = False) -> None:
    """Have a receipt examined again. Saving it also fails any examination that is under way, which then starts over.

    A forgotten one still holds a quote, which has to follow its conversation and the ledger.
    """

    def attempt() -> None:
        receipt = engine.records.get(StoredReceipt, id)
        if receipt and (even_forgotten or receipt.decision != "forgotten"):
            written = receipt.fact.created_at
            lane: Lane = "live" if moment.now - written < FRESH else "backlog"
            due = jobs.due(engine, "fact", receipt.fact.id, lane, written)
            engine.records.commit(receipt.once(Work.OVERTAKEN), due)
            jobs.send(engine, due)

    retry_on_conflict(attempt)


def redo_older_findings(engine: Engine, moment: Moment) -> None:
    """A day's share of the undecided receipts that an earlier method examined, newest first. None of them rings."""
    older = (
        r
        for r in newest(engine.records)
        if r.finding and r.finding.method < METHOD and not (r.finding.erased or r.added_by)
    )
    for receipt in list(islice((r for r in older if r.undecided), REDONE_A_DAY)):
        engine.records.update(StoredReceipt, receipt.name(), lambda current: current.but(offered=True))
        redo(engine, moment, receipt.fact.id)
