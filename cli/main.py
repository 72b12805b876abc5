"""The `earwitness` command. It imports little at the top, so that `--help` answers at once."""

import os
import sys
from typing import Annotated

import typer

from cli.loading import OnDemand
from cli.options import examples

app = typer.Typer(
    cls=OnDemand,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"max_content_width": 120, "help_option_names": ["-h", "--help"]},
    epilog=examples("earwitness demo", "earwitness connect && earwitness serve", 'earwitness why "lawyer"'),
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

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
        from cli import terminal
        from lambdas.services.core.errors import plainly

        terminal.warn(str(plainly(error)))
        sys.exit(2 if args[:1] == ["check"] else 1)  # from `check`, 1 means drifted
