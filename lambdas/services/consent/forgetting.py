"""Erasing one conversation's traces, or everything but the ledger."""

from contextlib import suppress

from domain.errors import BadInput, Unavailable
from domain.speech.lines import ConversationId
from lambdas.services.access import Caller
from lambdas.services.consent.changes import BEYOND_US, Changed, change
from lambdas.services.consent.erasure import erase_trail
from lambdas.services.consent.retention import expire
from lambdas.services.consent.stretches import known
from lambdas.services.engine import Engine
from lambdas.services.entities import Due, Seen
from lambdas.services.following.work import run_now
from lambdas.services.transcripts import must_read


def erase_conversation(engine: Engine, caller: Caller, id: ConversationId) -> Changed:
    caller.must_be_wearer()
    if not known(engine, id):
        with suppress(Unavailable):  # a mistyped id must not pass for an erasure, nor Bee's absence prevent one
            must_read(engine, id)
    changed = change(engine, caller, lambda m: m.statements(id).but(erased_at=m.now), "erased a conversation")
    erase_trail(engine, id)
    engine.records.update(Seen, id, lambda _: None)
    engine.store.shred()
    return changed.noting(["Its facts stay, so that you can forget them.", BEYOND_US])


def purge(engine: Engine, caller: Caller, confirmation: str) -> Changed:
    caller.must_be_wearer()
    if confirmation != "purge":
        raise BadInput('A purge cannot be undone. Confirm it with the word "purge".')
    run_now(engine, [due.job for due in engine.records.all(Due, "decision#")])
    dropped = sum(1 for _ in engine.records.all(Due, "decision#"))
    changed = change(engine, caller, lambda m: m.ledger.but(purged_at=m.now), "purged", job="expiry")
    erased = changed.erased.model_copy(update={"complete": expire(engine)})
    stays = "The consent ledger, your settings, your agent tokens and the ids of our corrections in Bee stay."
    lost = [f"Decisions that had not reached Bee, and went with their receipts: {dropped}."] if dropped else []
    return changed.model_copy(update={"erased": erased, "notices": [*lost, stays, BEYOND_US]})
