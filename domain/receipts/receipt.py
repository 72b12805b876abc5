"""A fact, what we found behind it, and what the wearer decided."""

from datetime import datetime, timedelta
from typing import Literal, Self

from domain.consent.gate import Quote, Words
from domain.consent.provenance import Provenance
from domain.consent.scrub import Found
from domain.consent.voices import Origin
from domain.errors import Conflict
from domain.frozen import Frozen
from domain.life_cycle import step
from domain.receipts.findings import Fact, Kin, Signal, Stance, Subject, Verdict
from domain.receipts.life_cycle import (
    DECISIONS,
    REQUESTS,
    TAKING_BACK,
    UPKEEP,
    Action,
    Event,
    State,
    Upkeep,
    Verb,
    Work,
)
from domain.receipts.recall import keywords
from domain.speech.fingerprints import fingerprint, of_lines
from domain.speech.heard import Heard
from domain.speech.lines import Conversation, ConversationId, Voice, Wearer, Whose

METHOD = 2  # of examining. Raise it when a better one should look at undecided receipts again
RECENT = timedelta(days=1)
CLOCK_SLACK = timedelta(minutes=5)
MOST_EDITS = 10  # that can be undone, one after another

INCOMPLETE = "Bee could not be searched or read in full, so a better line may exist."
ERASED = "Some of what was said at the time has been erased, and was not read."
NOT_ENGLISH = "Some of the talk was not in English, and was not read."
NOT_JUDGED = "The talk was not in English, so the fact has not been judged."
REFUSALS = {
    State.UNDECIDED: "There is no decision to undo on that fact.",
    State.FORGOTTEN: "That fact is forgotten. Undo brings it back.",
    State.REPLACED: "That fact was restored as fact {}. Decide on that one.",
}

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
    added_by: str | None = None  # the agent that wrote the fact, which is then never examined
    method: int = 1


class Wording(Frozen):
    """A fact as an edit leaves it, or found it."""

    text: str
    confirmed: bool = True
    state: State = State.MENDED


class Wish(Frozen):
    """A decision that Bee has yet to confirm, about the fact as the wearer saw it."""

    action: Action
    via: Literal["tick", "wearer", "batch"]
    seen: Fact
    at: datetime
    wordings: tuple[Wording, ...] = ()  # of an edit or its undoing: the last is wanted, and undo returns to the others


class Outdated(Frozen):
    """A newer fact, in the wearer's own words, that cannot be true together with this one."""

    by: int
    since: datetime


class Receipt(Frozen):
    fact: Fact
    noted_at: datetime  # when we first saw the fact, or last saw it change
    finding: Finding | None = None  # None until it has been examined
    offered: bool = False  # it has had its one chance to ring
    wish: Wish | None = None
    state: State = State.UNDECIDED
    upkeep: Upkeep = Upkeep.NEW
    decided_at: datetime | None = None
    decided_via: str | None = None
    read_back: str | None = None
    confirmed_before: bool = False  # before the wearer decided, which is what an undo returns to
    wordings: tuple[Wording, ...] = ()  # before each edit, the latest last
    outdated: Outdated | None = None
    restored_from: int | None = None
    restored_as: int | None = None
    first_written_at: datetime | None = None  # of the fact that this one restores

    @property
    def decision(self) -> Literal["forgotten", "kept"] | None:
        if self.state is State.UNDECIDED:
            return None
        return "kept" if self.state in (State.KEPT, State.MENDED) else "forgotten"

    @property
    def stale(self) -> bool:
        return self.upkeep in (Upkeep.NEW, Upkeep.STALE)

    @property
    def announced(self) -> bool:
        return self.upkeep in (Upkeep.STALE, Upkeep.CURRENT)

    @property
    def unsettled(self) -> bool:
        """It is stale, or the wearer's own line may be in what could not be read."""
        partial = self.finding and INCOMPLETE in self.finding.search.notes and not self.finding.erased
        return self.stale or bool(partial and not self.said_by_wearer)

    @property
    def written_at(self) -> datetime:
        return self.first_written_at or self.fact.created_at

    @property
    def as_first_written(self) -> Fact:
        return self.fact.but(created_at=self.written_at)

    @property
    def evidence(self) -> Evidence | None:
        return self.finding.evidence if self.finding else None

    @property
    def verdict(self) -> Verdict | None:
        return self.finding.verdict if self.finding else None

    @property
    def added_by(self) -> str | None:
        return self.finding.added_by if self.finding else None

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

    def requested(self, verb: Verb) -> Action | None:
        """What the wearer's verb wishes for. None if it is so already."""
        if verb == "undo" and self.wish and (action := TAKING_BACK.get((self.state, self.wish.action))):
            return action
        if verb not in REQUESTS[self.state]:
            raise Conflict(REFUSALS[self.state].format(self.restored_as))
        if verb == "edit" and self.wish and not self.wish.wordings:
            raise Conflict("Bee has yet to confirm your last decision on that fact. Edit it once it has.")
        return REQUESTS[self.state][verb]

    def wish_for(self, action: Action, via: Literal["wearer", "batch"], at: datetime, text: str = "") -> Wish:
        """`text` is the wording that an edit asks for."""
        wish = Wish(action=action, via=via, seen=self.fact, at=at)
        under_way = self.wish if self.wish and self.wish.wordings else None
        if action is Action.EDIT:
            now = Wording(text=self.fact.text, confirmed=self.fact.confirmed, state=self.state)
            earlier = (*self.wordings, now)
            if under_way and under_way.action is Action.EDIT:
                earlier = under_way.wordings[:-1]
            return wish.but(wordings=(*earlier[-MOST_EDITS:], Wording(text=text)))
        if action is not Action.REVERT:
            return wish
        if under_way and under_way.action is Action.EDIT:  # Bee may have either wording by now
            return wish.but(seen=self.fact.but(text=under_way.wordings[-1].text), wordings=under_way.wordings[:-1])
        return under_way or wish.but(wordings=self.wordings)

    def wishing(self, wish: Wish) -> Self:
        first = self.state is State.UNDECIDED and self.wish is None
        return self.but(
            wish=wish, confirmed_before=self.fact.confirmed if first else self.confirmed_before, offered=True
        )

    def after(self, event: Event, at: datetime, via: str | None = None) -> Self:
        state = step(DECISIONS, self.state, event)
        kept_again = event is Event.CONFIRMED and state is State.KEPT and self.outdated is not None
        if state is self.state and not kept_again:
            return self
        if state is State.REPLACED:
            return self.but(state=state)
        when, how = (None, None) if state is State.UNDECIDED else (at, via)
        moved = self.but(state=state, decided_at=when, decided_via=how, read_back=None, outdated=None, wordings=())
        return moved.once(Work.DECIDED)

    def once(self, work: Work) -> Self:
        return self.but(upkeep=step(UPKEEP, self.upkeep, work))

    def seen_as(self, fact: Fact, at: datetime) -> Self:
        """With the fact as Bee has it now."""
        receipt = self.but(fact=fact).after(Event.SEEN_CONFIRMED if fact.confirmed else Event.SEEN_UNCONFIRMED, at)
        ours = (self.fact.text, *(wording.text for wording in (self.wish.wordings[-1:] if self.wish else ())))
        if receipt.state is State.MENDED and fact.text not in ours:  # an undo must not overwrite an edit in Bee's app
            receipt = receipt.after(Event.CONFIRMED, at)
        if (fact.text, fact.confirmed) != (self.fact.text, self.fact.confirmed):
            receipt = receipt.but(noted_at=at, outdated=None).once(Work.DECIDED)
        if fact.text != self.fact.text:  # the old line must not vouch for the new text, even for a moment
            receipt = receipt.but(finding=None).once(Work.EDITED)
        return receipt

    def fact_words(self, wearer: Wearer) -> Words:
        """A fact follows what it may have come from, until it is confirmed. While stale, there may be more talk."""
        finding, evidence = self.finding, self.evidence
        hidden = finding.hidden if finding else None
        words = Words(heard=Heard(self.fact.text), confirmed=self.fact.confirmed, hidden=hidden)
        if finding is None or finding.erased:
            return words
        quoted = evidence.quote.origins if evidence else ()
        if provenance := finding.provenance:
            provenance = provenance.but(talk=()) if self.stale else provenance
            return words.but(origins=quoted, provenance=provenance)
        # With no provenance, only a fact that adds no word to its quote is known to rest on nothing else.
        said = (
            evidence and evidence.stance in (Stance.ASSERTS, Stance.ABOUT_OTHER) and Words.quoted(evidence.quote).heard
        )
        plain = said and keywords(self.fact.text, wearer) <= keywords(said, wearer)
        return words.but(origins=(*quoted, *finding.echoes)) if plain else words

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
