"""The job for a fact: give it its receipt."""

from collections.abc import Callable, Sequence
from functools import partial

from domain.consent.gate import Quote, Words
from domain.consent.voices import Origin, origins
from domain.errors import Unavailable
from domain.receipts.broadcast import signal
from domain.receipts.findings import Infer, Inference, Match, Stance, Verdict
from domain.receipts.receipt import ERASED, INCOMPLETE, Evidence, Finding, Opinion
from domain.receipts.verdict import decide
from domain.speech.fingerprints import echoes
from domain.speech.heard import Heard
from domain.speech.lines import Conversation, Standing, Whose
from lambdas.services import jobs
from lambdas.services.consent.reading import Reading
from lambdas.services.engine import Engine, Moment
from lambdas.services.entities import Reminder, StoredReceipt, TapeEntry
from lambdas.services.receipts.facts import noted, redo
from lambdas.services.receipts.neighbours import relatives, tell_kin
from lambdas.services.receipts.search import Looking

MOST_ECHOES = 6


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
    if not receipt.kin_told:
        tell_kin(engine, moment, receipt, engine.models.infer)
        receipt = engine.records.save(receipt.but(kin_told=True))
    if receipt.unsettled:
        receipt = examine(engine, moment, receipt)
    if receipt != known:
        nudge_reminder(engine, id)
    if receipt.unsettled:
        raise Unavailable(INCOMPLETE)


def examine(engine: Engine, moment: Moment, receipt: StoredReceipt) -> StoredReceipt:
    if receipt.finding and receipt.finding.erased:  # its line is not looked for again, but other facts come and go
        kin, _ = relatives(engine, moment, receipt, engine.models.infer)
        verdict, reason = decide(None, kin, None)
        revised = {} if kin == receipt.finding.kin else {"kin": kin, "verdict": verdict, "reason": reason}
        return engine.records.save(receipt.but(finding=receipt.finding.model_copy(update=revised), stale=False))
    finding = _find(engine, moment, receipt)
    if finding.verdict is Verdict.NO_EVIDENCE and ERASED in finding.search.notes:
        receipt = receipt.but(offered=True)  # its line may be among what was erased, so it does not ring
    changed = finding.verdict != receipt.verdict
    news = [TapeEntry(at=moment.now, event="receipt", about=receipt.fact.id)] if changed else []
    saved = engine.records.save(receipt.but(finding=finding, stale=False), *news, unchanged=[moment.ledger])
    if changed:
        engine.telemetry.log("receipt", fact_id=receipt.fact.id, verdict=finding.verdict.value)
        engine.telemetry.count("Receipts")
    return saved


def nudge_reminder(engine: Engine, about: int | str) -> None:
    if (reminder := engine.records.get(Reminder, about)) and reminder.state != "closed":
        jobs.schedule(engine, "reminder", [about])


def _find(engine: Engine, moment: Moment, receipt: StoredReceipt) -> Finding:
    infer, earlier = _remembering(engine.models.infer), receipt.evidence
    quoted = earlier.quote.origin.conversation_id if earlier else None
    looking = Looking(engine, moment, receipt.as_first_written, infer)
    looking.look(quoted)
    match, evidence = looking.match, None
    echoed = _other_voices(looking, partial(echoes, receipt.fact.text))
    if earlier and receipt.finding and quoted in looking.gone and (match is None or match.stance is not Stance.ASSERTS):
        recalled = moment.gate.recall(earlier.quote)
        match = Match(excerpt=recalled, stance=earlier.stance, subject=earlier.subject, score=1)
        outlived = {"quote": moment.gate.requote(earlier.quote), "voice": recalled.lines[0].voice}
        evidence, echoed = earlier.model_copy(update={**outlived, "recording_gone": True}), receipt.finding.echoes
    elif match:
        conversation, _ = looking.read[match.excerpt.conversation_id]
        quote = moment.gate.quote(match.excerpt, conversation)
        opinion = _second_opinion(looking, quote, echoed) if match.stance is Stance.CLOSE else None
        if opinion and opinion.verdict == "supports" and match.objection is None:
            match = match.model_copy(update={"stance": Stance.ASSERTS})
        stretch = next(lines for lines in conversation.stretches() if lines[-1].at >= quote.origin.at)
        evidence = Evidence(
            quote=quote,
            voice=moment.gate.voice(quote.origins),
            stance=match.stance,
            subject=match.subject,
            signal=signal(conversation.only(stretch)),
            opinion=opinion,
        )
    kin, relearned_from = relatives(engine, moment, receipt, infer)
    verdict, reason = decide(match, kin, evidence.signal if evidence else None)
    return Finding(
        verdict=verdict,
        reason=reason,
        evidence=evidence,
        kin=kin,
        search=looking.record(),
        checked_at=moment.now,
        echoes=echoed,
        mentions=() if match and match.stance is Stance.ASSERTS else _other_voices(looking, looking.mentions),
        relearned_from=relearned_from,
    )


def _other_voices(looking: Looking, lines_of: Callable[[Conversation], set[int]]) -> tuple[Origin, ...]:
    """One of those lines for each voice but the wearer's. The fact stays from agents for their sake too."""
    found: dict[object, tuple[int, Origin]] = {}
    for conversation, _ in looking.read.values():
        if indexes := lines_of(conversation):
            for index, origin in enumerate(origins(conversation)):
                if index in indexes and (voice := conversation.lines[index].voice).whose is not Whose.WEARER:
                    found[conversation.id, origin.label, voice] = -list(Standing).index(voice.standing), origin
    return tuple(origin for _, origin in sorted(found.values(), key=lambda ranked: ranked[0])[:MOST_ECHOES])


def _second_opinion(looking: Looking, quote: Quote, echoed: Sequence[Origin]) -> Opinion | None:
    engine, fact = looking.engine, looking.fact
    line = Words.quoted(quote)
    claim = Words(heard=Heard(fact.text), origins=(*quote.origins, *echoed), confirmed=fact.confirmed)
    reading = Reading.for_bedrock(engine)
    if engine.bedrock is None or not all(map(reading.gate.releases, (line, claim))):
        return None
    released = reading.release([claim, line], f"receipt {fact.id}", quote.origin.conversation_id)
    try:
        return engine.bedrock.second_opinion(*released)
    except Unavailable:
        looking.notes.append("Amazon Bedrock gave no second opinion.")
        return None


def _deleted_in_bee(engine: Engine, moment: Moment, id: int, known: StoredReceipt | None) -> None:
    """The wearer removed it themselves, so nothing of it stays here either."""
    jobs.schedule(engine, "topic", [name for _, name in engine.records.names(f"ours#{id}")])
    engine.records.commit(delete=[known] if known else [])
    for _, name in list(engine.records.names(f"kin#{id}")):
        redo(engine, moment, name)
    nudge_reminder(engine, id)


def _remembering(infer: Infer) -> Infer:
    """Each wider search weighs the earlier candidates again."""
    known: dict[tuple[str, str], Inference] = {}

    def remembered(pairs: Sequence[tuple[str, str]]) -> list[Inference]:
        if new := [pair for pair in dict.fromkeys(pairs) if pair not in known]:
            known.update(zip(new, infer(new), strict=True))
        return [known[pair] for pair in pairs]

    return remembered
