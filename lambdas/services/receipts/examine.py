"""The job for a fact: give it its receipt."""

from domain.consent.gate import Quote, Words
from domain.consent.language import is_foreign
from domain.errors import Unavailable
from domain.receipts.broadcast import signal
from domain.receipts.findings import Match, Stance, Verdict
from domain.receipts.life_cycle import Work
from domain.receipts.receipt import ERASED, INCOMPLETE, METHOD, NOT_ENGLISH, NOT_JUDGED, Evidence, Finding, Opinion
from domain.receipts.verdict import decide
from domain.speech.heard import Heard
from domain.speech.remembering import Remembering
from lambdas.services.core import jobs
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.logs import TapeEntry
from lambdas.services.core.own_facts import owners
from lambdas.services.core.viewer import Viewer, downstream
from lambdas.services.receipts.facts import noted, redo
from lambdas.services.receipts.neighbours import announce, relatives
from lambdas.services.receipts.outdated import mark_outdated, superseded
from lambdas.services.receipts.provenance import context, provenance
from lambdas.services.receipts.records import StoredReceipt, resting_on
from lambdas.services.receipts.search import Looking
from lambdas.services.reminders.ringing import nudge_reminder

CONCEIVABLE = 0.1  # the reader's odds, below which no second opinion makes a line evidence


def follow_fact(engine: Engine, id: int) -> None:
    # What is stored is read before Bee is, so that an older reading can never overwrite a newer one.
    moment, known = engine.moment(), engine.records.get(StoredReceipt, id)
    fact = engine.bee.fact(id)
    if fact is None and (known is None or not (known.wish or known.decision == "forgotten")):
        _deleted_in_bee(engine, moment, id, known)
        return
    receipt = noted(engine, moment, known, fact) if fact else known
    if receipt is None:
        return
    if receipt != known:
        receipt = engine.records.save(receipt, unchanged=[moment.ledger])
    if not receipt.announced:
        announce(engine, moment, receipt, engine.models)
        receipt = engine.records.save(receipt.once(Work.ANNOUNCED))
    if receipt.unsettled:
        receipt = examine(engine, moment, receipt)
    for changed in (*mark_outdated(engine, id, receipt), *([id] if receipt != known else [])):
        nudge_reminder(engine, changed)
    if receipt.unsettled:
        raise Unavailable(INCOMPLETE)


def examine(engine: Engine, moment: Moment, receipt: StoredReceipt) -> StoredReceipt:
    if receipt.finding and receipt.finding.erased:  # its line is not looked for again, but other facts come and go
        kin, _ = relatives(engine, moment, receipt, engine.models)
        if kin != receipt.finding.kin:
            verdict, reason = decide(None, kin, None)
            receipt = receipt.but(finding=receipt.finding.but(kin=kin, verdict=verdict, reason=reason))
        return engine.records.save(receipt.once(Work.EXAMINED))
    finding = _find(engine, moment, receipt)
    if finding.verdict is Verdict.NO_EVIDENCE and ERASED in finding.search.notes:
        receipt = receipt.but(offered=True)  # its line may be among what was erased, so it does not ring
    changed = finding.verdict != receipt.verdict
    news = [TapeEntry(at=moment.now, event="receipt", about=receipt.fact.id)] if changed else []
    examined = receipt.but(finding=finding).once(Work.EXAMINED)
    saved = engine.records.save(examined, *news, unchanged=[moment.ledger])
    if changed:
        engine.telemetry.log("receipt", fact_id=receipt.fact.id, verdict=finding.verdict.value)
        engine.telemetry.count("Receipts")
    return saved


def _find(engine: Engine, moment: Moment, receipt: StoredReceipt) -> Finding:
    language, earlier = Remembering(engine.models), receipt.evidence
    quoted = earlier.quote.origin.conversation_id if earlier else None
    looking = Looking(engine, moment, receipt.as_first_written, language)
    looking.look(quoted)
    match, before = looking.match, receipt.finding
    if earlier and before and quoted in looking.gone and (match is None or match.stance is not Stance.ASSERTS):
        recalled = moment.gate.recall(earlier.quote)
        match = Match(excerpt=recalled, stance=earlier.stance, subject=earlier.subject, score=1)
        quote, voice = moment.gate.requote(earlier.quote), recalled.lines[0].voice
        evidence: Evidence | None = earlier.but(quote=quote, voice=voice, recording_gone=True)
        sources = {name: getattr(before, name) for name in ("provenance", "hidden", "echoes", "mentions")}
    else:
        match, evidence, words = _judged(looking)
        sources = {"provenance": words.provenance, "hidden": words.hidden}
    kin, relearned_from = relatives(engine, moment, receipt, language)
    verdict, reason = decide(match, kin, evidence.signal if evidence else None)
    unread = _unread(looking, verdict, evidence)
    return Finding(
        verdict=verdict,
        reason=NOT_JUDGED if unread and verdict is Verdict.NO_EVIDENCE else reason,
        evidence=evidence,
        kin=kin,
        search=looking.record(),
        checked_at=moment.now,
        relearned_from=relearned_from,
        unread=unread,
        method=METHOD,
        supersedes=superseded(engine, receipt, kin, evidence),
        **sources,
    )


def _judged(looking: Looking) -> tuple[Match | None, Evidence | None, Words]:
    """The best line after any second opinion, and the fact with what it may have come from."""
    match, gate, scrubber = looking.match, looking.moment.gate, downstream(looking.engine, looking.moment)
    id = match.excerpt.conversation_id if match else None
    words = Words(heard=Heard(looking.fact.text), confirmed=looking.fact.confirmed)
    hidden = scrubber.hidden_in(words, context(looking), id)
    words = words.but(provenance=provenance(looking, match), hidden=hidden)
    if match is None:
        return None, None, words
    conversation, _ = looking.read[match.excerpt.conversation_id]
    quote = scrubber.quote(match.excerpt, conversation)
    opinion = _second_opinion(looking, words, quote) if match.stance is Stance.CLOSE else None
    if opinion and opinion.verdict == "supports" and match.objection is None and match.score >= CONCEIVABLE:
        match = match.but(stance=Stance.ASSERTS)
        words = words.but(provenance=provenance(looking, match))
    stretch = next(lines for lines in conversation.stretches() if lines[-1].at >= quote.origin.at)
    evidence = Evidence(
        quote=quote,
        voice=gate.voice(quote.origins),
        stance=match.stance,
        subject=match.subject,
        signal=signal(conversation.only(stretch)),
        opinion=opinion,
    )
    return match, evidence, words


def _unread(looking: Looking, verdict: Verdict, evidence: Evidence | None) -> bool:
    """Whether the wearer may have said it in words that we cannot read."""
    where = set() if verdict is Verdict.SUPPORTED else looking.not_in_english()
    if where:
        looking.notes.append(NOT_ENGLISH)
    if verdict is Verdict.NO_EVIDENCE:
        return bool(where) or is_foreign(looking.fact.text)
    someone_elses = verdict in (Verdict.UNATTRIBUTED, Verdict.LIKELY_TV)
    return someone_elses and evidence is not None and evidence.quote.origin.conversation_id in where


def _second_opinion(looking: Looking, fact: Words, quote: Quote) -> Opinion | None:
    engine, line = looking.engine, Words.quoted(quote)
    if engine.bedrock is None:
        return None
    viewer = Viewer.for_bedrock(engine)
    if not all(map(viewer.gate.releases, (line, fact))):
        return None
    released = viewer.release([fact, line], f"receipt {looking.fact.id}", quote.origin.conversation_id)
    try:
        return engine.bedrock.second_opinion(*released)
    except Unavailable:
        looking.notes.append("Amazon Bedrock gave no second opinion.")
        return None


def _deleted_in_bee(engine: Engine, moment: Moment, id: int, known: StoredReceipt | None) -> None:
    """The wearer removed it themselves, so nothing of it stays here either."""
    jobs.schedule(engine, "topic", owners(engine.records, id))
    engine.records.commit(delete=[known] if known else [])
    for name in resting_on(engine.records, id):
        redo(engine, moment, name)
    for changed in (*mark_outdated(engine, id, None), id):
        nudge_reminder(engine, changed)
