"""Checking and drafting a drift registry."""

from pathlib import Path
from typing import Annotated

import typer

from cli import terminal
from cli.laptop import settings
from cli.options import Json, Registry, examples
from cli.show.drift import show_reading
from cli.watching import registry_path
from domain.drift.settle import disagreement, with_units
from domain.errors import BadInput
from lambdas.bootstrap import draft_registry, laptop_engine, registry_notices
from lambdas.services.drift.beliefs import title

app = typer.Typer(no_args_is_help=True, help="The registry says where each system's true values are kept.")


@app.command(epilog=examples("earwitness registry check registry.yaml"))
def check(
    file: Annotated[Path | None, typer.Argument(help="The registry, if not EARWITNESS_REGISTRY.")] = None,
    registry: Registry = None,
    json: Json = False,
) -> None:
    """Validate a registry, and read every source in it from this machine. Exits 1 if one cannot be read."""
    engine = laptop_engine(settings(registry_path(settings(file or registry))), stored=False)
    if engine.registry is None or engine.sources is None:
        raise BadInput("Name a registry, or set EARWITNESS_REGISTRY. `earwitness registry draft` writes a first one.")
    for notice in registry_notices(engine.registry):
        terminal.warn(notice)
    rows, failed = [], False
    for topic in engine.registry.topics():
        prop = engine.registry.property(topic)
        readings = with_units(prop, engine.sources.read(prop, topic)) if prop.supported else []
        failed |= any(reading.problem for reading in readings)
        differ = disagreement(prop, readings)
        evidence = [reading.model_dump(mode="json") for reading in readings]
        rows.append({**topic.model_dump(), "evidence": evidence, "differ": bool(differ)})
        if not json:
            terminal.say((title(prop, topic), "bold"), ("  The sources differ." if differ else "", "yellow"))
            for reading in readings:
                show_reading(reading.model_dump())
    if json:
        terminal.say_json({"properties": rows})
    raise typer.Exit(failed)


@app.command(
    epilog=examples(
        "earwitness registry draft . > registry.yaml",
        "earwitness registry draft k8s/ terraform/ config/worker.json > registry.yaml",
        "earwitness registry draft --application checkout --environment production > registry.yaml",
    )
)
def draft(
    config: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[PATH]...",
            help="Files or folders: Kubernetes, Helm, Compose, Terraform, CloudFormation, SAM, or plain configuration.",
        ),
    ] = None,
    application: Annotated[str | None, typer.Option(help="An AppConfig application, in place of files.")] = None,
    environment: Annotated[str | None, typer.Option(help="Its environment.")] = None,
    region: Annotated[str | None, typer.Option(help="Its region.")] = None,
    role_arn: Annotated[str | None, typer.Option(help="A role to assume, in another account.")] = None,
) -> None:
    """Print a registry, to be saved in the current folder."""
    text = draft_registry(
        *config or (),
        application=application,
        environment=environment,
        region=region,
        role_arn=role_arn,
        notify=terminal.warn,
    )
    typer.echo(text.encode(), nl=False)  # a registry is UTF-8, whatever the terminal's encoding
