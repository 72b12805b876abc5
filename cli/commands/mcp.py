"""MCP over standard input and output, and registering it with a client."""

from typing import Annotated

import typer

from cli import agents, terminal
from cli.client import connect
from cli.laptop import settings
from cli.mcp_clients import Client, Configuration, entry
from cli.options import Demo, Registry, examples
from domain.errors import Problem

app = typer.Typer()

Which = Annotated[
    Client, typer.Argument(metavar="CLIENT", help="claude-code, codex, cursor, or claude (the desktop app).")
]


@app.callback(
    invoke_without_command=True,
    epilog=examples(
        "earwitness mcp connect claude-code", "EARWITNESS_TOKEN=ew_agent_... earwitness mcp", "earwitness mcp --demo"
    ),
)
def mcp(context: typer.Context, demo: Demo = False, registry: Registry = None) -> None:
    """Serve MCP over standard input and output. It always gives the downstream view."""
    if context.invoked_subcommand is None:
        from cli.stdio import serve_stdio  # the SDK takes a second to import

        serve_stdio(demo, registry)
    elif demo or registry:
        raise typer.BadParameter("Those options are for serving. `connect` takes --registry after the client's name.")


@app.command("connect", epilog=examples("earwitness mcp connect claude-code", "earwitness mcp connect codex"))
def connect_client(client: Which, registry: Registry = None) -> None:
    """Make a token for a client, and add Earwitness to its servers. Run again, it replaces both."""
    configuration, env = Configuration(client), settings(registry)
    with connect(registry=registry, drift=True) as api:
        token = agents.renew(api, _token_name(client))["token"]
        try:
            configuration.add(entry(env, token))
        except Problem:
            agents.revoke(api, _token_name(client))
            raise
    terminal.say(f"Added to {configuration.file}. Restart {client} to use it.")
    if env.bee_token and not env.url:
        terminal.warn("BEE_TOKEN is not passed on to the client. `earwitness connect` stores it, if you have yet to.")


@app.command("disconnect", epilog=examples("earwitness mcp disconnect claude-code"))
def disconnect_client(client: Which) -> None:
    """Revoke a client's token, and take Earwitness off its servers."""
    with connect() as api:
        revoked = agents.revoke(api, _token_name(client))
    terminal.say("Its token is revoked." if revoked else "It had no token here.")
    configuration = Configuration(client)
    terminal.say(f"{'Removed from' if configuration.remove() else 'It was not in'} {configuration.file}.")


def _token_name(client: Client) -> str:
    return f"{client}-mcp"
