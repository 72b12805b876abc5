"""The file that has launchd or systemd run `serve` at login, and the commands that each of them takes."""

import os
import plistlib
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from domain.errors import BadInput

RESTART_SECONDS = 30
LABEL, UNIT = "local.earwitness", "earwitness.service"


class Manager(NamedTuple):
    file: Path
    text: Callable[[Sequence[str], Mapping[str, str]], bytes]
    start: Sequence[Sequence[str]]
    is_loaded: Sequence[str] | None  # needed where `stop` fails if it is not, and returns before it is gone
    stop: Sequence[str]
    report: Sequence[str]
    running: str  # the line of that report which says so
    log: str


def manager(folder: Path) -> Manager:
    if sys.platform == "darwin":
        return _launchd(folder / "serve.log")
    if sys.platform == "linux":
        return _systemd()
    raise BadInput(
        "The service needs launchd (macOS) or systemd (Linux). "
        "On this system, have `earwitness serve --unattended` started when you log in."
    )


def _launchd(log: Path) -> Manager:
    file, domain = Path.home() / "Library" / "LaunchAgents" / f"{LABEL}.plist", f"gui/{os.getuid()}"

    def text(command: Sequence[str], environment: Mapping[str, str]) -> bytes:
        return plistlib.dumps(
            {
                "Label": LABEL,
                "ProgramArguments": list(command),
                "EnvironmentVariables": dict(environment),
                "RunAtLoad": True,
                "KeepAlive": True,
                "ThrottleInterval": RESTART_SECONDS,
                "Umask": 0o077,
                "StandardOutPath": str(log),
                "StandardErrorPath": str(log),
            }
        )

    report = ["launchctl", "print", f"{domain}/{LABEL}"]
    return Manager(
        file=file,
        text=text,
        start=[["launchctl", "enable", f"{domain}/{LABEL}"], ["launchctl", "bootstrap", domain, str(file)]],
        is_loaded=report,
        stop=["launchctl", "bootout", f"{domain}/{LABEL}"],
        report=report,
        running="state = running",
        log=str(log),
    )


def _systemd() -> Manager:
    def text(command: Sequence[str], environment: Mapping[str, str]) -> bytes:
        lines = [
            "[Unit]",
            "Description=Earwitness",
            "StartLimitIntervalSec=0",
            "[Service]",
            f"ExecStart=:{' '.join(map(_quoted, command))}",  # the colon keeps `$` as text
            *(f"Environment={_quoted(f'{name}={value}')}" for name, value in environment.items()),
            "Restart=always",
            f"RestartSec={RESTART_SECONDS}",
            "UMask=0077",
            "[Install]",
            "WantedBy=default.target",
        ]
        return "".join(f"{line}\n" for line in lines).encode()

    systemctl, config = ["systemctl", "--user"], Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    return Manager(
        file=config / "systemd" / "user" / UNIT,
        text=text,
        start=[[*systemctl, "daemon-reload"], [*systemctl, "enable", "--now", UNIT]],
        is_loaded=None,
        stop=[*systemctl, "disable", "--now", UNIT],
        report=[*systemctl, "show", "--property=SubState", UNIT],
        running="SubState=running",
        log=f"journalctl --user --unit {UNIT}",
    )


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("%", "%%") + '"'
