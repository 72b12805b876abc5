"""Backing up, and restoring."""

from pathlib import Path
from typing import Annotated

import typer

from cli.options import Stack, Yes, examples

app = typer.Typer()


@app.command(epilog=examples("earwitness backup earwitness.backup", "earwitness backup aws.backup --stack Earwitness"))
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write it. Only you can read it.")],
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")] = False,
    stack: Stack = None,
) -> None:
    """Write the ledger, settings, receipts, cards and audit trail to a file. It holds no token."""
    from cli.backing_up import back_up

    back_up(file, overwrite, stack)


@app.command(
    epilog=examples(
        "earwitness restore earwitness.backup",
        "earwitness restore earwitness.backup --stack Earwitness --yes",
        "earwitness restore",
    )
)
def restore(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="FILE", help="Without one, a damaged database is rebuilt from its ledger."),
    ] = None,
    yes: Yes = False,
    afresh: Annotated[
        bool, typer.Option("--afresh", help="Replace a damaged database with an empty one. Every refusal is forgotten.")
    ] = False,
    stack: Stack = None,
) -> None:
    """Add a backup to what is stored. A refusal, an erasure or any other restriction made since then stays."""
    from cli.backing_up import restore

    restore(file, yes, afresh, stack)
