"""Bee's developer API."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, TypeVar

from domain.errors import Unavailable
from domain.receipts.findings import Fact
from domain.speech.fingerprints import fingerprint
from domain.speech.lines import NOTE, Conversation, ConversationId, Wearer
from lambdas.adapters.bee import wire
from lambdas.adapters.bee.browsing import BeeBrowsing
from lambdas.adapters.bee.connection import Connection, NoRoute
from lambdas.adapters.bee.trial import BeeTrial
from lambdas.services.core.ports import (
    IN_A_ROW,
    BeeFailing,
    Feed,
    Fetched,
    Greeting,
    Hits,
    Page,
    Todo,
    TokenRejected,
    is_trial,
)

PAGE = 100
NOTE_HITS = 50  # the most that Bee gives. That search takes no dates, so they are applied here
BATCH = 20  # Bee takes 100, but each may be a whole day's talk
NEWS = "new-utterance,new-conversation,update-conversation,delete-conversation,todo-updated,todo-deleted"

T = TypeVar("T")


def _ms(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


class BeeClient:
    def __init__(self, connection: Connection) -> None:
        self._http = connection

    def credential(self) -> str:
        return (token := self._http.token()) and fingerprint(token)

    def me(self) -> Wearer:
        return wire.read(wire.wearer, self._must("/v1/me"), "Bee's account")

    def greeting(self) -> Greeting:
        """HTTP lets a server leave out the `Date`, but the feed always says up to when it goes."""
        return Greeting(self.me(), self._http.answered_at() or self.changes(None).until)

    def changes(self, cursor: str | None) -> Feed:
        feed = wire.read(
            wire.Changes.model_validate, self._must("/v1/changes", {"cursor": cursor}), "Bee's change feed"
        )
        conversations: list[ConversationId] = [
            *(feed.conversations or ()),
            *(NOTE + id for id in feed.journals or ()),
        ]
        next_cursor = feed.next_cursor or self.cursor_at(feed.until)
        return Feed(
            list(dict.fromkeys(feed.facts or ())),
            list(dict.fromkeys(conversations)),
            feed.todos or [],
            feed.until,
            next_cursor,
            [id for id in feed.dailies or () if isinstance(id, int)],
            feed.since,
        )

    def cursor_at(self, moment: datetime) -> str:
        return f"v1-{_ms(moment)}"

    def facts(self, confirmed: bool, cursor: str | None) -> Page:
        items, next_cursor = self._list("/v1/facts", "facts", cursor, confirmed=str(confirmed).lower())
        page = wire.page(items, wire.fact, next_cursor)
        return page._replace(items=[item for item in page.items if not is_trial(item)])

    def conversations(self, cursor: str | None) -> Page:
        items, next_cursor = self._list("/v1/conversations", "conversations", cursor)
        return wire.page(items, wire.conversation, next_cursor)

    def voice_notes(self, cursor: str | None) -> Page:
        items, next_cursor = self._list("/v1/journals", "journals", cursor)
        return wire.page(items, wire.voice_note, next_cursor)

    def todos(self) -> Iterator[Todo]:
        cursor, more = None, True
        while more:
            items, cursor = self._list("/v1/todos", "todos", cursor)
            more = cursor is not None
            for raw in items:
                with suppress(wire.Unreadable):  # not one of ours, which are well formed
                    yield wire.read(wire.todo, raw, "A to-do")

    def fact(self, id: int) -> Fact | None:
        fact = self._one("facts", id, wire.fact, f"Fact {id}")
        return None if is_trial(fact) else fact

    def todo(self, id: int) -> Todo | None:
        return self._one("todos", id, wire.todo, f"To-do {id}")

    def fetch(self, ids: Sequence[ConversationId]) -> Fetched:
        fetched, numbered = Fetched({}, {}), [id for id in ids if isinstance(id, int)]
        for start in range(0, len(numbered) if len(numbered) > 1 else 0, BATCH):
            with suppress(Unavailable):  # whatever a batch leaves out, for any reason, is asked for by itself
                reply = self._must("/v1/conversations/batch", query={"ids": numbered[start : start + BATCH]})
                found = wire.page(_items(reply, "conversations"), wire.conversation, None).items
                fetched.conversations.update((c.id, c) for c in found if isinstance(c, Conversation) and c.id in ids)
        in_a_row: list[BeeFailing] = []
        for id in (id for id in ids if id not in fetched.conversations):
            if len(in_a_row) == IN_A_ROW:
                fetched.failed[id] = in_a_row[-1]
                continue
            try:
                if conversation := self._conversation(id):
                    fetched.conversations[id] = conversation
                in_a_row.clear()
            except TokenRejected:
                raise
            except Unavailable as failure:
                fetched.failed[id] = failure
                in_a_row += [failure] if isinstance(failure, BeeFailing) else []
        return fetched

    def search(self, query: str, since: datetime, until: datetime, limit: int, *, neural: bool) -> Hits:
        body = {"query": query, "limit": limit, "since": max(0, _ms(since)), "until": _ms(until)}
        # Neither search of conversations covers voice notes.
        notes = Hits([]) if neural else self._search_notes(query, since, until)
        if neural:
            reply = self._must("/v1/search/conversations/neural", query=body)
        else:
            reply = self._must(
                "/v1/search/conversations", query={**body, "filter": "conversations", "sortBy": "relevance"}
            )
        ids = [
            wire.conversation_id(hit.get("id")) if isinstance(hit, dict) else None for hit in _items(reply, "results")
        ]
        found = list(dict.fromkeys(id for id in ids if id is not None))
        return Hits([*found[:limit], *notes.conversations[:limit]], ids.count(None) + notes.unplaced)

    def stream(self) -> Iterator[str]:
        """Each frame's event name, and `ping` for a comment. The data, which may be speech, is never parsed."""
        name = None
        for line in self._http.stream("/v1/stream", {"types": NEWS}):
            if line.startswith(":"):
                yield "ping"
            elif line.startswith("event:"):
                name = line.removeprefix("event:").strip()
            elif line.startswith("data:"):
                name = name or "message"
            elif not line and name:
                yield name
                name = None

    def create_fact(self, text: str) -> int:
        return self._create("/v1/facts", {"text": text}, "fact")

    def update_fact(self, fact: Fact) -> None:
        self._http.send(
            "PUT", f"/v1/facts/{fact.id}", {"text": fact.text, "confirmed": fact.confirmed, "tags": fact.tags}
        )

    def delete_fact(self, id: int) -> None:
        self._http.send("DELETE", f"/v1/facts/{id}")

    def create_todo(self, text: str, alarm_at: datetime | None) -> int:
        alarm = {"alarm_at": f"{alarm_at:%Y-%m-%dT%H:%M:%S}Z"} if alarm_at else {}
        return self._create("/v1/todos", {"text": text, **alarm}, "todo")

    def update_todo(self, id: int, text: str, *, complete: bool) -> None:
        # Never `completed: false`: that could take back a tick.
        self._http.send("PUT", f"/v1/todos/{id}", {"text": text, **({"completed": True} if complete else {})})

    def trial(self) -> BeeTrial:
        return BeeTrial(self._http)

    def browsing(self) -> BeeBrowsing:
        return BeeBrowsing(self._http)

    def _search_notes(self, query: str, since: datetime, until: datetime) -> Hits:
        try:
            reply = self._must("/v1/search/journals", query={"query": query, "limit": NOTE_HITS})
        except NoRoute:  # if that was not Bee's word, the search of conversations fails next
            return Hits([])
        if not isinstance(results := reply.get("results", reply.get("journals")), list):
            return Hits([], unplaced=1)
        hits = [wire.note_hit(result) for result in results]
        within = (id for id, at in filter(None, hits) if at is None or since <= at <= until)
        return Hits(list(dict.fromkeys(within)), hits.count(None))

    def _conversation(self, id: ConversationId) -> Conversation | None:
        if isinstance(id, int):
            return self._one("conversations", id, wire.conversation, f"Conversation {id}")
        return self._one("journals", id.removeprefix(NOTE), wire.voice_note, "A voice note")

    def _one(self, collection: str, id: int | str, parse: Callable[[Any], T], what: str) -> T | None:
        raw = self._http.find(collection, id)
        return None if raw is None else wire.read(parse, raw, what)

    def _must(self, path: str, params: dict[str, Any] | None = None, query: dict[str, Any] | None = None) -> Any:
        if (reply := self._http.read(path, params, query=query)) is None:
            raise NoRoute(path)
        return reply

    def _list(self, path: str, name: str, cursor: str | None, **filters: str) -> tuple[list[Any], str | None]:
        reply = self._must(path, {"limit": PAGE, "cursor": cursor, **filters})
        following = None if reply.get("next_cursor") is None else str(reply["next_cursor"])
        if following is not None and following == cursor:
            raise Unavailable(f"Bee's list of {name} does not move on.")
        return _items(reply, name), following

    def _create(self, path: str, body: dict[str, Any], name: str) -> int:
        made = wire.unwrap(self._http.send("POST", path, body) or {}, name).get("id")
        if not isinstance(made, int):
            raise Unavailable(f"Bee did not say which {name} it made.")
        return made


def _items(reply: dict[str, Any], name: str) -> list[Any]:
    if not isinstance(items := reply.get(name), list):
        raise Unavailable(f"Bee's answer has no list of {name}.")
    return items
