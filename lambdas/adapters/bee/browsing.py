"""The requests that only the gateway makes."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Any, TypeVar

import httpx
from pydantic import ValidationError

from domain.errors import Unavailable
from domain.speech.lines import Conversation
from lambdas.adapters.bee import wire, wire_extras
from lambdas.adapters.bee.connection import Connection, NoRoute
from lambdas.services.core.browsing import Appointment, Asked, Day, Image, Listed, Photo, Remark, Spot, Todo

IMAGES = ("image/jpeg", "image/png", "image/webp", "image/gif", "image/heic")

T = TypeVar("T")


class BeeBrowsing:
    def __init__(self, connection: Connection) -> None:
        self._http = connection

    def conversations(self, asked: Asked) -> Listed[Conversation]:
        return self._list("conversations", wire.conversation, _params(asked))

    def voice_notes(self, asked: Asked) -> Listed[Conversation]:
        return self._list("journals", wire.voice_note, _params(asked))

    def todos(self, asked: Asked) -> Listed[Todo]:
        return self._list("todos", wire.todo, _params(asked))

    def days(self, asked: Asked) -> Listed[Day]:
        return self._list("daily", wire_extras.day, _params(asked), "daily_summaries")

    def day(self, id: int) -> Day | None:
        return self._one(f"daily/{id}", wire_extras.day, "daily_summary")

    def insights(self, asked: Asked) -> Listed[Remark]:
        return self._list("insights", wire_extras.remark, _params(asked))

    def insight(self, id: int) -> Remark | None:
        return self._one(f"insights/{id}", wire_extras.remark, "insight")

    def suggestions(self) -> list[Remark]:
        return self._list("todoSuggestions", wire_extras.remark, {}).items

    def appointments(self) -> list[Appointment] | None:
        names = ("calendar_events", "calendarEvents", "events", "calendar")
        with suppress(wire.Unreadable):  # `bee today --context` would fail whole
            return self._list("todayBrief", wire_extras.appointment, {}, *names).items
        return None

    def current_spot(self) -> Spot | None:
        with suppress(wire.Unreadable):  # Bee knows of none
            return self._one("locations/current", wire_extras.spot, "location")
        return None

    def visits(self, asked: Asked) -> list[Spot]:
        return self._list("locations/recent", wire_extras.spot, _params(asked), "visits").items

    def haunts(self, limit: int, least_visits: int | None) -> list[Spot]:
        params = {"limit": limit, "min_visits": least_visits, "include_visits": "true"}
        return self._list("locations/clusters", wire_extras.haunt, params, "clusters").items

    def photos(self, asked: Asked) -> Listed[Photo]:
        dates = {"start_date": asked.first, "end_date": asked.last and asked.last + timedelta(days=1)}
        return self._list("photos", wire_extras.photo, {"limit": asked.limit, "cursor": asked.cursor, **dates})

    def image(self, id: int) -> Image | None:
        response = self._http.request("GET", f"/v1/photos/{id}")
        if response.status_code == httpx.codes.NOT_FOUND:
            return None
        media_type = response.headers.get("content-type", "").partition(";")[0].strip().lower()
        if not response.is_success or media_type not in IMAGES:
            raise Unavailable(f"Bee gave no image for photo {id} ({response.status_code}).")
        return Image(media_type, response.content)

    def _one(self, path: str, parse: Callable[[Any], T], name: str) -> T | None:
        raw = self._http.read(f"/v1/{path}")
        return None if raw is None else wire.read(parse, wire.unwrap(raw, name), f"Bee's {name.replace('_', ' ')}")

    def _list(self, path: str, parse: Callable[[Any], T], params: dict[str, Any], *names: str) -> Listed[T]:
        """`names` are what the list may be called, if not after its path."""
        if (reply := self._http.read(f"/v1/{path}", params)) is None:
            raise NoRoute(f"/v1/{path}")
        raws = next((reply[name] for name in names or [path] if isinstance(reply.get(name), list)), None)
        if raws is None:
            raise wire.Unreadable(f"Bee's answer for /v1/{path} is not in a shape that we know.")
        items = []
        for raw in raws:
            with suppress(ValidationError):
                items.append(parse(raw))
        cursor = reply.get("next_cursor")
        return Listed(items, str(cursor) if isinstance(cursor, str | int) else None, len(items) == len(raws))


def _params(asked: Asked) -> dict[str, Any]:
    return {"limit": asked.limit, "cursor": asked.cursor, "from": asked.first, "to": asked.last}
