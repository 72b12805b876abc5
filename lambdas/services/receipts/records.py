"""What receipts store, and the ways to find it."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import islice, takewhile
from typing import Literal

from domain.receipts.findings import Verdict
from domain.receipts.life_cycle import Action
from domain.receipts.receipt import Receipt
from domain.receipts.reminder import may_well_be_true, only_a_label_is_missing
from domain.speech.lines import ConversationId
from lambdas.services.core.cursors import FACT, check_cursor
from lambdas.services.core.own_facts import expected
from lambdas.services.core.store import Entity, Records, Timed, sortable

Decision = Literal["waiting", "forgotten", "kept"]
Among = Literal["term", "confirmed", "forgotten"]  # all facts, or only those


class StoredReceipt(Entity, Receipt):
    kind = "receipt"
    terms: tuple[str, ...] = ()

    def name(self) -> int:
        return self.fact.id

    @property
    def position(self) -> str:
        return f"{sortable(self.fact.created_at)}#{self.fact.id}"

    def pointers(self) -> Iterator[str]:
        written = sortable(self.fact.created_at)
        yield f"written#{written}"
        yield from (f"term#{term}#{written}" for term in self.terms)
        if self.fact.confirmed:
            yield from (f"confirmed#{term}#{written}" for term in self.terms)
        if self.decision == "forgotten":
            yield from (f"forgotten#{term}#{written}" for term in self.terms)
        if self.decision:
            yield f"decision#{self.decision}#{written}"
        if self.waiting:
            yield f"decision#waiting#{written}"
        if self.outdated:
            yield f"outdated#{self.outdated.by}"
        if self.outdated and self.waiting and not self.offered:
            yield f"unoffered#doubt#{sortable(self.outdated.since)}"
        elif self.waiting and not self.offered and not may_well_be_true(self):
            yield f"unoffered#{'label' if only_a_label_is_missing(self) else 'doubt'}#{written}"
        if self.wish and self.decision == "forgotten":
            yield expected(self.fact.text)
        if self.finding:
            yield f"verdict#{self.verdict}#{written}"
            kin = self.finding.kin
            yield from (f"kin#{other}" for other in (kin.duplicate_of, kin.contradicts) if other is not None)
        if self.evidence:
            yield f"quotes#{self.evidence.quote.origin.conversation_id}"


class Batch(Timed):
    kind = "batch"
    action: Action
    facts: tuple[int, ...]
    left: tuple[int, ...] = ()  # picked, but changed since the preview
    undone: bool = False


def newest(
    records: Records,
    *,
    verdict: Verdict | None = None,
    decision: Decision | None = None,
    cursor: str | None = None,
    page: int = 100,
) -> Iterator[StoredReceipt]:
    check_cursor(cursor, FACT)
    index = f"decision#{decision}" if decision else f"verdict#{verdict}" if verdict else "written"
    listed = records.follow(StoredReceipt, index, after=cursor, descending=True, page=page)
    return (receipt for receipt in listed if verdict in (None, receipt.verdict))


def oldest(records: Records) -> Iterator[StoredReceipt]:
    return records.follow(StoredReceipt, "written")


def written_between(records: Records, since: datetime, until: datetime) -> list[StoredReceipt]:
    pointers = records.names("written", after=sortable(since), page=50)
    names = [name for _, name in takewhile(lambda pointer: pointer[0] < f"{sortable(until)}~", pointers)]
    return records.get_many(StoredReceipt, names)


def written_just_before(records: Records, receipt: StoredReceipt, count: int) -> list[str]:
    return [
        name for _, name in islice(records.names("written", after=receipt.position, descending=True, page=count), count)
    ]


def with_term(records: Records, among: Among, term: str, after: str | None, descending: bool, count: int) -> list[str]:
    pointers = records.names(f"{among}#{term}", after=after, descending=descending, page=count)
    return [name for _, name in islice(pointers, count)]


def quoting(records: Records, id: ConversationId) -> list[StoredReceipt]:
    return list(records.follow(StoredReceipt, f"quotes#{id}"))


def quoted_in(receipts: Iterable[StoredReceipt]) -> set[ConversationId]:
    return {receipt.evidence.quote.origin.conversation_id for receipt in receipts if receipt.evidence}


def resting_on(records: Records, id: int) -> list[str]:
    """Those whose verdict is that they repeat or contradict this fact."""
    return [name for _, name in records.names(f"kin#{id}")]


def outdated_by(records: Records, id: int) -> list[StoredReceipt]:
    return list(records.follow(StoredReceipt, f"outdated#{id}"))


def unoffered(records: Records, since: datetime, *, unlabelled_too: bool) -> list[StoredReceipt]:
    pools = ["doubt", *(["label"] if unlabelled_too else [])]
    return [r for pool in pools for r in records.follow(StoredReceipt, f"unoffered#{pool}", after=sortable(since))]


def any_examined(records: Records) -> bool:
    return records.any("verdict")


def how_many(records: Records, since: datetime, decision: Decision | None = None) -> int:
    """From the pointers alone, so that counting a thousand receipts reads none of them."""
    return records.count(f"decision#{decision}" if decision else "written", sortable(since))
