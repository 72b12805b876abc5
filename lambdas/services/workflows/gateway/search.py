"""Searching by words and by meaning, in released text alone."""

from typing import Literal

from domain.speech.lines import ConversationId
from lambdas.services.consent.conversations import read_kept
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine, deadline
from lambdas.services.core.viewer import Viewer
from lambdas.services.workflows.gateway.conversations import note
from lambdas.services.workflows.gateway.finding import Candidates, Readable, readable
from lambdas.services.workflows.gateway.hits import Hit, Query, best, day_hits, fact_hits, meaning_hits, word_hits
from lambdas.services.workflows.gateway.ranking import Match, by_words
from lambdas.services.workflows.gateway.replies import SECONDS, Json, listing, reply

Among = Literal["all", "conversations", "daily", "facts"]

UNFINISHED = "Not every conversation could be read in time. Ask again: what has been scrubbed is remembered."


def by_keyword(engine: Engine, caller: Caller, query: Query, among: Among, newest_first: bool) -> Json:
    has_time, hits, complete = deadline(SECONDS), list[Hit](), True
    if among in ("all", "conversations"):
        candidates = Candidates(engine, caller, query.text, query.period(engine.clock()), _is_conversation)
        viewer, hits = candidates.viewer, list(word_hits(candidates, has_time))
        complete = candidates.complete
    else:
        viewer = Viewer(engine, caller)
    hits += fact_hits(viewer, query) if among in ("all", "facts") else ()
    hits += day_hits(viewer, query, has_time) if among in ("all", "daily") else ()
    return _results(viewer, best(hits, query.limit, newest_first), complete)


def in_notes(engine: Engine, caller: Caller, query: Query) -> Json:
    candidates = Candidates(engine, caller, query.text, query.period(engine.clock()), lambda id: isinstance(id, str))
    viewer = candidates.viewer

    def hit(found: Readable, match: Match) -> Hit:
        return Hit(match.score, found.conversation.started_at, lambda: note(viewer, found.conversation))

    found = candidates.read(deadline(SECONDS), only_with_a_term=True)
    hits = [hit(each, m) for each in found if (m := by_words(candidates.terms, each.lines, viewer.moment.wearer))]
    return _results(viewer, best(hits, query.limit), candidates.complete)


def neural(engine: Engine, caller: Caller, query: Query) -> Json:
    has_time = deadline(SECONDS)
    candidates = Candidates(engine, caller, query.text, query.period(engine.clock()), _is_conversation)
    hits = best(list(meaning_hits(candidates, query.text, has_time)), query.limit)
    return _results(candidates.viewer, hits, candidates.complete)


def related(engine: Engine, caller: Caller, id: int, limit: int) -> Json:
    has_time, found = deadline(SECONDS), readable(*read_kept(engine, caller, id))
    gist = found.summary or " ".join(sorted(found.lines, key=len, reverse=True)[:8]).strip()
    if not gist:
        reason = "None of that conversation is released, so nothing can be related to it."
        return reply(Viewer(engine, caller), f"conversations related to {id}", conversations=[], reason=reason)
    period = Query(text="").period(engine.clock())
    candidates = Candidates(engine, caller, "", period, lambda other: _is_conversation(other) and other != id)
    items = best(list(meaning_hits(candidates, gist, has_time)), limit)
    unfinished = {} if candidates.complete else {"reason": UNFINISHED}
    return reply(
        candidates.viewer, listing(f"related to {id}: conversations", items), conversations=items, **unfinished
    )


def _results(viewer: Viewer, items: list[Json], complete: bool) -> Json:
    found = ", ".join(f"{item.get('type', 'voice note')} {item['id']}" for item in items) or "(none)"
    return reply(viewer, f"search results {found}", results=items, **({} if complete else {"reason": UNFINISHED}))


def _is_conversation(id: ConversationId) -> bool:
    return isinstance(id, int)
