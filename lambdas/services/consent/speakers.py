"""What the wearer says of who spoke: rosters, and single lines."""

import calendar
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from itertools import takewhile
from typing import Literal
from zoneinfo import ZoneInfo

from domain.consent.labels import BROADCAST, ME, check_people, cluster, fold, is_name
from domain.consent.ledger import Cluster, Participant, PrivateHours, Roster
from domain.errors import BadInput, NotFound, Problem
from domain.frozen import Frozen
from domain.speech.lines import STRETCH_GAP, Conversation, ConversationId, Line, Standing
from lambdas.services import jobs
from lambdas.services.access import Caller
from lambdas.services.consent.erasure import Erased, erase, erase_trail
from lambdas.services.consent.retention import expire
from lambdas.services.engine import Engine, Moment, deadline
from lambdas.services.entities import ConsentEvent, Due, Reminder, Seen, StoredLedger, StoredReceipt, StoredStatements
from lambdas.services.following.work import run
from lambdas.services.ports import Job, Kind
from lambdas.services.store import persist
from lambdas.services.transcripts import must_read
from lambdas.services.consent.changes import BEYOND_US, Changed, change

_SAID = {True: "that was me", False: "not me", None: "withdrew a statement"}


def set_roster(engine: Engine, caller: Caller, id: ConversationId, names: Sequence[str], at: datetime | None) -> Changed:
    """Say who was there in one stretch. No names withdraws its roster."""
    caller.must_be_wearer()
    check_people(names)
    lines = pick_stretch(must_read(engine, id), at, engine.account().wearer.timezone)

    def edit(moment: Moment) -> StoredStatements:
        until = min(moment.now, lines[-1].at + STRETCH_GAP - timedelta(seconds=1))
        return moment.statements(id).with_roster(Roster(names=tuple(names), start=lines[0].at, until=until))

    span = f"{lines[0].at:%Y-%m-%d %H:%M} to {lines[-1].at:%H:%M} UTC"
    return change(engine, caller, edit, "roster" if names else "withdrew a roster", ", ".join(names) or None, span)


def state_line(engine: Engine, caller: Caller, id: ConversationId, key: str, mine: bool | None) -> Changed:
    caller.must_be_wearer()
    line = next((line for line in must_read(engine, id).lines if line.key == key), None)
    if line is None:
        raise NotFound("That line is no longer in the conversation. Load it again.")
    return change(engine, caller, lambda m: m.statements(id).with_line(key, line.spoken_at, mine), _SAID[mine], None, key)


def state_speaker(engine: Engine, caller: Caller, fact_id: int, who: Literal["me", "not-me", "tv"] | None) -> Changed:
    """Say whose a receipt's line was. It needs no recording, so it works after Bee has deleted that."""
    caller.must_be_wearer()
    receipt = engine.records.get(StoredReceipt, fact_id)
    if receipt is None or receipt.evidence is None:
        raise NotFound("That receipt has no line.")
    quote, mine = receipt.evidence.quote, None if who is None else who == "me"
    stretch = quote.origin.stretch

    def edit(moment: Moment) -> StoredStatements:
        statements = moment.statements(quote.origin.conversation_id)
        for origin in quote.origins:
            statements = statements.with_line(origin.key, origin.spoken_at, mine)
        present = {name for roster in statements.rosters_over(stretch.start, stretch.end) for name in roster.names}
        if who == "tv" and present - {ME, BROADCAST}:
            raise BadInput("That stretch has a roster with other people on it. Change the roster instead.")
        if who == "tv" or (who is None and present == {BROADCAST}):
            names = (BROADCAST,) if who else ()
            statements = statements.with_roster(Roster(names=names, start=stretch.start, until=stretch.end))
        return statements

    action = "that was the TV" if who == "tv" else _SAID[mine]
    return change(engine, caller, edit, action, None, f"the line behind fact {fact_id}")


def pick_stretch(conversation: Conversation, at: datetime | None, timezone: str) -> tuple[Line, ...]:
    stretches, zone = list(conversation.stretches()), ZoneInfo(timezone)
    if not stretches:
        raise BadInput("That conversation has no lines yet.")
    at, margin = at and at.replace(tzinfo=at.tzinfo or zone), STRETCH_GAP / 2
    chosen = [lines for lines in stretches if at is None or lines[0].at - margin < at < lines[-1].at + margin]
    if len(chosen) == 1:
        return chosen[0]
    starts = ", ".join(f"{lines[0].at.astimezone(zone):%Y-%m-%dT%H:%M}" for lines in stretches)
    raise BadInput(f"A roster covers one stretch. Pick one by its time, with --at: {starts}.")
