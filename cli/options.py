"""The options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class View(StrEnum):
    WEARER = "wearer"
    AGENT = "agent"


Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Demo = Annotated[bool, typer.Option("--demo", help="Use the sample account, which is invented.")]
As = Annotated[View, typer.Option("--as", help="Whose view to give. An agent token always gets an agent's.")]
Registry = Annotated[Path | None, typer.Option(metavar="FILE", help="The drift registry, if not the remembered one.")]
FactId = Annotated[int, typer.Argument(metavar="ID", help="The fact's id, as in its receipt.", min=0)]
Conversation = Annotated[str, typer.Argument(metavar="ID", help="A conversation's number, or a voice note's id.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]
Allow = Annotated[
    str | None, typer.Option(metavar="SCOPES", help="Any of todos,calendar,places,photos, for the gateway. Or none.")
]
Stack = Annotated[str | None, typer.Option(metavar="NAME", help="A deployed stack, reached with your AWS credentials.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Only print the sign-in link.")]


def examples(*commands: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  {command}" for command in commands)
