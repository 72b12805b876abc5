"""Installing, asking after and removing the service that runs `serve` at login."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from cli import terminal
from cli.laptop import is_agent, settings, wearers_host
from cli.mcp_clients import CARRIED
from cli.remembered import recall, remember
from cli.serving_here import is_serving
from cli.units import Manager, manager
from domain.errors import BadInput, Forbidden, Unavailable
from lambdas.bootstrap import laptop_vault
from lambdas.environment import Laptop
from lambdas.private_file import write_privately
from lambdas.services.core.account import Account
from lambdas.services.core.engine import deadline

STOPPING_SECONDS = 30

# A service starts with few of the user's settings. None of these is a secret.
NEEDED = (
    "PATH",
    "AWS_PROFILE",
    "AWS_REGION",
    "AWS_DEFAULT_REGION",
    "HTTPS_PROXY",
    "NO_PROXY",
    "https_proxy",
    "no_proxy",
)
PLACES = ("BEE_CA_FILE", "SSL_CERT_FILE", "AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE", "XDG_CACHE_HOME", "HF_HOME")


def install() -> None:
    env, service = _wearers()
    engine = wearers_host(env).engine
    if engine.records.get(Account) is None or (env.bee_token and not laptop_vault(env).get("bee")):
        raise BadInput("Run `earwitness connect` first. The service uses the token that it stores, never BEE_TOKEN.")
    if env.registry and engine.registry_problem:
        raise BadInput(engine.registry_problem)
    # Without -P, a folder named `cli` where the service starts would be run in our place.
    text = service.text([sys.executable, "-P", "-m", "cli", "serve", "--unattended"], _environment(env))
    if env.registry:
        remember(env, recall(env).but(registry=env.registry.expanduser().absolute()))
    _stop(service)
    if is_serving(env):
        raise BadInput(
            f"`earwitness serve` is running at {recall(env).page}. Stop it first: the service needs its port."
        )
    try:
        service.file.parent.mkdir(parents=True, exist_ok=True)
        write_privately(service.file, text)
    except OSError as error:
        raise BadInput(f"{service.file} cannot be written: {error.strerror}.") from None
    try:
        for command in service.start:
            _must_run(command)
    except Unavailable:
        service.file.unlink()
        raise
    terminal.say(f"Installed {service.file}. Earwitness is starting, and will start whenever you log in.")
    terminal.say(
        f"It serves {recall(env).page} with {recall(env).registry or 'no registry'}. `earwitness open` signs you in."
    )
    for name, given in (("sentry", env.sentry_token), ("github", env.github_token)):
        if given and not laptop_vault(env).get(name):
            terminal.warn(f"The service does not get your {name} token. `earwitness connect --{name}` stores it.")


def status() -> bool:
    """Whether all is well."""
    env, service = _wearers()
    if not service.file.exists():
        terminal.say("The service is not installed. `earwitness service install` installs it.")
        return False
    running = service.running in map(str.strip, _run(service.report).stdout.splitlines())
    answering, page = running and is_serving(env), recall(env).page
    if answering:
        terminal.say(f"The service is running, and serves {page}")
    elif running:
        terminal.say(f"The service is running, but does not answer at {page} yet. `earwitness doctor` may say why.")
    else:
        terminal.say("The service is installed, but is not running. Its log or `earwitness doctor` says why.")
    terminal.say(f"File: {service.file}")
    terminal.say(f"Log:  {service.log}")
    return answering


def uninstall() -> None:
    env, service = _wearers()
    if not service.file.exists():
        terminal.say("The service is not installed.")
        return
    _stop(service)
    service.file.unlink()
    terminal.say(f"The service is stopped and removed. Your data stays in {env.folder}.")


def _wearers() -> tuple[Laptop, Manager]:
    if is_agent(env := settings()):
        raise Forbidden("Only the wearer may manage the service.")
    return env, manager(env.folder.absolute())


def _environment(env: Laptop) -> dict[str, str]:
    given = {name: value for name in (*CARRIED, *NEEDED) if (value := os.environ.get(name))}
    given |= {name: str(Path(value).expanduser().absolute()) for name in PLACES if (value := os.environ.get(name))}
    given |= {"EARWITNESS_HOME": str(env.folder.absolute())}
    for name, value in given.items():
        if not value.isprintable():
            raise BadInput(f"{name} holds a character that a service's file cannot, such as a line break.")
        if name.upper().endswith(("_URL", "_PROXY")) and "@" in value:
            raise BadInput(f"{name} holds a login, and no secret is written into a service's file. Unset it first.")
    return given


def _stop(service: Manager) -> None:
    def lingers() -> bool:
        return service.is_loaded is not None and _run(service.is_loaded).returncode == 0

    if service.file.exists() and (service.is_loaded is None or lingers()):
        _must_run(service.stop)
        has_time = deadline(STOPPING_SECONDS)
        while lingers() and has_time():
            time.sleep(0.2)


def _run(command: Sequence[str]) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(command, capture_output=True, text=True, errors="replace", stdin=subprocess.DEVNULL)
    except FileNotFoundError:
        raise Unavailable(
            f"This system has no `{command[0]}`. Have `earwitness serve --unattended` started when you log in."
        ) from None


def _must_run(command: Sequence[str]) -> None:
    if (ran := _run(command)).returncode:
        raise Unavailable(f"`{' '.join(command)}` failed: {ran.stderr.strip() or f'it exited with {ran.returncode}'}")
