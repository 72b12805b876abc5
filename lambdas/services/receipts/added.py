"""Facts that an agent adds.

Such a fact is never matched against speech or other facts. Its verdict would otherwise tell the agent whether a
sentence of its own choosing was said by a withheld voice.
"""

from datetime import datetime, timedelta

from domain.receipts.findings import Fact, Kin, Verdict
from domain.receipts.life_cycle import Upkeep
from domain.receipts.receipt import Finding, Search
from domain.speech.fingerprints import fingerprint
from lambdas.services.core.bee_writes import CLOCK_SKEW
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.store import Entity
from lambdas.services.receipts.records import StoredReceipt

LANDS_WITHIN = timedelta(minutes=10)


class Addition(Entity):
    """Stored before the write, so that the fact is known for the agent's whoever sees it first."""

    kind = "addition"
    text: str  # its fingerprint
    agent: str
    at: datetime

    def name(self) -> str:
        return self.text


def expect(engine: Engine, agent: str, text: str) -> Addition:
    addition = Addition(text=_mark(text), agent=agent, at=engine.clock())
    earlier = engine.records.get(Addition, addition.text)
    return engine.records.save(addition.but(revision=earlier.revision if earlier else ""))


def as_added(engine: Engine, moment: Moment, fact: Fact) -> StoredReceipt | None:
    """The receipt of a new fact, if an agent added it. It has no terms, so no other fact finds it either."""
    addition = engine.records.get(Addition, _mark(fact.text))
    if addition is None or abs(fact.created_at - addition.at) > LANDS_WITHIN + CLOCK_SKEW:
        return None
    finding = Finding(
        verdict=Verdict.NO_EVIDENCE,
        reason=f"It was added by {addition.agent}, so no line was looked for.",
        evidence=None,
        kin=Kin(),
        search=Search(since=fact.created_at, until=fact.created_at, methods=(), read=()),
        checked_at=moment.now,
        added_by=addition.agent,
    )
    return StoredReceipt(fact=fact, noted_at=moment.now, finding=finding, upkeep=Upkeep.CURRENT, offered=True)


def _mark(text: str) -> str:
    """By its letters alone, in case Bee tidies the rest."""
    return fingerprint("".join(filter(str.isalnum, text.casefold())))
