"""Working through an export, and reporting all that it holds."""

from collections.abc import Iterator
from contextlib import suppress

from domain.drift.beliefs import Statement
from domain.drift.claims import Claim
from domain.drift.evidence import Change, DriftVerdict, Reading
from domain.drift.settle import agrees, settle, value_at
from domain.errors import Unavailable
from domain.frozen import Frozen
from domain.receipts.findings import Signal
from domain.speech.lines import ConversationId
from lambdas.services.core.access import Caller
from lambdas.services.core.account import Settings, StoredStatements
from lambdas.services.core.engine import Engine
from lambdas.services.core.seen import oldest_seen
from lambdas.services.core.transcripts import must_read, workable
from lambdas.services.core.viewer import Viewer
from lambdas.services.drift.check import ClaimView
from lambdas.services.drift.hearing import outcomes, statement_of, with_proposals
from lambdas.services.drift.records import topic_name
from lambdas.services.receipts.records import oldest
from lambdas.services.receipts.views import ReceiptView, view


class Media(Frozen):
    id: ConversationId
    media: Signal | None


class Audit(Frozen):
    receipts: list[ReceiptView]
    conversations: list[Media]
    claims: list[ClaimView]


def prepare(engine: Engine, own: Engine | None) -> None:
    """Nothing rings and nothing expires. The ledger of the wearer's `own` store holds for their exports too."""
    wearer = engine.verify_account()
    engine.records.save(Settings(retention_days=36_500, reminders_per_day=0))
    if own and wearer.id in (0, own.account().wearer.id):
        engine.records.save(own.moment().ledger.but(revision="", stored_pointers=(), purged_at=None))
        for statements in own.records.all(StoredStatements):
            engine.records.save(statements.but(revision="", stored_pointers=(), erased_at=None))


def audit(engine: Engine, caller: Caller) -> Audit:
    viewer, outlines = Viewer(engine, caller), list(oldest_seen(engine.records))
    return Audit(
        receipts=[view(viewer, receipt) for receipt in oldest(engine.records)],
        conversations=[Media(id=seen.id, media=seen.signal) for seen in outlines],
        claims=list(_settled(engine, [claim for seen in outlines for claim in _claims(engine, viewer, seen.id)])),
    )


def _claims(engine: Engine, viewer: Viewer, id: ConversationId) -> Iterator[Claim]:
    """Every claim, where a card keeps only the latest."""
    if engine.registry is None:
        return
    conversation, said = workable(must_read(engine, id), viewer.moment), list[tuple[Claim, Statement]]()
    for claim in (c for o in with_proposals(engine, conversation, outcomes(engine, conversation)) for c in o.claims):
        statement = (
            statement_of(engine, viewer.moment, claim, conversation)
            if viewer.caller.downstream
            else Statement(quote=viewer.gate.quote(claim.excerpt, conversation))
        )
        repeated = any((c.topic, c.value) == (claim.topic, claim.value) and statement.repeats(s) for c, s in said)
        if not repeated and viewer.may_read(statement.words):
            said.append((claim, statement))
            yield claim


def _settled(engine: Engine, claims: list[Claim]) -> Iterator[ClaimView]:
    known: dict[str, tuple[list[Reading], list[Change]]] = {}
    for claim in claims:
        assert engine.registry and engine.sources
        prop, name = engine.registry.property(claim.topic), topic_name(claim.topic)
        if name not in known:
            known[name] = engine.sources.read(prop, claim.topic), []
            with suppress(Unavailable):
                known[name][1].extend(engine.sources.history(prop, claim.topic))
        readings, changes = known[name]
        settlement = settle(prop, claim.value, readings)
        verdict, actual = settlement.verdict, settlement.actual
        spoken_at = claim.excerpt.lines[-1].at
        then = value_at(changes, spoken_at) if changes and changes[-1].at > spoken_at else None
        if actual is not None and then is not None:  # an old statement is judged by the value at its time
            verdict, actual = DriftVerdict.SUPPORTED if agrees(prop, claim.value, then) else DriftVerdict.DRIFTED, then
        id = claim.excerpt.conversation_id
        yield ClaimView(conversation_id=id, **dict(claim.topic), value=claim.value, actual=actual, verdict=verdict)
