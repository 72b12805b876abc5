"""Auditing an export, offline."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from cli import terminal
from cli.host import Host
from cli.laptop import is_agent, own_engine, settings
from cli.options import As, Json, Registry, View, examples
from cli.show.drift import show_claim
from cli.show.receipts import show_receipt
from domain.errors import Problem
from domain.inert import inert
from lambdas.bootstrap import Export, assemble_models, laptop_engine
from lambdas.environment import Laptop
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine
from lambdas.services.workflows.audit import audit, prepare

app = typer.Typer()

NO_WEARER = "it does not say who the wearer is, so no labelled line counts as theirs. Pass --wearer NAME."


@app.command(
    "audit",
    epilog=examples(
        'earwitness audit bee-sync --wearer "Robin Okafor"',
        "earwitness audit changed.json --json --registry registry.yaml",
    ),
)
def audit_exports(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="`bee sync` folders or `bee changed` JSON.")],
    wearer: Annotated[str | None, typer.Option(metavar="NAME", help="Who it is, if the export does not say.")] = None,
    registry: Registry = None,
    json: Json = False,
    view: As = View.WEARER,
) -> None:
    """Give every fact in an export its receipt, and settle its claims. Stores nothing, and never calls Bee."""
    env, failed = settings(registry), False
    caller = Caller().as_agent() if view is View.AGENT or is_agent(env) else Caller()
    drift, own = laptop_engine(env, stored=False), own_engine(env)
    for path in paths:
        try:
            result, problems = _audit(path, wearer, env, caller, drift, own)
        except Problem as problem:
            result, problems = None, [str(problem)]
        for message in problems:
            terminal.warn(message)
        failed |= bool(problems)
        if json and (result or len(paths) > 1):  # one line for each path, whatever became of it
            terminal.say_json(result or {"receipts": [], "conversations": [], "claims": [], "error": problems[0]})
        elif result:
            _show(path, result)
    raise typer.Exit(failed)


def _audit(
    path: Path, wearer: str | None, env: Laptop, caller: Caller, drift: Engine, own: Engine | None
) -> tuple[dict[str, Any], list[str]]:
    export = Export(path, wearer)
    if not export.me().first_name:
        terminal.warn(f"{path}: {NO_WEARER}")
    for gap in export.gaps():
        terminal.warn(f"{path}: {gap}")
    # The pass runs without the registry: it would write corrections, and `audit` lists every claim itself.
    engine = laptop_engine(env.model_copy(update={"registry": None}), bee=export, stored=False)
    prepare(engine, own)
    if export.facts(True, None).items or export.facts(False, None).items:
        assemble_models()  # or each fact would fail for the same cause
    with terminal.progress(f"Reading {inert(path.name)}".replace("[", "(")) as progress:
        left = Host(engine, facts_at_once=min(os.cpu_count() or 1, 4)).once(progress)
    engine = replace(engine, registry=drift.registry, sources=drift.sources)
    problems = [*export.problems, *(f"{path}: {due.job.kind} {due.job.id}: {due.problem}" for due in left)]
    return audit(engine, caller).model_dump(mode="json"), problems


def _show(path: Path, result: dict[str, Any]) -> None:
    nouns = {"receipts": "fact", "conversations": "conversation", "claims": "claim"}
    totals = ", ".join(terminal.count(len(result[key]), noun) for key, noun in nouns.items())
    terminal.say((f"{path}: {totals}", "bold"))
    for receipt in result["receipts"]:
        terminal.say()
        show_receipt(receipt)
    if result["claims"]:
        terminal.say()
    for claim in result["claims"]:
        show_claim(claim)
