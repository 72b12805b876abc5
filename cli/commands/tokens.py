"""Agent tokens."""

from typing import Annotated

import typer

from cli import agents, terminal
from cli.client import connect
from cli.options import Allow, Json, examples
from domain.errors import NotFound

app = typer.Typer(no_args_is_help=True, help="Tokens for agents, which get the downstream view and can decide nothing.")

NO_SUCH_TOKEN = "There is no such token. `earwitness token list` shows them."

Name = Annotated[str, typer.Argument(metavar="NAME", help="The audit trail names the agent by it.")]


@app.command(epilog=examples("EARWITNESS_TOKEN=$(earwitness token create my-agent) earwitness receipts"))
def create(name: Name, allow: Allow = None) -> None:
    """Print a new agent token, and nothing else. It is shown this once."""
    with connect() as api:
        print(api.post("tokens", name=name, scopes=agents.scopes_in(allow or ""))["token"])


@app.command("list", epilog=examples("earwitness token list"))
def list_tokens(json: Json = False) -> None:
    """List the agent tokens."""
    with connect() as api:
        found, timezone = api.get("tokens"), api.get("status")["timezone"]
    if json:
        terminal.say_json(found)
        return
    for token in found["tokens"]:
        allowed = f", allowed {', '.join(token['scopes'])}" if token["scopes"] else ""
        terminal.say((token["name"], "bold"), f"  made {terminal.when(token['created_at'], timezone)}{allowed}")
    if not found["tokens"]:
        terminal.say("There are no agent tokens.")


@app.command(
    "allow", epilog=examples("earwitness token allow bee-cli todos,calendar", "earwitness token allow bee-cli none")
)
def allow_scopes(name: Name, scopes: Annotated[str, typer.Argument(metavar="SCOPES")]) -> None:
    """Set a token's scopes, from todos, calendar, places and photos. They hold from the next call."""
    with connect() as api:
        if (token := agents.named(api, name)) is None:
            raise NotFound(NO_SUCH_TOKEN)
        allowed = api.post(f"tokens/{token['id']}/scopes", scopes=agents.scopes_in(scopes))["scopes"]
    terminal.say(f"Its scopes: {', '.join(allowed) or 'none'}.")


@app.command(epilog=examples("earwitness token revoke my-agent"))
def revoke(name: Name) -> None:
    """Revoke an agent token. It fails from the next call."""
    with connect() as api:
        if not agents.revoke(api, name):
            raise NotFound(NO_SUCH_TOKEN)
    terminal.say("Revoked.")
