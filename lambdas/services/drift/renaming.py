"""A record follows its property to a new key in the registry, with its cards, pull request and fact in Bee."""

from contextlib import suppress

from domain.drift.claims import Topic
from domain.drift.registry import Property
from domain.speech.fingerprints import fingerprint
from lambdas.services.core.engine import Engine
from lambdas.services.core.store import Stale
from lambdas.services.drift.beliefs import property_of
from lambdas.services.drift.records import Beliefs, topic_name


def marks(engine: Engine, prop: Property, topic: Topic) -> tuple[str, ...]:
    """What a property is known by besides its key, the most telling first: its sources, its label, its words."""
    assert engine.sources
    kind = prop.type, prop.unit
    read_from = _read_from(engine.sources.locators(prop, topic))
    return read_from, fingerprint(kind, topic.system, prop.label), fingerprint(kind, topic.system, prop.words)


def follow_renames(engine: Engine) -> None:
    if engine.registry is None:
        return
    stored = list(engine.records.all(Beliefs))
    orphans = [record for record in stored if property_of(engine, record.topic) is None]
    taken = {record.name() for record in stored}
    free = [topic for topic in engine.registry.topics() if topic_name(topic) not in taken] if orphans else []
    known = [(topic, marks(engine, engine.registry.property(topic), topic)) for topic in free]
    for record in orphans:
        if topic := _successor(record, known):
            with suppress(Stale):  # another job has moved it
                engine.records.commit(record.but(topic=topic, revision="", stored_pointers=()), delete=[record])


def _successor(record: Beliefs, known: list[tuple[Topic, tuple[str, ...]]]) -> Topic | None:
    evidence = next((belief.settlement.evidence for belief in record.beliefs if belief.settlement), ())
    alike = [each for each in known if (each[0].scope, each[0].column) == (record.topic.scope, record.topic.column)]
    for mark in record.marks or (_read_from([reading.locator for reading in evidence]),):
        if len(found := [topic for topic, its in alike if mark in its]) == 1:
            return found[0]
    return None


def _read_from(locators: list[str]) -> str:
    return fingerprint(sorted(locators))
