"""What the wearer says of who spoke: rosters, and single lines."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal

from domain.consent.gate import Quote
from domain.consent.labels import BROADCAST, RESERVED, check_people, fold
from domain.consent.ledger import Roster
from domain.consent.voices import ON_AIR, Voices
from domain.errors import BadInput, Conflict, NotFound
from domain.speech.lines import STRETCH_GAP, ConversationId
from lambdas.services.access import Caller
from lambdas.services.consent.changes import Changed, change
from lambdas.services.consent.stretches import pick_stretch
from lambdas.services.engine import Engine, Moment
from lambdas.services.entities import StoredReceipt, StoredStatements
from lambdas.services.transcripts import must_read, read_one

BLOCK = 100  # words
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
    changed = change(engine, caller, edit, "roster" if names else "withdrew a roster", ", ".join(names) or None, span)
    moment = engine.moment()
    people = (name for name in names if fold(name) not in RESERVED and not moment.ledger.is_wearer(name, moment.wearer))
    strangers = (name for name in people if not moment.ledger.candidates(name))
    return changed.model_copy(
        update={"notices": [f"{name} is not in the ledger, so has no consent." for name in strangers]}
    )


def state_line(engine: Engine, caller: Caller, id: ConversationId, key: str, mine: bool | None) -> Changed:
    caller.must_be_wearer()
    line = next((line for line in must_read(engine, id).lines if line.key == key), None)
    if line is None:
        raise NotFound("That line is no longer in the conversation. Load it again.")
    return change(
        engine, caller, lambda m: m.statements(id).with_line(key, line.spoken_at, mine), _SAID[mine], None, key
    )


def state_speaker(
    engine: Engine, caller: Caller, fact_id: int, who: Literal["me", "not-me", "tv"] | None, whole_block: bool = False
) -> Changed:
    """Say whose a receipt's line was, and no other. It works after Bee has deleted the recording."""
    caller.must_be_wearer()
    receipt = engine.records.get(StoredReceipt, fact_id)
    if receipt is None or receipt.evidence is None:
        raise NotFound("That receipt has no line.")
    quote, mine = receipt.evidence.quote, None if who is None else who == "me"
    stretch, id = quote.origin.stretch, quote.origin.conversation_id
    if who in ("me", "tv") and not whole_block:
        _refuse_a_block(engine, quote)

    def edit(moment: Moment) -> StoredStatements:
        statements = moment.statements(id)
        if who is None and moment.gate.voices(id).stated(quote.origin) is None:
            # With no word on the line itself, what is taken back is the roster that made it a broadcast.
            rosters = statements.rosters_over(stretch.start, stretch.end)
            if {name for roster in rosters for name in roster.names} == {BROADCAST}:
                return statements.with_roster(Roster(names=(), start=stretch.start, until=stretch.end))
        for origin in quote.origins:
            statements = statements.with_line(origin.key, origin.spoken_at, mine, broadcast=who == "tv")
        voices = Voices(moment.ledger, statements, moment.wearer, moment.now)
        if who == "tv" and voices.of(quote.origin) != ON_AIR:
            raise BadInput("That line counts as a person's, by its label or by who was there, so it stays theirs.")
        return statements

    action = "that was the TV" if who == "tv" else _SAID[mine]
    return change(engine, caller, edit, action, None, f"the line behind fact {fact_id}")


def _refuse_a_block(engine: Engine, quote: Quote) -> None:
    """Bee merges several people's talk into one line, and the wearer has seen only 25 words of it."""
    conversation = read_one(engine, quote.origin.conversation_id) if quote.cut else None
    keys = {origin.key for origin in quote.origins}
    words = sum(len(line.heard.text.split()) for line in conversation.lines if line.key in keys) if conversation else 0
    if words > BLOCK:
        raise Conflict(
            f"The quote is cut from a block of {words} words, which may hold other voices, and agents would get all of "
            "it. Read the conversation, and then confirm it for the whole block (--whole-block)."
        )
