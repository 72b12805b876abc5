"""The job for a conversation that is new, has grown, turned final or is gone."""

from collections import Counter

from domain.consent.outline import outlines
from domain.receipts.broadcast import signal
from domain.receipts.receipt import CLOCK_SLACK, RECENT, edition
from domain.speech.fingerprints import of_lines
from domain.speech.lines import Conversation, ConversationId
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.seen import Seen
from lambdas.services.core.transcripts import read_one, workable
from lambdas.services.drift.hearing import hear_and_save
from lambdas.services.receipts.facts import redo
from lambdas.services.receipts.records import StoredReceipt, quoting, written_between
from lambdas.services.reminders.ringing import nudge_reminder


def follow_conversation(engine: Engine, id: ConversationId) -> None:
    # What is stored is read before Bee is, so that an older reading can never overwrite a newer one.
    moment, seen = engine.moment(), engine.records.get(Seen, id)
    fetched = read_one(engine, id)
    if fetched is None:
        _mark_gone(engine, id, seen)
        return
    conversation = workable(fetched, moment)
    if conversation.final and conversation.last_at < moment.floor(id):
        engine.records.commit(delete=[seen] if seen else [])
        return
    # A later transcript can give a quoted line to someone who refused. Its words must then leave the files too.
    refusal = any(line.voice.standing.refused for line in conversation.lines)
    if refusal:
        _relabel_quotes(engine, moment, conversation)
    _redo_receipts(engine, moment, conversation)
    earlier = seen or Seen(id=id, started_at=conversation.started_at, last_at=conversation.last_at, final=False)
    outline = earlier.but(
        last_at=conversation.last_at,
        final=conversation.final,
        gone=False,
        lines=len(conversation.lines),
        edition=of_lines(conversation.lines),
        labels=dict(Counter(line.label for line in conversation.lines if not line.blank)),
        stretches=outlines(conversation),
        signal=signal(conversation),
    )
    hear_and_save(engine, moment, conversation, earlier, outline)
    if refusal and seen and (conversation.final or outline.edition != seen.edition):
        engine.store.shred()


def _relabel_quotes(engine: Engine, moment: Moment, conversation: Conversation) -> None:
    """At once: examining them again may have to wait for Bee."""

    def relabelled(receipt: StoredReceipt) -> StoredReceipt:
        if not receipt.finding or not receipt.evidence:
            return receipt
        quote = moment.gate.relabel(receipt.evidence.quote, conversation)
        evidence = receipt.evidence.but(quote=quote, opinion=None)
        return receipt.but(finding=receipt.finding.but(evidence=evidence)) if quote.erased else receipt

    for receipt in quoting(engine.records, conversation.id):
        stored = engine.records.update(StoredReceipt, receipt.name(), relabelled)
        if stored and stored.evidence and stored.evidence.quote.erased:
            nudge_reminder(engine, receipt.fact.id)


def _redo_receipts(engine: Engine, moment: Moment, conversation: Conversation) -> None:
    """Those that quote it or could have, unless they read it just as it is now."""
    could = written_between(engine.records, conversation.started_at - CLOCK_SLACK, conversation.last_at + RECENT)
    for receipt in {
        receipt.fact.id: receipt for receipt in (*could, *quoting(engine.records, conversation.id))
    }.values():
        read = receipt.finding.search.read if receipt.finding else ()
        editions = {each.edition for each in read if each.conversation_id == conversation.id}
        if edition(conversation, receipt.as_first_written) not in editions:
            redo(engine, moment, receipt.fact.id, even_forgotten=True)


def _mark_gone(engine: Engine, id: ConversationId, seen: Seen | None) -> None:
    def outliving(receipt: StoredReceipt) -> StoredReceipt:
        if not receipt.finding or not receipt.evidence or receipt.evidence.quote.origin.conversation_id != id:
            return receipt
        evidence = receipt.evidence.but(recording_gone=True)
        return receipt.but(finding=receipt.finding.but(evidence=evidence))

    for receipt in quoting(engine.records, id):
        engine.records.update(StoredReceipt, receipt.name(), outliving)
    if seen and not seen.gone:
        engine.records.save(seen.but(gone=True, final=True))
