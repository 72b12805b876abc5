"""Changing the ledger, and bringing receipts, cards and reminders into line with it."""

from domain.errors import NotFound
from domain.frozen import Frozen
from lambdas.services.consent import speakers
from lambdas.services.consent.amendments import Amendment, store, would_open
from lambdas.services.consent.opening import Opening
from lambdas.services.core import jobs
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine
from lambdas.services.core.ports import Job
from lambdas.services.core.store import retry_on_conflict
from lambdas.services.receipts.records import StoredReceipt
from lambdas.services.reminders.records import unclosed
from lambdas.services.workflows.regating import Erased, erase
from lambdas.services.workflows.work import run_now


class Changed(Frozen):
    version: int
    erased: Erased
    notices: list[str] = []
    opens: Opening | None = None  # only of a preview, which changes nothing


def amend(engine: Engine, caller: Caller, amendment: Amendment, *, preview: bool = False) -> Changed:
    caller.must_be_wearer()
    engine.ensure_account()
    if preview:
        return Changed(version=engine.moment().ledger.version, erased=Erased(), opens=would_open(engine, amendment))
    event, due, whole_ledger = retry_on_conflict(lambda: store(engine, amendment))
    # At once, to report it. The job finishes what this cannot.
    erased = erase(engine, None if whole_ledger else event.conversation_id)
    jobs.send(engine, *due)
    jobs.schedule(engine, "conversation", amendment.read_again, "backlog")
    run_now(engine, [Job(kind="reminder", id=reminder.about) for reminder in unclosed(engine.records)])
    return Changed(version=event.version, erased=erased, notices=list(amendment.notices()))


def state_speaker(engine: Engine, fact_id: int, who: speakers.Who | None, whole_block: bool = False) -> Amendment:
    """Say whose a receipt's line was."""
    receipt = engine.records.get(StoredReceipt, fact_id)
    if receipt is None or receipt.evidence is None:
        raise NotFound("That receipt has no line.")
    return speakers.state_quote(engine, receipt.evidence.quote, who, f"the line behind fact {fact_id}", whole_block)
