"""Short answers for an agent's context window: plain rows, paged by their size."""

from collections.abc import Callable, Iterable
from datetime import date, datetime
from itertools import groupby
from typing import Literal, TypeVar
from zoneinfo import ZoneInfo

from domain.frozen import Frozen
from domain.receipts.findings import Verdict
from domain.speech.lines import ConversationId
from lambdas.services.consent.conversations import MOST_LINES, first_kept, read_kept, refuse_in_a_pause
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine, deadline
from lambdas.services.core.viewer import Viewer
from lambdas.services.receipts.queries import newest_first
from lambdas.services.receipts.records import StoredReceipt
from lambdas.services.receipts.views import fact_text, view
from lambdas.services.workflows.gateway.conversations import header, turns
from lambdas.services.workflows.gateway.facts import true_facts
from lambdas.services.workflows.gateway.finding import Candidates
from lambdas.services.workflows.gateway.hits import Query, best, meaning_hits, word_hits
from lambdas.services.workflows.gateway.replies import SECONDS, listing
from lambdas.services.workflows.gateway.search import UNFINISHED

LINE_CHARACTERS = 30  # of a row beside its words, which is also about as long as a marker


class TrueFact(Frozen):
    id: int
    text: str
    basis: Literal["confirmed", "said"]
    since: date


class AboutMe(Frozen):
    facts: list[TrueFact]
    next_cursor: str | None


class BriefReceipt(Frozen):
    id: int
    fact: str | None
    verdict: Verdict | None
    decision: Literal["forgotten", "kept"] | None
    quote: str | None


class BriefReceipts(Frozen):
    receipts: list[BriefReceipt]
    next_cursor: str | None
    link: str


class BriefTranscript(Frozen):
    id: ConversationId
    started_at: datetime
    summary: str | None
    text: str
    next_offset: int | None
    link: str


class SearchResult(Frozen):
    conversation_id: int | str
    started_at: datetime
    snippet: str
    offset: int
    summary: str | None


class SearchResults(Frozen):
    results: list[SearchResult]
    note: str | None


Row = TypeVar("Row", bound=Frozen)


def about_me(engine: Engine, caller: Caller, cursor: str | None, characters: int) -> AboutMe:
    viewer = Viewer(engine, caller)

    def row(receipt: StoredReceipt) -> TrueFact:
        fact, text = receipt.fact, fact_text(viewer, receipt) or ""
        return TrueFact(
            id=fact.id, text=text, basis="confirmed" if fact.confirmed else "said", since=fact.created_at.date()
        )

    rows, following = _page((each for each in true_facts(viewer, cursor) if not each.out_of_date), row, characters)
    viewer.log(listing("facts", [dict(each) for each in rows]))
    return AboutMe(facts=rows, next_cursor=following)


def skim_receipts(
    engine: Engine, caller: Caller, verdict: Verdict | None, cursor: str | None, characters: int
) -> BriefReceipts:
    viewer = Viewer(engine, caller)

    def row(receipt: StoredReceipt) -> BriefReceipt:
        full = view(viewer, receipt)
        quote = full.evidence.quote if full.evidence else None
        return BriefReceipt(id=full.fact_id, fact=full.fact, verdict=full.verdict, decision=full.decision, quote=quote)

    rows, following = _page(newest_first(engine, viewer.moment, verdict=verdict, cursor=cursor), row, characters)
    viewer.log(listing("receipts", [dict(each) for each in rows]))
    return BriefReceipts(receipts=rows, next_cursor=following, link=viewer.link("receipts"))


def read_conversation(
    engine: Engine, caller: Caller, id: ConversationId, offset: int, characters: int
) -> BriefTranscript:
    refuse_in_a_pause(engine, caller)
    viewer, conversation = read_kept(engine, caller, id)
    first, zone = first_kept(viewer, conversation), ZoneInfo(viewer.moment.wearer.timezone)
    start = stop = first + offset
    for line in conversation.lines[start : start + MOST_LINES]:
        if (characters := characters - LINE_CHARACTERS - len(line.heard.text)) < 0 and stop > start:
            break
        stop += 1
    rows, page = [], slice(start, stop)
    timed = zip(turns(viewer, conversation, page), conversation.lines[page], strict=True)
    for (speaker, marker), group in groupby(timed, lambda each: (each[0].speaker, each[0].withheld and each[0].text)):
        run = list(group)
        words = f"{marker} x{len(run)}" if marker else " / ".join(turn.text for turn, _ in run)
        rows.append(f"{run[0][1].at.astimezone(zone):%H:%M} {speaker}: {words}")
    summary = None if offset else header(viewer, conversation)["summary"]
    viewer.log(f"conversation {id}")
    return BriefTranscript(
        id=id,
        started_at=conversation.started_at,
        summary=summary,
        text="\n".join(rows),
        next_offset=stop - first if stop < len(conversation.lines) else None,
        link=viewer.link(f"capture/{id}"),
    )


def search_conversations(engine: Engine, caller: Caller, query: Query, by_meaning: bool) -> SearchResults:
    refuse_in_a_pause(engine, caller)
    has_time = deadline(SECONDS)
    candidates = Candidates(engine, caller, query.text, query.period(engine.clock()), lambda _: True)
    hits = meaning_hits(candidates, query.text, has_time) if by_meaning else word_hits(candidates, has_time)
    items = best(list(hits), query.limit)
    candidates.viewer.log(listing("search results: conversations", items))
    results = [
        SearchResult.model_validate(each | {"conversation_id": _id(each["id"]), "summary": each["short_summary"]})
        for each in items
    ]
    return SearchResults(results=results, note=None if candidates.complete else UNFINISHED)


def _page(
    receipts: Iterable[StoredReceipt], row: Callable[[StoredReceipt], Row], characters: int
) -> tuple[list[Row], str | None]:
    """It ends with the row that fills it, so that nothing is released and then left out."""
    rows, last, has_time = list[Row](), None, deadline(SECONDS)
    for receipt in receipts:
        if last and (characters <= 0 or not has_time()):
            return rows, last
        rows.append(row(receipt))
        characters, last = characters - len(rows[-1].model_dump_json()), receipt.position
    return rows, None


def _id(given: ConversationId) -> ConversationId:
    return int(given) if str(given).isdecimal() else given
