"""A command starts quickly because of what it does not import."""

import os
import pkgutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

import typer

import cli.commands
from cli.client import remote
from cli.commands import COMMANDS

LISTING = """
import atexit, sys
before = set(sys.modules)
atexit.register(lambda: print(*set(sys.modules) - before, file=sys.stderr))
from cli.main import main
main()
"""


def imported_by(*args):
    ran = subprocess.run([sys.executable, "-c", LISTING, *args], cwd=Path(__file__).parents[2], capture_output=True)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout.decode(), set(ran.stderr.decode().split())


def test_help_lists_every_command_and_imports_none():
    out, modules = imported_by("--help")
    assert all(f"\n  {name} " in out for name in COMMANDS)
    assert not [module for module in modules if module.startswith("cli.commands.")]
    assert not {module.partition(".")[0] for module in modules} & {"lambdas", "domain", "pydantic", "httpx", "rich"}


def test_a_command_imports_no_other():
    out, modules = imported_by("token", "--help")
    assert "revoke" in out
    assert [module for module in modules if module.startswith("cli.commands.")] == ["cli.commands.tokens"]


def test_every_command_that_is_written_is_listed():
    for module in pkgutil.iter_modules(cli.commands.__path__):
        group = typer.main.get_group(import_module(f"cli.commands.{module.name}").app)
        listed = {name for name, (home, _) in COMMANDS.items() if home == module.name}
        assert len(listed) == 1 if group.help else listed == set(group.commands), module.name


def test_the_demo_gives_its_link_before_any_fact_is_examined_and_then_examines_all(earwitness, monkeypatch):
    seen = []

    def follow(page, token, no_browser):
        seen.append(api := remote(page, token))
        seen.append(api.get("review/progress"))

    def stop(host):
        seen.append(seen[0].get("review/progress"))
        raise KeyboardInterrupt

    monkeypatch.setattr("cli.commands.hosting.open_page", follow)
    monkeypatch.setattr("cli.commands.hosting.running", stop)
    with patch.dict(os.environ), patch("signal.signal"):
        assert earwitness("demo", "--port", "0").code == 0
    _, at_the_link, at_the_end = seen
    assert at_the_link["examined"] == 0 < at_the_link["facts"] == at_the_end["examined"]
