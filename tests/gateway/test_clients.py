"""Registering with MCP clients, under a home of the test's own, and the doctor's look at Bee's command line."""

import json
import tomllib

import pytest

from cli.commands.doctor import _raw_token
from cli.mcp_clients import Client, Configuration
from lambdas.environment import Laptop

THEIRS = {
    False: '{"theme": "dark", "mcpServers": {"other": {"command": "other"}}}',
    True: '# Mine.\ntheme = "dark"\n\n[mcp_servers.other]\ncommand = "other"\n',
}


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path):
    for name in ("HOME", "USERPROFILE", "APPDATA", "XDG_CONFIG_HOME", "CLAUDE_CONFIG_DIR", "CODEX_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    assert all(Configuration(client).file.is_relative_to(tmp_path.resolve()) for client in Client)


@pytest.mark.parametrize("client", Client)
def test_connect_adds_one_server_and_disconnect_takes_it_and_its_token_away(earwitness, client):
    file, toml = Configuration(client).file, client is Client.CODEX
    load, servers = (tomllib.loads, "mcp_servers") if toml else (json.loads, "mcpServers")

    def connect():
        assert earwitness("mcp", "connect", client).code == 0
        return load(file.read_text())[servers]["earwitness"]["env"]

    first = connect()
    file.write_text(THEIRS[toml])
    second = connect()
    assert file.stat().st_mode & 0o077 == 0 and second["EARWITNESS_TOKEN"].startswith("ew_agent_")
    assert [earwitness("receipts", **each).code for each in (first, second)] == [1, 0]
    assert earwitness("mcp", "disconnect", client).code == 0 and earwitness("receipts", **second).code == 1
    assert load(file.read_text()) == load(THEIRS[toml]) and file.read_text().startswith("# Mine." if toml else "{")


@pytest.mark.parametrize("damaged", ["{oops", "[]", '{"mcpServers": 1}'])
def test_settings_that_cannot_be_read_are_left_alone_and_no_token_is_made(earwitness, tmp_path, damaged):
    (file := tmp_path / ".claude.json").write_text(damaged)
    assert "left alone" in earwitness("mcp", "connect", "claude-code").err and file.read_text() == damaged
    assert json.loads(earwitness("token", "list", "--json").out)["tokens"] == []


def test_the_doctor_warns_of_a_raw_token(tmp_path):
    env = Laptop(BEE_CONFIG_DIR=tmp_path, home=tmp_path)
    assert _raw_token(env)["state"] == "ok"
    (tmp_path / "token-prod").write_text("bee-secret")
    check = _raw_token(env)
    assert check["state"] == "warning" and f"bee login --proxy {tmp_path}/proxy.sock" in check["remedy"]
    assert "bee-secret" not in str(check)
