"""Bee's JSON for days, insights, the calendar, places and photos.

Bee's client shows the shape of a day. It prints the others without reading them, so their fields go by several names.
"""

from datetime import date, datetime
from typing import Annotated, Any

from pydantic import AliasChoices, BeforeValidator, Field

from domain.frozen import Frozen
from domain.speech.heard import Heard
from lambdas.adapters.bee.wire import Text, Time
from lambdas.services.core.browsing import Appointment, Day, Photo, Remark, Spot


def _named(*names: str) -> Any:
    return Field(default=None, validation_alias=AliasChoices(*names))


class _Spot(Frozen):
    latitude: float = Field(validation_alias=AliasChoices("latitude", "lat"), allow_inf_nan=False)
    longitude: float = Field(validation_alias=AliasChoices("longitude", "lng", "lon"), allow_inf_nan=False)
    address: Text | None = None
    since: Time | None = _named("start_time", "started_at", "first_visit", "created_at", "timestamp")
    until: Time | None = _named("end_time", "ended_at", "last_visit", "last_visited_at")
    visits: int | None = _named("visit_count", "visits_count", "count")


class _Visit(Frozen):
    at: Time | None = _named("start_time", "started_at", "created_at", "timestamp")


class _Haunt(Frozen):
    visits: list[_Visit] | int | None = None


class _Photo(Frozen):
    id: int
    taken_at: Time | None = _named("captured_at", "taken_at", "created_at")


class _Day(Frozen):
    id: int
    day: Annotated[date | None, BeforeValidator(lambda said: str(said)[:10] if said else None)] = _named("date")
    date_time: Time | None = None
    created_at: Time | None = None
    short_summary: Text = ""
    summary: Text = ""
    calendar_summary: Text = ""
    conversations_count: int | None = None
    locations: list[_Spot] | None = None
    photos: list[_Photo] | None = None


class _Remark(Frozen):
    id: int
    at: Time = Field(validation_alias=AliasChoices("generated_at", "created_at", "createdAt"))
    title: Text = ""
    text: Text | None = _named("text", "content", "summary", "description")


class _Appointment(Frozen):
    title: Text | None = _named("title", "summary", "name")
    starts: Time | None = _named("start_time", "startTime", "start")
    ends: Time | None = _named("end_time", "endTime", "end")
    location: Text = ""


def spot(raw: Any) -> Spot:
    return Spot(**dict(_Spot.model_validate(raw)))


def haunt(raw: Any) -> Spot:
    """A place that was visited often, with the time of the latest visit."""
    found, visits = spot(raw), _Haunt.model_validate(raw).visits
    if not isinstance(visits, list):
        return found.but(visits=found.visits or visits)
    times: list[datetime] = [at for at in (found.until, *(visit.at for visit in visits)) if at]
    return found.but(visits=found.visits or len(visits), until=max(times, default=None))


def photo(raw: Any) -> Photo:
    return Photo(**dict(_Photo.model_validate(raw)))


def day(raw: Any) -> Day:
    found = _Day.model_validate(raw)
    return Day(
        id=found.id,
        day=found.day,
        at=found.date_time,
        created_at=found.created_at,
        short_summary=_heard(found.short_summary),
        summary=_heard(found.summary),
        calendar_summary=_heard(found.calendar_summary),
        conversations=found.conversations_count or 0,
        spots=tuple(Spot(**dict(each)) for each in found.locations or ()),
        photos=tuple(Photo(**dict(each)) for each in found.photos or ()),
    )


def remark(raw: Any) -> Remark:
    found = _Remark.model_validate(raw)
    return Remark(id=found.id, at=found.at, title=_heard(found.title), text=_heard(found.text))


def appointment(raw: Any) -> Appointment:
    found = _Appointment.model_validate(raw)
    return Appointment(title=_heard(found.title), starts=found.starts, ends=found.ends, place=_heard(found.location))


def _heard(text: str | None) -> Heard | None:
    return Heard(text.strip()) if text and text.strip() else None
