"""Trying each capability, and what we assume of Bee's writes."""

from typing import Annotated, Any

import typer

from cli import terminal
from cli.client import Api, connect
from cli.options import Demo, Json, Registry, examples

app = typer.Typer()

STYLES = {"ok": "green", "warning": "yellow", "failed": "red", "off": "dim"}
WRITES = "Instead, make, edit, tick and delete a test fact and to-do in Bee. The report holds nothing personal."


@app.command(epilog=examples("earwitness doctor", "earwitness doctor --demo", "earwitness doctor --writes"))
def doctor(
    json: Json = False,
    demo: Demo = False,
    registry: Registry = None,
    writes: Annotated[bool, typer.Option("--writes", help=WRITES)] = False,
) -> None:
    """Try each capability, and give a remedy for each that fails. Exits 1 if one does."""
    with connect(demo=demo, registry=registry) as api:
        checks = _try_writes(api) if writes else api.get("doctor")["checks"]
    if json:
        terminal.say_json({"checks": checks})
    else:
        _show(checks)
    raise typer.Exit(any(check["state"] == "failed" for check in checks))


def _try_writes(api: Api) -> list[dict[str, Any]]:
    answer = api.post("doctor/writes")
    checks = list(answer["checks"])
    try:
        while answer["next_step"] != "cleanup":
            answer = api.post("doctor/writes", step=answer["next_step"])
            checks += answer["checks"]
    finally:
        checks += api.post("doctor/writes", step="cleanup")["checks"]
    return checks


def _show(checks: list[dict[str, Any]]) -> None:
    width = max(len(check["capability"]) for check in checks) + 2
    for check in checks:
        state = (f"{check['state']:<9}", STYLES[check["state"]])
        terminal.say(state, check["capability"].ljust(width), check["detail"])
        if check["remedy"]:
            terminal.say(" " * (9 + width), (check["remedy"], "dim"))
