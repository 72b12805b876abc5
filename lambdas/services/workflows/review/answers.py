"""The wearer's answers in the review. Each comes with what they were shown, and is refused if it now does more."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Literal, NamedTuple

from domain.consent.gate import Words
from domain.consent.labels import check_people
from domain.consent.voices import origins
from domain.errors import Conflict, NotFound, Unavailable
from domain.receipts.life_cycle import Verb
from domain.speech.lines import ConversationId
from lambdas.services.consent.amendments import Amendment, as_shown
from lambdas.services.consent.opening import Opening
from lambdas.services.consent.speakers import claim_lines, roster_over
from lambdas.services.core.access import Caller
from lambdas.services.core.account import StoredStatements
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.transcripts import must_read
from lambdas.services.receipts import wishes
from lambdas.services.receipts.queries import get_receipt
from lambdas.services.receipts.records import StoredReceipt
from lambdas.services.receipts.views import ReceiptView
from lambdas.services.workflows.amending import amend
from lambdas.services.workflows.review.agenda import Item
from lambdas.services.workflows.review.facts import claimable
from lambdas.services.workflows.review.scenes import Scenes, scenes, stretch_at

Answer = Literal["mine", "not-mine", "mend", "undo"]
VERBS: dict[Answer, Verb] = {"mine": "keep", "not-mine": "forget", "mend": "edit", "undo": "undo"}


class Present(NamedTuple):
    conversation_id: ConversationId
    start: datetime
    names: Sequence[str]
    shown: Opening
    facts: Sequence[int]


class Lines(NamedTuple):
    conversation_id: ConversationId
    keys: Sequence[str]
    shown: Opening


class Settled(Scenes):
    notices: list[str]


def settle_scenes(engine: Engine, caller: Caller, answers: Sequence[Present]) -> Settled:
    """All are checked before the first is recorded. Returns the scenes as they then read."""
    caller.must_be_wearer()
    amendments = [_roster(engine, answer) for answer in answers]
    for amendment in amendments:
        amendment.edit(engine.moment())
    notices = [notice for amendment in amendments for notice in amend(engine, caller, amendment).notices]
    horizon = engine.moment().horizon

    def item(answer: Present) -> Item:
        receipts = engine.records.get_many(StoredReceipt, answer.facts)
        return Item(answer.conversation_id, answer.start, [r for r in receipts if r.fact.created_at >= horizon])

    return Settled(scenes=scenes(engine, caller, list(map(item, answers))), notices=list(dict.fromkeys(notices)))


def answer_fact(
    engine: Engine, caller: Caller, id: int, answer: Answer, seen: str | None, text: str, lines: Lines | None
) -> ReceiptView:
    """With Bee away the answer is stored, and the receipt says that it is pending."""
    caller.must_be_wearer()
    detail = f"the line behind fact {id}"
    claim = _claim(engine, lines, detail) if answer == "mine" and lines else None
    if answer == "undo" and lines:  # first, so that the lines close again whatever Bee says
        amend(engine, caller, _unclaim(lines, detail))
    try:
        id = wishes.decide(engine, caller, id, VERBS[answer], text, seen).fact_id
    except wishes.Deferred:
        id = get_receipt(engine, caller, id).restored_as or id
    if claim:
        amend(engine, caller, claim)
    return get_receipt(engine, caller, id)


def _roster(engine: Engine, answer: Present) -> Amendment:
    check_people(answer.names)
    conversation = must_read(engine, answer.conversation_id)
    if (outline := stretch_at(conversation, answer.start)) is None:
        raise NotFound("That conversation has no lines at that time. Load the review again.")
    roster = roster_over(engine, conversation.id, outline.stretch, answer.names)
    return as_shown(roster, list(origins(conversation)), answer.shown)


def _claim(engine: Engine, lines: Lines, detail: str) -> Amendment | None:
    """None if there is nothing left to record. A line that Bee cannot show now is not opened."""
    spoken: list[Words] = []
    with suppress(Unavailable, NotFound):
        spoken = Words.spoken(must_read(engine, lines.conversation_id))
    moment, own = engine.moment(), [words for words in spoken if words.origins[0].key in lines.keys]
    if spoken and {words.origins[0].key for words in own} != set(lines.keys):
        raise Conflict("Bee has changed that line since you read it. Look at it again.")
    if not (claimed := claimable(moment, own)):
        return None
    claim = as_shown(claim_lines(claimed, detail), [words.origins[0] for words in spoken], lines.shown)
    claim.edit(moment)
    return claim


def _unclaim(lines: Lines, detail: str) -> Amendment:
    """It takes back only "that was me", so it can open nothing, and needs no Bee."""

    def edit(moment: Moment) -> StoredStatements:
        statements = moment.statements(lines.conversation_id)
        return statements.but(lines=tuple(s for s in statements.lines if not (s.mine and s.key in lines.keys)))

    return Amendment(edit, "withdrew a statement", None, detail)
