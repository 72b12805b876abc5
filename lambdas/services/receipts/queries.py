"""Finding receipts."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice, takewhile

from domain.consent.gate import Words
from domain.errors import NotFound
from domain.frozen import Frozen
from domain.receipts.findings import Verdict
from domain.receipts.recall import keywords, likeness, recalls, typed
from domain.speech.lines import Standing
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.viewer import Viewer
from lambdas.services.receipts.records import Decision, StoredReceipt, newest, quoted_in
from lambdas.services.receipts.views import ReceiptView, fact_words, view

MOST_FOUND = 10


class Receipts(Frozen):
    receipts: list[ReceiptView]
    next_cursor: str | None = None


def newest_first(
    engine: Engine,
    moment: Moment,
    *,
    verdict: Verdict | None = None,
    decision: Decision | None = None,
    cursor: str | None = None,
    page: int = 100,
) -> Iterator[StoredReceipt]:
    listed = newest(engine.records, verdict=verdict, decision=decision, cursor=cursor, page=page)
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
    viewer = Viewer(engine, caller)
    listed = newest_first(engine, viewer.moment, verdict=verdict, decision=decision, cursor=cursor, page=limit + 1)
    found = list(islice(listed, limit + 1))
    viewer.moment.statements.read_ahead(quoted_in(found))
    next_cursor = found[limit - 1].position if len(found) > limit else None
    return answer(viewer, [view(viewer, receipt) for receipt in found[:limit]], next_cursor)


def get_receipt(engine: Engine, caller: Caller, id: int) -> ReceiptView:
    viewer = Viewer(engine, caller)
    return answer(viewer, [view(viewer, stored_receipt(engine, viewer.moment, id))]).receipts[0]


def why(engine: Engine, caller: Caller, text: str, limit: int = MOST_FOUND) -> Receipts:
    """Receipts by what the caller remembers of a fact or its line, the best first."""
    viewer = Viewer(engine, caller)
    wanted = keywords(text, viewer.moment.wearer)
    stored = (r for r in engine.records.all(StoredReceipt) if r.finding and r.fact.created_at >= viewer.moment.horizon)
    latest = sorted(stored, key=lambda receipt: receipt.fact.created_at, reverse=True)
    asked = typed(text, viewer.moment.wearer)
    rate = partial(_score, wanted=wanted) if caller.downstream else partial(_forgiving_score, asked=asked)
    scored = [(score, receipt) for receipt in latest if (score := rate(viewer, receipt))]
    most = max((score for score, _ in scored), default=0)
    best = [receipt for score, receipt in sorted(scored, key=lambda each: -each[0]) if score * 2 >= most]
    recalled = [receipt for receipt in latest if _recalled(viewer, receipt, wanted)]
    found = {receipt.fact.id: receipt for receipt in (*recalled, *best)}
    return answer(viewer, (view(viewer, receipt) for receipt in islice(found.values(), limit)))


def answer(viewer: Viewer, views: Iterable[ReceiptView], next_cursor: str | None = None) -> Receipts:
    receipts = list(views)
    viewer.log(f"receipts {', '.join(str(receipt.fact_id) for receipt in receipts) or '(none)'}")
    return Receipts(receipts=receipts, next_cursor=next_cursor)


def _score(viewer: Viewer, receipt: StoredReceipt, wanted: frozenset[str]) -> int:
    """Only what the caller could read counts, or search would give away the rest, one guessed word at a time."""
    wearer = viewer.moment.wearer

    def matched(words: Words) -> frozenset[str]:
        raw = wanted & keywords(words.heard, wearer) if words.heard else frozenset()
        return raw and raw & keywords(viewer.searchable(words), wearer)

    own = wanted & keywords(receipt.fact.text, wearer)
    in_fact = matched(fact_words(viewer, receipt)) if own else own
    in_quote = matched(quote) if (quote := _quote(viewer, receipt)) else frozenset()
    return 2 * len(in_fact) + len(in_quote - in_fact)


def _forgiving_score(viewer: Viewer, receipt: StoredReceipt, asked: dict[str, str]) -> int:
    """For the wearer alone: with prefixes, an agent could spell out a word that it may not read."""
    line = viewer.searchable(quote) if (quote := _quote(viewer, receipt)) else ""
    both = zip(likeness(asked, receipt.fact.text), likeness(asked, line), strict=True)
    return sum(max(2 * in_fact, in_line) for in_fact, in_line in both)


def _quote(viewer: Viewer, receipt: StoredReceipt) -> Words | None:
    quote = receipt.evidence.quote if receipt.evidence else None
    kept = quote and quote.origin.at >= viewer.moment.floor(quote.origin.conversation_id)
    return Words.quoted(quote) if quote and kept else None


def _recalled(viewer: Viewer, receipt: StoredReceipt, wanted: frozenset[str]) -> bool:
    """The one exception: an agent that knows an unknown voice's fact already is told that it has a receipt."""
    if not (viewer.caller.downstream and wanted & (own := keywords(receipt.fact.text, viewer.moment.wearer))):
        return False
    words, erased = fact_words(viewer, receipt), receipt.finding is not None and receipt.finding.erased
    refused = viewer.gate.voice(receipt.possible_sources()).standing.refused
    if viewer.gate.standing(words) is not Standing.UNKNOWN or refused or erased:
        return False
    return recalls(wanted, own - _scrubbed_out(viewer, receipt))  # last, since it may run the name model


def _scrubbed_out(viewer: Viewer, receipt: StoredReceipt) -> frozenset[str]:
    """The words behind the placeholders of a quote that the agent may read. A right guess at one must not show."""
    quote, wearer = _quote(viewer, receipt), viewer.moment.wearer
    if not (quote and quote.heard and viewer.may_read(quote)):
        return frozenset()
    return keywords(quote.heard, wearer) - keywords(viewer.searchable(quote), wearer)
