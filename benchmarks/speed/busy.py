"""A busy wearer's day, drawn from the corpus: 15 conversations, 1,700 lines and 25 facts."""

import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from itertools import cycle, islice
from typing import NamedTuple

import yaml

from benchmarks.corpora import FOLDER, cases
from fixtures.bee import SimulatedBee
from fixtures.bee_account import BeeAccount
from fixtures.loopback import Reply, Request

CONVERSATIONS, LINES, FACTS = 15, 1700, 25
SMALL_TALK = [
    *(case["text"] for case in cases("scrub")),
    *(line for case in cases("media") for line in case["lines"]),
]
SHOP_TALK = [words for case in cases("claims") for words in case["said"]]
SCENES = cases("receipts")  # about half their facts are false, which is the dearer kind


class Talk(NamedTuple):
    start: timedelta  # after the day's beginning
    said: list[tuple[str, str]]
    facts: list[str]


def day(seed: int) -> list[Talk]:
    dice, talks = random.Random(seed), []
    scenes = dice.sample(SCENES, FACTS)
    for n in range(CONVERSATIONS):
        own, length = scenes[n::CONVERSATIONS], len(range(n, LINES, CONVERSATIONS))
        planted = [(label, words) for scene in own for label, words in scene["lines"]]
        around = [(dice.choice(["Robin", "Unknown"]), w) for w in dice.sample(SMALL_TALK, length - len(planted))]
        at = dice.randrange(len(around))
        talks.append(Talk(timedelta(minutes=50 * n), around[:at] + planted + around[at:], [s["fact"] for s in own]))
    return talks


def live(bee: BeeAccount, seed: int, beginning: datetime) -> list[int]:
    """Put a whole day into the account, and return its facts."""
    facts = []
    for talk in day(seed):
        bee.converse(talk.said, beginning + talk.start, summary="Everyday talk")
        facts += [bee.learn(fact, beginning + talk.start + timedelta(minutes=20)) for fact in talk.facts]
    return facts


def engineers_day() -> list[list[tuple[str, str]]]:
    """As many conversations and lines, all the wearer's, and every tenth about a system."""
    lines = (SHOP_TALK[n // 10] if n % 10 == 0 else words for n, words in enumerate(islice(cycle(SMALL_TALK), LINES)))
    return [[("Robin", words) for words in islice(lines, len(talk.said))] for talk in day(0)]


def large_registry() -> str:
    """The corpus's systems, copied under new names until they have 200 properties."""
    registry = yaml.safe_load((FOLDER / "registry.yaml").read_text())
    systems, real = registry["systems"], list(registry["systems"].values())
    while sum(len(system["properties"]) for system in systems.values()) < 200:
        name = f"service {chr(97 + len(systems) // 26)}{chr(97 + len(systems) % 26)}x"
        systems[name.replace(" ", "-")] = real[len(systems) % len(real)] | {"label": name, "aliases": [name]}
    return yaml.safe_dump(registry)


class TimedBee(SimulatedBee):
    """It knows its own share of the processor's time, so that a measurement can leave that out."""

    seconds = 0.0

    def serve(self, request: Request) -> Reply:
        began = time.thread_time()
        reply = super().serve(request)
        self.seconds += time.thread_time() - began
        return reply

    @contextmanager
    def timing(self, into: list[float]) -> Iterator[None]:
        began = time.process_time() - self.seconds
        yield
        into.append(time.process_time() - self.seconds - began)
