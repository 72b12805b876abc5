"""Who the wearer is, and the change feed. Bee's client fails on an id that it cannot fetch, so none is listed."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import islice

from domain.speech.lines import NOTE, ConversationId
from lambdas.services.core.access import Caller
from lambdas.services.core.browsing import Todo
from lambdas.services.core.engine import Engine
from lambdas.services.core.ports import NotConnected
from lambdas.services.core.seen import Seen
from lambdas.services.core.viewer import Viewer
from lambdas.services.receipts.records import StoredReceipt, written_between
from lambdas.services.workflows.gateway.days import DAY, is_retained
from lambdas.services.workflows.gateway.facts import is_true
from lambdas.services.workflows.gateway.replies import Json, ms, reply
from lambdas.services.workflows.gateway.todos import visible

LISTED = 200  # to-dos that are looked through, before the rest are asked for one by one
EXAMINED_WITHIN = timedelta(days=2)


def get_me(engine: Engine, caller: Caller) -> Json:
    """From the store: `bee login` waits only five seconds."""
    viewer = Viewer(engine, caller)
    if not engine.account().revision:
        raise NotConnected("No Bee account is connected yet. Run `earwitness connect`.")
    return reply(viewer, "the wearer's name", **viewer.moment.wearer.model_dump(exclude={"timezone"}))


def get_changes(engine: Engine, caller: Caller, cursor: str | None) -> Json:
    feed, viewer = engine.bee.changes(cursor), Viewer(engine, caller)
    since, kept = feed.since or feed.until - DAY, _kept(viewer, feed.conversations)
    # A fact is withheld when Bee lists it, and is not listed again once we have found it supported.
    lately = written_between(engine.records, since - EXAMINED_WITHIN, feed.until)
    examined = [receipt for receipt in lately if receipt.finding and receipt.finding.checked_at >= since]
    facts = (*engine.records.get_many(StoredReceipt, feed.facts), *examined)
    days = filter(None, map(engine.bee.browsing().day, feed.days))
    changed = {
        "facts": sorted({receipt.fact.id for receipt in facts if is_true(viewer, receipt)}),
        "conversations": [id for id in kept if isinstance(id, int)],
        "journals": [id.removeprefix(NOTE) for id in kept if isinstance(id, str)],
        "dailies": [day.id for day in days if is_retained(viewer.moment, day)],
        "todos": _todos(engine, feed.todos) if "todos" in caller.scopes else [],
    }
    times = {"since": ms(since), "until": ms(feed.until), "next_cursor": feed.next_cursor}
    return reply(viewer, "the change feed", **changed, **times, updated=any(changed.values()))


def _kept(viewer: Viewer, ids: Sequence[ConversationId]) -> list[ConversationId]:
    seen = {each.id: each for each in viewer.engine.records.get_many(Seen, ids)}
    new = viewer.engine.bee.fetch([id for id in ids if id not in seen])
    if new.failed:  # the cursor must not move past it
        raise next(iter(new.failed.values()))
    last = {id: each.last_at for id, each in seen.items() if not each.gone}
    last |= {id: each.last_at for id, each in new.conversations.items()}
    return [id for id in ids if id in last and last[id] >= viewer.moment.floor(id)]


def _todos(engine: Engine, ids: Sequence[int]) -> list[int]:
    found: dict[int, Todo | None] = {}
    for todo in islice(engine.bee.todos(), LISTED if len(ids) > 1 else 0):
        found[todo.id] = todo
        if found.keys() >= {*ids}:
            break
    listed = (found.get(id) or engine.bee.todo(id) for id in dict.fromkeys(ids))
    return [todo.id for todo in filter(visible(engine), filter(None, listed))]
