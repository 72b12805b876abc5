"""Importing a command's module only when the command is wanted."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from cli.commands import COMMANDS


class _Commands(Mapping[str, Any]):
    def __iter__(self) -> Iterator[str]:
        return iter(COMMANDS)

    def __len__(self) -> int:
        return len(COMMANDS)

    def __getitem__(self, name: str) -> Any:
        """A module's `app` that has help of its own is one command with subcommands, as `consent` is."""
        module, _ = COMMANDS[name]
        app = import_module(f"cli.commands.{module}").app
        app.rich_markup_mode = None
        group = typer.main.get_group(app)
        group.name = name
        return group if group.help else group.commands[name]


class OnDemand(TyperGroup):
    def __init__(self, **options: Any) -> None:
        options["commands"] = _Commands()
        super().__init__(**options)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        listed = [TyperCommand(name, help=summary) for name, (_, summary) in COMMANDS.items()]
        TyperGroup(commands=listed).format_commands(ctx, formatter)
