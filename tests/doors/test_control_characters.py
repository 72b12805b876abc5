"""Whatever Bee or the wearer writes, a terminal and a spreadsheet take it as text."""

import csv
import io
import re

import pytest

from tests.consent.doors import through_commands
from tests.world import ME, WEARER_TOKEN

NASTY = "\x1b[2J\x07\x9b\u202e\x08"


def test_no_command_prints_a_control_character(world, registry, earwitness):
    world.follow(registry)
    name = f"Pri{NASTY}ya"
    said = [(name, f"I collect stamps {NASTY}."), (ME, f"Checkout retries three times {NASTY}.")]
    world.hear(f"Robin collects stamps {NASTY}", *said, summary=f"Stamps {NASTY}")
    world.settle()
    world.agent.get("conversations/101")
    printed = list(through_commands(world, earwitness, WEARER_TOKEN))
    assert {command for command, text in printed if "[2J" in text} >= {"command trail", "command receipts"}
    assert not [command for command, text in printed if set(text) & set(NASTY) - set("[2J")]


@pytest.mark.parametrize("label", ["=1+1", "\x1b=cmd", " @SUM(A1)", "\t-2+a", "Ann;=1+1", "Ann\r\n+b"])
def test_no_cell_starts_a_formula(world, label):
    world.talk((label, "Good morning."))
    world.settle()
    world.agent.get("conversations/101")
    [_, cut] = csv.DictReader(io.StringIO(world.http("GET", "/api/audit.csv")[1]))
    assert cut["voice"].isprintable() and cut["voice"].endswith(label[-2:])
    assert not re.search(r"(^|;)\s*[-=+@]", cut["voice"])
