"""The rest of Bee's API, which only the gateway reads. A field that is not here cannot pass."""

from datetime import date, datetime
from typing import Generic, NamedTuple, Protocol, TypeVar

from domain.frozen import Frozen
from domain.speech.heard import Heard
from domain.speech.lines import Conversation

T = TypeVar("T")


class Asked(Frozen):
    """Which page of a list. The dates are the wearer's, and inclusive."""

    limit: int = 20
    cursor: str | None = None
    first: date | None = None
    last: date | None = None


class Listed(NamedTuple, Generic[T]):
    items: list[T]
    next_cursor: str | None = None
    whole: bool = True  # no item was unreadable


class Todo(Frozen):
    id: int
    text: str
    completed: bool = False
    alarm_at: datetime | None = None
    created_at: datetime | None = None


class Spot(Frozen):
    latitude: float
    longitude: float
    address: str | None = None
    since: datetime | None = None
    until: datetime | None = None
    visits: int | None = None


class Photo(Frozen):
    id: int
    taken_at: datetime | None = None


class Day(Frozen):
    id: int
    day: date | None
    at: datetime | None
    created_at: datetime | None
    short_summary: Heard | None
    summary: Heard | None
    calendar_summary: Heard | None
    conversations: int = 0
    spots: tuple[Spot, ...] = ()
    photos: tuple[Photo, ...] = ()


class Remark(Frozen):
    """An insight or a suggested to-do: something that Bee made of the talk before it."""

    id: int
    at: datetime
    title: Heard | None
    text: Heard | None


class Appointment(Frozen):
    title: Heard | None
    starts: datetime | None
    ends: datetime | None
    place: Heard | None


class Image(NamedTuple):
    media_type: str
    content: bytes


class Browsing(Protocol):
    def conversations(self, asked: Asked) -> Listed[Conversation]: ...
    def voice_notes(self, asked: Asked) -> Listed[Conversation]: ...
    def todos(self, asked: Asked) -> Listed[Todo]: ...
    def days(self, asked: Asked) -> Listed[Day]: ...
    def day(self, id: int) -> Day | None: ...
    def insights(self, asked: Asked) -> Listed[Remark]: ...
    def insight(self, id: int) -> Remark | None: ...
    def suggestions(self) -> list[Remark]: ...
    def appointments(self) -> list[Appointment] | None: ...  # None if Bee's brief has no list that we know
    def current_spot(self) -> Spot | None: ...
    def visits(self, asked: Asked) -> list[Spot]: ...
    def haunts(self, limit: int, least_visits: int | None) -> list[Spot]: ...
    def photos(self, asked: Asked) -> Listed[Photo]: ...
    def image(self, id: int) -> Image | None: ...
