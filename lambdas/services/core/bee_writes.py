"""The one routine that writes to Bee: store the intent, write, read back, and record Bee's answer."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import chain
from typing import TypeVar

from domain.errors import Conflict, Unavailable
from domain.receipts.findings import Fact
from lambdas.services.core.engine import Engine
from lambdas.services.core.ports import Bee, NoAnswer
from lambdas.services.core.store import Entity, Stale

BUSY_FOR = timedelta(minutes=3)  # longer than a worker may run, so a write in flight is never made a second time
CLOCK_SKEW = timedelta(minutes=2)

T = TypeVar("T")


class Intent(Entity):
    """A write to Bee whose outcome we have yet to record."""

    kind = "intent"
    subject: str
    started_at: datetime
    busy_until: datetime
    made: int | None = None
    deletes: bool = False  # it is a deletion that may have gone through

    def name(self) -> str:
        return self.subject


class Busy(Conflict):
    code = "busy"

    def __init__(self) -> None:
        super().__init__("An earlier write to Bee has no known outcome yet. It will be picked up in a few minutes.")


def write_to_bee(
    engine: Engine,
    subject: str,
    basis: Sequence[Entity],
    write: Callable[[Bee], int | None],
    read_back: Callable[[Bee, Intent], T | None],
    record: Callable[[T], object],
    deletes: bool = False,
) -> None:
    """`basis` is what the decision to write rests on. `read_back` gives None while Bee does not show the change."""
    bee, now = engine.bee, engine.clock()
    earlier = engine.records.get(Intent, subject)
    answer = read_back(bee, earlier) if earlier else None
    if answer is None:
        if earlier and earlier.busy_until > now:
            raise Busy
        intent = earlier or Intent(subject=subject, started_at=now, busy_until=now)
        intent = engine.records.save(intent.but(busy_until=now + BUSY_FOR, made=None, deletes=deletes), unchanged=basis)
        answer = _attempt(engine, intent, write, read_back)
    record(answer)
    engine.records.update(Intent, subject, lambda _: None)


def _attempt(
    engine: Engine, intent: Intent, write: Callable[[Bee], int | None], read_back: Callable[[Bee, Intent], T | None]
) -> T:
    failure = None
    try:
        if (made := write(engine.bee)) is not None:
            intent = engine.records.save(intent.but(made=made))
    except Unavailable as error:
        failure = error
    # Unless the request timed out, Bee is done with it, and the next look is conclusive.
    in_flight, answered = isinstance(failure, NoAnswer), engine.clock()
    intent = intent if in_flight else intent.but(busy_until=answered)
    try:
        if (answer := read_back(engine.bee, intent)) is not None:
            return answer
        intent = intent.but(made=None, deletes=intent.deletes and in_flight)
        raise failure or Unavailable("Bee accepted a change but does not show it. It will be tried again.")
    except Unavailable:
        with suppress(Stale):  # another attempt has taken over
            engine.records.save(intent)
        raise


def may_have_deleted(engine: Engine, id: int) -> bool:
    """Whether a deletion of ours was sent, and its outcome never recorded."""
    unfinished = engine.records.get(Intent, f"fact-{id}")
    return unfinished is not None and unfinished.deletes


def find_created_fact(bee: Bee, intent: Intent, text: str, known: Callable[[int], bool]) -> Fact | None:
    """The fact that an intent made, even if the reply that named it was lost."""
    if intent.made is not None:
        return bee.fact(intent.made)
    since = intent.started_at - CLOCK_SKEW
    listed = chain(every_fact(bee, confirmed=False), every_fact(bee, confirmed=True))
    return next((f for f in listed if f.text == text and f.created_at >= since and not known(f.id)), None)


def every_fact(bee: Bee, *, confirmed: bool) -> Iterable[Fact]:
    cursor = None
    while True:
        page = bee.facts(confirmed, cursor)
        yield from (item for item in page.items if isinstance(item, Fact))
        if (cursor := page.next_cursor) is None:
            return


def put_fact(engine: Engine, wanted: Fact, basis: Sequence[Entity], record: Callable[[Fact], object]) -> None:
    """Set a fact's text, tags and confirmation."""

    def shown(bee: Bee, _: Intent) -> Fact | None:
        found = bee.fact(wanted.id)
        same = found and (found.text, found.confirmed) == (wanted.text, wanted.confirmed)
        return found if found and same and set(found.tags) >= set(wanted.tags) else None

    write_to_bee(engine, f"fact-{wanted.id}", basis, lambda bee: bee.update_fact(wanted), shown, record)


def delete_fact(engine: Engine, id: int, basis: Sequence[Entity], record: Callable[[], object]) -> None:
    """`record` runs only once Bee answers not found."""

    def gone(bee: Bee, _: Intent) -> bool | None:
        return True if bee.fact(id) is None else None

    write_to_bee(engine, f"fact-{id}", basis, lambda bee: bee.delete_fact(id), gone, lambda _: record(), deletes=True)
