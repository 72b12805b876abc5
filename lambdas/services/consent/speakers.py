"""What the wearer says of who spoke: rosters, and single lines."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal

from domain.consent.labels import BROADCAST, ME, check_people
from domain.consent.ledger import Roster
from domain.errors import BadInput, NotFound
from domain.speech.lines import STRETCH_GAP, ConversationId
from lambdas.services.access import Caller
from lambdas.services.consent.changes import Changed, change
from lambdas.services.consent.stretches import pick_stretch
from lambdas.services.engine import Engine, Moment
from lambdas.services.entities import StoredReceipt, StoredStatements
from lambdas.services.transcripts import must_read

_SAID = {True: "that was me", False: "not me", None: "withdrew a statement"}


def set_roster(
    engine: Engine, caller: Caller, id: ConversationId, names: Sequence[str], at: datetime | None
) -> Changed:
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
    return change(
        engine, caller, lambda m: m.statements(id).with_line(key, line.spoken_at, mine), _SAID[mine], None, key
    )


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
