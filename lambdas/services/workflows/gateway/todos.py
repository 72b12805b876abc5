"""The wearer's own to-dos. Ours quote withheld voices, and a tick on one forgets a fact, so no agent reaches them."""

from collections.abc import Callable
from datetime import datetime

from domain.errors import BadInput, NotFound
from domain.receipts.reminder import OPENING
from domain.speech.fingerprints import fingerprint
from domain.speech.heard import Heard
from lambdas.services.core.access import Caller
from lambdas.services.core.bee_writes import CLOCK_SKEW, Intent, write_to_bee
from lambdas.services.core.browsing import Asked, Todo
from lambdas.services.core.engine import Engine
from lambdas.services.core.ports import TRIAL_TEXT, Bee
from lambdas.services.core.viewer import Viewer
from lambdas.services.reminders.records import Reminder
from lambdas.services.workflows.gateway.replies import Json, empty, listing, ms, own, reply
from lambdas.services.workflows.wrist import OWNERS

# Our record of a reminder goes two days after it closes, and the wearer may have cut its tag off.
OUR_PHRASES = (OPENING, "Heard: “", "Closest: “", "Did you say it, or hear it?", "Out of date? ", TRIAL_TEXT)
MOST_PAGES = 5  # read to fill one


def reads_as_ours(text: str) -> bool:
    tags = (owner.tag("").removesuffix("]") for owner in OWNERS.values())
    return any(mark.casefold() in text.casefold() for mark in (*OUR_PHRASES, *tags))


def visible(engine: Engine) -> Callable[[Todo], bool]:
    ours, horizon = {reminder.todo_id for reminder in engine.records.all(Reminder)}, engine.moment().horizon
    return lambda todo: not (todo.id in ours or reads_as_ours(todo.text)) and (todo.created_at or horizon) >= horizon


def list_todos(engine: Engine, caller: Caller, asked: Asked) -> Json:
    if reason := caller.lacks("todos"):
        return empty(engine, caller, "todos", reason)
    found, cursor = list[Todo](), asked.cursor
    for _ in range(MOST_PAGES):
        page = engine.bee.browsing().todos(asked.but(limit=asked.limit - len(found), cursor=cursor))
        found += filter(visible(engine), page.items)
        if (cursor := page.next_cursor) is None or 2 * len(found) >= asked.limit:
            break
    viewer = Viewer(engine, caller)
    items = [_todo(viewer, each) for each in found]
    return reply(viewer, listing("to-dos", items), todos=items, next_cursor=cursor)


def get_todo(engine: Engine, caller: Caller, id: int) -> Json:
    found, viewer = _wearers(engine, caller, id), Viewer(engine, caller)
    return reply(viewer, f"to-dos {id}", **_todo(viewer, found))


def add_todo(engine: Engine, caller: Caller, text: str, alarm_at: datetime | None) -> Json:
    caller.must_have("todos")
    if reads_as_ours(text):
        raise BadInput("That reads like one of Earwitness's own reminders. Word it differently.")

    def find(bee: Bee, intent: Intent) -> Todo | None:
        if intent.made is not None:
            return bee.todo(intent.made)
        since = intent.started_at - CLOCK_SKEW
        return next((todo for todo in bee.todos() if todo.text == text and (todo.created_at or since) >= since), None)

    made, subject = list[Todo](), f"add-todo-{fingerprint(text, alarm_at)}"
    write_to_bee(engine, subject, [], lambda bee: bee.create_todo(text, alarm_at), find, made.append)
    return reply(Viewer(engine, caller), f"added to-do {made[0].id}", todo=_fields(made[0]) | {"text": text})


def complete_todo(engine: Engine, caller: Caller, id: int) -> Json:
    todo = _wearers(engine, caller, id)

    def shown(bee: Bee, _: Intent) -> Todo | None:
        return found if (found := bee.todo(id)) and found.completed else None

    def complete(bee: Bee) -> None:
        bee.update_todo(id, todo.text, complete=True)

    if not todo.completed:
        write_to_bee(engine, f"todo-{id}", [], complete, shown, lambda _: None)
    viewer = Viewer(engine, caller)
    return reply(viewer, f"completed to-do {id}", todo=_todo(viewer, todo.but(completed=True)))


def _wearers(engine: Engine, caller: Caller, id: int) -> Todo:
    caller.must_have("todos")
    if (found := engine.bee.todo(id)) is None or not visible(engine)(found):
        raise NotFound(f"There is no to-do {id}.")
    return found


def _todo(viewer: Viewer, todo: Todo) -> Json:
    return _fields(todo) | {"text": own(viewer, Heard(todo.text), f"to-do {todo.id}")}


def _fields(todo: Todo) -> Json:
    times = {"alarm_at": ms(todo.alarm_at), "created_at": ms(todo.created_at) or 0}
    return {"id": todo.id, "completed": todo.completed, **times}
