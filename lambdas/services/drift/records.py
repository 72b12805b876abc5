"""What drift stores, and the ways to find it."""

from collections.abc import Iterator
from datetime import datetime

from domain.drift.beliefs import Belief, Status
from domain.drift.claims import Topic
from domain.drift.evidence import Change, DriftVerdict
from domain.drift.registry import Value
from domain.frozen import Frozen
from domain.speech.fingerprints import fingerprint
from lambdas.services.core.own_facts import expected, ours, states
from lambdas.services.core.store import Entity, Records


class Correction(Frozen):
    """Our one fact in Bee about a topic. It holds a verified value, and no speech."""

    text: str
    value: Value
    fact_id: int | None = None
    written_at: datetime | None = None  # None until Bee has read `text` back to us


class Beliefs(Entity):
    kind = "beliefs"
    topic: Topic
    heard_at: datetime  # when anyone last spoke of it
    beliefs: tuple[Belief, ...] = ()
    changes: tuple[Change, ...] = ()
    correction: Correction | None = None
    notes: tuple[str, ...] = ()  # what could not be read besides the value itself
    marks: tuple[str, ...] = ()  # by which its property is recognised under another key

    def name(self) -> str:
        return topic_name(self.topic)

    def pointers(self) -> Iterator[str]:
        yield from (f"card#{belief.id}" for belief in self.beliefs)
        if any(
            b.live or (b.status is not Status.DISMISSED and b.verdict is DriftVerdict.INCONCLUSIVE)
            for b in self.beliefs
        ):
            yield "watched"
        if self.correction and self.correction.fact_id is not None:
            yield ours(self.correction.fact_id)
            yield f"{states(self.topic, self.correction.value)}#{self.correction.fact_id}"
        elif self.correction:
            yield expected(self.correction.text)


def topic_name(topic: Topic) -> str:
    return "t" + fingerprint(topic.system, topic.property, sorted(topic.scope.items()), topic.column)


def with_card(records: Records, id: str) -> Iterator[Beliefs]:
    return records.follow(Beliefs, f"card#{id}")


def watched(records: Records) -> Iterator[Beliefs]:
    """Those with a live card, or a claim that no source has settled."""
    return records.follow(Beliefs, "watched")
