"""Keeping each receipt's copy of its fact in step with Bee."""

from collections.abc import Iterator
from datetime import datetime
from itertools import takewhile

from domain.receipts.findings import Fact
from domain.receipts.kin import terms
from domain.receipts.reminder import FRESH
from domain.speech.fingerprints import fingerprint
from domain.speech.lines import Wearer
from lambdas.services import jobs
from lambdas.services.engine import Engine, Moment
from lambdas.services.entities import StoredReceipt
from lambdas.services.ports import Lane
from lambdas.services.store import persist, sortable


def index_terms(text: str, wearer: Wearer) -> tuple[str, ...]:
    """The last stands for all of them together, so that common words cannot crowd out a plain repeat."""
    found = sorted(terms(text, wearer))
    return (*map(fingerprint, found), fingerprint("all", *found))


def noted(engine: Engine, moment: Moment, known: StoredReceipt | None, fact: Fact) -> StoredReceipt | None:
    """The receipt with the fact as Bee has it, not yet saved. None for a fact that gets no receipt."""
    if known is None:
        ours = (f"ours#{fact.id}", f"expected#{fingerprint(fact.text)}")
        if fact.created_at < moment.horizon or any(next(engine.records.names(p, page=1), None) for p in ours):
            return None
        return StoredReceipt(fact=fact, noted_at=moment.now, terms=index_terms(fact.text, moment.wearer))
    receipt = known.but(fact=fact)
    if known.decision == "forgotten" or (known.decision == "kept" and not fact.confirmed):
        receipt = receipt.but(decision=None, decided_at=None, decided_via=None, read_back=None, kin_told=False)
    if (fact.text, fact.confirmed) != (known.fact.text, known.fact.confirmed):
        receipt = receipt.but(noted_at=moment.now, kin_told=False, outdated=None)
    if fact.text != known.fact.text:  # the old line must not vouch for the new text, even for a moment
        receipt = receipt.but(finding=None, stale=True, terms=index_terms(fact.text, moment.wearer))
    return receipt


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
            engine.records.commit(receipt.but(stale=True), due)
            jobs.send(engine, due)

    persist(attempt)


def written_between(engine: Engine, since: datetime, until: datetime) -> Iterator[StoredReceipt]:
    pointers = engine.records.names("written", after=sortable(since), page=50)
    names = [name for _, name in takewhile(lambda pointer: pointer[0] < f"{sortable(until)}~", pointers)]
    return iter(engine.records.get_many(StoredReceipt, names))
