"""Finding receipts."""

from collections.abc import Iterable, Iterator
from itertools import islice, takewhile
from typing import Literal

from domain.consent.gate import Words
from domain.errors import NotFound
from domain.frozen import Frozen
from domain.receipts.findings import Verdict
from domain.receipts.recall import keywords, recalls
from lambdas.services.access import Caller
from lambdas.services.consent.reading import Reading
from lambdas.services.engine import Engine, Moment
from lambdas.services.entities import StoredReceipt
from lambdas.services.receipts.views import ReceiptView, view

Decision = Literal["waiting", "forgotten", "kept"]
MOST_FOUND = 10


class Receipts(Frozen):
    receipts: list[ReceiptView]
    next_cursor: str | None = None


def newest_first(
    engine: Engine, moment: Moment, index: str = "written", cursor: str | None = None, page: int = 100
) -> Iterator[StoredReceipt]:
    listed = engine.records.follow(StoredReceipt, index, after=cursor, descending=True, page=page)
    return (r for r in takewhile(lambda r: r.fact.created_at >= moment.horizon, listed) if r.finding)


def stored_receipt(engine: Engine, moment: Moment, id: int) -> StoredReceipt:
    receipt = engine.records.get(StoredReceipt, id)
    if receipt is None or receipt.fact.created_at < moment.horizon:
        raise NotFound(f"There is no receipt for fact {id}.")
    return receipt


def list_receipts(
    engine: Engine,
    caller: Caller,
    *,
    verdict: Verdict | None = None,
    decision: Decision | None = None,
    cursor: str | None = None,
    limit: int = 50,
) -> Receipts:
    reading = Reading(engine, caller)
    index = f"decision#{decision}" if decision else f"verdict#{verdict}" if verdict else "written"
    listed = newest_first(engine, reading.moment, index, cursor, limit + 1)
    found = list(islice((receipt for receipt in listed if verdict in (None, receipt.verdict)), limit + 1))
    next_cursor = found[limit - 1].position if len(found) > limit else None
    return answer(reading, [view(reading, receipt) for receipt in found[:limit]], next_cursor)


def get_receipt(engine: Engine, caller: Caller, id: int) -> ReceiptView:
    reading = Reading(engine, caller)
    return answer(reading, [view(reading, stored_receipt(engine, reading.moment, id))]).receipts[0]


def why(engine: Engine, caller: Caller, text: str, limit: int = MOST_FOUND) -> Receipts:
    """Receipts by what the caller remembers of a fact or its line, the best first."""
    reading = Reading(engine, caller)
    wanted = keywords(text, reading.moment.wearer)
    stored = (r for r in engine.records.all(StoredReceipt) if r.finding and r.fact.created_at >= reading.moment.horizon)
    scored = ((_score(reading, receipt, wanted), receipt.fact.created_at, receipt) for receipt in stored)
    ranked = sorted((each for each in scored if each[0]), key=lambda each: each[:2], reverse=True)
    best = [receipt for score, _, receipt in ranked if score * 2 >= ranked[0][0]]
    views = (view(reading, receipt) for receipt in best)
    if caller.downstream:  # a name that was scrubbed out must not find its receipt
        views = (v for v in views if v.fact is None or wanted & keywords(_said(v), reading.moment.wearer))
    return answer(reading, islice(views, limit))


def answer(reading: Reading, views: Iterable[ReceiptView], next_cursor: str | None = None) -> Receipts:
    receipts = list(views)
    reading.log(f"receipts {', '.join(str(receipt.fact_id) for receipt in receipts) or '(none)'}")
    return Receipts(receipts=receipts, next_cursor=next_cursor)


def _score(reading: Reading, receipt: StoredReceipt, wanted: frozenset[str]) -> int:
    """Search must not be a way to read what is withheld, one guessed word at a time."""
    fact = keywords(receipt.fact.text, reading.moment.wearer)
    quote = Words.quoted(receipt.evidence.quote) if receipt.evidence else Words(heard=None)
    in_quote = wanted & keywords(quote.heard, reading.moment.wearer) if quote.heard else frozenset()
    in_fact = wanted & fact
    if in_quote and not reading.may_read(quote):
        in_quote = frozenset()
    if in_fact and reading.caller.downstream and not reading.may_read(receipt.fact_words()):
        refused = reading.gate.voice(receipt.possible_sources()).standing.refused
        in_fact = in_fact if recalls(wanted, fact) and not refused else frozenset()
    return 2 * len(in_fact) + len(in_quote - in_fact)


def _said(receipt: ReceiptView) -> str:
    return f"{receipt.fact} {receipt.evidence.quote or '' if receipt.evidence else ''}"
