"""Saying, before a change to the ledger, how many lines it would open to agents and who among them refused."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, islice

from domain.consent.gate import Gate
from domain.consent.voices import Origin, origins
from domain.errors import Unavailable
from domain.frozen import Frozen
from domain.speech.lines import ConversationId, Standing
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.seen import Seen
from lambdas.services.core.transcripts import read_one


class Opening(Frozen):
    lines: int = 0  # that agents cannot read now, and then could
    conversations: int = 0
    refused: list[str] = []  # people who declined or revoked, and are heard or on a roster there


def opening(engine: Engine, moment: Moment, after: Gate, only: ConversationId | None) -> Opening:
    opened: dict[ConversationId, int] = {}
    refused: dict[ConversationId, set[str]] = {}
    for origin in _lines(engine, only):
        id = origin.conversation_id
        if origin.at >= moment.floor(id):
            was, then = moment.gate.voice([origin]), after.voice([origin])
            refused.setdefault(id, set()).update(name for v in (was, then) if v.standing.refused for name in v.people)
            if then.standing is Standing.CONSENTED and was.standing is not Standing.CONSENTED and not origin.foreign:
                opened[id] = opened.get(id, 0) + 1
    people = {name for id, names in refused.items() if id == only or id in opened for name in names}
    return Opening(lines=sum(opened.values()), conversations=len(opened), refused=sorted(people))


def _lines(engine: Engine, only: ConversationId | None) -> Iterator[Origin]:
    """One conversation is read from Bee. For all of them, or with Bee away, our outlines stand in."""
    with suppress(Unavailable):
        if only is not None and (conversation := read_one(engine, only)):
            yield from origins(conversation)
            return
    for seen in engine.records.all(Seen) if only is None else engine.records.get_many(Seen, [only]):
        for outline in () if seen.gone else seen.outlines:
            for label, count in outline.lines:
                samples = list(outline.samples(label))
                yield from islice(cycle(samples[:: max(1, len(samples) // count)]), count)
