"""Clearing a backlog: groups of like receipts, previewed, decided together and undone together."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from itertools import islice

from domain.consent.gate import Gate
from domain.errors import NotFound
from domain.frozen import Frozen
from domain.receipts import advice
from domain.receipts.advice import GROUPS, Advice
from domain.receipts.life_cycle import Action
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

Verb = Advice
CHANGED = "It had changed since the preview."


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


class Spared(Frozen):
    fact_id: int
    fact: str
    why: str


class BatchView(Frozen):
    id: str
    at: datetime
    action: Action
    facts: int
    pending: int
    done: int
    undone: bool
    spared: list[Spared] = []  # picked, and left as they were


class Backlog(Frozen):
    groups: list[Group]
    batches: list[BatchView]


def backlog(engine: Engine, caller: Caller) -> Backlog:
    caller.must_be_wearer()
    moment = engine.moment(whole=True)
    counts = Counter(advice.group(r, moment.gate) for r in newest_first(engine, moment, decision="waiting"))
    groups = (Group(key=key, title=title, suggested=verb, count=counts[key]) for key, (title, verb) in GROUPS.items())
    batches = (b for b in islice(engine.records.all(Batch, descending=True), 20) if b.at >= moment.horizon)
    return Backlog(groups=[group for group in groups if group.count], batches=[_view(engine, b) for b in batches])


def preview(engine: Engine, caller: Caller, group: str) -> Preview:
    caller.must_be_wearer()
    if group not in GROUPS:
        raise NotFound(f"The groups are {', '.join(GROUPS)}.")
    viewer = Viewer(engine, caller)
    waiting = newest_first(engine, viewer.moment, decision="waiting")
    found = list(islice((r for r in waiting if advice.group(r, viewer.gate) == group), MOST))
    return Preview(receipts=[view(viewer, receipt) for receipt in found], picks=[_pick(r, viewer.gate) for r in found])


def start_batch(engine: Engine, caller: Caller, verb: Verb, picks: Sequence[Pick]) -> BatchView:
    caller.must_be_wearer()
    gate = engine.moment().gate

    def as_previewed(receipt: StoredReceipt) -> bool:
        return receipt.waiting and _pick(receipt, gate) in picks

    ids = [r.fact.id for r in engine.records.get_many(StoredReceipt, (p.fact_id for p in picks)) if as_previewed(r)]
    # The batch is stored first, so that whatever it decides can be undone, even if this call dies halfway.
    left = tuple(pick.fact_id for pick in picks if pick.fact_id not in ids)
    batch = engine.records.save(Batch(at=engine.clock(), action=Action(verb), facts=tuple(ids), left=left))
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


def _pick(receipt: StoredReceipt, gate: Gate) -> Pick:
    seen = fingerprint(receipt.fact.text, receipt.verdict, advice.group(receipt, gate))
    return Pick(fact_id=receipt.fact.id, seen=seen)


def _view(engine: Engine, batch: Batch) -> BatchView:
    receipts, horizon = engine.records.get_many(StoredReceipt, batch.facts), engine.moment().horizon
    barred = [(r, why) for r in receipts if not r.wish and (why := r.read_back or "").startswith("Not ")]
    spared = [*barred, *((r, CHANGED) for r in engine.records.get_many(StoredReceipt, batch.left))]
    return BatchView(
        id=batch.name(),
        at=batch.at,
        action=batch.action,
        facts=len(batch.facts),
        pending=sum(receipt.wish is not None for receipt in receipts),
        done=sum(receipt.decided_via == "batch" and receipt.restored_as is None for receipt in receipts),
        undone=batch.undone,
        spared=[Spared(fact_id=r.fact.id, fact=r.fact.text, why=why) for r, why in spared if r.written_at >= horizon],
    )
