"""How much was heard and how little was acted on, so that the silence can be checked."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice, takewhile

from domain.consent.gate import MARKERS, Words
from domain.drift.claims import Reason
from domain.errors import BadInput
from domain.frozen import Frozen
from domain.speech.lines import ConversationId
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.seen import Seen, newest_seen
from lambdas.services.core.transcripts import read_one, workable
from lambdas.services.core.viewer import Viewer
from lambdas.services.drift.beliefs import pruned
from lambdas.services.drift.hearing import CLAIM, outcomes
from lambdas.services.drift.records import Beliefs

ALL, DRIFT = "all", "drift"
NOT_HEARD = "not-heard"  # recorded with no registry, and too long ago to be heard again; or not in English
CONVERSATIONS_PER_PAGE = 3


class Counts(Frozen):
    days: int
    conversations: int
    lines: int
    claims: int  # lines that made one
    drifts: int  # of those, the ones on a card
    dropped: dict[str, int]  # with `claims`, these add up to `lines`
    enabled: bool = True


class HeardLine(Frozen):
    conversation_id: ConversationId
    speaker: str
    spoken_at: datetime | None
    text: str
    withheld: bool
    outcome: str | None


class HeardLines(Frozen):
    lines: list[HeardLine]
    next_cursor: str | None


def counts(engine: Engine, days: int) -> Counts:
    moment, total = engine.moment(), Counter[str]()
    outlines = list(_outlines(engine, moment, days))
    for seen in outlines:
        total.update(_outcomes(seen))
    said = _on_cards(engine, moment)
    return Counts(
        days=days,
        conversations=len(outlines),
        lines=sum(sum(seen.labels.values()) for seen in outlines),
        claims=total.pop(CLAIM, 0),
        drifts=sum(min(len(said.get(seen.id, ())), _outcomes(seen)[CLAIM]) for seen in outlines),
        dropped=dict(total.most_common()),
        enabled=engine.registry is not None,
    )


def lines_behind(engine: Engine, caller: Caller, outcome: str, days: int, cursor: str | None) -> HeardLines:
    """Read again from Bee. `outcome` is a reason, `claim`, `drift` or `all`."""
    caller.must_be_wearer()
    if outcome not in (known := (ALL, CLAIM, DRIFT, NOT_HEARD, *Reason)):
        raise BadInput(f"The counts are {', '.join(known)}.")
    viewer = Viewer(engine, caller)
    said = _on_cards(engine, viewer.moment)

    def has_any(seen: Seen) -> bool:
        if outcome == DRIFT:
            return seen.id in said and CLAIM in _outcomes(seen)
        return outcome == ALL or outcome in _outcomes(seen)

    outlines = list(islice(filter(has_any, _outlines(engine, viewer.moment, days, cursor)), CONVERSATIONS_PER_PAGE + 1))
    page, lines = outlines[:CONVERSATIONS_PER_PAGE], []
    for seen in page:
        if (fetched := read_one(engine, seen.id)) is None:
            continue
        conversation = workable(fetched, viewer.moment)
        heard = outcomes(engine, conversation) if seen.heard_with else []
        became = {each.line.key: str(each.dropped or CLAIM) for each in heard}
        for line, words in zip(conversation.lines, Words.spoken(conversation), strict=True):
            on_card = outcome == DRIFT and line.key in said.get(conversation.id, ())
            if not line.blank and (on_card or outcome in (ALL, became.get(line.key, NOT_HEARD))):
                text = viewer.text(words, "transcript", conversation.id)
                view = HeardLine(
                    conversation_id=conversation.id,
                    speaker=line.label,
                    spoken_at=line.spoken_at,
                    text=MARKERS[line.voice.standing] if text is None else text,
                    withheld=text is None,
                    outcome=became.get(line.key),
                )
                lines.append(view)
    return HeardLines(lines=lines, next_cursor=page[-1].position if len(outlines) > len(page) else None)


def _outlines(engine: Engine, moment: Moment, days: int, cursor: str | None = None) -> Iterator[Seen]:
    since = max(moment.horizon, moment.now - timedelta(days=days))
    newest_first = newest_seen(engine.records, cursor)
    return (seen for seen in takewhile(lambda seen: seen.last_at >= since, newest_first) if not seen.gone)


def _outcomes(seen: Seen) -> Counter[str]:
    counted = Counter(seen.outcomes if seen.heard_with else {})
    return counted + Counter({NOT_HEARD: sum(seen.labels.values()) - counted.total()})


def _on_cards(engine: Engine, moment: Moment) -> dict[ConversationId, set[str]]:
    said: dict[ConversationId, set[str]] = {}
    for record in engine.records.all(Beliefs):
        for statement in (
            s for belief in pruned(record, moment).beliefs if belief.raised_at for s in belief.statements
        ):
            said.setdefault(statement.quote.origin.conversation_id, set()).add(statement.quote.origins[-1].key)
    return said
