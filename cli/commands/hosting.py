"""Running the engine on this machine."""

import logging
import signal
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from cli import terminal
from cli.host import Host
from cli.laptop import is_agent, settings, wearer_token, wearers_host
from cli.options import NoBrowser, Registry, examples
from cli.scheduler import running
from cli.server import PORT, serving
from domain.errors import Forbidden, Unavailable
from lambdas.bootstrap import assemble_models
from lambdas.handlers import sweep
from lambdas.services.core.account import Account
from lambdas.services.core.jobs import Due
from lambdas.services.core.ports import NotConnected, TokenRejected

app = typer.Typer()

Port = Annotated[int, typer.Option(min=0, max=65535, help="On 127.0.0.1. 0 takes any free port.")]
MOST_LISTED = 10


@app.command(epilog=examples("earwitness demo", "earwitness demo --port 9000 --no-browser"))
def demo(port: Port = PORT, no_browser: NoBrowser = False) -> None:
    """Serve the sample account. It needs no login, and stores nothing."""
    from cli.sample import sample_host

    with sample_host() as host, serving(host, port) as page:
        with terminal.progress("Reading the sample account") as progress:
            _report(host.once(progress))
        terminal.say("This is the sample account. Everyone and everything in it is invented.")
        _stay_up(host, page, no_browser)


@app.command(epilog=examples("earwitness serve", "earwitness serve --registry registry.yaml --no-browser"))
def serve(port: Port = PORT, no_browser: NoBrowser = False, registry: Registry = None) -> None:
    """Follow your own Bee account, and serve the page, the API and MCP."""
    env = settings(registry)
    if is_agent(env):
        raise Forbidden("Only the wearer may serve, because that prints their sign-in link.")
    host = wearers_host(env)
    try:
        host.engine.verify_account()
    except Unavailable as problem:
        if isinstance(problem, TokenRejected) or host.engine.records.get(Account) is None:
            raise
        later = "" if isinstance(problem, NotConnected) else " It is tried again each minute."
        terminal.warn(f"{problem}{later} What is stored is served meanwhile.")
    wearer_token(env)
    with serving(host, port) as page:
        _stay_up(host, page, no_browser)


@app.command(epilog=examples("earwitness once", "earwitness once --registry registry.yaml"))
def once(registry: Registry = None) -> None:
    """Make one pass over Bee, then run every waiting job. Exits 1 if any is left."""
    host = wearers_host(settings(registry))
    with terminal.progress("Working") as progress:
        _report(host.once(progress))
    paused = host.engine.settings().paused
    terminal.say("Paused, so nothing was read. `earwitness resume` goes on." if paused else "Up to date.")


@app.command("sweep", epilog=examples("earwitness sweep"))
def sweep_now(registry: Registry = None) -> None:
    """Do the daily sweep now: retention, facts without a receipt, and beliefs that production has left behind."""
    host = wearers_host(settings(registry))
    sweep.handler({}, host.context())
    once(registry)


@app.command(epilog=examples("earwitness models"))
def models() -> None:
    """Download and assemble the local models, if they are missing, and print their folder."""
    print(assemble_models())


def open_page(page: str, token: str | None, no_browser: bool) -> None:
    link = f"{page}#token={token}"  # a browser never sends the fragment, so no server can log it
    print(f"Sign in: {link}", flush=True)
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=(link,)).start()


def _stay_up(host: Host, page: str, no_browser: bool) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), running(host):
        open_page(page, host.engine.wearer_token(), no_browser)
        terminal.warn("Ctrl-C stops it.")
        host.stop.wait()


def _report(left: list[Due]) -> None:
    if left:
        causes = [f"  {due.job.kind} {due.job.id}: {due.problem or 'It is still waiting.'}" for due in left]
        heading = f"{terminal.count(len(left), 'job')} left. Nothing is lost: the next run tries again."
        raise Unavailable("\n".join([heading, *causes[:MOST_LISTED]]))
