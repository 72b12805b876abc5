"""What programs may rely on, as it is now. `make contract` rewrites the committed copies."""

from pathlib import Path

import typer

from cli.main import app
from lambdas.handlers.api.resolver import openapi
from tests.world import WEARER_TOKEN, World, mcp

HERE = Path(__file__).parent


def mcp_tools():
    return mcp(World(), WEARER_TOKEN, "tools/list")[1]["result"]["tools"]


def commands(command=None, name="earwitness"):
    command = command or typer.main.get_command(app)
    found = {name: " ".join(option for parameter in command.params for option in parameter.opts)}
    for word, inner in getattr(command, "commands", {}).items():
        found |= commands(inner, f"{name} {word}")
    return found


SNAPSHOTS = {HERE / "openapi.json": openapi, HERE / "mcp-tools.json": mcp_tools, HERE / "commands.json": commands}
