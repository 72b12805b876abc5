"""What the wearer says of who spoke: rosters, and single lines."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal

from domain.consent.gate import Quote
from domain.consent.labels import BROADCAST, RESERVED, check_people, fold
from domain.consent.ledger import Roster, SavedGroup
from domain.consent.proposals import OTHERS
from domain.consent.voices import ON_AIR, Origin, Stretch, Voices
from domain.errors import BadInput, Conflict, NotFound, Unavailable
from domain.speech.lines import STRETCH_GAP, ConversationId
from lambdas.services.consent.amendments import Amendment
from lambdas.services.consent.stretches import known, pick_stretch
from lambdas.services.core.account import StoredStatements
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.transcripts import must_read, read_one

BLOCK = 100  # words
_SAID = {True: "that was me", False: "not me", None: "withdrew a statement"}


Who = Literal["me", "not-me", "tv"]


class WholeBlock(Conflict):
    code = "whole-block"


def set_roster(engine: Engine, id: ConversationId, names: Sequence[str], at: datetime | None) -> Amendment:
    """Say who was there in one stretch. No names withdraws its roster."""
    check_people(names)
    return roster_over(engine, id, pick_stretch(engine, id, at).stretch, names)


def roster_over(engine: Engine, id: ConversationId, stretch: Stretch, names: Sequence[str]) -> Amendment:
    start, end = stretch.start, stretch.end

    def edit(moment: Moment) -> StoredStatements:
        until = min(moment.now, end + STRETCH_GAP - timedelta(seconds=1))
        return moment.statements(id).with_roster(Roster(names=tuple(names), start=start, until=until))

    action, span = "roster" if names else "withdrew a roster", f"{start:%Y-%m-%d %H:%M} to {end:%H:%M} UTC"

    def notices() -> list[str]:
        gate = engine.moment().gate
        people = (n for n in names if fold(n) not in (*RESERVED, OTHERS) and not gate.ledger.is_wearer(n, gate.wearer))
        return [f"{n} is not in the ledger, so has no consent." for n in people if not gate.people.candidates(n)]

    return Amendment(edit, action, ", ".join(names) or None, span, notices)


def save_group(name: str, names: Sequence[str]) -> Amendment:
    """No names removes it."""
    check_people(names)
    group = SavedGroup(name=name, names=tuple(dict.fromkeys(names)))
    action = "saved a group" if names else "removed a group"
    return Amendment(lambda moment: moment.ledger.with_group(group), action, name, ", ".join(group.names) or None)


def claim_lines(lines: Sequence[Origin], detail: str = "") -> Amendment:
    """Say "that was me" of lines of one conversation that are at hand."""

    def edit(moment: Moment) -> StoredStatements:
        statements = moment.statements(lines[0].conversation_id)
        for origin in lines:
            statements = statements.with_line(origin.key, origin.spoken_at, True)
        return statements

    return Amendment(edit, _SAID[True], None, detail)


def state_line(engine: Engine, id: ConversationId, key: str, mine: bool | None) -> Amendment:
    """Only "that was me" needs Bee to show the line: a restriction can always be made."""
    try:
        line = next((line for line in must_read(engine, id).lines if line.key == key), None)
    except (NotFound, Unavailable):
        if mine or not known(engine, id):
            raise
        spoken_at = None
    else:
        stated = any(each.key == key for each in engine.moment().statements(id).lines)
        if line is None and (mine or not stated):
            raise NotFound("That line is no longer in the conversation. Load it again.")
        spoken_at = line.spoken_at if line else None

    def edit(moment: Moment) -> StoredStatements:
        return moment.statements(id).with_line(key, spoken_at, mine)

    return Amendment(edit, _SAID[mine], None, key)


def state_quote(engine: Engine, quote: Quote, who: Who | None, detail: str, whole_block: bool) -> Amendment:
    """Say whose a quote's lines were, and no others. It works after Bee has deleted the recording."""
    mine = None if who is None else who == "me"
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
        voices = Voices(moment.ledger, moment.gate.people, statements, moment.wearer, moment.now)
        if who == "tv" and voices.of(quote.origin) != ON_AIR:
            raise BadInput("That line counts as a person's, by its label or by who was there, so it stays theirs.")
        return statements

    action = "that was the TV" if who == "tv" else _SAID[mine]
    return Amendment(edit, action, None, detail)


def _refuse_a_block(engine: Engine, quote: Quote) -> None:
    """Bee merges several people's talk into one line, and the wearer has seen only 25 words of it."""
    conversation = read_one(engine, quote.origin.conversation_id) if quote.cut else None
    keys = {origin.key for origin in quote.origins}
    words = sum(len(line.heard.text.split()) for line in conversation.lines if line.key in keys) if conversation else 0
    if words > BLOCK:
        raise WholeBlock(
            f"The quote is cut from a block of {words} words, which may hold other voices, and agents would get all of "
            "it. Read the conversation, and then confirm it for the whole block."
        )
