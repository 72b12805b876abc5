"""Turning a conversation's new lines into statements of belief."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from datetime import timedelta

from domain.consent.gate import Words
from domain.consent.provenance import context_needed, in_english, keeping
from domain.consent.voices import Stretch
from domain.drift.beliefs import Belief, Statement
from domain.drift.claims import Claim, Outcome, Reason
from domain.drift.settle import same
from domain.errors import Unavailable
from domain.receipts.broadcast import signal
from domain.reminders import FRESH
from domain.speech.fingerprints import fingerprint, of_lines
from domain.speech.lines import Conversation, ConversationId, Line
from lambdas.services.core import jobs
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.logs import TapeEntry
from lambdas.services.core.seen import Seen, oldest_seen
from lambdas.services.core.store import Entity
from lambdas.services.core.viewer import Viewer, downstream
from lambdas.services.drift.beliefs import property_of
from lambdas.services.drift.records import Beliefs, topic_name
from lambdas.services.drift.renaming import follow_renames

CLAIM = "claim"
MOST_PROPOSALS = 10  # questions to Bedrock in one reading
MOST_BELIEFS = 8
HEARD_AGAIN = timedelta(days=30)  # when the registry changes
TOPICS_PER_COMMIT = 4


def outcomes(engine: Engine, conversation: Conversation, only: Collection[str] | None = None) -> list[Outcome]:
    """What becomes of each line, without Bedrock. Each stretch has a broadcast signal of its own."""
    found: list[Outcome] = []
    for lines in conversation.stretches():
        if engine.ear and (only is None or any(line.key in only for line in lines)):
            stretch = in_english(conversation.only(lines))
            found += engine.ear.hear(stretch, broadcast=signal(stretch).likely, only=only)
    return [outcome for outcome in found if not outcome.line.blank]


def with_proposals(
    engine: Engine, conversation: Conversation, found: list[Outcome], own: bool = False
) -> list[Outcome]:
    """Ask Bedrock which property an unplaced line is about. `own` words are the caller's, and need only scrubbing."""
    unplaced = [n for n, outcome in enumerate(found) if outcome.dropped is Reason.NO_PROPERTY]
    if not (unplaced and engine.bedrock and engine.ear and engine.registry):
        return found
    viewer, found = Viewer.for_bedrock(engine), list(found)
    spoken = [words.but(confirmed=own) for words in Words.spoken(conversation)]
    place = {words.origins[0].key: index for index, words in enumerate(spoken)}
    systems = engine.registry.systems.items()
    choices = {f"{key}/{name}": f"{s.label}: {p.label}" for key, s in systems for name, p in s.in_speech.items()}
    for n in [n for n in unplaced if viewer.gate.releases(spoken[place[found[n].line.key]])][:MOST_PROPOSALS]:
        line = found[n].line
        with suppress(Unavailable):  # without Bedrock, the local answer stands
            what = "a sentence to check" if own else f"a line of conversation {conversation.id}"
            [text] = viewer.release(spoken, what, conversation.id, slice(place[line.key], place[line.key] + 1))
            proposal = engine.bedrock.propose(text, choices)
            if proposal and (claim := engine.ear.admit(proposal, conversation, line)):
                found[n] = Outcome(line=line, claims=(claim,))
    return found


def hear_and_save(engine: Engine, moment: Moment, conversation: Conversation, earlier: Seen, outline: Seen) -> None:
    changed: list[Beliefs] = []
    if engine.registry:
        outline, changed = _hear(engine, moment, conversation, earlier, outline)
    elif outline.edition != earlier.edition:  # left for a process that has the registry
        outline = outline.but(heard_with="")
    if outline == earlier and earlier.final:
        return
    gained = sum(outline.labels.values()) - sum(earlier.labels.values())
    fresh = moment.now - conversation.last_at < FRESH
    news = (
        [TapeEntry(at=moment.now, event="lines", about=conversation.id, count=gained)] if gained > 0 and fresh else []
    )
    while len(changed) > TOPICS_PER_COMMIT:
        _commit(engine, changed[:TOPICS_PER_COMMIT], fresh, unchanged=[moment.ledger, earlier])
        del changed[:TOPICS_PER_COMMIT]
    _commit(engine, changed, fresh, outline.but(read_at=moment.now), *news, unchanged=[moment.ledger])
    if gained > 0:
        engine.telemetry.count("LinesHeard", gained)


def unheard(engine: Engine) -> list[ConversationId]:
    """Recent conversations that were heard with another registry, or with none."""
    recent = oldest_seen(engine.records, engine.clock() - HEARD_AGAIN)
    return [s.id for s in recent if s.read_at and not s.gone and not s.heard_with.startswith(engine.registry_edition)]


def _hear(
    engine: Engine, moment: Moment, conversation: Conversation, earlier: Seen, outline: Seen
) -> tuple[Seen, list[Beliefs]]:
    """If the lines heard before are unchanged, only those after them are heard. Otherwise all are, in their place."""
    stretches = [(Stretch.of(lines), signal(conversation.only(lines)).likely) for lines in conversation.stretches()]

    def heard_with(lines: Sequence[Line]) -> str:
        around = [(stretch.labels, on_air) for stretch, on_air in stretches if lines and stretch.start <= lines[-1].at]
        return engine.registry_edition + fingerprint(around)

    before = conversation.lines[: earlier.lines]
    grown = earlier.heard_with == heard_with(before) and earlier.edition == of_lines(before)
    new = conversation.lines[earlier.lines if grown else 0 :]
    found = with_proposals(engine, conversation, outcomes(engine, conversation, {line.key for line in new}))
    counts = Counter(earlier.outcomes if grown else {}) + Counter(str(o.dropped or CLAIM) for o in found)
    claims = [claim for outcome in found for claim in outcome.claims]
    topics = tuple(sorted({*earlier.topics, *(topic_name(claim.topic) for claim in claims)}))
    heard = outline.but(heard_with=heard_with(conversation.lines), outcomes=dict(counts), topics=topics)
    return heard, merged(engine, moment, conversation, claims, () if grown else earlier.topics)


def merged(
    engine: Engine, moment: Moment, conversation: Conversation, claims: Sequence[Claim], replaced: Iterable[str] = ()
) -> list[Beliefs]:
    """The topics that these claims change, not yet saved. In `replaced`, they take the place of its earlier ones."""
    claimed = {topic_name(claim.topic) for claim in claims}
    if len(engine.records.get_many(Beliefs, claimed)) < len(claimed):
        follow_renames(engine)
    # This registry cannot hear a property that it lacks, so what was said of one stays until it is back.
    found = engine.records.get_many(Beliefs, [*replaced, *sorted(claimed)])
    stored = {record.name(): record for record in found if property_of(engine, record.topic)}
    records = {name: _without(r, conversation.id) if name in replaced else r for name, r in stored.items()}
    for claim in claims:
        blank = Beliefs(topic=claim.topic, heard_at=claim.excerpt.lines[-1].at)
        records[blank.name()] = with_claim(engine, moment, records.get(blank.name(), blank), claim, conversation)
    said = (r.but(beliefs=tuple(b for b in r.beliefs if b.statements)) for r in records.values())
    return [record for record in said if record != stored.get(record.name())]


def with_claim(engine: Engine, moment: Moment, record: Beliefs, claim: Claim, conversation: Conversation) -> Beliefs:
    prop, statement = property_of(engine, claim.topic), statement_of(engine, moment, claim, conversation)
    if prop is None or statement.quote.erased:
        return record
    id = "c" + fingerprint(engine.account().salt, record.name(), claim.value)[:9]
    held = next((b for b in record.beliefs if same(prop, b.value, claim.value)), Belief(id=id, value=claim.value))
    beliefs = {belief.id: belief for belief in record.beliefs}
    beliefs[held.id] = held.with_statements([*held.statements, statement])
    if len(beliefs) > MOST_BELIEFS:
        del beliefs[min((b for b in beliefs.values() if b.statements), key=lambda b: b.last_said).id]
    return record.but(beliefs=tuple(beliefs.values()), heard_at=max(record.heard_at, statement.at))


def statement_of(engine: Engine, moment: Moment, claim: Claim, conversation: Conversation) -> Statement:
    def holds(some: Conversation) -> bool:
        heard = outcomes(engine, some, {line.key for line in claim.excerpt.lines})
        return any((c.topic, c.value) == (claim.topic, claim.value) for outcome in heard for c in outcome.claims)

    # A refused voice gives no context, so no claim rests on one.
    audible = keeping(conversation, lambda _, line: not line.voice.standing.refused)
    context = context_needed(claim.excerpt, audible, holds)
    return Statement(quote=downstream(engine, moment).quote(claim.excerpt, conversation), context=context)


def _without(record: Beliefs, id: ConversationId) -> Beliefs:
    others = (
        b.with_statements([s for s in b.statements if s.quote.origin.conversation_id != id]) for b in record.beliefs
    )
    return record.but(beliefs=tuple(others))


def _commit(engine: Engine, changed: list[Beliefs], fresh: bool, *also: Entity, unchanged: list[Entity]) -> None:
    due = [
        jobs.due(engine, "topic", record.name(), "live" if fresh else "backlog", record.heard_at) for record in changed
    ]
    engine.records.commit(*changed, *due, *also, unchanged=unchanged)
    jobs.send(engine, *due)
