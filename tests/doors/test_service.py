"""`service` against stand-ins for systemctl and launchctl, which are all that is on PATH. And `open`."""

import plistlib
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from queue import SimpleQueue
from types import SimpleNamespace

import httpx
import pytest

import cli
from cli.laptop import settings
from cli.remembered import recall, remember
from cli.server import serving
from tests.doors.test_cli import bee  # noqa: F401
from tests.world import BEE_TOKEN, WEARER_TOKEN

ANALYZE = shutil.which("systemd-analyze")
AWKWARD = 'my "data" 100%h $HOME \\n; é'
STAND_IN = """#!/bin/sh
echo "$*" >> "$0.calls"
read -r state < "$0.state"
case "$state $*" in
  broken*) echo "Failed to connect to bus" >&2; exit 1 ;;
  *"enable --now"* | *bootstrap*) echo running > "$0.state" ;;
  *disable* | *bootout*) echo absent > "$0.state" ;;
  absent*print*) exit 1 ;;
  *show*) echo "SubState=$state" ;;
  *print*) printf '\\tstate = %s\\n' "$state" ;;
esac
"""


def from_unit(file):
    """As (command, environment), by the rules of systemd.syntax(7)."""
    lines = [line.partition("=")[::2] for line in file.read_text().splitlines()]
    assert all("%" not in value.replace("%%", "") for _, value in lines)
    words = [(name, shlex.split(value.replace("%%", "%"))) for name, value in lines]
    [[program, *arguments]] = [value for name, value in words if name == "ExecStart"]
    assert program.startswith(":")
    return [program[1:], *arguments], dict(value[0].split("=", 1) for name, value in words if name == "Environment")


def from_plist(file):
    job = plistlib.loads(file.read_bytes())
    assert job["RunAtLoad"] and job["Label"] == file.stem
    return job["ProgramArguments"], job["EnvironmentVariables"]


SYSTEMS = {
    "linux": ("systemctl", ".config/systemd/user/earwitness.service", from_unit),
    "darwin": ("launchctl", "Library/LaunchAgents/local.earwitness.plist", from_plist),
}


@pytest.fixture(params=SYSTEMS)
def system(request, earwitness, bee, monkeypatch, tmp_path):  # noqa: F811
    name, file, read = SYSTEMS[request.param]
    (program := tmp_path / name).write_text(STAND_IN)
    program.chmod(0o700)
    (state := tmp_path / f"{name}.state").write_text("absent\n")
    for variable, value in {"HOME": tmp_path, "PATH": tmp_path, "EARWITNESS_HOME": tmp_path / AWKWARD}.items():
        monkeypatch.setenv(variable, str(value))
    for variable in ("XDG_CONFIG_HOME", "HTTPS_PROXY", "https_proxy"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr("cli.units.sys", SimpleNamespace(platform=request.param))
    assert "earwitness connect" in earwitness("service", "install").err and earwitness("connect").code == 0
    return SimpleNamespace(program=program, state=state, file=tmp_path / file, read=lambda: read(tmp_path / file))


def test_what_is_installed_serves_on_the_remembered_port_and_logs_no_token(earwitness, system, registry, bee):  # noqa: F811
    remember(settings(), recall(settings()).but(port=0))
    earwitness("pause")
    secrets = {"GITHUB_TOKEN": "github-secret", "AWS_SECRET_ACCESS_KEY": "aws-secret"}
    ran = earwitness("service", "install", EARWITNESS_REGISTRY=str(registry), **secrets)
    assert ran.code == 0 and "connect --github" in ran.err and system.state.read_text() == "running\n"
    assert not [word for word in (BEE_TOKEN, "ew_wearer", "-secret") if word in system.file.read_text()]
    assert "does not answer" in earwitness("service", "status").out

    command, environment = system.read()
    assert environment["EARWITNESS_HOME"].endswith(AWKWARD) and environment["BEE_API_URL"] == bee.url
    environment["PYTHONPATH"] = str(Path(cli.__file__).parents[1])
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as serve:
        try:
            log = serve.stdout.readline()
            page, token = earwitness("open", "--no-browser").out.split()[-1].split("#token=")
            signed = {"Authorization": f"Bearer {token}"}
            assert httpx.get(f"{page}api/status", headers=signed, trust_env=False).json()["drift"]
            status = earwitness("service", "status")
            assert status.code == 0 and page in status.out
            system.state.write_text("absent\n")
            assert "Stop it first" in earwitness("service", "install").err
        finally:
            serve.terminate()
        assert log + serve.stdout.read() == f"Serving {page}\n"


def test_installing_again_restarts_it_and_uninstalling_keeps_the_data(earwitness, system):
    assert earwitness("service", "status").code == 1
    assert [earwitness("service", "install").code for _ in range(2)] == [0, 0]
    calls = system.program.with_suffix(".calls").read_text().split()
    assert sum(call in ("disable", "bootout") for call in calls) == 1
    system.state.write_text("failed\n")
    status = earwitness("service", "status")
    assert status.code == 1 and "is not running" in status.out
    assert earwitness("service", "uninstall").code == 0 and system.state.read_text() == "absent\n"
    assert not system.file.exists() and (settings().folder / "earwitness.db").exists()
    assert "not installed" in earwitness("service", "uninstall").out


def test_a_failure_names_its_cause_and_leaves_no_file(earwitness, system):
    def refused(**environment):
        ran = earwitness("service", "install", **environment)
        assert ran.code == 1 and not system.file.exists()
        return ran.err

    assert "holds a login" in refused(HTTPS_PROXY="http://me:pass@127.0.0.1:9")
    assert "line break" in refused(AWS_PROFILE="one\nExecStart=two")
    assert "Only the wearer" in refused(EARWITNESS_TOKEN="ew_agent_x")
    assert "Unset EARWITNESS_URL" in refused(EARWITNESS_URL="http://127.0.0.1:9")
    system.state.write_text("broken\n")
    assert "Failed to connect to bus" in refused()
    system.program.unlink()
    assert f"no `{system.program.name}`" in refused()


@pytest.mark.skipif(ANALYZE is None, reason="systemd is not installed")
@pytest.mark.parametrize("system", ["linux"], indirect=True)
def test_systemd_reads_the_unit_as_it_is_meant(earwitness, system, monkeypatch, tmp_path):
    (python := tmp_path / "my 100%h $HOME python").symlink_to(sys.executable)  # `verify` looks for the program
    monkeypatch.setattr("cli.at_login.sys", SimpleNamespace(executable=str(python)))
    earwitness("service", "install")
    quiet = {"HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)}
    verify = [ANALYZE, "verify", "--user", "--man=no", system.file]
    ran = subprocess.run(verify, env=quiet, capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")
    ran = subprocess.run(verify, env=quiet | {"SYSTEMD_LOG_LEVEL": "debug"}, capture_output=True, text=True)
    assert f"Environment: EARWITNESS_HOME={tmp_path / AWKWARD}\n" in ran.stdout


def test_another_system_is_told_what_to_run(earwitness, monkeypatch):
    monkeypatch.setattr("cli.units.sys", SimpleNamespace(platform="win32"))
    for command in ("install", "status", "uninstall"):
        ran = earwitness("service", command)
        assert ran.code == 1 and "serve --unattended" in ran.err


def test_open_gives_the_browser_a_stacks_link_once_the_token_has_been_tried(earwitness, world, monkeypatch):
    opened = SimpleQueue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    with serving(world.host, 0) as url:
        for token, cause in (("guess", "not valid"), (world.agent_token, "Only the wearer")):
            assert cause in earwitness("open", EARWITNESS_URL=url, EARWITNESS_TOKEN=token).err
        assert earwitness("open", EARWITNESS_URL=url.rstrip("/"), EARWITNESS_TOKEN=WEARER_TOKEN).code == 0
    assert opened.get(timeout=60) == f"{url}#token={WEARER_TOKEN}"
