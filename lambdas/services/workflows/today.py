"""The page's opening view: one receipt, the open reminders (`wrist`), and recent events (`tape`)."""

from contextlib import suppress
from datetime import datetime
from itertools import islice

from domain.errors import NotFound
from domain.frozen import Frozen
from domain.receipts.reminder import doubt_order
from domain.reminders import ReminderState
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine
from lambdas.services.core.logs import TapeEntry
from lambdas.services.core.viewer import Viewer
from lambdas.services.drift.beliefs import find_card, title
from lambdas.services.receipts.queries import newest_first
from lambdas.services.receipts.records import StoredReceipt
from lambdas.services.receipts.views import ReceiptView, view
from lambdas.services.reminders.owners import all_wanted
from lambdas.services.reminders.records import unclosed
from lambdas.services.workflows.wrist import OWNERS

TAPE = 30
LOOKED_AT = 20


class OnWrist(Frozen):
    fact_id: int | None
    card_id: str | None
    text: str  # word for word
    alarm_at: datetime


class Happening(Frozen):
    id: str
    at: datetime
    event: str
    about: int | str
    count: int | None
    text: str | None
    verdict: str | None


class Today(Frozen):
    receipt: ReceiptView | None
    wrist: list[OnWrist]  # the receipt's own reminder first
    tape: list[Happening]


def today(engine: Engine, caller: Caller) -> Today:
    caller.must_be_wearer()
    viewer = Viewer(engine, caller)
    moment = viewer.moment
    open_now = [r for r in unclosed(engine.records) if r.state is ReminderState.OPEN]
    wants = all_wanted(engine, moment, OWNERS, open_now)
    ringing = {r.about: (r, text) for r in open_now if (text := wants[r.about].text)}
    on_wrist = sorted(engine.records.get_many(StoredReceipt, ringing), key=doubt_order)
    candidates = (
        on_wrist
        or sorted(islice(newest_first(engine, moment, decision="waiting", page=LOOKED_AT), LOOKED_AT), key=doubt_order)
        or list(islice(newest_first(engine, moment, page=1), 1))
    )
    facts = [(receipt.fact.id, None, *ringing[receipt.fact.id]) for receipt in on_wrist]
    cards = [(None, str(r.about), r, text) for r, text in ringing.values() if r.purpose == "card"]
    wrist = [
        OnWrist(fact_id=fact, card_id=card, text=text, alarm_at=r.alarm_at) for fact, card, r, text in facts + cards
    ]
    return Today(receipt=view(viewer, candidates[0]) if candidates else None, wrist=wrist, tape=_tape(viewer))


def _tape(viewer: Viewer) -> list[Happening]:
    engine, moment = viewer.engine, viewer.moment
    entries = [e for e in islice(engine.records.all(TapeEntry, descending=True), TAPE) if e.at >= moment.horizon]
    about_facts = (entry.about for entry in entries if entry.event != "lines" and isinstance(entry.about, int))
    receipts = engine.records.get_many(StoredReceipt, about_facts)
    known: dict[int | str, tuple[str, str | None]] = {
        r.fact.id: (r.fact.text, r.verdict) for r in receipts if r.fact.created_at >= moment.horizon
    }
    for id in {entry.about for entry in entries if entry.event != "lines" and isinstance(entry.about, str)}:
        with suppress(NotFound):
            record, belief, prop = find_card(engine, moment, id)
            known[id] = title(prop, record.topic), belief.verdict
    return [
        Happening(id=e.name(), at=e.at, event=e.event, about=e.about, count=e.count, text=text, verdict=verdict)
        for e in entries
        if e.event == "lines" or e.about in known
        for text, verdict in [(None, None) if e.event == "lines" else known[e.about]]
    ]
