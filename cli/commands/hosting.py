"""Running the engine on this machine."""

import logging
import signal
from contextlib import suppress
from typing import Annotated
from urllib.parse import urlsplit

import typer

from cli import terminal
from cli.host import Host
from cli.laptop import is_agent, settings, wearer_token, wearers_host
from cli.options import NoBrowser, Registry, examples
from cli.remembered import PORT, recall, remember
from cli.scheduler import running
from cli.server import serving
from cli.serving_here import serving_lock
from cli.signing_in import open_page
from cli.watching import keep_copy, registry_path
from domain.errors import BadInput, Forbidden, Unavailable
from lambdas.bootstrap import mend_models
from lambdas.environment import Laptop
from lambdas.handlers import reconcile, sweep
from lambdas.services.core.account import Account
from lambdas.services.core.jobs import Due
from lambdas.services.core.ports import IN_A_ROW, ClockWrong, NotConnected, TokenRejected
from lambdas.services.drift.records import Beliefs

app = typer.Typer()

ON_PORT = "On 127.0.0.1. 0 takes any free port."
Port = Annotated[int, typer.Option(min=0, max=65535, help=ON_PORT)]
MOST_LISTED = 10


@app.command(epilog=examples("earwitness demo", "earwitness demo --port 9000 --no-browser"))
def demo(port: Port = PORT, no_browser: NoBrowser = False) -> None:
    """Serve the sample account. It needs no login, and stores nothing."""
    from cli.sample import sample_host

    with sample_host() as host, serving(host, port) as page:
        reconcile.handler({"thorough": True}, host.context())  # so that the page knows how many facts are to come
        terminal.say("This is the sample account. Everyone and everything in it is invented.")
        with _until_stopped():
            open_page(page, host.engine.wearer_token(), no_browser)
            terminal.warn("The page fills in as the account is read. Ctrl-C stops it.")
            with terminal.progress("Reading the sample account") as progress:
                _report(host.once(progress))
            with running(host):
                host.stop.wait()


@app.command(epilog=examples("earwitness serve", "earwitness serve --registry registry.yaml --no-browser"))
def serve(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help=f"{ON_PORT} The default is the last one, or {PORT}.")
    ] = None,
    no_browser: NoBrowser = False,
    registry: Registry = None,
    no_registry: Annotated[
        bool, typer.Option("--no-registry", help="Forget the registry, and turn drift off.")
    ] = False,
    unattended: Annotated[
        bool, typer.Option("--unattended", help="For a service: print no sign-in link, and outlast a rejected token.")
    ] = False,
) -> None:
    """Follow your own Bee account, and serve the page, the API and MCP. The registry and the port are remembered."""
    env = settings(registry)
    if is_agent(env):
        raise Forbidden("Only the wearer may serve, because that prints their sign-in link.")
    if no_registry:
        if env.registry:
            raise BadInput("--no-registry cannot go with --registry or EARWITNESS_REGISTRY.")
        remember(env, recall(env).but(registry=None))
    host = _host(env, named=registry is not None)
    if host.engine.registry_problem:
        terminal.warn(host.engine.registry_problem)
    try:
        host.engine.verify_account()
    except Unavailable as problem:
        if host.engine.records.get(Account) is None or (isinstance(problem, TokenRejected) and not unattended):
            raise
        later = "" if isinstance(problem, NotConnected) else " It is tried again each minute."
        terminal.warn(f"{problem}{later} What is stored is served meanwhile.")
    wearer_token(env)
    with serving(host, recall(env).port if port is None else port) as page:
        remember(env, recall(env).but(port=(port := urlsplit(page).port or PORT)))
        with serving_lock(env, port):
            _stay_up(host, page, no_browser, unattended)


@app.command(epilog=examples("earwitness once", "earwitness once --registry registry.yaml"))
def once(registry: Registry = None) -> None:
    """Make one pass over Bee, then run every waiting job. Exits 1 if any is left."""
    _work(_host(settings(registry), named=registry is not None))


@app.command("sweep", epilog=examples("earwitness sweep"))
def sweep_now(registry: Registry = None) -> None:
    """Do the daily sweep now: retention, facts without a receipt, and beliefs that production has left behind."""
    host = _host(settings(registry), named=registry is not None)
    sweep.handler({}, host.context())
    _work(host)


@app.command(epilog=examples("earwitness models"))
def models() -> None:
    """Download and assemble the local models, if they are missing or damaged, and print their folder."""
    print(mend_models())


def _host(env: Laptop, *, named: bool) -> Host:
    """It remembers a registry that loads. Only one that was `named` just now, and never loaded, stops it."""
    host, path = wearers_host(env), registry_path(env)
    if problem := host.engine.registry_problem:
        if named and host.engine.registry is None:
            raise BadInput(problem)
    elif path:
        remember(env, recall(env).but(registry=path))
        keep_copy(env, path)
    return host


def _work(host: Host) -> None:
    with terminal.progress("Working") as progress:
        left = host.once(progress)
    engine = host.engine
    if problem := engine.account().clock.problem(engine.machine_clock()):  # a pause makes no pass that would say so
        raise ClockWrong(problem)
    if left and engine.back_off.tripped:
        stopped = f"Stopped after {IN_A_ROW} failures in a row. {engine.back_off.problem}"
        raise Unavailable(f"{stopped}\n{_left(left)}")
    _report(left)
    if engine.registry_problem and engine.registry is None:
        raise BadInput(f"{engine.registry_problem} All other work was done.")
    if engine.registry_problem:
        terminal.warn(engine.registry_problem)
    if engine.settings().paused:
        terminal.say("Paused, so nothing was read. `earwitness resume` goes on.")
    elif engine.registry is None and any(engine.records.all(Beliefs)):
        terminal.say("Bee has been read. No claim was checked, because drift is off: --registry names a registry.")
    else:
        terminal.say("Up to date.")


def _until_stopped() -> suppress:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    return suppress(KeyboardInterrupt)


def _stay_up(host: Host, page: str, no_browser: bool, unattended: bool = False) -> None:
    with _until_stopped(), running(host):
        if unattended:  # its output goes to a log, where the token must not
            terminal.warn(f"Serving {page}")
        else:
            open_page(page, host.engine.wearer_token(), no_browser)
            terminal.warn("Ctrl-C stops it.")
        host.stop.wait()


def _report(left: list[Due]) -> None:
    if left:
        causes = [f"  {due.job.kind} {due.job.id}: {due.problem or 'It is still waiting.'}" for due in left]
        raise Unavailable("\n".join([_left(left), *causes[:MOST_LISTED]]))


def _left(left: list[Due]) -> str:
    return f"{terminal.count(len(left), 'job')} left. Nothing is lost: the next run tries again."
