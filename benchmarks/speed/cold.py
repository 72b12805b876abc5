"""Each function's first invocation in a new process, with boto3's clients made as on AWS, but on SQLite."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator

from benchmarks.speed import Figure
from fixtures import sample_account
from fixtures.bee import SimulatedBee

FUNCTIONS = ("reconcile", "worker", "sweep", "listen", "api", "mcp")  # each leaves work for those after it


def cold() -> Iterator[Figure]:
    with SimulatedBee("sample") as bee, tempfile.TemporaryDirectory() as home:
        sample_account.fill(bee, bee.clock())
        bee.ping_seconds = 0.2
        environment = os.environ | {"BEE_API_URL": bee.url, "BEE_TOKEN": "sample", "EARWITNESS_HOME": home}
        for name in FUNCTIONS:
            command = [sys.executable, "-m", "benchmarks.speed.first_call", name]
            found = json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)
            yield Figure(f"Cold start and first call, {name}", found["seconds"], "s")
            yield Figure(f"Peak memory, {name}", found["megabytes"], "MB")
            if name in ("reconcile", "sweep", "listen"):
                yield Figure(f"Model runtimes loaded, {name}", found["runtimes"], at_most=0)
