"""Daily summaries, insights and suggested to-dos."""

from collections.abc import Callable
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from domain.consent.gate import Words
from domain.errors import NotFound
from lambdas.services.consent.conversations import is_kept
from lambdas.services.core.access import Caller
from lambdas.services.core.browsing import Asked, Day, Remark
from lambdas.services.core.engine import Engine, Moment, deadline
from lambdas.services.core.viewer import Viewer
from lambdas.services.workflows.gateway.conversations import header
from lambdas.services.workflows.gateway.periods import Period
from lambdas.services.workflows.gateway.replies import SECONDS, Json, empty, ms, reply
from lambdas.services.workflows.gateway.surroundings import photo, spot

DAY = timedelta(days=1)
# Bee does not say what talk these come from, so each follows all that came so long before it.
LOOKS_BACK = {"insight": timedelta(days=7), "suggestion": DAY}
MOST_CONVERSATIONS = 40
INSTEAD = "Its released conversations are given when the day is asked for by its id."


def list_days(engine: Engine, caller: Caller, asked: Asked) -> Json:
    page, has_time = engine.bee.browsing().days(asked), deadline(SECONDS)
    viewer, items = Viewer(engine, caller), []
    for day in (day for day in page.items if is_retained(viewer.moment, day)):
        period = period_of(engine, caller, day, has_time)
        item = _day(period, day)
        items.append(item | {"summary": f"{period.marker} {INSTEAD}"} if period.marker else item)
        period.viewer.log(f"day {day.id}")
    following = page.next_cursor if items or not page.items else None
    return reply(viewer, None if items else "days (none)", daily_summaries=items, next_cursor=following)


def get_day(engine: Engine, caller: Caller, id: int) -> Json:
    day, has_time = engine.bee.browsing().day(id), deadline(SECONDS)
    if day is None or not is_retained(engine.moment(), day):
        raise NotFound(f"There is no daily summary {id}, or it is older than the retention window.")
    period = period_of(engine, caller, day, has_time)
    item = _day(period, day)
    period.viewer.log(f"day {id}")
    ids = [seen.id for seen in period.seen if isinstance(seen.id, int) and not seen.gone][:MOST_CONVERSATIONS]
    found = sorted(engine.bee.fetch(ids).conversations.values(), key=lambda each: each.started_at)
    viewer, conversations = Viewer(engine, caller), []
    for each in found:
        if is_kept(viewer, each) and all(map(viewer.gate.releases, Words.spoken(each))):
            listed = header(viewer, each if has_time() else each.but(summary=None))
            conversations.append(listed | {"conversation_uuid": "", "bookmarked": False})
    what = f"summaries of conversations {', '.join(str(each['id']) for each in conversations) or '(none)'}"
    return reply(viewer, what, daily_summary=item | {"conversations": conversations})


def list_insights(engine: Engine, caller: Caller, asked: Asked) -> Json:
    page = engine.bee.browsing().insights(asked)
    return _remarks(engine, caller, "insights", "insight", page.items) | {"next_cursor": page.next_cursor}


def get_insight(engine: Engine, caller: Caller, id: int) -> Json:
    found = engine.bee.browsing().insight(id)
    if found is None or found.at < engine.moment().horizon:
        raise NotFound(f"There is no insight {id}, or it is older than the retention window.")
    item, _ = _remark(engine, caller, "insight", found, deadline(SECONDS))
    return reply(Viewer(engine, caller), None, insight=item)


def list_suggestions(engine: Engine, caller: Caller) -> Json:
    if reason := caller.lacks("todos"):
        return empty(engine, caller, "todoSuggestions", reason)
    return _remarks(engine, caller, "todoSuggestions", "suggestion", engine.bee.browsing().suggestions())


def is_retained(moment: Moment, day: Day) -> bool:
    return (span := span_of(moment, day)) is not None and span[1] > moment.horizon


def period_of(engine: Engine, caller: Caller, day: Day, has_time: Callable[[], bool]) -> Period:
    span = span_of(engine.moment(), day)
    assert span, "a day with no date is not retained"
    return Period(engine, caller, *span, has_time, day.conversations)


def _date(moment: Moment, day: Day) -> date | None:
    at = day.at or day.created_at
    return day.day or (at.astimezone(ZoneInfo(moment.wearer.timezone)).date() if at else None)


def span_of(moment: Moment, day: Day) -> tuple[datetime, datetime] | None:
    if (on := _date(moment, day)) is None:
        return None
    start = datetime.combine(on, time(), ZoneInfo(moment.wearer.timezone))
    return start.astimezone(UTC), (start + DAY).astimezone(UTC)


def _day(period: Period, day: Day) -> Json:
    viewer, part = period.viewer, f"day {day.id}"
    scopes, span = viewer.caller.scopes, span_of(viewer.moment, day)
    whole = span is not None and span[0] >= viewer.moment.horizon
    return {
        "id": day.id,
        "date": str(_date(viewer.moment, day)),
        "date_time": ms(day.at or (span[0] if span else None)),
        "created_at": ms(day.created_at),
        "timezone": viewer.moment.wearer.timezone,
        "short_summary": period.marker or period.text(day.short_summary, part) or "",
        "summary": period.marker or period.text(day.summary, part),
        "email_summary": None,
        "calendar_summary": period.text(day.calendar_summary, part) if "calendar" in scopes else None,
        "conversations_count": day.conversations,
        "locations": [spot(each) for each in day.spots] if whole and "places" in scopes else [],
        "photos": [photo(each) for each in day.photos] if whole and "photos" in scopes else [],
    }


def _remarks(engine: Engine, caller: Caller, name: str, kind: str, remarks: list[Remark]) -> Json:
    viewer, has_time = Viewer(engine, caller), deadline(SECONDS)
    given = [_remark(engine, caller, kind, each, has_time) for each in remarks if each.at >= viewer.moment.horizon]
    items = [item for item, released in given if released]
    reason = f"Withheld, as not all the talk behind them may be read: {len(given) - len(items)}."
    more = {"reason": reason} if len(items) < len(given) else {}
    return reply(viewer, None if given else f"{kind}s (none)", **{name: items}, **more)


def _remark(
    engine: Engine, caller: Caller, kind: str, remark: Remark, has_time: Callable[[], bool]
) -> tuple[Json, bool]:
    period, part = Period(engine, caller, remark.at - LOOKS_BACK[kind], remark.at, has_time), f"{kind} {remark.id}"
    texts = {"title": period.text(remark.title, part), "text": period.text(remark.text, part)}
    period.viewer.log(part)
    return {"id": remark.id, **texts, "generated_at": ms(remark.at), "created_at": ms(remark.at)}, not period.marker
