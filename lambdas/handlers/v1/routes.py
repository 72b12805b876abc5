"""Every address that the gateway serves. Any other is refused."""

from collections.abc import Callable
from datetime import UTC
from typing import Any, NamedTuple, NoReturn, TypeVar

from domain.errors import Forbidden
from domain.frozen import Frozen
from domain.speech.lines import NOTE
from lambdas.handlers.inputs import conversation_id
from lambdas.handlers.v1 import requests as sent
from lambdas.services.core.access import Caller
from lambdas.services.core.browsing import Image
from lambdas.services.core.engine import Engine
from lambdas.services.workflows.gateway import changes, conversations, days, facts, search, surroundings, todos
from lambdas.services.workflows.gateway.replies import Json, empty

R = TypeVar("R", bound=Frozen)

NO_STREAM = "Bee's stream has no speakers, so none of it may be released. Ask /v1/changes from time to time instead."
NO_LOG = "Bee's log of other services is the wearer's alone. Earwitness keeps an audit trail of its own."


class Route(NamedTuple):
    method: str
    path: str
    takes: type[Frozen]
    answer: Callable[[Engine, Caller, Any], Json | Image]


def _route(request: str, takes: type[R], answer: Callable[[Engine, Caller, R], Json | Image]) -> Route:
    method, path = request.split()
    return Route(method, f"/v1/{path}", takes, answer)


def _only_the_wearer(deed: str) -> Callable[[Engine, Caller, Any], NoReturn]:
    def refuse(engine: Engine, caller: Caller, _: object) -> NoReturn:
        raise Forbidden(f"Only the wearer may {deed}.")

    return refuse


def _stream(engine: Engine, caller: Caller, _: object) -> NoReturn:
    raise Forbidden(NO_STREAM)


def _change_todo(engine: Engine, caller: Caller, change: sent.TodoChange) -> Json:
    if not change.completed or change.model_extra:
        raise Forbidden("An agent may complete a to-do. Only the wearer may change or reopen one.")
    return todos.complete_todo(engine, caller, change.id)


def _add_todo(engine: Engine, caller: Caller, new: sent.NewTodo) -> Json:
    return todos.add_todo(engine, caller, new.text, new.alarm_at and new.alarm_at.astimezone(UTC))


def _keywords(engine: Engine, caller: Caller, asked: sent.Keywords) -> Json:
    return search.by_keyword(engine, caller, asked.asked, asked.filter, asked.order == "mostRecent")


def _note(engine: Engine, caller: Caller, asked: sent.OneNote) -> Json:
    return conversations.get_note(engine, caller, conversation_id(NOTE + asked.id))


# In each answer, `e` is the engine, `c` the caller and `r` the request.
ROUTES = (
    _route("GET me", sent.Nothing, lambda e, c, r: changes.get_me(e, c)),
    _route("GET changes", sent.Since, lambda e, c, r: changes.get_changes(e, c, r.cursor or None)),
    _route("GET stream", sent.Nothing, _stream),
    _route("GET external-access", sent.Nothing, lambda e, c, r: empty(e, c, "external_access", NO_LOG)),
    _route("GET conversations", sent.Paged, lambda e, c, r: conversations.list_conversations(e, c, r.asked)),
    _route("GET conversations/{id}", sent.One, lambda e, c, r: conversations.get_conversation(e, c, r.id)),
    _route("GET conversations/{id}/related", sent.Related, lambda e, c, r: search.related(e, c, r.id, r.limit)),
    _route("POST conversations/batch", sent.Batch, lambda e, c, r: conversations.get_batch(e, c, r.ids)),
    _route("GET journals", sent.Paged, lambda e, c, r: conversations.list_notes(e, c, r.asked)),
    _route("GET journals/{id}", sent.OneNote, _note),
    _route("POST search/conversations", sent.Keywords, _keywords),
    _route("POST search/conversations/neural", sent.Search, lambda e, c, r: search.neural(e, c, r.asked)),
    _route("POST search/journals", sent.Search, lambda e, c, r: search.in_notes(e, c, r.asked)),
    _route("GET daily", sent.Paged, lambda e, c, r: days.list_days(e, c, r.asked)),
    _route("GET daily/{id}", sent.One, lambda e, c, r: days.get_day(e, c, r.id)),
    _route("GET insights", sent.Paged, lambda e, c, r: days.list_insights(e, c, r.asked)),
    _route("GET insights/{id}", sent.One, lambda e, c, r: days.get_insight(e, c, r.id)),
    _route("GET facts", sent.Facts, lambda e, c, r: facts.list_facts(e, c, r.asked, r.confirmed)),
    _route("GET facts/{id}", sent.One, lambda e, c, r: facts.get_fact(e, c, r.id)),
    _route("POST facts", sent.NewFact, lambda e, c, r: facts.add_fact(e, c, r.text)),
    _route("PUT facts/{id}", sent.One, _only_the_wearer("confirm or edit a fact")),
    _route("DELETE facts/{id}", sent.One, _only_the_wearer("delete a fact")),
    _route("GET todos", sent.Paged, lambda e, c, r: todos.list_todos(e, c, r.asked)),
    _route("GET todos/{id}", sent.One, lambda e, c, r: todos.get_todo(e, c, r.id)),
    _route("POST todos", sent.NewTodo, _add_todo),
    _route("PUT todos/{id}", sent.TodoChange, _change_todo),
    _route("DELETE todos/{id}", sent.One, _only_the_wearer("delete a to-do")),
    _route("GET todoSuggestions", sent.Nothing, lambda e, c, r: days.list_suggestions(e, c)),
    _route("POST todoSuggestions/{id}/accept", sent.One, _only_the_wearer("accept a suggestion")),
    _route("POST todoSuggestions/{id}/dismiss", sent.One, _only_the_wearer("dismiss a suggestion")),
    _route("GET todayBrief", sent.Nothing, lambda e, c, r: surroundings.get_brief(e, c)),
    _route("GET locations/current", sent.Nothing, lambda e, c, r: surroundings.get_current_place(e, c)),
    _route("GET locations/recent", sent.Paged, lambda e, c, r: surroundings.list_visits(e, c, r.asked)),
    _route(
        "GET locations/clusters", sent.Haunts, lambda e, c, r: surroundings.list_haunts(e, c, r.limit, r.min_visits)
    ),
    _route("GET photos", sent.Photos, lambda e, c, r: surroundings.list_photos(e, c, r.asked)),
    _route("GET photos/{id}", sent.One, lambda e, c, r: surroundings.get_photo(e, c, r.id)),
)
