"""How long the wearer waits."""

import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import timedelta
from itertools import cycle, islice
from pathlib import Path

import yaml

from benchmarks.corpora import FOLDER, cases
from benchmarks.speed import Figure, busy
from cli.client import remote
from cli.sample import sample_host
from cli.scheduler import running
from cli.server import serving
from domain.speech.reader import Query
from fixtures.sample_production import SAMPLE_REGISTRY, sample_production
from lambdas.services.core import jobs
from lambdas.services.core.transcripts import must_read, workable
from lambdas.services.drift.hearing import outcomes
from tests.models import MODELS
from tests.serving import signed_in
from tests.world import BEE_TOKEN, ME, World


def timed_world() -> World:
    world: World = World(models=MODELS, bee=busy.TimedBee(BEE_TOKEN, lambda: world.now))
    MODELS.read([Query((), "It is loaded.")]), MODELS.embed(["So is this."]), MODELS.sketch(["And this."])
    world.settle()
    return world


def examine_a_day(world: World, seed: int) -> tuple[list[float], int]:
    """Each receipt's seconds, and the reads of Bee that they took, with the whole day already heard."""
    world.wait(days=1)
    known = set(world.bee.conversations)
    facts, seconds = busy.live(world.bee, seed, world.ago(hours=13)), list[float]()
    for id in sorted(set(world.bee.conversations) - known):
        world.host.work(jobs.record(world.engine, "conversation", id).job)
    before = len(world.bee.requests)
    for id in facts:
        with world.bee.timing(seconds):
            assert world.host.work(jobs.record(world.engine, "fact", id).job)
    return seconds, len(world.bee.requests) - before


def receipts() -> Iterator[Figure]:
    days = [examine_a_day(timed_world(), seed) for seed in range(4)]
    seconds = [each for day, _ in days for each in day]
    yield Figure("A receipt over a day of 1,700 lines, median", statistics.median(seconds), "s")
    yield Figure("A receipt over a day of 1,700 lines, p95", statistics.quantiles(seconds, n=20)[-1], "s", at_most=0.5)
    yield Figure("Bee reads for 25 facts", max(reads for _, reads in days), at_most=200)


def gate() -> Iterator[Figure]:
    world, seconds = timed_world(), list[float]()
    for start in range(0, 720, 120):
        id = world.talk(*busy.SMALL_TALK[start : start + 120])  # the scrubber's corpus, so all of it needs scrubbing
        with world.bee.timing(seconds):
            world.agent.get(f"conversations/{id}")
    yield Figure("Governing a conversation of 120 lines, slowest of 5", max(seconds[1:]), "s", at_most=2)


def claims() -> Iterator[Figure]:
    registry = yaml.safe_load((FOLDER / "registry.yaml").read_text())
    systems, real = registry["systems"], list(registry["systems"].values())
    while sum(len(system["properties"]) for system in systems.values()) < 200:
        name = f"service {chr(97 + len(systems) // 26)}{chr(97 + len(systems) % 26)}x"
        systems[name.replace(" ", "-")] = real[len(systems) % len(real)] | {"label": name, "aliases": [name]}
    world, shop_talk = timed_world(), [words for case in cases("claims") for words in case["said"]]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "registry.yaml").write_text(yaml.safe_dump(registry))
        world.follow(Path(folder, "registry.yaml"))
    assert world.engine.ear  # built once in a process's life
    every = 10
    talk = [shop_talk[n // every % len(shop_talk)] if n % every == 0 else w for n, w in enumerate(busy.SMALL_TALK)]
    said = list(islice(cycle(talk), 1700))
    ids = [world.talk(*said[start : start + 120]) for start in range(0, len(said), 120)]
    conversations = [workable(must_read(world.engine, id), world.engine.moment()) for id in ids]
    began = time.process_time()
    for conversation in conversations:
        outcomes(world.engine, conversation)
    name = "Hearing a day, 200 properties, a tenth of it about a system"
    yield Figure(name, time.process_time() - began, "CPU s", at_most=30)
    seconds = list[float]()
    for sentence in shop_talk[:40]:
        with world.bee.timing(seconds):
            world.api.post("check", sentence=sentence)
    yield Figure("A warm check, p95 of 40", statistics.quantiles(seconds, n=20)[-1], "s", at_most=0.5)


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


def demo() -> Iterator[Figure]:
    def serve() -> float:
        began = time.perf_counter()
        with signed_in(Path(sys.executable).with_name("earwitness"), "demo") as http:
            assert http.get("api/today").json()["wrist"]
            return time.perf_counter() - began

    yield Figure("A warm demo, until it serves receipts, median of 3", sorted(serve() for _ in "123")[1], "s", 5)
