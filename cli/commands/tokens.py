"""Agent tokens."""

from typing import Annotated

import typer

from cli import terminal
from cli.client import connect
from cli.options import Json, examples
from domain.errors import NotFound

app = typer.Typer(no_args_is_help=True, help="Tokens for agents, which get the downstream view and can change nothing.")

Name = Annotated[str, typer.Argument(metavar="NAME", help="The audit trail names the agent by it.")]


@app.command(epilog=examples("EARWITNESS_TOKEN=$(earwitness token create my-agent) earwitness receipts"))
def create(name: Name) -> None:
    """Print a new agent token, and nothing else. It is shown this once."""
    with connect() as api:
        print(api.post("tokens", name=name)["token"])


@app.command("list", epilog=examples("earwitness token list"))
def list_tokens(json: Json = False) -> None:
    """List the agent tokens."""
    with connect() as api:
        found, timezone = api.get("tokens"), api.get("status")["timezone"]
    if json:
        terminal.say_json(found)
        return
    for token in found["tokens"]:
        terminal.say((token["name"], "bold"), f"  made {terminal.when(token['created_at'], timezone)}")
    if not found["tokens"]:
        terminal.say("There are no agent tokens.")


@app.command(epilog=examples("earwitness token revoke my-agent"))
def revoke(name: Name) -> None:
    """Revoke an agent token. It fails from the next call."""
    with connect() as api:
        id = next((token["id"] for token in api.get("tokens")["tokens"] if name in (token["name"], token["id"])), None)
        if id is None:
            raise NotFound("There is no such token. `earwitness token list` shows them.")
        api.request("DELETE", f"api/tokens/{id}")
    terminal.say("Revoked.")
