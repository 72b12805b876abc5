"""The review in the terminal."""

from contextlib import suppress

import typer

from cli import terminal
from cli.client import connect
from cli.options import Demo, Json, examples
from cli.sitting import Sitting

app = typer.Typer()


@app.command(epilog=examples("earwitness review", "earwitness review --demo"))
def review(json: Json = False, demo: Demo = False) -> None:
    """Go through what waits, by conversation: who was there, and whether each fact is yours.

    With --json it prints the first scenes, and asks nothing.
    """
    with connect(demo=demo) as api:
        if json:
            terminal.say_json(api.get("review"))
            return
        status = api.get("status")
        if not (status["wearer"] or status["last_pass"]):
            terminal.warn("No Bee account has been read yet. Run `earwitness connect`, then `earwitness serve`.")
        with suppress(EOFError):
            Sitting(api).run()
        terminal.say()
        terminal.say(f"{terminal.count(api.get('review/progress')['waiting'], 'fact')} left to review.")
