"""Erasing one conversation's traces, or everything but the ledger."""

from domain.errors import BadInput
from domain.speech.lines import ConversationId
from lambdas.services.access import Caller
from lambdas.services.consent.changes import BEYOND_US, Changed, change
from lambdas.services.consent.erasure import erase_trail
from lambdas.services.consent.retention import expire
from lambdas.services.engine import Engine
from lambdas.services.entities import Seen


def erase_conversation(engine: Engine, caller: Caller, id: ConversationId) -> Changed:
    changed = change(engine, caller, lambda m: m.statements(id).but(erased_at=m.now), "erased a conversation")
    erase_trail(engine, id)
    engine.records.update(Seen, id, lambda _: None)
    engine.store.shred()
    return changed.model_copy(update={"notices": ["Its facts stay, so that you can forget them.", BEYOND_US]})


def purge(engine: Engine, caller: Caller, confirmation: str) -> Changed:
    caller.must_be_wearer()
    if confirmation != "purge":
        raise BadInput('A purge cannot be undone. Confirm it with the word "purge".')
    changed = change(engine, caller, lambda m: m.ledger.but(purged_at=m.now), "purged", job="expiry")
    erased = changed.erased.model_copy(update={"complete": expire(engine)})
    stays = "The consent ledger, your settings and your agent tokens stay."
    return changed.model_copy(update={"erased": erased, "notices": [stays, BEYOND_US]})
