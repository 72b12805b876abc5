"""Connecting a Bee account, checking on it, pausing, and leaving."""

import sys
from dataclasses import replace
from typing import Annotated, Any

import typer

from cli import terminal
from cli.bee_login import find_token
from cli.client import connect, remote
from cli.laptop import is_agent, settings, wearers_host
from cli.options import Json, NoBrowser, Stack, examples
from cli.signing_in import open_page
from domain.errors import BadInput, Forbidden
from lambdas.bootstrap import bee_client, laptop_vault, stack_vault
from lambdas.environment import Laptop
from lambdas.services.core.ports import Vault

app = typer.Typer()


@app.command("connect", epilog=examples("earwitness connect", "earwitness connect --stack Earwitness --github"))
def connect_account(
    stack: Stack = None,
    sentry: Annotated[bool, typer.Option("--sentry", help="Also store SENTRY_AUTH_TOKEN, or ask for it.")] = False,
    github: Annotated[bool, typer.Option("--github", help="Also store GITHUB_TOKEN, or ask for it.")] = False,
    no_browser: NoBrowser = False,
) -> None:
    """Connect your Bee account, with BEE_TOKEN or the token that `bee login` stored."""
    env = settings()
    if is_agent(env):
        raise Forbidden("Only the wearer may connect an account.")
    vault, page = stack_vault(stack) if stack else (laptop_vault(env), None)
    token = find_token(env)
    asked = {"sentry": (sentry, env.sentry_token), "github": (github, env.github_token)}
    others = {name: _secret(name, given) for name, (wanted, given) in asked.items() if wanted}
    if page:
        wearer = bee_client(env, lambda: token).me()
        _store(vault, bee=token, **others)
        terminal.say(f"Connected as {wearer.full_name}. The stack begins within three minutes.")
        terminal.warn("Whoever administers that AWS account can read these tokens.")
        api = remote(page, vault.get("wearer"))
        if api.get("status")["paused"]:
            api.post("settings", paused=False)
        open_page(page, vault.get("wearer"), no_browser)
        return
    engine = replace(wearers_host(env).engine, unverified_bee=bee_client(env, lambda: token))
    wearer = engine.verify_account()
    _store(vault, bee=token, **others)
    with connect() as api:
        api.post("settings", paused=False)
    terminal.say(f"Connected as {wearer.full_name}. `earwitness serve` follows the account and opens the page.")


@app.command(epilog=examples("earwitness disconnect", "earwitness disconnect --stack Earwitness --keep-facts"))
def disconnect(
    delete_facts: Annotated[
        bool | None, typer.Option("--delete-facts/--keep-facts", help="The corrections that Earwitness wrote to Bee.")
    ] = None,
    stack: Stack = None,
) -> None:
    """Close our reminders, offer to delete our facts, and remove the Bee token. What is stored stays until a purge."""
    env = settings()
    if env.url and not stack:
        raise BadInput("Name the stack with --stack: its token is removed with your AWS credentials.")
    if is_agent(env):
        raise Forbidden("Only the wearer may disconnect the account.")
    if delete_facts is None:
        delete_facts = sys.stdin.isatty() and typer.confirm("Delete the facts that Earwitness wrote to Bee?", err=True)
    vault, page = stack_vault(stack) if stack else (laptop_vault(env), None)
    if page:
        done = remote(page, vault.get("wearer")).post("disconnect", delete_facts=delete_facts)
    else:
        with connect() as api:
            done = api.post("disconnect", delete_facts=delete_facts)
    vault.put("bee", None)
    _say_disconnected(done, env)


@app.command(epilog=examples("earwitness pause"))
def pause() -> None:
    """Stop reading and ringing."""
    with connect() as api:
        api.post("settings", paused=True)
    terminal.say("Paused. Bee goes on recording, and `earwitness resume` catches up on that.")


@app.command(epilog=examples("earwitness resume"))
def resume() -> None:
    """Go on after a pause."""
    with connect() as api:
        api.post("settings", paused=False)
    terminal.say("Resumed.")


@app.command("settings", epilog=examples("earwitness settings", "earwitness settings --retention-days 90"))
def change_settings(
    retention_days: Annotated[int | None, typer.Option(help="Anything older is erased.")] = None,
    reminders_per_day: int | None = None,
    quiet_from: Annotated[str | None, typer.Option(metavar="HH:MM")] = None,
    quiet_until: Annotated[str | None, typer.Option(metavar="HH:MM", help="The same time twice means none.")] = None,
    ring_unlabelled: Annotated[
        bool | None, typer.Option(help="Ring where only the speaker's label is missing.")
    ] = None,
    mcp_floor: Annotated[bool | None, typer.Option(help="Turn away MCP clients older than 2025-11-25.")] = None,
    keep_word: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="Is no person's name, so is not scrubbed. Repeatable.")
    ] = None,
    drop_word: Annotated[list[str] | None, typer.Option(metavar="WORD", help="Take it off that list.")] = None,
    json: Json = False,
) -> None:
    """Print the settings, after changing those that are given."""
    given = {
        "retention_days": retention_days,
        "reminders_per_day": reminders_per_day,
        "quiet_from": quiet_from and quiet_from.zfill(5),
        "quiet_until": quiet_until and quiet_until.zfill(5),
        "ring_unlabelled": ring_unlabelled,
        "mcp_floor": mcp_floor,
    }
    changes: dict[str, object] = {name: value for name, value in given.items() if value is not None}
    with connect() as api:
        if keep_word or drop_word:
            words = dict.fromkeys([*api.get("settings")["settings"]["keep_words"], *(keep_word or ())])
            changes["keep_words"] = [word for word in words if word.lower() not in map(str.lower, drop_word or ())]
        found = api.post("settings", **changes) if changes else api.get("settings")
    if json:
        terminal.say_json(found)
        return
    for name, value in (found["settings"] | found["storage"]).items():
        terminal.say(
            (f"{name.replace('_', ' ').capitalize():<28}", "bold"),
            ", ".join(value) if isinstance(value, list) else str(value),
        )


def _secret(name: str, given: Any) -> str:
    return str(given.get_secret_value() if given else typer.prompt(f"Your {name} token", hide_input=True, err=True))


def _store(vault: Vault, **tokens: str) -> None:
    for name, token in tokens.items():
        vault.put(name, token.strip())


def _say_disconnected(done: dict[str, int], env: Laptop) -> None:
    closed, deleted = (
        terminal.count(done["reminders_closed"], "reminder"),
        terminal.count(done["facts_deleted"], "fact"),
    )
    terminal.say(f"Disconnected: {closed} closed, {deleted} of ours deleted, and the Bee token removed.")
    terminal.say("Receipts and the ledger stay. `earwitness purge` erases the receipts.")
    if env.bee_token:
        terminal.warn("BEE_TOKEN is still set in your environment.")
