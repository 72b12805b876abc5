"""Run by `versions` inside one version's tree: it does each step that it is sent, and answers with its CPU seconds.

It uses only what every version has: the test world, the handlers and the API.
"""

import json
import re
import sys
from datetime import timedelta
from pathlib import Path

from benchmarks.speed.latency import timed_world

world = timed_world()


def work_off(kind: str) -> float:
    """Runs every job that a pass brings, and times those of one kind."""
    seconds = list[float]()
    world.wait(seconds=10)
    world.reconcile(woken=True)
    while job := world.queues.receive("live") or world.queues.receive("backlog"):
        with world.bee.timing(seconds if job.kind == kind else []):
            assert world.host.work(job), job
    assert seconds, f"No {kind} job ran."
    return sum(seconds)


def talk(said: list[tuple[str, str]], hours_ago: float) -> float:
    world.bee.converse(said, world.ago(hours=hours_ago), summary="Everyday talk")
    return work_off("conversation")


def learn(fact: str, hours_ago: float) -> float:
    id = world.bee.learn(fact, world.ago(hours=hours_ago))
    seconds = work_off("fact")
    assert world.receipt(id)["verdict"]
    return seconds


def check(sentence: str) -> float:
    with world.bee.timing(seconds := []):
        world.api.post("check", sentence=sentence)
    return seconds[0]


def follow(registry: str) -> None:
    world.follow(Path(registry))
    world.settle()
    check("The first sentence builds the ear.")


def next_day() -> None:
    world.now += timedelta(days=1)
    world.settle()


def megabytes() -> float:
    return int(re.findall(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[0]) / 1024


STEPS = {step.__name__: step for step in (talk, learn, check, follow, next_day, megabytes)}
for line in sys.stdin:
    name, *arguments = json.loads(line)
    print(json.dumps(STEPS[name](*arguments)), flush=True)
