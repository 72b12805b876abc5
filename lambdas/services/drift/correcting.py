"""Our one confirmed fact in Bee about a topic, and the pull request that mends the documents."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from domain.drift.beliefs import Belief, CardEvent, Status
from domain.drift.evidence import Diff, DriftVerdict, Reading
from domain.drift.registry import Property, Topic, Value
from domain.drift.settle import same, settle, show
from domain.errors import Conflict
from domain.receipts.findings import Fact
from domain.reminders import FRESH
from domain.speech.fingerprints import fingerprint
from domain.speech.lines import Whose
from lambdas.services.core.bee_writes import Intent, delete_fact, find_created_fact, put_fact, write_to_bee
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.own_facts import owners
from lambdas.services.core.ports import Bee, Sources
from lambdas.services.drift.beliefs import change_belief, day, find_card, pruned, title, with_belief
from lambdas.services.drift.records import Beliefs, Correction
from lambdas.services.reminders.ringing import nudge_reminder


def keep_correction(engine: Engine, prop: Property, name: str, readings: Sequence[Reading]) -> None:
    moment, record = engine.moment(), engine.records.get(Beliefs, name)
    if record is None:
        return
    correction = record.correction
    in_bee = engine.bee.fact(correction.fact_id) if correction and correction.fact_id is not None else None
    if correction and correction.fact_id is not None and in_bee is None:
        _dismiss_all(engine, moment, record)
        return
    calling = [belief for belief in pruned(record, moment).beliefs if _calls_for_correction(moment, belief)]
    stated = correction.value if correction else calling[0].value if calling else None
    actual = None if stated is None else settle(prop, stated, readings).actual
    # One that is still being created keeps its text, because that is how a lost reply is recovered.
    if actual is not None and (correction is None or (in_bee and not same(prop, correction.value, actual))):
        text = _text(moment, prop, record, actual, readings)[:1999] + "."
        correction = Correction(text=text, value=actual, fact_id=correction.fact_id if correction else None)
        record = engine.records.save(record.but(correction=correction), unchanged=[moment.ledger])
    if correction and correction.written_at is None:
        _write(engine, record, correction, in_bee)


def delete_corrections(engine: Engine) -> int:
    ours = [(r, r.correction.fact_id) for r in engine.records.all(Beliefs) if r.correction and r.correction.fact_id]
    for record, id in ours:
        drop = partial(engine.records.update, Beliefs, record.name(), lambda current: current.but(correction=None))
        delete_fact(engine, id, [record], drop)
    return len(ours)


def outdated_documents(
    sources: Sources, prop: Property, topic: Topic, belief: Belief, actual: Value
) -> tuple[Value, list[Diff]]:
    """The old value that documents state, and their diffs. After our pull request, it is the one we wrote."""
    for old in (belief.value, belief.proposed) if belief.raised_at else ():
        if old is not None and (diffs := sources.diffs(prop, topic, old, actual)):
            return old, diffs
    return belief.value, []


def open_pull_request(engine: Engine, id: str, readings: Sequence[Reading]) -> None:
    """Its words come from the registry and the sources alone."""
    moment = engine.moment()
    record, belief, prop = find_card(engine, moment, id)
    settlement = settle(prop, belief.value, readings)
    if belief.pull_request_for(prop, settlement.actual) or engine.sources is None:
        return
    if settlement.verdict is not DriftVerdict.DRIFTED or (actual := settlement.actual) is None:
        raise Conflict(f"There is no verified new value to write. {settlement.reason}")
    old = (
        outdated_documents(engine.sources, prop, record.topic, belief, actual)[0]
        if belief.pull_request
        else belief.value
    )
    link = engine.sources.open_pull_request(
        prop,
        record.topic,
        old,
        actual,
        branch=f"earwitness/{record.name()}-{fingerprint(actual)[:6]}",
        title=f"Update the documented value of {_inert(title(prop, record.topic))}",
        body=_text(moment, prop, record, actual, settlement.evidence, _as_code) + ".",
    )
    change_belief(engine, record.name(), id, lambda current: current.but(pull_request=link, proposed=actual))


def _calls_for_correction(moment: Moment, belief: Belief) -> bool:
    fresh = (s for s in belief.statements if moment.now - s.at < FRESH)
    return belief.live and (
        belief.approved or any(moment.gate.voice(s.quote.origins).whose is Whose.WEARER for s in fresh)
    )


def _as_code(text: str) -> str:
    """Backslashes would stop Markdown, but only a code span also stops GitHub's mentions, references and links."""
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    line = " ".join(text.split())
    return f"{fence} {line} {fence}" if "`" in line or not line else f"`{line}`"


def _inert(text: str) -> str:
    """A title is also the commit's message, which has no Markdown, but where @name notifies and "fixes #1" closes."""
    return re.sub(r"(@|#|\bGH-|://)(?=\w)", "\\1\N{WORD JOINER}", " ".join(text.split()), flags=re.IGNORECASE)


def _text(
    moment: Moment,
    prop: Property,
    record: Beliefs,
    actual: Value,
    readings: Sequence[Reading],
    quoted: Callable[[str], str] = str,
) -> str:
    zone, last = moment.wearer.timezone, record.changes[-1] if record.changes else None
    since = (
        f", since {day(last.at, zone)}" if last and last.before is not None and same(prop, last.after, actual) else ""
    )
    sources = ", ".join(dict.fromkeys(f"{reading.source} ({quoted(reading.locator)})" for reading in readings))
    verified = f"Verified by Earwitness on {day(moment.now, zone)} against {sources}"
    return f"{quoted(title(prop, record.topic))}: {quoted(show(prop, actual))}{since}. {verified}"


def _write(engine: Engine, record: Beliefs, correction: Correction, in_bee: Fact | None) -> None:
    def note(change: Callable[[Correction], Correction]) -> None:
        def noted(current: Beliefs) -> Beliefs:
            ours = current.correction
            return current.but(correction=change(ours)) if ours and ours.text == correction.text else current

        engine.records.update(Beliefs, record.name(), noted)

    def anothers(id: int) -> bool:
        return bool(set(owners(engine.records, id)) - {record.name()})

    def find(bee: Bee, intent: Intent) -> Fact | None:
        return find_created_fact(bee, intent, correction.text, anothers)

    if in_bee is None:
        made: list[Fact] = []

        def created(fact: Fact) -> None:
            note(lambda ours: ours.but(fact_id=fact.id))
            made.append(fact)

        write_to_bee(
            engine, f"correct-{record.name()}", [record], lambda bee: bee.create_fact(correction.text), find, created
        )
        in_bee, record = made[0], engine.records.get(Beliefs, record.name()) or record
    wanted = in_bee.but(text=correction.text, confirmed=True)
    put_fact(engine, wanted, [record], lambda _: note(lambda ours: ours.but(written_at=engine.clock())))


def _dismiss_all(engine: Engine, moment: Moment, record: Beliefs) -> None:
    """The wearer deleted our fact in Bee, which is their way of saying no."""
    dismissed = [belief for belief in record.beliefs if belief.status is Status.OPEN]
    for belief in dismissed:
        record = with_belief(record, belief.after(CardEvent.DISMISSED, moment.now))
    engine.records.save(record.but(correction=None))
    for belief in dismissed:
        engine.telemetry.log("dismissal", card=belief.id)
        nudge_reminder(engine, belief.id)
