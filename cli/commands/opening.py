"""Opening the page."""

import typer

from cli.options import NoBrowser, Stack, examples

app = typer.Typer()


@app.command("open", epilog=examples("earwitness open", "earwitness open --stack Earwitness --no-browser"))
def open_signed_in(stack: Stack = None, no_browser: NoBrowser = False) -> None:
    """Open the page, signed in: of the `serve` that is running here, or of a deployed stack."""
    from cli.signing_in import open_page, page_and_token

    open_page(*page_and_token(stack), no_browser)
