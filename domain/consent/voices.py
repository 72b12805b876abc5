"""Whose a line is.

Theory of operation. Only Bee's label and the wearer's own statements count, in this order:

1. "That was me" makes a line the wearer's. "Not me" takes the wearer's label off it.
2. A name or an enrolled cluster is that person, with that person's state.
3. An unlabelled line is nobody's, unless the wearer said "that was the TV" of it, or a roster covers it.
4. Whatever 3 found is then restricted: by anyone who refused and is heard or on a roster in the same stretch, and by
   private hours. A cluster that nobody enrolled is restricted too, but gains nothing from a roster.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from domain.consent.labels import BROADCAST, ME, cluster, fold, is_name, is_nobody
from domain.consent.language import foreign_lines
from domain.consent.ledger import Directory, Ledger, Statements
from domain.frozen import Frozen
from domain.speech.lines import Conversation, ConversationId, Line, Standing, Voice, Wearer, Whose

WEARER = Voice(whose=Whose.WEARER, standing=Standing.CONSENTED)
ON_AIR = Voice(whose=Whose.BROADCAST, standing=Standing.CONSENTED)
NOBODY = Voice()
_ORDER = {standing: place for place, standing in enumerate(Standing)}


class Stretch(Frozen):
    start: datetime
    end: datetime
    labels: tuple[str, ...]

    @classmethod
    def of(cls, lines: Sequence[Line]) -> "Stretch":
        labels = dict.fromkeys(line.label for line in lines if not is_nobody(line.label))
        return cls(start=lines[0].at, end=lines[-1].at, labels=tuple(labels))


class Origin(Frozen):
    """All it takes to work out a line's voice again, without the transcript."""

    conversation_id: ConversationId
    key: str
    label: str
    spoken_at: datetime | None
    at: datetime
    stretch: Stretch
    foreign: bool = False  # it is not English


def origins(conversation: Conversation) -> Iterator[Origin]:
    """One for each line, in order."""
    for lines in conversation.stretches():
        stretch = Stretch.of(lines)
        unread = foreign_lines([(line.label, line.heard.text) for line in lines])
        for line, foreign in zip(lines, unread, strict=True):
            yield Origin(
                conversation_id=conversation.id,
                key=line.key,
                label=line.label,
                spoken_at=line.spoken_at,
                at=line.at,
                stretch=stretch,
                foreign=foreign,
            )


def least_consenting(voices: Iterable[Voice]) -> Voice:
    """Of equals, one that is not the wearer's, so that a mixed quote is never called theirs."""
    return max(voices, key=lambda voice: (_ORDER[voice.standing], voice != WEARER), default=NOBODY)


class Voices:
    """The ledger as it bears on one conversation at one moment."""

    def __init__(
        self, ledger: Ledger, people: Directory, statements: Statements, wearer: Wearer, now: datetime
    ) -> None:
        self._people = people
        self._ledger, self._statements, self._wearer, self._now = ledger, statements, wearer, now
        self._by_label: dict[str, Voice | None] = {}
        self._by_roster: dict[tuple[str, ...], Voice] = {}
        self._refusing: dict[Stretch, list[Voice]] = {}

    def of(self, origin: Origin) -> Voice:
        mine = self.stated(origin)
        voice = WEARER if isinstance(origin.conversation_id, str) else self._labelled(origin.label)
        if mine:
            return WEARER
        if voice and not (mine is False and voice == WEARER):
            return voice
        if mine is False and any(s.broadcast and s.key == origin.key for s in self._statements.lines):
            voice = ON_AIR
        elif voice is None and (name := cluster(origin.label)):
            voice = Voice(whose=Whose.OTHER, people=(name,))
        else:
            voice = self._rostered(origin)
            voice = NOBODY if mine is False and voice == WEARER else voice
        return least_consenting([voice, *self._restrictions(origin)])

    def stated(self, origin: Origin) -> bool | None:
        """What the wearer said of this line. "Not me" still holds when the final text changes its words."""
        for statement in reversed(self._statements.lines):
            same_moment = origin.spoken_at is not None and statement.spoken_at == origin.spoken_at
            if statement.key == origin.key or (same_moment and not statement.mine):
                return statement.mine
        return None

    def _labelled(self, label: str) -> Voice | None:
        if label not in self._by_label:
            self._by_label[label] = self._named(label) if is_name(label) else self._clustered(label)
        return self._by_label[label]

    def _named(self, name: str) -> Voice:
        # The wearer's name can change in Bee, and must not take over the label of someone who refused.
        candidates = self._people.candidates(name)
        refused = any(p.state.refused and p.answers_to(name) for p in candidates)
        if self._ledger.is_wearer(name, self._wearer) and not refused:
            return WEARER
        known = [(p.name, p.standing(self._now)) for p in candidates] or [(name, Standing.UNKNOWN)]
        return least_consenting(Voice(whose=Whose.OTHER, standing=state, people=(who,)) for who, state in known)

    def _listed(self, name: str) -> Voice:
        """A name as the wearer gives it, where `me` and `broadcast` have their meaning."""
        return {ME: WEARER, BROADCAST: ON_AIR}.get(fold(name)) or self._named(name)

    def _clustered(self, label: str) -> Voice | None:
        entry = self._statements.cluster(cluster(label) or "")
        if entry is None:
            return None
        unknown = entry.standing(self._now) is Standing.UNKNOWN
        if entry.person and not entry.state.refused:
            person = self._listed(entry.person)
            restricted = Voice(whose=Whose.OTHER, people=person.people or (entry.name,))
            return least_consenting([person, restricted]) if unknown and entry.has_own_state else person
        if unknown:
            return None
        return Voice(whose=Whose.OTHER, standing=entry.state, people=(entry.name,))

    def _rostered(self, origin: Origin) -> Voice:
        covering = self._statements.rosters_over(origin.at, origin.at)
        names = tuple(name for roster in covering for name in roster.names)
        if names not in self._by_roster:
            self._by_roster[names] = self._together(names)
        return self._by_roster[names]

    def _together(self, names: Iterable[str]) -> Voice:
        present = set(map(self._listed, names))
        if present in ({WEARER}, {ON_AIR}):
            return present.pop()
        standing = least_consenting(present).standing
        people = sorted(name for voice in present if voice.standing is standing for name in voice.people)
        return Voice(standing=standing, people=tuple(people))

    def _restrictions(self, origin: Origin) -> Iterator[Voice]:
        stretch = origin.stretch
        if stretch not in self._refusing:
            rosters = self._statements.rosters_over(stretch.start, stretch.end)
            present = [*map(self._labelled, stretch.labels), *(self._listed(n) for r in rosters for n in r.names)]
            self._refusing[stretch] = [voice for voice in present if voice and voice.standing.refused]
        yield from self._refusing[stretch]
        private = (h for h in self._ledger.private_hours if h.covers(origin.at, self._wearer))
        yield from (voice for h in private if (voice := self._named(h.name)).standing is not Standing.CONSENTED)
