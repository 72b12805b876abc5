"""Trying what we assume of Bee on a fact and a to-do of our own. The rows hold fixed words, statuses and counts only.

Each step is a request of its own, with at most five of Bee's calls in a row, so that it fits an API call. A step stores
its intent, makes its item and deletes it again, so a caller that goes away leaves nothing. `cleanup` checks that.
"""

import secrets
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from datetime import timedelta
from functools import partial
from typing import Literal, get_args

from domain.errors import Unavailable
from domain.frozen import Frozen
from domain.receipts.findings import Fact
from lambdas.services.core.access import Caller
from lambdas.services.core.bee_writes import BUSY_FOR, Intent
from lambdas.services.core.engine import Engine
from lambdas.services.core.errors import plainly
from lambdas.services.core.ports import TRIAL_EDITED, TRIAL_TEXT, Collection, NoAnswer, Todo, is_trial
from lambdas.services.workflows.doctor import Check, State

Step = Literal["reads", "fact", "todo", "cleanup"]
STEPS: tuple[Step, ...] = get_args(Step)
SECONDS = 26  # an API call ends at 30
SUBJECT = "doctor-"
NEVER = timedelta(days=365)  # the alarm must not ring
NOUNS: dict[Collection, str] = {"facts": "fact", "todos": "to-do"}

REPORT = "Earwitness assumes otherwise. Please send this report to its maintainers."
LEFT = f"Run `earwitness doctor --writes` again, or delete “{TRIAL_TEXT}” in Bee's app."

Rows = Iterator[Check]


class WriteCheckup(Frozen):
    checks: list[Check]
    next_step: Step | None


def try_writes(engine: Engine, caller: Caller, step: Step) -> WriteCheckup:
    caller.must_be_wearer()
    rows: list[Check] = []
    name, work = WORK[step]

    def collect() -> None:
        for row in work(engine):
            rows.append(row)  # one by one, so that they outlive a later failure

    pool = ThreadPoolExecutor(1)
    running = pool.submit(collect)
    pool.shutdown(wait=False)
    remedy = LEFT if step == "cleanup" else "Try again. Bee's own errors usually pass."
    if wait([running], SECONDS).not_done:
        rows.append(Check(capability=name, state="failed", detail=f"No answer in {SECONDS} seconds.", remedy=remedy))
    elif isinstance(error := running.exception(), Exception):
        rows.append(Check(capability=name, state="failed", detail=str(plainly(error)), remedy=remedy))
    return WriteCheckup(checks=list(rows), next_step=next(iter(STEPS[STEPS.index(step) + 1 :]), None))


def _row(name: str, held: bool, yes: str, no: str, otherwise: State = "failed") -> Check:
    if held:
        return Check(capability=name, state="ok", detail=yes)
    return Check(capability=name, state=otherwise, detail=no, remedy=REPORT)


def _reads(engine: Engine) -> Rows:
    bee, now = engine.bee, engine.clock()
    for name, cursor in (("Bad cursor", "not-a-cursor"), ("Old cursor", bee.cursor_at(now - timedelta(days=8)))):
        status, error = bee.trial().cursor_refusal(cursor)
        unknown = f"Bee answered {status}, with no error that we know."
        yield _row(name, error is not None, f"Bee answered {status} {error}.", unknown, "warning")
    hits = bee.search("today time think", now - timedelta(days=30), now, 3, neural=False)
    placed = f"{len(hits.conversations)} results, each with an id that we can read."
    yield _row("Search ids", not hits.unplaced, placed, f"{hits.unplaced} results name nothing.", "warning")


def _fact(engine: Engine) -> Rows:
    bee = engine.bee
    with _own(engine, "facts", partial(bee.create_fact, TRIAL_TEXT)) as (made, cursor):
        assert isinstance(made, Fact)
        yield _row("Make a fact", not made.confirmed, "It reads back, unconfirmed.", "Bee confirmed it unasked.")
        bee.update_fact(made.but(text=TRIAL_EDITED, confirmed=True, tags=("general",)))
        edited, _, listed = _look(engine, "facts", made.id, cursor)
        held = isinstance(edited, Fact) and (edited.text, edited.confirmed) == (TRIAL_EDITED, True)
        yield _row("Edit a fact", held, "It has its new text, and is confirmed.", "The edit does not show.")
        tagged = isinstance(edited, Fact) and "general" in edited.tags
        yield _row("Tag a fact", tagged, "It has the tag that was sent.", "The tag does not show.", "warning")
        yield _row("Feed lists edits", listed, "At once.", "Not at once. The daily sweep finds them.", "warning")


def _todo(engine: Engine) -> Rows:
    bee, alarm = engine.bee, (engine.clock() + NEVER).replace(microsecond=0)
    with _own(engine, "todos", partial(bee.create_todo, TRIAL_TEXT, alarm)) as (made, cursor):
        fresh = isinstance(made, Todo) and (made.alarm_at, made.completed) == (alarm, False)
        yield _row("Make a to-do", fresh, "It reads back, with its alarm.", "It does not read back as it was made.")
        bee.update_todo(made.id, TRIAL_EDITED, complete=True)
        ticked, _, listed = _look(engine, "todos", made.id, cursor)
        held = isinstance(ticked, Todo) and (ticked.text, ticked.completed) == (TRIAL_EDITED, True)
        yield _row("Edit and tick a to-do", held, "It has its new text, and is ticked.", "The change does not show.")
        yield _row("Feed lists ticks", listed, "At once.", "Not at once. Reminders are also read directly.", "warning")


def _look(engine: Engine, collection: Collection, id: int, cursor: str | None) -> tuple[Fact | Todo | None, str, bool]:
    """The item, the feed's next cursor, and whether the feed lists the item."""
    with ThreadPoolExecutor(1) as pool:
        item = pool.submit(engine.bee.trial().item, collection, id)
        feed = engine.bee.changes(cursor)
        return item.result(), feed.next_cursor, id in (feed.facts if collection == "facts" else feed.todos)


@contextmanager
def _own(engine: Engine, collection: Collection, create: Callable[[], int]) -> Iterator[tuple[Fact | Todo, str]]:
    """A new item and a cursor from after it. It is deleted again whatever happens.

    Its intent stays until `cleanup` has seen it gone.
    """
    now, subject = engine.clock(), f"{SUBJECT}{collection}-{secrets.token_hex(4)}"
    intent = engine.records.save(Intent(subject=subject, started_at=now, busy_until=now + BUSY_FOR))
    try:
        id = create()
    except Unavailable as failure:
        if not isinstance(failure, NoAnswer):  # Bee is done with it, so one look at the list is conclusive
            engine.records.save(intent.but(busy_until=now))
        raise
    engine.records.save(intent.but(made=id))
    made, cursor, _ = _look(engine, collection, id, None)
    if made is None or not is_trial(made):  # it may be one of the wearer's, which must not be touched
        raise Unavailable(f"Bee does not show the test {NOUNS[collection]} under the id that it gave.")
    try:
        yield made, cursor
    finally:
        with suppress(Unavailable):  # `cleanup` tries again, and reports it
            engine.bee.trial().delete(collection, id)


def clean_up(engine: Engine) -> Rows:
    """Whatever this run or an earlier one may have left."""
    intents = list(engine.records.all(Intent, SUBJECT))
    with ThreadPoolExecutor(4) as pool:
        for rows in pool.map(lambda intent: list(_remove(engine, intent)), intents):
            yield from rows


def _remove(engine: Engine, intent: Intent) -> Rows:
    collection: Collection = "facts" if intent.subject.startswith(f"{SUBJECT}facts") else "todos"
    trial, name = engine.bee.trial(), f"Delete a {NOUNS[collection]}"
    id = next(trial.leftovers(collection), None) if intent.made is None else intent.made
    if id is None and intent.busy_until > engine.clock():
        yield Check(capability=name, state="warning", detail="Bee may still be making it.", remedy=LEFT)
        return
    if id is not None:
        if is_trial(item := trial.item(collection, id)):
            trial.delete(collection, id)
            item = trial.item(collection, id)
        if is_trial(item):
            yield Check(capability=name, state="failed", detail="Bee still shows it.", remedy=LEFT)
            return
        yield _row(
            name, item is None, "Bee answers 404, in its own JSON.", "It has other words, so it was left.", "warning"
        )
        if item is None and collection == "todos":
            yield from _typed_delete(engine, id)
    engine.records.update(Intent, intent.subject, lambda _: None)


def _typed_delete(engine: Engine, deleted_todo: int) -> Rows:
    """It tells Bee's version of Fastify. Earwitness works with either answer."""
    with suppress(Unavailable):
        status = engine.bee.trial().status_of_typed_delete("todos", deleted_todo)
        detail = f"Bee answers {status}, and Fastify 5 answers 400. Earwitness sends none."
        yield Check(capability="Content type with no body", state="ok", detail=detail)


WORK: dict[Step, tuple[str, Callable[[Engine], Rows]]] = {
    "reads": ("Reading", _reads),
    "fact": ("The test fact", _fact),
    "todo": ("The test to-do", _todo),
    "cleanup": ("Cleaning up", clean_up),
}
