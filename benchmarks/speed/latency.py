"""How long the wearer waits."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from datetime import timedelta

from benchmarks.speed import Figure, busy
from cli.client import remote
from cli.sample import sample_host
from cli.scheduler import running
from cli.server import serving
from domain.speech.reader import Query
from fixtures.sample_production import SAMPLE_REGISTRY, sample_production
from tests.models import MODELS
from tests.serving import caught_up, signed_in
from tests.world import BEE_TOKEN, ME, World


def timed_world() -> World:
    world: World = World(models=MODELS, bee=busy.TimedBee(BEE_TOKEN, lambda: world.now))
    MODELS.read([Query((), "It is loaded.")]), MODELS.embed(["So is this."]), MODELS.sketch(["And this."])
    world.settle()
    return world


def gate() -> Iterator[Figure]:
    world, seconds = timed_world(), list[float]()
    for start in range(0, 720, 120):
        id = world.talk(*busy.SMALL_TALK[start : start + 120])  # the scrubber's corpus, so all of it needs scrubbing
        with world.bee.timing(seconds):
            world.agent.get(f"conversations/{id}")
    yield Figure("Governing a conversation of 120 lines, slowest of 5", max(seconds[1:]), "s", at_most=2)


def stream() -> Iterator[Figure]:
    world, seconds = timed_world(), list[float]()
    wrong = ["Checkout retries three times.", "Search runs on two replicas.", "The checkout timeout is one minute."]
    with world.bee, sample_production(world.now) as production:
        world.follow(SAMPLE_REGISTRY, **vars(production))
        world.rebuild(unverified_bee=world.client(None, world.bee.url))
        id = world.talk(*busy.SMALL_TALK[:120], open=True)
        with running(world.host):
            for cards, words in enumerate(wrong, 1):  # each comes just after a wake, which is the worst moment
                began, world.now = time.perf_counter(), world.now + timedelta(seconds=5)
                world.bee.say(id, [(ME, words)])
                while len(world.api.get("drift")["cards"]) < cards and time.perf_counter() - began < 90:
                    time.sleep(0.05)
                seconds.append(time.perf_counter() - began)
    yield Figure("From a line on the stream to its card, slowest of 3", max(seconds), "s", at_most=5)


def tick() -> Iterator[Figure]:
    with sample_host() as host, serving(host, 0) as page:
        host.once()
        api, seconds = remote(page, host.engine.wearer_token()), list[float]()
        with running(host):
            while facts := [each["fact_id"] for each in api.get("today")["wrist"] if each["fact_id"]]:
                time.sleep(2.5)  # as a person would, while the last tick's after-work is done
                began = time.perf_counter()
                assert api.post(f"receipts/{facts[0]}/tick")["decision"] == "forgotten"
                seconds.append(time.perf_counter() - began)
    yield Figure(f"The demo's tick, to forgotten, slowest of {len(seconds)}", 1000 * max(seconds), "ms", at_most=50)


def start() -> Iterator[Figure]:
    """New processes, by the clock on the wall."""
    command, helped, linked, filled = [sys.executable, "-m", "cli"], list[float](), list[float](), list[float]()
    for _ in range(3):
        began = time.perf_counter()
        subprocess.run([*command, "--help"], stdout=subprocess.DEVNULL, check=True)
        helped.append(time.perf_counter() - began)
        began = time.perf_counter()
        with signed_in(*command, "demo") as http:
            linked.append(time.perf_counter() - began)
            caught_up(http)
            filled.append(time.perf_counter() - began)
            assert http.get("api/today").json()["wrist"]
    yield Figure("`--help`, median of 3", statistics.median(helped), "s", at_most=0.3)
    yield Figure("The demo, until its link, median of 3", statistics.median(linked), "s", at_most=2)
    yield Figure("The demo, until every receipt is there, median of 3", statistics.median(filled), "s")
