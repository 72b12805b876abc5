"""Bringing what is stored into line with the ledger. Reads are gated anyway: this removes the words themselves."""

from collections.abc import Callable
from functools import partial

from domain.frozen import Frozen
from domain.speech.lines import ConversationId
from lambdas.services.core import jobs
from lambdas.services.core.engine import Engine, Moment, deadline
from lambdas.services.core.logs import Release, releases_cutting
from lambdas.services.drift.beliefs import pruned
from lambdas.services.drift.records import Beliefs
from lambdas.services.receipts.facts import redo
from lambdas.services.receipts.records import StoredReceipt, quoting
from lambdas.services.reminders.records import unclosed
from lambdas.services.reminders.todos import out_of_step
from lambdas.services.workflows.wrist import OWNERS

SECONDS = 15  # an API call may wait for it, and those end at 30


class Erased(Frozen):
    quotes: int = 0
    claims: int = 0
    reminders: int = 0  # to rewrite or close in Bee
    complete: bool = True  # otherwise the rest follows in the background


def erase(engine: Engine, only: ConversationId | None = None, has_time: Callable[[], bool] | None = None) -> Erased:
    has_time, moment, records = has_time or deadline(SECONDS), engine.moment(whole=only is None), engine.records
    receipts = quoting(records, only) if only else records.all(StoredReceipt)
    quotes = claims = 0
    for record in records.all(Beliefs):
        if (kept := pruned(record, moment.certain)) != record:
            claims += _statements(record) - _statements(kept)
            records.update(Beliefs, record.name(), lambda current: pruned(current, engine.moment().certain))
    for receipt in receipts:
        if not has_time():
            break
        in_line = regated(moment, receipt)
        if in_line != receipt:
            quotes += _quoted(receipt) - _quoted(in_line)
            records.update(StoredReceipt, receipt.name(), partial(regated, moment))
        evidence = in_line.evidence
        if evidence and not receipt.stale and evidence.voice != moment.gate.voice(evidence.quote.origins):
            redo(engine, moment, receipt.name(), even_forgotten=True)
    reminders = [r.about for r in out_of_step(engine, moment, OWNERS, list(unclosed(records)))]
    jobs.schedule(engine, "reminder", reminders)
    engine.store.shred()
    return Erased(quotes=quotes, claims=claims, reminders=len(reminders), complete=has_time())


def erase_trail(engine: Engine, id: ConversationId) -> None:
    """Who read the conversation stays on record. Where and by whom it was cut does not."""

    def without(release: Release) -> Release:
        return release.but(cuts=tuple(cut for cut in release.cuts if cut.conversation_id != id))

    for name in releases_cutting(engine.records, id):
        engine.records.update(Release, name, without)


def regated(moment: Moment, receipt: StoredReceipt) -> StoredReceipt:
    finding, evidence = receipt.finding, receipt.evidence
    if finding is None or evidence is None:
        return receipt
    origin = evidence.quote.origin
    if origin.at < moment.certain.floor(origin.conversation_id):
        read = tuple(each for each in finding.search.read if each.conversation_id != origin.conversation_id)
        search = finding.search.but(read=read)
        gone = finding.but(evidence=None, provenance=None, echoes=(), mentions=(), search=search, erased=True)
        return receipt.but(finding=gone, offered=True)
    if (quote := moment.gate.requote(evidence.quote)) != evidence.quote:
        silent = evidence.but(quote=quote, opinion=None)
        return receipt.but(finding=finding.but(evidence=silent))
    return receipt


def _quoted(receipt: StoredReceipt) -> int:
    return int(receipt.evidence is not None and not receipt.evidence.quote.erased)


def _statements(record: Beliefs) -> int:
    return sum(len(belief.statements) for belief in record.beliefs)
