"""Trying each capability, and what we assume of Bee's writes."""

import shlex
from typing import Annotated, Any

import typer

from cli import terminal
from cli.bee_login import stored_token
from cli.client import Api, connect
from cli.laptop import settings
from cli.options import Demo, Json, Registry, examples
from domain.errors import BadInput
from lambdas.bootstrap import Damaged, laptop_store
from lambdas.environment import Laptop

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
    checks = [] if demo or settings().url else _data_folder(settings())
    if not any(check["state"] == "failed" for check in checks):  # every other row would fail with it
        with connect(demo=demo, registry=registry) as api:
            checks = _try_writes(api) if writes else [*checks, *api.get("doctor")["checks"]]
    if not (demo or writes):
        checks.append(_raw_token(settings()))
    if json:
        terminal.say_json({"checks": checks})
    else:
        _show(checks)
    raise typer.Exit(any(check["state"] == "failed" for check in checks))


def _data_folder(env: Laptop) -> list[dict[str, Any]]:
    store = laptop_store(env)
    try:
        store.examine()
    except Damaged as damage:
        return [{"capability": "Store", "state": "failed", "detail": damage.cause, "remedy": damage.remedy}]
    kept = {"capability": "Store", "state": "warning", "remedy": "Delete it once all is well: no erasure reaches it."}
    return [kept | {"detail": f"{folder} holds a damaged database."} for folder in store.set_aside()]


def _raw_token(env: Laptop) -> dict[str, Any]:
    """This is about the machine that the command runs on, so the host cannot check it."""
    from cli.proxy import usual_address

    check = {"capability": "Bee's command line", "state": "ok", "detail": "It holds no token here.", "remedy": None}
    try:
        if not stored_token(env):
            return check
    except BadInput as problem:
        return check | {"state": "warning", "detail": str(problem)}
    where = usual_address(env)
    address = f"http://127.0.0.1:{where}" if isinstance(where, int) else shlex.quote(str(where))
    stack = " --stack NAME" if env.url else ""
    return check | {
        "state": "warning",
        "detail": "It holds a raw token, with which any agent on this machine can read every word, consent or not.",
        "remedy": f"Run `earwitness connect{stack}` to keep a copy, `bee logout`, `earwitness proxy`, "
        f"and then `bee login --proxy {address}`.",
    }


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
