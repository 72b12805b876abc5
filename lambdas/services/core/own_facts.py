"""Facts that Earwitness writes to Bee itself. The record that owns one points to it, and it gets no receipt."""

from domain.drift.registry import Topic, Value
from domain.receipts.findings import Fact
from domain.speech.fingerprints import fingerprint
from lambdas.services.core.store import Records


def ours(id: int) -> str:
    return f"ours#{id}"


def expected(text: str) -> str:
    """The pointer to a fact that we are creating, whose id we do not know yet."""
    return f"expected#{fingerprint(text)}"


def states(topic: Topic, value: Value) -> str:
    """The pointers to facts of ours that state this value. Each goes on with its fact's id."""
    return f"states#{fingerprint(topic.system, topic.property, sorted(topic.scope.items()), topic.column, value)}"


def is_ours(records: Records, fact: Fact) -> bool:
    return records.any(ours(fact.id)) or records.any(expected(fact.text))


def owners(records: Records, id: int) -> list[str]:
    return [name for _, name in records.names(ours(id))]
