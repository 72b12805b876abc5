"""This version beside another, in turns: each does one step of the same work while the other waits."""

import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import timedelta
from pathlib import Path

from benchmarks.accuracy import MORNING, export
from benchmarks.corpora import cases
from benchmarks.speed import CORES, ROOT, Figure, busy
from fixtures.bee_account import BeeAccount

DAYS, CHECKS, AUDITS = 2, 40, 2
HOUR = timedelta(hours=1)

Series = list[list[float]]
"""This version's measurements, then the other's if there is one."""


@contextmanager
def checked_out(version: str) -> Iterator[Path]:
    """A folder, or a git revision."""
    if Path(version).is_dir():
        yield Path(version).absolute()
        return
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", version], cwd=ROOT, stdout=subprocess.PIPE)
        if archive.returncode:
            sys.exit(f"{version} is neither a folder nor a git revision.")
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        yield Path(folder)


def _inside(tree: Path) -> dict:
    return {"cwd": tree, "env": os.environ | {"PYTHONPATH": str(tree)}, "stdout": subprocess.PIPE, "text": True}


class Contest:
    def __init__(self, trees: Sequence[Path], stack: ExitStack) -> None:
        command = [sys.executable, "-P", Path(__file__).with_name("contestant.py")]
        self._all = [stack.enter_context(subprocess.Popen(command, stdin=subprocess.PIPE, **_inside(t))) for t in trees]

    def run(self, steps: Sequence[Sequence[object]]) -> Series:
        series: Series = [[] for _ in self._all]
        for step in steps:
            for process, answers in zip(self._all, series, strict=True):
                print(json.dumps(step), file=process.stdin, flush=True)
                answers.append(json.loads(process.stdout.readline() or sys.exit(f"The step {step[0]} failed.")))
        return series


def receipts(trees: Sequence[Path]) -> Iterator[Figure]:
    from infrastructure.workers import SIZE  # starts Node.js

    seconds: Series = [[] for _ in trees]
    with ExitStack() as stack:
        contest = Contest(trees, stack)
        for seed in range(DAYS):
            day = [(talk, 13 - talk.start / HOUR) for talk in busy.day(seed)]
            contest.run([["next_day"], *(["talk", talk.said, ago] for talk, ago in day)])
            facts = [["learn", fact, ago - 1 / 3] for talk, ago in day for fact in talk.facts]
            seconds = [so_far + more for so_far, more in zip(seconds, contest.run(facts), strict=True)]
        yield from _beside("A warm receipt over a busy day, median", list(map(statistics.median, seconds)), "s")
        yield from _beside("A warm receipt over a busy day, p95", p95 := list(map(_p95, seconds)), "s")
        yield from (Figure("  this over the other", p95[0] / other, "times", at_most=1) for other in p95[1:])
        peaks = [peak for (peak,) in contest.run([["megabytes"]])]
        yield from _beside("The worker's peak memory over those days", peaks, "MB", SIZE["memory_size"])


def claims(trees: Sequence[Path]) -> Iterator[Figure]:
    with ExitStack() as stack:
        contest, registry = Contest(trees, stack), Path(stack.enter_context(tempfile.TemporaryDirectory()), "big.yaml")
        registry.write_text(busy.large_registry())
        contest.run([["follow", str(registry)]])
        heard = contest.run([["talk", said, 13 - n * 0.8] for n, said in enumerate(busy.engineers_day())])
        yield from _beside("Hearing a busy day, a tenth of it about 200 properties", list(map(sum, heard)), "CPU s", 30)
        # Each makes a claim, and none is among those just heard.
        sentences = [case["said"][0] for case in cases("claims") if case["claims"] and len(case["said"]) == 1]
        sentences = [each for each in sentences if each not in busy.SHOP_TALK[: busy.LINES // 10]][:CHECKS]
        checked = contest.run([["check", sentence] for sentence in sentences])
        yield from _beside(f"A warm check, p95 of {len(sentences)}", list(map(_p95, checked)), "s", 0.5)


def audit(trees: Sequence[Path]) -> Iterator[Figure]:
    """The whole command, by the clock on the wall."""
    account = BeeAccount(lambda: MORNING + timedelta(days=DAYS))
    facts = [id for seed in range(DAYS) for id in busy.live(account, seed, MORNING + timedelta(days=seed))]
    wall, cpu, two = [[] for _ in trees], [[] for _ in trees], ",".join(map(str, CORES[-2:]))
    with tempfile.TemporaryDirectory() as home:
        Path(home, "export.json").write_text(export(account))
        command = ["taskset", "-c", two, "env", f"EARWITNESS_HOME={home}", sys.executable, "-m", "cli"]
        for tree in trees:
            subprocess.run([*command, "models"], check=True, **_inside(tree))
        for n, tree in [*enumerate(trees)] * AUDITS:
            began, used = time.perf_counter(), _childrens_seconds()
            done = subprocess.run(
                [*command, "audit", f"{home}/export.json", "--json"], stderr=subprocess.PIPE, **_inside(tree)
            )
            wall[n].append(time.perf_counter() - began)
            cpu[n].append(_childrens_seconds() - used)
            assert done.returncode == 0 and len(json.loads(done.stdout)["receipts"]) == len(facts), done.stderr
    yield from _beside(f"`audit` of {len(facts)} facts, CPU time", list(map(min, cpu)), "CPU s")
    yield from _beside(f"`audit` of {len(facts)} facts on two cores", best := list(map(min, wall)), "s")
    yield from (Figure("  times as fast as the other", other / best[0], "times", at_least=1.5) for other in best[1:])


def _beside(name: str, values: Sequence[float], unit: str, at_most: float | None = None) -> Iterator[Figure]:
    yield Figure(name, values[0], unit, at_most)
    yield from (Figure("  the other version", value, unit) for value in values[1:])


def _p95(seconds: Sequence[float]) -> float:
    return statistics.quantiles(seconds, n=20, method="inclusive")[-1]


def _childrens_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
