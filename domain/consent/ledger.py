"""The consent ledger: everything the wearer has said about people, and about who spoke in a conversation."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, time, timedelta
from functools import cached_property
from typing import Annotated, Self
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, Field, WithJsonSchema

from domain.clock import TOLERANCE
from domain.consent.labels import RESERVED, first_word, fold, is_name, is_nobody, may_be
from domain.errors import BadInput, NotFound
from domain.frozen import Frozen
from domain.speech.lines import ConversationId, Standing, Wearer

# JSON Schema's own `time` must have an offset.
LocalTime = Annotated[
    time,
    AfterValidator(lambda given: given.replace(tzinfo=None)),
    WithJsonSchema({"type": "string", "description": "HH:MM or HH:MM:SS, in the wearer's time zone"}),
]


class Participant(Frozen):
    name: str
    role: str = ""
    state: Standing = Standing.UNKNOWN
    until: datetime | None = None
    labels: tuple[str, ...] = ()  # other names that Bee gives them
    enrolled: bool = True

    def standing(self, now: datetime) -> Standing:
        expired = self.state is Standing.CONSENTED and self.until is not None and now >= self.until
        return Standing.UNKNOWN if expired else self.state

    def answers_to(self, label: str) -> bool:
        return fold(label) in map(fold, (self.name, *self.labels))

    def may_answer_to(self, label: str) -> bool:
        return any(may_be(label, name) for name in (self.name, *self.labels))

    def succeeding(self, earlier: "Participant | None") -> Self:
        """A refusal has no end date, keeps its labels, and gives way only to consent or another refusal."""
        if earlier and earlier.state.refused and self.state is Standing.UNKNOWN:
            raise BadInput("A refusal never lapses. It stands until you record that they consented.")
        if self.state is Standing.CONSENTED:
            return self
        labels = dict.fromkeys((*(earlier.labels if earlier and self.state.refused else ()), *self.labels))
        return self.but(until=None, labels=tuple(labels))


class Directory:
    """The participants by name, so that looking one up does not read them all."""

    def __init__(self, participants: Iterable[Participant]) -> None:
        self._participants = participants

    def alike(self, label: str) -> list[Participant]:
        """Those who answer to a name, or may."""
        namesakes = self._by_first_word.get(first_word(label), ())
        return [p for p in namesakes if p.answers_to(label) or p.may_answer_to(label)]

    def candidates(self, label: str) -> list[Participant]:
        """Whom a name means: those who answer to it, and anyone who refused and may be meant."""
        return [p for p in self.alike(label) if p.state.refused or p.answers_to(label)]

    @cached_property
    def _by_first_word(self) -> dict[tuple[str, ...], list[Participant]]:
        index = defaultdict(list)
        for participant in self._participants:
            for word in set(map(first_word, (participant.name, *participant.labels))):
                index[word].append(participant)
        return index


class PrivateHours(Frozen):
    """A weekly time whose unlabelled lines count as one person's. It may cross midnight."""

    name: str
    weekday: int = Field(ge=0, le=6, description="0 is Monday")
    start: LocalTime
    end: LocalTime
    timezone: str | None = Field(default=None, description="The wearer's when they were set. Null: the wearer's now")

    def same_as(self, other: "PrivateHours") -> bool:
        """Without a zone, `other` means these hours in any."""
        times = (self.weekday, self.start, self.end) == (other.weekday, other.start, other.end)
        return times and fold(self.name) == fold(other.name) and other.timezone in (None, self.timezone)

    def in_zone(self, timezone: str) -> Self:
        return self.but(timezone=self.timezone or timezone)

    def covers(self, at: datetime, wearer: Wearer) -> bool:
        local = at.astimezone(ZoneInfo(self.timezone or wearer.timezone)).replace(tzinfo=None)
        day = local.date() - timedelta(days=(local.weekday() - self.weekday) % 7)
        last_day = day + timedelta(days=self.end <= self.start)
        return datetime.combine(day, self.start) <= local < datetime.combine(last_day, self.end)


class SavedGroup(Frozen):
    """People who often meet. It is only ever offered as a roster, and opens nothing by itself."""

    name: str
    names: tuple[str, ...]


class Ledger(Frozen):
    version: int = 0
    participants: tuple[Participant, ...] = ()
    own_labels: tuple[str, ...] = ()
    private_hours: tuple[PrivateHours, ...] = ()
    groups: tuple[SavedGroup, ...] = ()
    purged_at: datetime | None = None

    def is_wearer(self, label: str, wearer: Wearer) -> bool:
        names = (wearer.first_name, wearer.full_name, *self.own_labels)
        return is_name(label) and fold(label) in map(fold, names)

    def enrolled_as(self, name: str) -> Participant | None:
        return next((p for p in self.participants if fold(p.name) == fold(name)), None)

    def check_name(self, name: str, wearer: Wearer) -> None:
        if is_nobody(name):
            raise BadInput("Unknown is nobody, and cannot be enrolled. Say who was there with a roster.")
        if not is_name(name):
            raise BadInput("A cluster means something in one conversation only. Say which conversation.")
        if fold(name) in RESERVED or self.is_wearer(name, wearer):
            raise BadInput("That name stands for you or for a broadcast. Enrol the other person by their full name.")

    def with_participant(self, participant: Participant, wearer: Wearer) -> Self:
        """A refusal can always be recorded, so it takes back a label that the wearer had claimed."""
        own = (label for label in self.own_labels if not (participant.state.refused and participant.answers_to(label)))
        ledger = self.but(own_labels=tuple(own))
        for name in (participant.name, *participant.labels):
            ledger.check_name(name, wearer)
        earlier = self.enrolled_as(participant.name)
        others = (p for p in self.participants if p is not earlier)
        return ledger.but(participants=(*others, participant.succeeding(earlier)))

    def without_participant(self, name: str) -> Self:
        leaving = self.enrolled_as(name)
        if leaving is None:
            raise NotFound("Nobody of that name is enrolled.")
        refusal = [leaving.but(enrolled=False, role="")] if leaving.state.refused else []
        return self.but(participants=(*(p for p in self.participants if p is not leaving), *refusal))

    def with_own_label(self, label: str, claimed: bool) -> Self:
        if claimed and not is_name(label):
            raise BadInput("Unknown is nobody, and a cluster can be yours only within one conversation.")
        if claimed and Directory(self.participants).candidates(label):
            raise BadInput("That label belongs to someone in the ledger.")
        others = tuple(own for own in self.own_labels if fold(own) != fold(label))
        return self.but(own_labels=(*others, label) if claimed else others)

    def with_private_hours(self, hours: PrivateHours, kept: bool, wearer: Wearer) -> Self:
        if kept:
            self.check_name(hours.name, wearer)
            hours = hours.in_zone(wearer.timezone)
        others = tuple(h for h in self.private_hours if not h.in_zone(wearer.timezone).same_as(hours))
        return self.but(private_hours=(*others, hours) if kept else others)

    def with_group(self, group: SavedGroup) -> Self:
        """With no names, it only removes the group of that name."""
        others = tuple(each for each in self.groups if fold(each.name) != fold(group.name))
        if not group.names and others == self.groups:
            raise NotFound("No group has that name.")
        return self.but(groups=(*others, group) if group.names else others)

    def purged_by(self, now: datetime) -> Self:
        """A purge that a wrong clock put in the future would go on erasing until then."""
        return self.but(purged_at=now) if self.purged_at and self.purged_at > now + TOLERANCE else self

    def leaving_zone(self, timezone: str) -> Self:
        """Hours that were stored without a zone stay in the one that they were set in."""
        return self.but(private_hours=tuple(h.in_zone(timezone) for h in self.private_hours))


class Roster(Frozen):
    """Who was there, from the first line of a stretch up to the moment the roster was made."""

    names: tuple[str, ...]
    start: datetime
    until: datetime


class LineStatement(Frozen):
    """The wearer's word on one line: that was me, not me, or the TV."""

    key: str
    spoken_at: datetime | None
    mine: bool
    broadcast: bool = False


class Cluster(Participant):
    person: str | None = None  # `me`, `broadcast` or a name, whose state it then has
    restricted: bool = False  # the wearer set it to unknown although they know who it is

    @property
    def has_own_state(self) -> bool:
        """Which can only restrict the person's."""
        return self.restricted or self.state is not Standing.UNKNOWN


class Statements(Frozen):
    """The part of the ledger that is about one conversation."""

    conversation_id: ConversationId
    rosters: tuple[Roster, ...] = ()
    lines: tuple[LineStatement, ...] = ()
    clusters: tuple[Cluster, ...] = ()
    erased_at: datetime | None = None

    def rosters_over(self, start: datetime, end: datetime) -> list[Roster]:
        return [roster for roster in self.rosters if roster.start <= end and roster.until >= start]

    def with_roster(self, roster: Roster) -> Self:
        """It replaces what was said of the same stretch. With no names, it only withdraws that."""
        others = tuple(r for r in self.rosters if r not in self.rosters_over(roster.start, roster.until))
        return self.but(rosters=(*others, roster) if roster.names else others)

    def with_line(self, key: str, spoken_at: datetime | None, mine: bool | None, broadcast: bool = False) -> Self:
        # A "not me" reaches its line by time as well, so it is replaced by time as well.
        others = tuple(s for s in self.lines if s.key != key and (s.mine or not spoken_at or s.spoken_at != spoken_at))
        stated = () if mine is None else (LineStatement(key=key, spoken_at=spoken_at, mine=mine, broadcast=broadcast),)
        return self.but(lines=(*others, *stated))

    def cluster(self, name: str) -> Cluster | None:
        return next((c for c in self.clusters if c.name == name), None)

    def with_cluster(self, cluster: Cluster) -> Self:
        earlier = self.cluster(cluster.name)
        others = (c for c in self.clusters if c is not earlier)
        return self.but(clusters=(*others, cluster.succeeding(earlier)))
