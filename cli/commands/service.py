"""Running `serve` at login."""

import typer

from cli.options import examples

app = typer.Typer(help="Run `serve` whenever you log in, through launchd or systemd.", no_args_is_help=True)


@app.command(epilog=examples("earwitness service install"))
def install() -> None:
    """Start it now and at each login, with the registry and the port that `serve` remembers. Again, it restarts it."""
    from cli import at_login

    at_login.install()


@app.command(epilog=examples("earwitness service status"))
def status() -> None:
    """Say whether it is installed, running and answering, and where its log is. Exits 1 unless it is all three."""
    from cli import at_login

    raise typer.Exit(not at_login.status())


@app.command(epilog=examples("earwitness service uninstall"))
def uninstall() -> None:
    """Stop it, and remove it. Your data stays."""
    from cli import at_login

    at_login.uninstall()
