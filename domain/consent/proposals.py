"""Rosters to offer for a stretch. None is ever assumed: a cancelled stand-up may be a doctor's visit."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from domain.consent.labels import BROADCAST, ME, fold
from domain.consent.ledger import Roster

OTHERS = "someone else"  # on a roster it is a person with no consent, so it opens nothing
SLOT = timedelta(minutes=20)
WEEKLY, DAILY = timedelta(weeks=5), timedelta(days=7)  # how far back each kind of habit counts
SATURDAY = 5


def same_slot(start: datetime, rosters: Iterable[Roster], timezone: str) -> Roster | None:
    """The latest roster at that time on the same day of the week, or else on a day of the same kind that week."""
    here = _wall_clock(start, timezone)
    found: list[tuple[bool, datetime, Roster]] = []
    for roster in rosters:
        then = _wall_clock(roster.start, timezone)
        ago = timedelta(days=round((here - then) / timedelta(days=1)))
        weekly = ago.days % 7 == 0 and ago <= WEEKLY
        daily = ago <= DAILY and (here.weekday() >= SATURDAY) == (then.weekday() >= SATURDAY)
        if ago.days >= 1 and abs(here - then - ago) <= SLOT and (weekly or daily):
            found.append((weekly, then, roster))
    return max(found, key=lambda each: each[:2])[2] if found else None


def usual_company(rosters: Iterable[Roster]) -> list[tuple[str, ...]]:
    """Whom the wearer has put on rosters together, the most frequent first, and of equals the latest."""
    latest = sorted(rosters, key=lambda roster: roster.start, reverse=True)
    plain = {ME, BROADCAST, OTHERS}
    return [names for names, _ in Counter(r.names for r in latest if company(r.names) - plain).most_common()]


def company(names: Sequence[str]) -> frozenset[str]:
    return frozenset(map(fold, names))


def _wall_clock(at: datetime, timezone: str) -> datetime:
    """A meeting keeps its hour when the clocks change."""
    return at.astimezone(ZoneInfo(timezone)).replace(tzinfo=None)
