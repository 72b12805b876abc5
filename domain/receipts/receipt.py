"""A fact, what we found behind it, and what the wearer decided."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import Literal, Self

from domain.consent.gate import Quote, Words
from domain.consent.provenance import Provenance
from domain.consent.scrub import Found
from domain.consent.voices import Origin
from domain.frozen import Frozen
from domain.receipts.findings import Fact, Kin, Signal, Stance, Subject, Verdict
from domain.receipts.recall import keywords
from domain.speech.fingerprints import fingerprint, of_lines
from domain.speech.heard import Heard
from domain.speech.lines import Conversation, ConversationId, Voice, Wearer, Whose

RECENT = timedelta(days=1)
CLOCK_SLACK = timedelta(minutes=5)

INCOMPLETE = "Bee could not be searched or read in full, so a better line may exist."
ERASED = "Some of what was said at the time has been erased, and was not read."
NOT_ENGLISH = "Some of the talk was not in English, and was not read."
NOT_JUDGED = "The talk was not in English, so the fact has not been judged."

Method = Literal["recent", "keyword", "neural"]


class Read(Frozen):
    conversation_id: ConversationId
    started_at: datetime
    ended_at: datetime | None
    method: Method
    edition: str


class Search(Frozen):
    """Where we looked. Notes are fixed sentences."""

    since: datetime
    until: datetime
    searched_since: datetime | None = None
    methods: tuple[Method, ...]
    read: tuple[Read, ...]
    notes: tuple[str, ...] = ()


class Opinion(Frozen):
    """Bedrock's second opinion on a close match."""

    verdict: Literal["supports", "does-not-support"]
    reason: str


class Evidence(Frozen):
    quote: Quote
    voice: Voice  # when the verdict was reached; the gate never relies on it
    stance: Stance
    subject: Subject
    signal: Signal
    opinion: Opinion | None = None
    recording_gone: bool = False


class Finding(Frozen):
    verdict: Verdict
    reason: str
    evidence: Evidence | None
    kin: Kin
    search: Search
    checked_at: datetime
    provenance: Provenance | None = None
    hidden: tuple[Found, ...] | None = None  # what the talk behind the fact shows must be scrubbed from it
    # A finding with no provenance has these instead: lines that the fact repeats, and lines that use one of its words.
    echoes: tuple[Origin, ...] = ()
    mentions: tuple[Origin, ...] = ()
    unread: bool = False  # its line may be in talk that is not English
    supersedes: int | None = None  # an older confirmed fact, which the wearer has since contradicted
    relearned_from: int | None = None
    erased: bool = False


class Action(StrEnum):
    FORGET = "forget"
    KEEP = "keep"
    RESTORE = "restore"  # undo a forget; the fact comes back as it was
    REOPEN = "reopen"  # undo a decision; the fact is undecided again


class Wish(Frozen):
    """A decision that Bee has yet to confirm, about the fact as the wearer saw it."""

    action: Action
    via: Literal["tick", "wearer", "batch"]
    seen: Fact
    at: datetime


class Outdated(Frozen):
    """A newer fact, in the wearer's own words, that cannot be true together with this one."""

    by: int
    since: datetime


class Receipt(Frozen):
    fact: Fact
    noted_at: datetime  # when we first saw the fact, or last saw it change
    finding: Finding | None = None  # None until it has been examined
    offered: bool = False  # the wrist has had its one chance
    wish: Wish | None = None
    decision: Literal["forgotten", "kept"] | None = None
    decided_at: datetime | None = None
    decided_via: str | None = None
    read_back: str | None = None
    confirmed_before: bool = False  # before the wearer decided, which is what an undo returns to
    outdated: Outdated | None = None
    restored_from: int | None = None
    restored_as: int | None = None
    first_written_at: datetime | None = None  # of the fact that this one restores

    @property
    def written_at(self) -> datetime:
        return self.first_written_at or self.fact.created_at

    @property
    def as_first_written(self) -> Fact:
        return self.fact.model_copy(update={"created_at": self.written_at})

    @property
    def evidence(self) -> Evidence | None:
        return self.finding.evidence if self.finding else None

    @property
    def verdict(self) -> Verdict | None:
        return self.finding.verdict if self.finding else None

    @property
    def doubtful(self) -> bool:
        return self.verdict not in (None, Verdict.SUPPORTED)

    @property
    def said_by_wearer(self) -> bool:
        """Or nearly: the model may miss in one fact's wording what it found in another's."""
        evidence, said = self.evidence, (Stance.ASSERTS, Stance.CLOSE)
        return evidence is not None and evidence.stance in said and evidence.voice.whose is Whose.WEARER

    @property
    def waiting(self) -> bool:
        """Whether the wearer has something to decide."""
        return (self.doubtful and self.undecided) or self.out_of_date

    @property
    def out_of_date(self) -> bool:
        return self.outdated is not None and self.decision != "forgotten" and self.wish is None

    @property
    def undecided(self) -> bool:
        return not self.fact.confirmed and self.decision is None and self.wish is None

    def wishing(self, wish: Wish) -> Self:
        first = self.decision is None and self.wish is None
        before = self.fact.confirmed if first else self.confirmed_before
        return self.model_copy(update={"wish": wish, "confirmed_before": before, "offered": True})

    def fact_words(self, wearer: Wearer, *, stale: bool) -> Words:
        """A fact follows what it may have come from, until it is confirmed. While `stale`, there may be more talk."""
        finding, evidence = self.finding, self.evidence
        words = Words(heard=Heard(self.fact.text), confirmed=self.fact.confirmed, hidden=finding and finding.hidden)
        if finding is None or finding.erased:
            return words
        quoted = evidence.quote.origins if evidence else ()
        if provenance := finding.provenance:
            provenance = provenance.model_copy(update={"talk": ()}) if stale else provenance
            return words.model_copy(update={"origins": quoted, "provenance": provenance})
        # With no provenance, only a fact that adds no word to its quote is known to rest on nothing else.
        said = (
            evidence and evidence.stance in (Stance.ASSERTS, Stance.ABOUT_OTHER) and Words.quoted(evidence.quote).heard
        )
        plain = said and keywords(self.fact.text, wearer) <= keywords(said, wearer)
        return words.model_copy(update={"origins": (*quoted, *finding.echoes)}) if plain else words

    def possible_sources(self) -> tuple[Origin, ...]:
        """Every line that the fact's text may give away, though none asserts it."""
        if (finding := self.finding) is None:
            return ()
        near, provenance = self.evidence.quote.origins if self.evidence else (), finding.provenance or Provenance()
        by_word = (origin for lines in provenance.words for origin in lines)
        return (*near, *provenance.support, *by_word, *finding.echoes, *finding.mentions)

    def bar_to_forgetting(self, wish: Wish, in_bee: Fact) -> str | None:
        """Why a wish to forget no longer stands. Only the wearer in person may forget what is supported."""
        if in_bee.text != wish.seen.text:
            return "edited"
        if in_bee.confirmed and not wish.seen.confirmed:
            return "confirmed"
        if wish.via != "wearer" and not self.outdated and (in_bee.confirmed or not self.doubtful):
            return "found supported"
        if wish.via == "tick" and self.finding and self.finding.supersedes:
            return "found to be your own newer word"
        return None


def edition(conversation: Conversation, fact: Fact) -> str:
    """All that a conversation could mean for a fact. Talk that goes on after the fact was written leaves it alone."""
    until = fact.created_at + CLOCK_SLACK
    before = (line for line in conversation.lines if line.at <= until)
    # Whoever speaks later in a stretch may yet refuse, and its unlabelled lines are then theirs.
    labels = [sorted({line.label for line in lines}) for lines in conversation.stretches() if lines[0].at <= until]
    return fingerprint(of_lines(before), labels, conversation.final, conversation.summary and conversation.summary.text)
