"""Erasing one conversation's traces, or everything but the ledger."""

from contextlib import suppress
from datetime import timedelta

from domain.errors import BadInput, Unavailable
from domain.speech.lines import ConversationId
from lambdas.services.consent.amendments import BEYOND_US, Amendment
from lambdas.services.consent.stretches import known
from lambdas.services.core import jobs
from lambdas.services.core.access import Caller
from lambdas.services.core.account import StoredLedger, StoredStatements
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.removals import erase_removals
from lambdas.services.core.seen import Seen
from lambdas.services.core.transcripts import must_read
from lambdas.services.receipts.records import quoting
from lambdas.services.workflows.amending import Changed, amend
from lambdas.services.workflows.gateway.records import Gap
from lambdas.services.workflows.regating import erase_trail
from lambdas.services.workflows.retention import expire
from lambdas.services.workflows.work import run_now


def erase_conversation(engine: Engine, caller: Caller, id: ConversationId) -> Changed:
    caller.must_be_wearer()
    if not (known(engine, id) or quoting(engine.records, id)):
        with suppress(Unavailable):  # a mistyped id must not pass for an erasure, nor Bee's absence prevent one
            must_read(engine, id)
    if seen := engine.records.get(Seen, id):
        engine.records.save(Gap(at=seen.started_at, until=seen.last_at))

    def erased(moment: Moment) -> StoredStatements:
        """A clock that is behind must spare no line, and bring none back."""
        statements, last_line = moment.statements(id), seen.last_at + timedelta(milliseconds=1) if seen else None
        return statements.but(erased_at=max(filter(None, (moment.now, statements.erased_at, last_line))))

    changed = amend(engine, caller, Amendment(erased, "erased a conversation"))
    erase_traces(engine, id)
    engine.store.shred()
    return changed.but(notices=["Its facts stay, so that you can forget them.", BEYOND_US])


def erase_traces(engine: Engine, id: ConversationId) -> None:
    """Those beside its quotes and claims, which follow the ledger."""
    erase_trail(engine, id)
    erase_removals(engine, id)
    engine.records.update(Seen, id, lambda _: None)


def _purged(moment: Moment) -> StoredLedger:
    return moment.ledger.but(purged_at=max(moment.now, moment.ledger.purged_at or moment.now))


def purge(engine: Engine, caller: Caller, confirmation: str) -> Changed:
    caller.must_be_wearer()
    if confirmation != "purge":
        raise BadInput('A purge cannot be undone. Confirm it with the word "purge".')
    engine.check_clock()
    run_now(engine, [due.job for due in jobs.all_of(engine, "decision")])
    dropped = len(jobs.all_of(engine, "decision"))
    changed = amend(engine, caller, Amendment(_purged, "purged", job="expiry"))
    erased = changed.erased.but(complete=expire(engine))
    stays = "The consent ledger, your settings, your agent tokens and the ids of our corrections in Bee stay."
    lost = [f"Decisions that had not reached Bee, and went with their receipts: {dropped}."] if dropped else []
    return changed.but(erased=erased, notices=[*lost, stays, BEYOND_US])
