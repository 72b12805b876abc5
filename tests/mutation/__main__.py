"""Break each guard in a copy of the tree, and require a red test. Arguments pick guards by part of their name."""

import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.answers import FOLDER
from tests.mutation.guards import ROOT, guards

COPIED = ("domain", "lambdas", "cli", "fixtures", "benchmarks", "training", "scripts", "tests")
ENVIRONMENT = {**os.environ, "MODEL_ANSWERS": str(FOLDER)}
TEST_FAILED = 1  # any other exit code means that the tests did not run


def run(tests, guard=None):
    with tempfile.TemporaryDirectory() as folder:
        for name in COPIED:
            shutil.copytree(ROOT / name, Path(folder, name))
        shutil.copy(ROOT / "pyproject.toml", folder)
        if guard:
            file = Path(folder, guard.file)
            file.write_text(file.read_text().replace(guard.code, guard.broken))
        command = [sys.executable, "-m", "pytest", "-xq", "--tb=no", "-rfE", *tests]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True, env=ENVIRONMENT)


def caught(guard):
    done = run([guard.tests], guard)
    red = next((line.split()[1] for line in done.stdout.splitlines() if line.startswith("FAILED")), None)
    print(f"{'caught  ' if red else 'SURVIVED'} {guard.name}: {red or guard.tests}", flush=True)
    return red is not None and done.returncode == TEST_FAILED


chosen = [guard for guard in guards() if any(part in guard.name for part in sys.argv[1:] or [""])]
if (unbroken := run(sorted({guard.tests for guard in chosen}))).returncode:
    sys.exit(f"The tests fail with nothing broken:\n{unbroken.stdout}")
with ThreadPoolExecutor(2) as pool:
    results = list(pool.map(caught, chosen))
print(f"{sum(results)} of {len(results)} broken guards were caught.")
sys.exit(not all(results))
