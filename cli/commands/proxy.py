"""Standing in for Bee, for Bee's own command line, MCP server and Skill."""

import shlex
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer

from cli import agents, terminal
from cli.client import Api, connect, in_process, remote
from cli.laptop import is_agent, laptop_host, settings
from cli.options import Allow, Demo, Registry, examples
from domain.errors import BadInput, Forbidden
from domain.speech.fingerprints import fingerprint
from lambdas.bootstrap import laptop_vault
from lambdas.environment import Laptop
from lambdas.services.core.access import token_id

app = typer.Typer()

Socket = Annotated[Path | None, typer.Option(metavar="PATH", help="By default, proxy.sock in the data folder.")]
Port = Annotated[int | None, typer.Option(min=0, max=65535, help="On 127.0.0.1, where any local user can reach it.")]
Name = Annotated[str, typer.Option(help="Of the token that it makes, unless EARWITNESS_TOKEN is an agent's.")]


@app.command(
    epilog=examples("earwitness proxy", "earwitness proxy --allow todos,calendar", "earwitness proxy --port 8791")
)
def proxy(
    socket: Socket = None,
    port: Port = None,
    allow: Allow = None,
    name: Name = "bee-cli",
    demo: Demo = False,
    registry: Registry = None,
) -> None:
    """Serve Bee's API through the consent gate, for `bee login --proxy`."""
    from cli.proxy import proxying, usual_address

    if socket and port is not None:
        raise BadInput("Give --socket or --port, not both.")
    env, scopes = settings(registry), None if allow is None else agents.scopes_in(allow)
    where = port if port is not None else socket.expanduser().absolute() if socket else usual_address(env)
    with _sample(name, scopes) if demo else _agent(env, name, scopes) as api:
        api.request("GET", "v1/me")
        with proxying(api, where) as address:
            print(f"bee login --proxy {shlex.quote(address)}", flush=True)
            terminal.warn("Run that once, and Bee's command line reads through Earwitness. Ctrl-C stops this.")
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            with suppress(KeyboardInterrupt):
                threading.Event().wait()


@contextmanager
def _agent(env: Laptop, name: str, scopes: list[str] | None) -> Iterator[Api]:
    if env.token and is_agent(env):
        if scopes is not None:
            raise Forbidden("Only the wearer may set a token's scopes.")
        token = env.token.get_secret_value()
    else:
        token = own_token(env, name, scopes)
    yield remote(env.url, token) if env.url else in_process(laptop_host(env), token)


def own_token(env: Laptop, name: str, scopes: list[str] | None) -> str:
    """Kept in the data folder, so that it and its scopes outlive a restart."""
    vault, kept_as = laptop_vault(env), f"proxy-{fingerprint(env.url, name)}"
    with connect() as api:
        secret, token = vault.get(kept_as), agents.named(api, name)
        if secret is None or token is None or token["id"] != token_id(secret):
            token = agents.renew(api, name)
            vault.put(kept_as, secret := str(token["token"]))
        if scopes is not None:
            api.post(f"tokens/{token['id']}/scopes", scopes=scopes)
    return secret


@contextmanager
def _sample(name: str, scopes: list[str] | None) -> Iterator[Api]:
    from cli.sample import sample_host

    with sample_host() as host:
        with terminal.progress("Reading the sample account") as progress:
            host.once(progress)
        wearer = in_process(host, host.engine.wearer_token())
        yield in_process(host, wearer.post("tokens", name=name, scopes=scopes or [])["token"])
