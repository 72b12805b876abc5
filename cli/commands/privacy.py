"""Scrubbing, the audit trail, and erasing."""

import io
import sys
from typing import Annotated

import typer

from cli import terminal
from cli.client import Api, connect
from cli.commands.conversations import route
from cli.laptop import settings
from cli.options import As, Conversation, Demo, Json, View, Yes, examples
from cli.show.consent import show_change, show_row
from domain.consent.gate import NOT_ENGLISH
from domain.errors import BadInput
from domain.inert import inert
from lambdas.bootstrap import laptop_engine, laptop_store
from lambdas.services.consent.scrubbing import scrub_lines

app = typer.Typer()


@app.command(epilog=examples('echo "Ask Tomas on 020 7946 0958" | earwitness scrub'))
def scrub(
    wearer: Annotated[str | None, typer.Option(metavar="NAME", help="A name that stays.")] = None,
) -> None:
    """Copy standard input to standard output, line for line, with personal data replaced. Needs no account."""
    env, unread = settings(), 0
    engine = laptop_engine(env, stored=laptop_store(env).was_used())
    lines = (line.removesuffix("\n") for line in io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig"))
    try:
        for line in scrub_lines(engine, lines, [wearer] if wearer else []):
            unread += line is None
            text = NOT_ENGLISH if line is None else line
            sys.stdout.buffer.write(f"{inert(text) if sys.stdout.isatty() else text}\n".encode())
    except UnicodeDecodeError:
        raise BadInput("Standard input is not UTF-8 text. Save it as UTF-8.") from None
    if unread:
        terminal.warn(f"Withheld {terminal.count(unread, 'line')} not in English: only English can be scrubbed.")


@app.command(epilog=examples("earwitness trail", "earwitness trail --csv > trail.csv"))
def trail(
    csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    json: Json = False,
    demo: Demo = False,
    view: As = View.WEARER,
) -> None:
    """Print the audit trail: who read what, and what was removed from it."""
    with connect(demo=demo, as_agent=view is View.AGENT) as api:
        if csv:
            _export_csv(api)
            return
        rows = [row for page in api.pages("audit", limit=5000) for row in page["rows"]]
        timezone = api.get("status")["timezone"]
    if json:
        terminal.say_json({"rows": rows})
        return
    for row in rows:
        show_row(row, timezone)
    if not rows:
        terminal.say("Nothing has been released to an agent or a model.")


@app.command(epilog=examples("earwitness erase 107"))
def erase(id: Conversation, yes: Yes = False, json: Json = False) -> None:
    """Erase one conversation's traces from Earwitness. Bee keeps its own copy."""
    if not yes:
        typer.confirm("Erase its quotes, claims and counts for good?", abort=True, err=True)
    with connect() as api:
        show_change(api.post(f"{route(id)}/erase"), "The conversation's traces are erased.", json)


@app.command(epilog=examples("earwitness purge"))
def purge(yes: Yes = False, json: Json = False) -> None:
    """Erase everything but the consent ledger, your settings and your tokens. Bee keeps its own copy."""
    asked = 'This erases every receipt, card and audit row for good. Type "purge" to go on'
    word = "purge" if yes else typer.prompt(asked, err=True)
    with connect() as api:
        show_change(api.post("purge", confirm=word), "Purged. Only what Bee hears from now on is read.", json)


def _export_csv(api: Api) -> None:
    page = api.request("GET", "api/audit.csv")
    sys.stdout.buffer.write(page.content)
    while cursor := page.headers.get("X-Next-Cursor"):
        page = api.request("GET", "api/audit.csv", params={"cursor": cursor})
        sys.stdout.buffer.write(page.content.partition(b"\r\n")[2])
