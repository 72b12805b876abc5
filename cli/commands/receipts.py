"""Reading receipts, and deciding on facts."""

from enum import StrEnum
from typing import Annotated, Any

import typer

from cli import terminal
from cli.client import connect
from cli.options import As, Demo, FactId, Json, View, examples
from cli.show.receipts import show_receipt
from domain.errors import Problem
from domain.receipts.findings import Verdict

app = typer.Typer()

FactIds = Annotated[list[int], typer.Argument(metavar="ID...", help="The facts' ids, as in their receipts.", min=0)]


class Decision(StrEnum):
    WAITING = "waiting"
    FORGOTTEN = "forgotten"
    KEPT = "kept"


@app.command(epilog=examples("earwitness receipts --demo", "earwitness receipts --verdict likely-tv --json"))
def receipts(
    verdict: Annotated[Verdict | None, typer.Option(help="Only these.")] = None,
    decision: Annotated[Decision | None, typer.Option(help="Only these.")] = None,
    json: Json = False,
    demo: Demo = False,
    view: As = View.WEARER,
) -> None:
    """List Bee's facts, newest first, each with the line behind it."""
    with connect(demo=demo, as_agent=view is View.AGENT) as api:
        pages = api.pages("receipts", verdict=verdict, decision=decision, limit=100)
        found = [receipt for page in pages for receipt in page["receipts"]]
    empty = (
        "No receipt matches."
        if verdict or decision
        else "There are no receipts. `earwitness once` looks for new facts."
    )
    _print(found, json, empty)


@app.command(epilog=examples('earwitness why "why does Bee think I\'m a lawyer?" --demo'))
def why(
    text: Annotated[list[str], typer.Argument(metavar="TEXT", help="What you remember of the fact or its line.")],
    json: Json = False,
    demo: Demo = False,
    view: As = View.WEARER,
) -> None:
    """Find out why Bee believes something."""
    with connect(demo=demo, as_agent=view is View.AGENT) as api:
        found = api.post("why", text=" ".join(text))["receipts"]
    _print(found, json, "No receipt matches those words.", full=True)


@app.command(epilog=examples("earwitness report --demo", "earwitness report --md > review.md"))
def report(
    md: Annotated[bool, typer.Option("--md", help="Print Markdown.")] = False,
    json: Json = False,
    demo: Demo = False,
    view: As = View.WEARER,
) -> None:
    """Review each questionable fact, and how many there were before and are now."""
    with connect(demo=demo, as_agent=view is View.AGENT) as api:
        review = api.get("report")
    if json:
        terminal.say_json(review)
    elif md:
        print(review["markdown"], end="")
    else:
        totals = (
            "{questionable_before} questionable before, {questionable_now} now: {forgotten} forgotten, {kept} kept."
        )
        terminal.say((f"{terminal.count(review['facts'], 'fact')}, {totals.format(**review)}", "bold"))
        for receipt in review["receipts"]:
            terminal.say()
            show_receipt(receipt)


@app.command(epilog=examples("earwitness forget 14", "earwitness forget 14 15 21"))
def forget(id: FactIds, json: Json = False, demo: Demo = False) -> None:
    """Delete facts in Bee. `undo` brings them back."""
    _decide(id, "forget", json, demo)


@app.command(epilog=examples("earwitness keep 14", "earwitness keep 14 15 21"))
def keep(id: FactIds, json: Json = False, demo: Demo = False) -> None:
    """Confirm facts in Bee."""
    _decide(id, "keep", json, demo)


@app.command(epilog=examples('earwitness edit 14 "Robin\'s sister is vegan"'))
def edit(
    id: FactId,
    text: Annotated[list[str], typer.Argument(metavar="TEXT", help="The fact as it should read.")],
    json: Json = False,
    demo: Demo = False,
) -> None:
    """Reword a fact in Bee, and confirm it. Its tags stay, and `undo` brings the old wording back."""
    _decide([id], "edit", json, demo, text=" ".join(" ".join(text).split()))


@app.command(epilog=examples("earwitness undo 14", "earwitness undo 14 15 21"))
def undo(id: FactIds, json: Json = False, demo: Demo = False) -> None:
    """Take decisions back. A forgotten fact returns under a new id, as it was."""
    _decide(id, "undo", json, demo)


def _decide(ids: list[int], verb: str, json: bool, demo: bool, **body: object) -> None:
    """One fact's failure does not stop the others. With --json, each receipt is one line."""
    failed = False
    with connect(demo=demo) as api:
        for id in dict.fromkeys(ids):
            try:
                (terminal.say_json if json else show_receipt)(api.post(f"receipts/{id}/{verb}", **body))
            except Problem as problem:
                if len(ids) == 1:
                    raise
                terminal.warn(f"Fact {id}: {problem}")
                failed = True
    if failed:
        raise typer.Exit(1)


def _print(found: list[Any], json: bool, empty: str, full: bool = False) -> None:
    if json:
        terminal.say_json({"receipts": found})
        return
    found = [receipt for receipt in found if not receipt["restored_as"]]  # the restored fact stands for it
    for receipt in found:
        show_receipt(receipt, full)
        terminal.say()
    if not found:
        terminal.say(empty)
