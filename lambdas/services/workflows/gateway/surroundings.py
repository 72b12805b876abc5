"""The calendar, places and photos, each behind its scope."""

from collections.abc import Iterable

from domain.errors import NotFound, Unavailable
from lambdas.services.core.access import Caller
from lambdas.services.core.browsing import Asked, Image, Photo, Spot
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.viewer import Viewer
from lambdas.services.workflows.gateway.replies import MOST_BYTES, Json, empty, listing, ms, own, reply

NO_MAIL = "Mail is other people's words, and no token may read it."
NO_EVENTS = "Bee's brief has no list of events in a shape that we know, so none of it is passed on."
MOST_PAGES = 10  # of photos, looked through for one's date


def get_brief(engine: Engine, caller: Caller) -> Json:
    if reason := caller.lacks("calendar"):
        return empty(engine, caller, "calendar_events", reason) | {"emails": []}
    found, viewer = engine.bee.browsing().appointments(), Viewer(engine, caller)
    events = [
        {"title": own(viewer, each.title, "calendar"), "start_time": ms(each.starts), "end_time": ms(each.ends)}
        | {"location": own(viewer, each.place, "calendar") if "places" in caller.scopes else None}
        for each in found or ()
    ]
    return reply(
        viewer, "today's calendar", calendar_events=events, emails=[], reason=NO_EVENTS if found is None else NO_MAIL
    )


def get_current_place(engine: Engine, caller: Caller) -> Json:
    caller.must_have("places")
    found, viewer = engine.bee.browsing().current_spot(), Viewer(engine, caller)
    place = next(iter(_spots(viewer.moment, [found] if found else [])), {"reason": "Bee knows of no recent place."})
    return reply(viewer, "the current place", **place)


def list_visits(engine: Engine, caller: Caller, asked: Asked) -> Json:
    if reason := caller.lacks("places"):
        return empty(engine, caller, "visits", reason)
    found, viewer = engine.bee.browsing().visits(asked), Viewer(engine, caller)
    return reply(viewer, "recent places", visits=_spots(viewer.moment, found))


def list_haunts(engine: Engine, caller: Caller, limit: int, least_visits: int | None) -> Json:
    if reason := caller.lacks("places"):
        return empty(engine, caller, "clusters", reason)
    found, viewer = engine.bee.browsing().haunts(limit, least_visits), Viewer(engine, caller)
    return reply(viewer, "frequent places", clusters=_spots(viewer.moment, found))


def list_photos(engine: Engine, caller: Caller, asked: Asked) -> Json:
    if reason := caller.lacks("photos"):
        return empty(engine, caller, "photos", reason)
    page, viewer = engine.bee.browsing().photos(asked), Viewer(engine, caller)
    items = [photo(each) for each in page.items if _is_retained(viewer.moment, each)]
    return reply(viewer, listing("photos", items), photos=items, next_cursor=page.next_cursor)


def get_photo(engine: Engine, caller: Caller, id: int) -> Image:
    caller.must_have("photos")
    viewer, listed = Viewer(engine, caller), _listed(engine, id)
    if not (listed and _is_retained(viewer.moment, listed)) or (image := engine.bee.browsing().image(id)) is None:
        raise NotFound(f"There is no photo {id} among the latest, or it is older than the retention window.")
    if len(image.content) > MOST_BYTES:
        raise Unavailable(f"Photo {id} is too large for one answer.")
    viewer.log(f"photo {id}")
    return image


def spot(found: Spot) -> Json:
    times = {"start_time": ms(found.since), "end_time": ms(found.until), "visit_count": found.visits}
    place = {"latitude": found.latitude, "longitude": found.longitude, "address": found.address}
    return place | {name: value for name, value in times.items() if value is not None}


def photo(found: Photo) -> Json:
    return {"id": found.id, "captured_at": ms(found.taken_at)}


def _spots(moment: Moment, found: Iterable[Spot]) -> list[Json]:
    return [spot(each) for each in found if (each.until or each.since or moment.now) >= moment.horizon]


def _is_retained(moment: Moment, found: Photo) -> bool:
    return (found.taken_at or moment.now) >= moment.horizon


def _listed(engine: Engine, id: int) -> Photo | None:
    """An image comes with no date."""
    asked = Asked(limit=100)
    for _ in range(MOST_PAGES):
        page = engine.bee.browsing().photos(asked)
        if (found := next((each for each in page.items if each.id == id), None)) or page.next_cursor is None:
            return found
        asked = asked.but(cursor=page.next_cursor)
    return None
