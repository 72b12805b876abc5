"""What the drift use cases share: finding a belief, and the words for it that hold no speech."""

from collections.abc import Callable, Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

from domain.drift.beliefs import Belief, Statement
from domain.drift.claims import Topic
from domain.drift.registry import Property
from domain.errors import NotFound
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.drift.records import Beliefs, with_card


def property_of(engine: Engine, topic: Topic) -> Property | None:
    """None once the registry no longer has it."""
    system = engine.registry.systems.get(topic.system) if engine.registry else None
    return system.properties.get(topic.property) if system else None


def pruned(record: Beliefs, moment: Moment) -> Beliefs:
    """Without the statements that have expired, were erased, or come from a voice that has since refused."""

    def kept(statement: Statement) -> bool:
        floor = moment.floor(statement.quote.origin.conversation_id)
        return statement.at >= floor and moment.gate.show(statement.words) is not None

    beliefs = (belief.with_statements(list(filter(kept, belief.statements))) for belief in record.beliefs)
    return record.but(beliefs=tuple(belief for belief in beliefs if belief.statements))


def find_card(engine: Engine, moment: Moment, id: str) -> tuple[Beliefs, Belief, Property]:
    for record, belief in _with_id(engine, moment, id):
        if prop := property_of(engine, record.topic):
            return record, belief, prop
    raise NotFound("There is no such card.")


def is_live(engine: Engine, moment: Moment, id: str) -> bool:
    """Unlike finding its card, this needs no registry."""
    return any(belief.live for _, belief in _with_id(engine, moment, id))


def _with_id(engine: Engine, moment: Moment, id: str) -> Iterator[tuple[Beliefs, Belief]]:
    for stored in with_card(engine.records, id):
        record = pruned(stored, moment)
        yield from ((record, belief) for belief in record.beliefs if belief.id == id)


def with_belief(record: Beliefs, belief: Belief) -> Beliefs:
    return record.but(beliefs=tuple(belief if each.id == belief.id else each for each in record.beliefs))


def change_belief(engine: Engine, name: str, id: str, change: Callable[[Belief], Belief]) -> None:
    def changed(record: Beliefs) -> Beliefs:
        return record.but(beliefs=tuple(change(belief) if belief.id == id else belief for belief in record.beliefs))

    engine.records.update(Beliefs, name, changed)


def title(prop: Property, topic: Topic) -> str:
    details = [*(f"{name} {value}" for name, value in topic.scope.items()), *filter(None, [topic.column])]
    return f"{prop.label} ({', '.join(details)})" if details else prop.label


def day(at: datetime, timezone: str) -> str:
    local = at.astimezone(ZoneInfo(timezone))
    return f"{local.day} {local:%b %Y}"
