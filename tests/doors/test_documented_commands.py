"""Each `earwitness` command in the README and the skills runs as it is written, on the sample account."""

import re
import shlex
import sys
from pathlib import Path

import httpx
import pytest
import yaml

from cli.sample import sample_host
from cli.server import serving
from fixtures import sample_account
from fixtures.bee import SimulatedBee
from tests.serving import proxied, signed_in

ROOT = Path(__file__).parents[2]
SKILLS = sorted(ROOT.glob("skills/*/SKILL.md"))


def commands(file):
    """As (arguments, the exit code that a comment promises)."""
    blocks = re.findall(r"```sh\n(.*?)```", file.read_text(), re.DOTALL)
    lines = [line for block in blocks for line in block.splitlines() if line.startswith("earwitness ")]
    lines += re.findall(r"runs `(earwitness [^`]+)`", file.read_text())
    assert lines
    return [(shlex.split(line, comments=True)[1:], int((re.findall(r"exits (\d)", line) or [0])[0])) for line in lines]


@pytest.fixture(scope="module")
def sample():
    with sample_host() as host, serving(host, 0) as url:
        host.once()
        yield host, url


@pytest.fixture
def bee(monkeypatch):
    with SimulatedBee("sample") as bee:
        sample_account.fill(bee, bee.clock())
        monkeypatch.setenv("BEE_API_URL", bee.url)
        monkeypatch.setenv("BEE_TOKEN", "sample")
        yield bee


@pytest.mark.parametrize("skill", SKILLS, ids=lambda file: file.parent.name)
def test_a_skill_runs_with_an_agent_token(skill, sample, earwitness):
    host, url = sample
    header = yaml.safe_load(skill.read_text().split("---")[1])
    assert header["name"] == skill.parent.name and 0 < len(header["description"]) <= 1024
    made = earwitness(
        "token", "create", header["name"], EARWITNESS_URL=url, EARWITNESS_TOKEN=host.engine.wearer_token()
    )
    printed = ""
    for args, code in commands(skill):
        ran = earwitness(*args, EARWITNESS_URL=url, EARWITNESS_TOKEN=made.out.strip())
        assert (ran.code, ran.err) == (code, ""), args
        printed += ran.out
    exchange = skill.read_text().partition("## A worked exchange")[2]
    for quoted in re.findall(r'^> "([^"]+)"|(#/receipts/\d+)', exchange, re.MULTILINE):
        assert "".join(quoted) in printed


def test_the_readmes_commands_run(bee, earwitness):
    for args, code in commands(ROOT / "README.md"):
        if args[0] in ("serve", "demo"):
            with signed_in(sys.executable, "-m", "cli", *args) as http:
                assert http.get("api/status").json()["wearer"] == "Robin Okafor"
        elif args[0] == "proxy":
            with proxied(*args[1:], "--port", "0") as address:
                assert httpx.get(f"{address}/v1/me", trust_env=False).json()["first_name"] == "Robin"
        elif args[0] == "mcp":  # it would change a client's settings. tests/gateway/test_clients.py runs it
            assert earwitness(*args, "--help").code == 0
        else:
            ran = earwitness(*args)
            assert ran.code == code and ran.out, (args, ran.err)
