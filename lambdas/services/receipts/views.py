"""A receipt as its reader may see it."""

from datetime import datetime
from typing import Literal
from zoneinfo import ZoneInfo

from domain.consent.gate import Words
from domain.frozen import Frozen
from domain.receipts.advice import Advice, advice
from domain.receipts.findings import Signal, Stance, Subject, Verdict
from domain.receipts.life_cycle import Action, State
from domain.receipts.receipt import Evidence, Method, Opinion, Search
from domain.speech.lines import ConversationId, Standing, Whose
from lambdas.services.core.viewer import Viewer
from lambdas.services.receipts.outdated import supersedes
from lambdas.services.receipts.records import StoredReceipt

READINGS = {
    Subject.FIRST_PERSON: "The speaker is talking about themselves.",
    Subject.SECOND_PERSON: "The speaker is talking about the person they address.",
    Subject.RELATION: "The speaker is talking about someone they know.",
    Subject.NAMED: "The speaker is talking about a named person.",
    Subject.OTHER: "The speaker is talking about someone else.",
    Subject.UNSTATED: "The words do not say whom they are about.",
}


class EvidenceView(Frozen):
    conversation_id: ConversationId
    speaker: str  # Bee's label
    spoken_at: datetime | None
    quote: str | None
    withheld: str | None
    whose: Whose
    standing: Standing
    stated: bool | None  # "that was me" or "not me"
    subject: Subject
    reading: str  # what the words say of whom they are about
    stance: Stance
    close: bool
    spoken_at_local: datetime | None
    seconds_before_fact: int | None
    media: Signal
    recording_gone: bool
    checked_by_bedrock: Opinion | None


class OtherFact(Frozen):
    relation: Literal["contradicts", "duplicate-of", "forgotten-before"]
    fact_id: int
    fact: str | None


class ReadView(Frozen):
    conversation_id: ConversationId
    started_at: datetime
    ended_at: datetime | None
    method: Method


class Looked(Frozen):
    since: datetime
    until: datetime
    searched_since: datetime | None
    methods: list[Method]
    read: list[ReadView]
    notes: list[str]


class ReceiptView(Frozen):
    fact_id: int
    fact: str | None
    decision: Literal["forgotten", "kept"] | None
    verdict: Verdict | None  # null only while the fact is being examined
    evidence: EvidenceView | None
    reason: str
    withheld: str | None
    written_at: datetime
    timezone: str
    confirmed: bool
    waiting: bool
    examining: bool  # its verdict may be about to change
    others: list[OtherFact]
    looked: Looked | None
    notes: list[str]
    pending: Action | None  # a decision that Bee has yet to confirm
    decided_at: datetime | None
    decided_via: str | None
    read_back: str | None
    restored_from: int | None
    restored_as: int | None
    link: str
    mended: bool = False  # the wearer gave it this wording, and an undo brings back the one before
    suggested: Advice | None = None  # to the wearer alone, and only on real evidence


def fact_text(viewer: Viewer, receipt: StoredReceipt) -> str | None:
    """The wearer always sees a fact, so that they can forget it."""
    if not viewer.caller.downstream:
        return receipt.fact.text
    within = receipt.evidence.quote.origin.conversation_id if receipt.evidence else None
    return viewer.text(fact_words(viewer, receipt), f"fact {receipt.fact.id}", within)


def fact_words(viewer: Viewer, receipt: StoredReceipt) -> Words:
    return receipt.fact_words(viewer.moment.wearer)


def view(viewer: Viewer, receipt: StoredReceipt) -> ReceiptView:
    finding, evidence, moment = receipt.finding, receipt.evidence, viewer.moment
    if evidence and evidence.quote.origin.at < moment.floor(evidence.quote.origin.conversation_id):
        evidence = None
    text, others = fact_text(viewer, receipt), _others(viewer, receipt)
    examining = receipt.stale and receipt.decision != "forgotten"
    notes = {
        "Bee no longer has the recording. This receipt outlives it.": evidence and evidence.recording_gone,
        "Its line has been erased.": finding and (finding.erased or evidence != receipt.evidence),
        "You forgot this before, and Bee has learnt it again.": finding and finding.relearned_from is not None,
        "You have since said otherwise, so it may be out of date.": receipt.out_of_date,
        "You said this yourself, so the older fact may be out of date.": supersedes(receipt),
        "It is about to be examined again.": finding and examining,
    }
    return ReceiptView(
        fact_id=receipt.fact.id,
        fact=text,
        decision=receipt.decision,
        verdict=receipt.verdict,
        evidence=evidence and _evidence(viewer, receipt, evidence, fact_shown=text is not None),
        reason=finding.reason if finding else "It has not been examined yet.",
        withheld=None if text is not None else viewer.why_withheld(fact_words(viewer, receipt)),
        written_at=receipt.written_at,
        timezone=moment.wearer.timezone,
        confirmed=receipt.fact.confirmed,
        waiting=receipt.waiting,
        examining=examining,
        others=others,
        looked=finding and _looked(viewer, finding.search),
        notes=[note for note, applies in notes.items() if applies],
        pending=receipt.wish.action if receipt.wish else None,
        mended=receipt.state is State.MENDED,
        suggested=None if viewer.caller.downstream else advice(receipt, viewer.gate),
        link=viewer.link(f"receipts/{receipt.fact.id}"),
        **receipt.model_dump(include={"decided_at", "decided_via", "read_back", "restored_from", "restored_as"}),
    )


def _evidence(viewer: Viewer, receipt: StoredReceipt, evidence: Evidence, fact_shown: bool) -> EvidenceView:
    words, origin = Words.quoted(evidence.quote), evidence.quote.origin
    id, at, voice = origin.conversation_id, origin.spoken_at, viewer.gate.voice(words.origins)
    quote = viewer.text(words, f"quote {receipt.fact.id}", id)
    return EvidenceView(
        conversation_id=id,
        speaker=viewer.name(origin.label, id),
        spoken_at=at,
        quote=quote,
        withheld=viewer.why_withheld(words),
        whose=voice.whose,
        standing=voice.standing,
        stated=viewer.gate.voices(id).stated(origin),
        subject=evidence.subject,
        reading=READINGS[evidence.subject],
        stance=evidence.stance,
        close=evidence.stance is Stance.CLOSE,
        spoken_at_local=at and at.astimezone(ZoneInfo(viewer.moment.wearer.timezone)),
        seconds_before_fact=at and round((receipt.written_at - at).total_seconds()),
        media=viewer.signal(evidence.signal, withheld=True),
        recording_gone=evidence.recording_gone,
        checked_by_bedrock=evidence.opinion if quote is not None and fact_shown else None,  # its reason repeats both
    )


def _others(viewer: Viewer, receipt: StoredReceipt) -> list[OtherFact]:
    if (finding := receipt.finding) is None:
        return []
    ids = {
        "contradicts": receipt.outdated.by if receipt.outdated else finding.kin.contradicts,
        "duplicate-of": finding.kin.duplicate_of,
        "forgotten-before": finding.relearned_from,
    }
    stored = viewer.engine.records.get_many(StoredReceipt, filter(None, ids.values()))
    texts = {r.fact.id: fact_text(viewer, r) for r in stored if r.fact.created_at >= viewer.moment.horizon}
    if finding.kin.duplicate_of and finding.kin.correction and not viewer.caller.downstream:
        texts[finding.kin.duplicate_of] = finding.kin.correction
    related = ({"relation": relation, "fact_id": id, "fact": texts.get(id)} for relation, id in ids.items() if id)
    return [OtherFact.model_validate(other) for other in related]


def _looked(viewer: Viewer, search: Search) -> Looked:
    """Bee searches withheld words too, so an agent is not told what it found."""
    found = [read for read in search.read if read.method == "recent" or not viewer.caller.downstream]
    return Looked.model_validate(search.but(read=tuple(found)).model_dump())
