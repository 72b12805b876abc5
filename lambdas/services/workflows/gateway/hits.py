"""What a search finds in conversations, facts and days."""

import re
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import NamedTuple

from domain.frozen import Frozen
from domain.receipts.recall import keywords
from lambdas.services.core.browsing import Asked
from lambdas.services.core.viewer import Viewer
from lambdas.services.receipts.views import fact_text, fact_words
from lambdas.services.workflows.gateway.conversations import header, turns
from lambdas.services.workflows.gateway.days import is_retained, period_of, span_of
from lambdas.services.workflows.gateway.facts import true_facts
from lambdas.services.workflows.gateway.finding import Candidates, Readable
from lambdas.services.workflows.gateway.ranking import Match, by_meaning, by_words
from lambdas.services.workflows.gateway.replies import Json, ms

DAYS = 14  # the latest daily summaries that are searched
SNIPPET = 400  # characters


class Query(Frozen):
    text: str
    limit: int = 20
    since: datetime | None = None
    until: datetime | None = None

    def period(self, now: datetime) -> tuple[datetime, datetime]:
        return self.since or datetime.fromtimestamp(0, UTC), min(self.until or now, now) + timedelta(milliseconds=1)


class Hit(NamedTuple):
    score: float
    at: datetime
    show: Callable[[], Json]  # only what is shown is released, and so in the audit trail


def word_hits(candidates: Candidates, has_time: Callable[[], bool]) -> Iterator[Hit]:
    for found in candidates.read(has_time, only_with_a_term=True):
        if match := by_words(candidates.terms, [*found.lines, found.summary], candidates.viewer.moment.wearer):
            yield _hit(candidates.viewer, found, match, as_text=True)


def meaning_hits(candidates: Candidates, text: str, has_time: Callable[[], bool]) -> Iterator[Hit]:
    for found in candidates.read(has_time, only_with_a_term=False):
        if match := by_meaning(candidates.viewer.engine.models, text, [*found.lines, found.summary]):
            yield _hit(candidates.viewer, found, match, as_text=False)


def best(hits: list[Hit], limit: int, newest_first: bool = False) -> list[Json]:
    ranked = sorted(hits, key=lambda hit: (0 if newest_first else hit.score, hit.at), reverse=True)
    return [hit.show() | {"score": hit.score} for hit in ranked[:limit]]


def _hit(viewer: Viewer, found: Readable, match: Match, as_text: bool) -> Hit:
    """Bee's keyword search gives an id as text, and its neural one as a number."""
    conversation, line = found.conversation, found.first + match.line

    def show() -> Json:
        listed, said = header(viewer, conversation), turns(viewer, conversation, slice(line, line + 1))
        snippet = f"{said[0].speaker}: {said[0].text}" if said else listed["summary"]
        named = {"id": str(conversation.id) if as_text else conversation.id, "type": "conversation"}
        times = {name: listed[name] for name in ("created_at", "start_time", "end_time", "short_summary")}
        where = {"snippet": snippet[:SNIPPET], "offset": match.line if said else 0}
        return named | times | where | {"started_at": listed["start_time"]}

    return Hit(match.score, conversation.started_at, show)


def fact_hits(viewer: Viewer, query: Query) -> Iterator[Hit]:
    wearer, (since, until) = viewer.moment.wearer, query.period(viewer.moment.now)
    terms = keywords(query.text, wearer)
    for receipt in true_facts(viewer):
        fact = receipt.fact
        worth_scrubbing = since <= fact.created_at <= until and terms & keywords(fact.text, wearer)
        if worth_scrubbing and (match := by_words(terms, [viewer.searchable(fact_words(viewer, receipt))], wearer)):
            fields = {"id": str(fact.id), "type": "fact", "created_at": ms(fact.created_at)}
            yield Hit(match.score, fact.created_at, partial(_with_snippet, fields, partial(fact_text, viewer, receipt)))


def day_hits(viewer: Viewer, query: Query, has_time: Callable[[], bool]) -> Iterator[Hit]:
    """The latest days are released as if they were listed, and then searched."""
    engine, wearer, (since, until) = viewer.engine, viewer.moment.wearer, query.period(viewer.moment.now)
    for day in engine.bee.browsing().days(Asked(limit=DAYS, last=until.date() + timedelta(days=1))).items:
        span = span_of(viewer.moment, day)
        if span and since < span[1] and (at := span[0]) <= until and is_retained(viewer.moment, day):
            period = period_of(engine, viewer.caller, day, has_time)
            text = "" if period.marker else period.text(day.summary or day.short_summary, f"day {day.id}") or ""
            if match := by_words(keywords(query.text, wearer), [re.sub(r"\[[^]]*\]", ",", text)], wearer):
                period.viewer.log(f"day {day.id}")
                fields = {"id": str(day.id), "type": "daily", "created_at": ms(at), "snippet": text[:SNIPPET]}
                yield Hit(match.score, at, fields.copy)


def _with_snippet(fields: Json, text: Callable[[], str | None]) -> Json:
    return fields | {"snippet": text()}
