"""The command on a laptop host, with a simulated Bee on a real socket."""

import json
from datetime import UTC, datetime, timedelta

import pytest
import typer

from cli.main import app
from fixtures.bee import SimulatedBee
from tests.world import BEE_TOKEN, ME, UNKNOWN


@pytest.fixture
def bee(monkeypatch, tmp_path):
    with SimulatedBee(BEE_TOKEN) as bee:
        monkeypatch.setenv("BEE_API_URL", bee.url)
        monkeypatch.setenv("BEE_TOKEN", BEE_TOKEN)
        earlier = datetime.now(UTC) - timedelta(minutes=20)
        bee.converse([(UNKNOWN, "I keep bees \x1b[2J[bold]here."), (ME, "Checkout retries three times.")], earlier)
        bee.learn("Robin keeps bees")
        yield bee


def test_a_new_user_connects_reads_decides_and_leaves(earwitness, bee, monkeypatch, tmp_path):
    monkeypatch.delenv("BEE_TOKEN")
    monkeypatch.delenv("BEE_CONFIG_DIR")
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    assert "run `bee login`" in earwitness("connect").err
    (tmp_path / ".bee").mkdir()
    (tmp_path / ".bee" / "token-prod").write_text(f"{BEE_TOKEN}\r\n")
    assert earwitness("connect").out.startswith("Connected as Robin Okafor.")
    assert earwitness("once") == (0, "Up to date.\n", "")
    shown = earwitness("why", "bees").out
    assert "[unattributed]" in shown and "[bold]here" in shown and "\x1b" not in shown
    assert json.loads(earwitness("forget", 1, "--json").out)["decision"] == "forgotten" and not bee.facts
    assert json.loads(earwitness("undo", 1, "--json").out)["decision"] is None and not bee.facts[2]["confirmed"]
    assert earwitness("disconnect", "--keep-facts").code == 0
    assert not list((tmp_path / "home").glob("bee-token"))
    assert len(json.loads(earwitness("receipts", "--json").out)["receipts"]) == 2


def test_a_roster_shows_its_stretch_and_lifts_the_refusal(earwitness, bee):
    refused = earwitness("summarize", 101)
    assert refused.code == 3 and "REFUSAL_AMBIGUOUS_ATTRIBUTION" in refused.out
    assert "2 lines" in earwitness("consent", "roster", 101, "me", "Priya").err
    assert "REFUSAL_UNCONSENTED_PARTICIPANTS" in earwitness("summarize", 101).out
    assert earwitness("consent", "set", "Priya", "consented", "--until", "2999-01-01").code == 0
    assert earwitness("summarize", 101).code == 0


def test_an_agent_token_forces_the_downstream_view_and_can_change_nothing(earwitness, bee):
    earwitness("once")
    made = earwitness("token", "create", "helper")
    assert len(made.out.split()) == 1
    agent = {"EARWITNESS_TOKEN": made.out.strip()}
    assert "bees" not in earwitness("receipts", "--as", "wearer", **agent).out
    for command in ("forget 1", "keep 1", "purge -y", "token create x", "consent set Ana consented", "once", "serve"):
        ran = earwitness(*command.split(), **agent)
        assert ran.code == 1 and "Only the wearer may" in ran.err, command
    assert list(bee.facts) == [1]


@pytest.mark.parametrize(
    ("sentence", "code", "verdicts"),
    [
        ("checkout retries once", 0, ["supported"]),
        ("checkout retries three times", 1, ["drifted"]),
        ("lovely weather", 2, []),
    ],
)
def test_check_exits_by_its_verdict_and_needs_no_account(earwitness, registry, sentence, code, verdicts):
    ran = earwitness("check", sentence, "--json", "--registry", registry)
    assert (ran.code, [claim["verdict"] for claim in json.loads(ran.out)["claims"]]) == (code, verdicts)


def test_check_exits_2_when_it_cannot_tell(earwitness, registry):
    registry.with_name("live.json").unlink()
    assert earwitness("check", "checkout retries once", "--registry", registry).code == 2
    registry.write_text("systems: [")
    ran = earwitness("check", "checkout retries once", "--registry", registry)
    assert ran.code == 2 and "registry.yaml, line 2" in ran.err


@pytest.mark.parametrize(
    ("environment", "cause"),
    [
        ({"BEE_TOKEN": "wrong"}, "Bee rejected the token (401)"),
        ({"BEE_API_URL": "http://127.0.0.1:9"}, "Bee cannot be reached at 127.0.0.1:9"),
        ({"EARWITNESS_REGISTRY": "missing.yaml"}, "missing.yaml"),
    ],
)
def test_bad_settings_get_one_plain_message(earwitness, bee, environment, cause):
    ran = earwitness("once", **environment)
    assert (ran.code, ran.out, ran.err.count("\n")) == (1, "", 1) and cause in ran.err


def test_once_exits_1_while_a_job_is_left_and_the_next_run_does_it(earwitness, bee):
    bee.fail(400, "/v1/facts/1")
    ran = earwitness("once")
    assert ran.code == 1 and "fact 1: Bee answered 400" in ran.err
    bee.faults.clear()
    assert earwitness("once").code == 0 and "Robin keeps bees" in earwitness("receipts").out


def test_the_doctor_tries_each_capability_and_gives_a_remedy(earwitness, bee, registry):
    bee.fail(400, "/neural")
    ran = earwitness("doctor", "--json", "--registry", registry)
    checks = {check["capability"]: check for check in json.loads(ran.out)["checks"]}
    assert ran.code == 1 and len(checks) == 12
    assert {name for name, check in checks.items() if check["state"] != "ok"} == {"Neural search", "Bedrock"}
    assert checks["Neural search"]["remedy"] and checks["Speaker labels"]["detail"].startswith("50%")


def test_scrub_works_line_for_line_with_no_account(earwitness, tmp_path):
    ran = earwitness("scrub", stdin="\ufeffMail ana@example.com\r\n\r\nCafé at version 4.13".encode())
    assert ran == (0, "Mail [EMAIL]\n\nCafé at version 4.13\n", "") and not (tmp_path / "home").exists()
    assert earwitness("scrub", stdin=b"Caf\xe9").err == "Standard input is not UTF-8 text. Save it as UTF-8.\n"


def test_every_command_has_help_with_an_example(earwitness):
    for name, command in typer.main.get_command(app).commands.items():
        for words in [[name, inner] for inner in getattr(command, "commands", [])] or [[name]]:
            assert f"earwitness {' '.join(words)}" in earwitness(*words, "--help").out.partition("Examples:")[2]


def test_a_bad_registry_stops_drift_but_never_a_refusal(earwitness, bee):
    refused = earwitness("consent", "set", "Dana", "declined", EARWITNESS_REGISTRY="missing.yaml")
    assert refused.code == 0 and "goes on without the registry" in refused.err
    assert earwitness("drift", EARWITNESS_REGISTRY="missing.yaml").code == 1


def test_a_mistyped_count_is_no_empty_result(earwitness, bee):
    mistyped = earwitness("heard", "qestion")
    assert mistyped.code == 1 and "question" in mistyped.err


@pytest.mark.parametrize("command", ["once", "sweep"])
def test_a_wrong_clock_and_a_failing_bee_are_named(earwitness, bee, monkeypatch, command):
    monkeypatch.setattr("lambdas.adapters.bee.connection._worth_retrying", lambda error: False)
    earwitness("once")
    with monkeypatch.context() as patch:
        patch.setattr("lambdas.bootstrap.now", lambda: datetime.now(UTC) + timedelta(days=730))
        ran = earwitness(command)
    assert (ran.code, ran.out) == (1, "") and "clock is 730 days ahead of Bee's" in ran.err
    assert "keep bees" in earwitness("why", "bees").out
    for n in range(6):
        bee.learn(f"Robin owns {n} tubas")
    bee.fail(429, "/v1/facts/")
    ran = earwitness(command)
    assert ran.code == 1 and "Stopped after 3 failures in a row. Bee answered 429" in ran.err
    assert "Nothing is lost" in ran.err
