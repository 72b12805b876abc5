"""The job for a topic: settle its beliefs against production, explain the ones that drifted, and act on them."""

from contextlib import suppress

from domain.drift.beliefs import OBSERVED, Belief, review
from domain.drift.evidence import Change, Reading
from domain.drift.history import turn
from domain.drift.registry import Property, Topic
from domain.drift.settle import same
from domain.errors import Unavailable
from domain.reminders import FRESH
from lambdas.services.core import jobs
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.logs import TapeEntry
from lambdas.services.core.ports import Sources
from lambdas.services.core.store import Stale
from lambdas.services.core.transcripts import read_many
from lambdas.services.drift.beliefs import property_of, pruned, with_belief
from lambdas.services.drift.correcting import keep_correction, outdated_documents
from lambdas.services.drift.hearing import outcomes, with_claim
from lambdas.services.drift.records import Beliefs, topic_name
from lambdas.services.drift.renaming import marks
from lambdas.services.drift.ringing import offer
from lambdas.services.reminders.ringing import nudge_reminder

HITS = 10
MOST_CHANGES = 50


def settle_topic(engine: Engine, name: str) -> None:
    moment, stored = engine.moment(), engine.records.get(Beliefs, name)
    prop = property_of(engine, stored.topic) if stored else None
    if stored is None or prop is None or engine.sources is None:
        return
    readings = engine.sources.read(prop, stored.topic)
    record = _update_cards(engine, moment, prop, stored, readings)
    # The card is out. Each of the rest needs Bee, and one that fails must not keep the others from happening.
    try:
        _search_history(engine, moment, prop, record)
    finally:
        offer(engine, moment, prop, name)
        keep_correction(engine, prop, name, readings)


def read_afresh(engine: Engine, prop: Property, topic: Topic, *, always: bool = False) -> list[Reading]:
    """Read the sources. If that is news to the topic's cards, or `always`, they are updated at once."""
    assert engine.sources
    # What is stored is read before the sources are, so that an older reading can never overwrite a newer one.
    stored = engine.records.get(Beliefs, topic_name(topic))
    readings = engine.sources.read(prop, topic)
    if stored is None or (moment := engine.moment()).settings.paused:
        return readings
    known = ([each.value for each in belief.settlement.evidence] for belief in stored.beliefs if belief.settlement)
    if always or any(values != [each.value for each in readings] for values in known):
        with suppress(Stale):  # a job is at it
            _update_cards(engine, moment, prop, stored, readings)
        jobs.schedule(engine, "topic", [stored.name()])  # for our fact in Bee
    return readings


def _update_cards(engine: Engine, moment: Moment, prop: Property, stored: Beliefs, readings: list[Reading]) -> Beliefs:
    assert engine.sources
    before = pruned(stored, moment.certain).but(marks=marks(engine, prop, stored.topic))
    record = _explained(engine.sources, moment, prop, before, review(before.beliefs, prop, readings, moment.now))
    raised = [now for now, then in zip(record.beliefs, before.beliefs, strict=True) if now.raised_at != then.raised_at]
    news = (TapeEntry(at=moment.now, event="card", about=belief.id) for belief in raised)
    record = engine.records.save(record, *news, unchanged=[moment.ledger])
    for belief in record.beliefs:
        engine.telemetry.log("claim", card=belief.id, verdict=str(belief.verdict), status=belief.status.value)
        nudge_reminder(engine, belief.id)
    if raised:
        engine.telemetry.count("Cards", len(raised))
    return record


def _explained(
    sources: Sources, moment: Moment, prop: Property, before: Beliefs, beliefs: tuple[Belief, ...]
) -> Beliefs:
    record, notes = before.but(beliefs=beliefs), []
    if any(belief.raised_at or moment.now - belief.statements[0].at > FRESH for belief in beliefs):
        try:
            record = record.but(changes=tuple(sources.history(prop, record.topic))[-MOST_CHANGES:] or record.changes)
        except Unavailable as problem:
            notes.append(f"The history could not be read. {problem}")
    for belief, earlier in zip(beliefs, before.beliefs, strict=True):
        actual, was = (b.settlement.actual if b.settlement else None for b in (belief, earlier))
        if actual is None:
            continue
        recorded = any(change.source != OBSERVED for change in record.changes)
        latest = record.changes[-1].after if record.changes else was
        if not recorded and latest is not None and not same(prop, latest, actual):
            noticed = Change(
                at=moment.now, before=latest, after=actual, source=OBSERVED, note="It changed by this time."
            )
            record = record.but(changes=(*record.changes, noticed)[-MOST_CHANGES:])
        if belief.pull_request and belief.proposed is None:
            belief = belief.but(proposed=was)
        if (
            belief.live
            and not notes
            and not turn(prop, belief.value, actual, [c for c in record.changes if c.source != OBSERVED])
        ):
            notes.append(sources.why_no_history(prop, record.topic))
        try:
            _, diffs = outdated_documents(sources, prop, record.topic, belief, actual)
            record = with_belief(record, belief.but(diffs=tuple(diffs)))
        except Unavailable as problem:
            notes.append(f"The documents could not be read. {problem}")
    return record.but(notes=tuple(dict.fromkeys(notes)))


def _search_history(engine: Engine, moment: Moment, prop: Property, record: Beliefs) -> None:
    """Earlier statements of the same belief. A hit counts only if its words pass the same gate as any other."""
    unsearched = [belief for belief in record.beliefs if belief.live and not belief.searched]
    if not unsearched or engine.ear is None:
        return
    query = engine.ear.search_words(record.topic)
    searches = (engine.bee.search(query, moment.horizon, moment.now, HITS, neural=neural) for neural in (False, True))
    found, failed = read_many(engine, moment, list(dict.fromkeys(id for hits in searches for id in hits.conversations)))
    for conversation in found.values():
        for claim in (claim for outcome in outcomes(engine, conversation) for claim in outcome.claims):
            if claim.topic == record.topic and any(same(prop, claim.value, belief.value) for belief in unsearched):
                record = with_claim(engine, moment, record, claim, conversation)
    for belief in (belief for belief in record.beliefs if belief.id in {each.id for each in unsearched}):
        record = with_belief(record, belief.but(searched=not failed))
    engine.records.save(record, unchanged=[moment.ledger])
    if failed:
        raise next(iter(failed.values()))
