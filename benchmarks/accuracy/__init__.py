"""Scoring the command itself, on the frozen test set or on the development split of the training data."""

import json
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from fixtures.bee_account import BeeAccount, Json

FROZEN = Path(__file__).parent.with_name("frozen")
MORNING = datetime(2026, 3, 2, 9, tzinfo=UTC)


class Mark(NamedTuple):
    """Whether one case met a measure. More is always better."""

    measure: str
    met: bool
    case: str


@dataclass(frozen=True)
class Trial:
    command: Sequence[str]
    development: bool

    def run(self, *args: object, stdin: str = "") -> list[str]:
        command = [*self.command, *map(str, args)]
        done = subprocess.run(command, input=stdin, stdout=subprocess.PIPE, text=True, check=True)
        return done.stdout.split("\n")[:-1]

    def audit(self, accounts: Sequence[BeeAccount], *options: object) -> list[Json]:
        with tempfile.TemporaryDirectory() as folder:
            paths = [Path(folder, f"{n}.json") for n in range(len(accounts))]
            for path, account in zip(paths, accounts, strict=True):
                path.write_text(export(account))
            return list(map(json.loads, self.run("audit", *paths, "--json", *options)))


def export(account: BeeAccount) -> str:
    final = [{**each, "transcriptions": each["transcriptions"][-1:]} for each in account.conversations.values()]
    return json.dumps({"me": account.me, "facts": [*account.facts.values()], "conversations": final})
