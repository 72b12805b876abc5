"""A command starts quickly because of what it does not import."""

import pkgutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import typer

import cli.commands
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
