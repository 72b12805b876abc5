"""Clearing a backlog: groups of like receipts, previewed, decided together and undone together."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from itertools import islice
from typing import Literal

from domain.errors import NotFound
from domain.frozen import Frozen
from domain.receipts.findings import Verdict
from domain.receipts.life_cycle import Action
from domain.receipts.reminder import may_well_be_true, only_a_label_is_missing
from domain.speech.fingerprints import fingerprint
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine
from lambdas.services.core.ports import Job
from lambdas.services.core.store import retry_on_conflict
from lambdas.services.core.viewer import Viewer
from lambdas.services.receipts.queries import newest_first
from lambdas.services.receipts.records import Batch, StoredReceipt
from lambdas.services.receipts.views import ReceiptView, view
from lambdas.services.receipts.wishes import wish

MOST = 100  # in one batch: as many as a person will look over
UNLABELLED, OWN_REPEAT, OUT_OF_DATE, NEWER, UNREAD = "unlabelled", "own-repeat", "out-of-date", "newer", "not-english"

Verb = Literal["forget", "keep"]

GROUPS: dict[str, tuple[str, Verb | None]] = {
    Verdict.DUPLICATE: ("Repeats of an older fact, which stays", "forget"),
    OWN_REPEAT: ("Said by you, and repeats an older fact: keep one of the two", None),
    Verdict.LIKELY_TV: ("Probably from a broadcast", "forget"),
    Verdict.CONTRADICTS: ("At odds with a confirmed fact or your own words", "forget"),
    OUT_OF_DATE: ("Confirmed earlier, and you have since said otherwise", None),
    NEWER: ("Said by you, and at odds with an older fact", "keep"),
    UNREAD: ("The talk was not in English", None),
    Verdict.NO_EVIDENCE: ("No line was found", None),
    Verdict.UNATTRIBUTED: ("Said by, or of, someone else", "forget"),
    UNLABELLED: ("Said in the first person, by a voice that Bee did not label", None),
}


class Group(Frozen):
    key: str
    title: str
    suggested: Verb | None
    count: int


class Pick(Frozen):
    """A receipt as it was previewed. If it has changed since, the batch leaves it alone."""

    fact_id: int
    seen: str


class Preview(Frozen):
    receipts: list[ReceiptView]
    picks: list[Pick]


class BatchView(Frozen):
    id: str
    at: datetime
    action: Action
    facts: int
    pending: int
    done: int
    undone: bool


class Backlog(Frozen):
    groups: list[Group]
    batches: list[BatchView]


def backlog(engine: Engine, caller: Caller) -> Backlog:
    caller.must_be_wearer()
    moment = engine.moment()
    counts = Counter(map(_group, newest_first(engine, moment, decision="waiting")))
    groups = (Group(key=key, title=title, suggested=verb, count=counts[key]) for key, (title, verb) in GROUPS.items())
    batches = (b for b in islice(engine.records.all(Batch, descending=True), 20) if b.at >= moment.horizon)
    return Backlog(groups=[group for group in groups if group.count], batches=[_view(engine, b) for b in batches])


def preview(engine: Engine, caller: Caller, group: str) -> Preview:
    caller.must_be_wearer()
    if group not in GROUPS:
        raise NotFound(f"The groups are {', '.join(GROUPS)}.")
    viewer = Viewer(engine, caller)
    found = list(
        islice((r for r in newest_first(engine, viewer.moment, decision="waiting") if _group(r) == group), MOST)
    )
    return Preview(receipts=[view(viewer, receipt) for receipt in found], picks=list(map(_pick, found)))


def start_batch(engine: Engine, caller: Caller, verb: Verb, picks: Sequence[Pick]) -> BatchView:
    caller.must_be_wearer()

    def as_previewed(receipt: StoredReceipt) -> bool:
        return receipt.waiting and _pick(receipt) in picks

    ids = [r.fact.id for r in engine.records.get_many(StoredReceipt, (p.fact_id for p in picks)) if as_previewed(r)]
    # The batch is stored first, so that whatever it decides can be undone, even if this call dies halfway.
    batch = engine.records.save(Batch(at=engine.clock(), action=Action(verb), facts=tuple(ids)))
    _wish_all(engine, ids, batch.action, as_previewed)
    return _view(engine, batch)


def undo_batch(engine: Engine, caller: Caller, id: str) -> BatchView:
    """Its facts are undecided again. Forgotten ones come back as they were."""
    caller.must_be_wearer()
    batch = engine.records.get(Batch, id)
    if batch is None:
        raise NotFound("There is no such batch.")

    def by_batch(receipt: StoredReceipt) -> bool:
        via = receipt.wish.via if receipt.wish else receipt.decided_via
        return via == "batch" and receipt.restored_as is None

    if not batch.undone:
        later = {fact for each in engine.records.all(Batch, after=batch.name()) for fact in each.facts}
        _wish_all(engine, [fact for fact in batch.facts if fact not in later], Action.REOPEN, by_batch)
    return _view(engine, engine.records.update(Batch, id, lambda stored: stored.but(undone=True)) or batch)


def _wish_all(engine: Engine, ids: Sequence[int], action: Action, applies: Callable[[StoredReceipt], bool]) -> None:
    def one(id: int) -> None:
        if (receipt := engine.records.get(StoredReceipt, id)) and applies(receipt):
            wish(engine, receipt, action, "batch")

    for id in ids:
        retry_on_conflict(partial(one, id))
    engine.queues.send("backlog", [Job(kind="decision", id=id) for id in ids])


def _group(receipt: StoredReceipt) -> str:
    if receipt.outdated:
        return OUT_OF_DATE
    if receipt.finding and may_well_be_true(receipt):
        return UNREAD if receipt.finding.unread else NEWER
    if receipt.verdict is Verdict.DUPLICATE and receipt.said_by_wearer:
        return OWN_REPEAT
    return UNLABELLED if only_a_label_is_missing(receipt) else str(receipt.verdict)


def _pick(receipt: StoredReceipt) -> Pick:
    return Pick(fact_id=receipt.fact.id, seen=fingerprint(receipt.fact.text, receipt.verdict))


def _view(engine: Engine, batch: Batch) -> BatchView:
    receipts = engine.records.get_many(StoredReceipt, batch.facts)
    return BatchView(
        id=batch.name(),
        at=batch.at,
        action=batch.action,
        facts=len(batch.facts),
        pending=sum(receipt.wish is not None for receipt in receipts),
        done=sum(receipt.decided_via == "batch" and receipt.restored_as is None for receipt in receipts),
        undone=batch.undone,
    )
