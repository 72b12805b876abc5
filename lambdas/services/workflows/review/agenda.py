"""What waits for review, and in which order. It reads only the store."""

from collections import defaultdict
from datetime import date, datetime, timedelta
from itertools import islice
from typing import NamedTuple
from zoneinfo import ZoneInfo

from domain.consent.labels import is_nobody
from domain.consent.outline import Outline
from domain.frozen import Frozen
from domain.speech.lines import ConversationId
from lambdas.services.core import jobs
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.seen import oldest_seen
from lambdas.services.receipts.queries import newest_first
from lambdas.services.receipts.records import StoredReceipt, how_many, quoted_in
from lambdas.services.workflows.following.records import Cursor

ASKED_FOR = timedelta(days=2)  # after that, a stretch with no fact in doubt is left as it is: closed to agents
AT_ONCE = 200  # facts
WRITTEN_WITHIN = timedelta(hours=1)  # of the talk that a fact with no line is shown beside

Place = tuple[ConversationId | None, datetime]


class Item(NamedTuple):
    """One stretch, or with no conversation, the facts of one day that belong to none."""

    conversation_id: ConversationId | None
    start: datetime
    receipts: list[StoredReceipt]


class Progress(Frozen):
    facts: int  # that are known of so far
    examined: int
    decided: int
    waiting: int
    unrostered: int  # recent stretches with unlabelled lines
    listing: bool  # a first run is still finding more


def progress(engine: Engine, caller: Caller) -> Progress:
    caller.must_be_wearer()
    moment, records = engine.moment(), engine.records
    coming = [due.job.id for due in jobs.all_of(engine, "fact")]
    cursor, since, noted = records.get(Cursor), moment.horizon, records.get_many(StoredReceipt, coming)
    unexamined = sum(r.fact.created_at >= since and not (r.finding or r.decision) for r in noted)
    stored = how_many(records, since)
    return Progress(
        facts=stored + len(coming) - len(noted),
        examined=stored - unexamined,
        decided=how_many(records, since, "kept") + how_many(records, since, "forgotten"),
        waiting=how_many(records, since, "waiting"),
        unrostered=len(_unrostered(engine, moment)),
        listing=cursor is not None and cursor.listing is not None,
    )


def agenda(engine: Engine, moment: Moment, wanted: int) -> tuple[list[Item], bool]:
    """More than `wanted` items if there are that many, and whether older facts wait beyond them.

    Facts are taken `AT_ONCE`, newest first, so that a year's backlog is no slower to open than a month's. Among those
    taken together, the scenes that settle most come first, then the newest. Facts with no scene come last.
    """
    waiting = newest_first(engine, moment, decision="waiting", page=AT_ONCE + 1)
    places: dict[Place, list[StoredReceipt]] = {}
    days: dict[date, datetime] = {}
    found, taken = {each: list[StoredReceipt]() for each in _unrostered(engine, moment)}, list(islice(waiting, 1))
    while True:
        taken += islice(waiting, AT_ONCE)
        found |= _placed(engine, moment, taken[:AT_ONCE][::-1], days)
        for place in sorted(found, key=lambda each: (each[0] is None, -len(found[each]), -each[1].timestamp())):
            places[place] = found[place] + places.get(place, [])
        found, taken = {}, taken[AT_ONCE:]
        if not taken or len(places) > wanted:
            return [Item(id, start, receipts) for (id, start), receipts in places.items()], bool(taken)


def _placed(
    engine: Engine, moment: Moment, receipts: list[StoredReceipt], days: dict[date, datetime]
) -> dict[Place, list[StoredReceipt]]:
    """`days` gains the time that stands for each day."""
    places: dict[Place, list[StoredReceipt]] = defaultdict(list)
    lineless = []
    moment.statements.read_ahead(quoted_in(receipts))
    for receipt in receipts:
        origin = receipt.evidence.quote.origin if receipt.evidence else None
        if origin and origin.at >= moment.floor(origin.conversation_id):
            places[origin.conversation_id, origin.stretch.start].append(receipt)
        else:
            lineless.append(receipt)
    talk = _stretches(engine, moment, min(r.written_at for r in lineless) - WRITTEN_WITHIN) if lineless else []
    for receipt in lineless:
        at = receipt.written_at
        before = [each for each in talk if each.stretch.start <= at <= each.stretch.end + WRITTEN_WITHIN]
        last = None if receipt.added_by else max(before, key=lambda each: each.stretch.start, default=None)
        day = days.setdefault(at.astimezone(ZoneInfo(moment.wearer.timezone)).date(), at)
        places[(last.conversation_id, last.stretch.start) if last else (None, day)].append(receipt)
    return places


def needs_roster(moment: Moment, outline: Outline) -> bool:
    """Some of its unlabelled lines are under no roster, as when the talk went on after one was made."""
    id, stretch = outline.conversation_id, outline.stretch
    unlabelled = isinstance(id, int) and any(is_nobody(label) for label, _ in outline.lines)
    return unlabelled and not moment.statements(id).rosters_over(stretch.end, stretch.end)


def _unrostered(engine: Engine, moment: Moment) -> list[Place]:
    recent = _stretches(engine, moment, moment.now - ASKED_FOR)
    return [(each.conversation_id, each.stretch.start) for each in recent if needs_roster(moment, each)]


def _stretches(engine: Engine, moment: Moment, since: datetime) -> list[Outline]:
    outlines = [outline for seen in oldest_seen(engine.records, since) if not seen.gone for outline in seen.outlines]
    moment.statements.read_ahead(each.conversation_id for each in outlines)
    return [each for each in outlines if each.until >= max(since, moment.floor(each.conversation_id))]
