"""The `earwitness` command."""

import os
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from cli import terminal
from cli.commands import (
    account,
    audit,
    backup,
    check,
    consent,
    conversations,
    doctor,
    drift,
    hosting,
    mcp,
    opening,
    privacy,
    proxy,
    receipts,
    registry,
    review,
    service,
    tokens,
)
from cli.options import examples
from lambdas.services.core.errors import plainly

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"max_content_width": 120, "help_option_names": ["-h", "--help"]},
    epilog=examples("earwitness demo", "earwitness connect && earwitness serve", 'earwitness why "lawyer"'),
)
for commands in (hosting, account, doctor, review, receipts, drift, check, conversations, privacy, audit, proxy):
    app.add_typer(commands.app)
app.add_typer(opening.app)
app.add_typer(backup.app)
app.add_typer(service.app, name="service")
app.add_typer(consent.app, name="consent")
app.add_typer(mcp.app, name="mcp")
app.add_typer(tokens.app, name="token")
app.add_typer(registry.app, name="registry")


def _print_version(asked: bool) -> None:
    if asked:
        print(version("earwitness"))
        raise typer.Exit


@app.callback()
def earwitness(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Receipts, consent and drift for a Bee account."""


def main(args: list[str] | None = None) -> None:
    args = sys.argv[1:] if args is None else args
    try:
        app(args, prog_name="earwitness")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
        sys.exit(1)
    except Exception as error:
        terminal.warn(str(plainly(error)))
        sys.exit(2 if args[:1] == ["check"] else 1)  # from `check`, 1 means drifted
