"""Drift cards, and what was heard."""

from typing import Annotated
from urllib.parse import quote

import typer

from cli import terminal
from cli.client import connect
from cli.options import As, Demo, Json, Registry, View, examples
from cli.show.drift import show_card
from lambdas.services.drift.check import DRIFT_IS_OFF

app = typer.Typer()

CardId = Annotated[str, typer.Argument(metavar="CARD", help="The card's id, as `drift` prints it.")]


@app.command(epilog=examples("earwitness drift --demo", "earwitness drift --json"))
def drift(json: Json = False, demo: Demo = False, view: As = View.WEARER, registry: Registry = None) -> None:
    """List what was said about a system that production contradicts."""
    with connect(demo=demo, as_agent=view is View.AGENT, registry=registry, drift=True) as api:
        found, timezone = api.get("drift"), api.get("status")["timezone"]
    if json:
        terminal.say_json(found)
        return
    for card in (*found["cards"], *found["unsettled"]):
        show_card(card, timezone)
        terminal.say()
    if not found["enabled"]:
        terminal.say(DRIFT_IS_OFF)
    elif not found["cards"]:
        terminal.say("Nothing that was said is contradicted by production.")


@app.command(epilog=examples("earwitness heard --demo", "earwitness heard hypothesis --days 1"))
def heard(
    outcome: Annotated[str | None, typer.Argument(help="Show the lines behind this count.")] = None,
    days: Annotated[int, typer.Option(min=1, max=366)] = 7,
    json: Json = False,
    demo: Demo = False,
    view: As = View.WEARER,
    registry: Registry = None,
) -> None:
    """Count the lines heard, the claims, the drifts, and what was dropped for which reason."""
    with connect(demo=demo, as_agent=view is View.AGENT, registry=registry, drift=True) as api:
        if outcome:
            lines = [line for page in api.pages("heard/lines", outcome=outcome, days=days) for line in page["lines"]]
            result, rows = {"lines": lines}, ["{conversation_id}  {speaker}: {text}".format(**line) for line in lines]
        else:
            result = api.get("heard", days=days)
            counts = {"all": result["lines"], "claim": result["claims"], "drift": result["drifts"], **result["dropped"]}
            rows = [f"{number:>7,}  {name}" for name, number in counts.items()]
            rows += [] if result.get("enabled", True) else [DRIFT_IS_OFF]
    if json:
        terminal.say_json(result)
    for row in [] if json else rows or [f"There are no such lines in the last {terminal.count(days, 'day')}."]:
        terminal.say(row)


@app.command(epilog=examples("earwitness dismiss c1a2b3c4d5"))
def dismiss(id: CardId, registry: Registry = None) -> None:
    """Dismiss a drift card for good."""
    _act(id, "dismiss", registry)


@app.command(epilog=examples("earwitness recheck c1a2b3c4d5"))
def recheck(id: CardId, registry: Registry = None) -> None:
    """Read a card's sources again now."""
    _act(id, "check", registry)


@app.command(epilog=examples("earwitness correct c1a2b3c4d5"))
def correct(id: CardId, registry: Registry = None) -> None:
    """Write a card's verified value to Bee. For your own claims this happens unasked."""
    _act(id, "correct", registry)


@app.command(epilog=examples("earwitness pull-request c1a2b3c4d5"))
def pull_request(id: CardId, registry: Registry = None) -> None:
    """Open a GitHub pull request with a card's diffs. It holds no speech."""
    _act(id, "pull-request", registry)


def _act(id: str, action: str, registry: Registry) -> None:
    with connect(registry=registry, drift=True) as api:
        show_card(api.post(f"drift/{quote(id, safe='')}/{action}"), api.get("status")["timezone"])
