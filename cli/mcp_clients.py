"""Where each MCP client keeps its servers, and changing our one entry there while leaving the rest as it is."""

import json
import os
import sys
from collections.abc import MutableMapping
from enum import StrEnum
from pathlib import Path
from typing import Any

import tomlkit
from platformdirs import user_config_path

from domain.errors import BadInput
from lambdas.environment import Laptop
from lambdas.private_file import write_privately

SERVER = "earwitness"
# A client starts its servers with few of the user's settings. None of these is a secret.
CARRIED = ("EARWITNESS_BEDROCK_MODEL", "EARWITNESS_GITHUB_URL", "EARWITNESS_SENTRY_URL", "BEE_API_URL")


class Client(StrEnum):
    CLAUDE_CODE = "claude-code"
    CODEX = "codex"
    CURSOR = "cursor"
    CLAUDE = "claude"


class Configuration:
    """Read when it is made, so that a file that we cannot edit is found before a token is."""

    def __init__(self, client: Client) -> None:
        self.file, self._toml = _file(client).resolve(), client is Client.CODEX
        try:
            text = self.file.read_text(encoding="utf-8-sig") if self.file.exists() else ""
            self._document: Any = tomlkit.parse(text) if self._toml else json.loads(text.strip() or "{}")
            blank = tomlkit.table(is_super_table=True) if self._toml else {}
            self._servers = self._document.setdefault("mcp_servers" if self._toml else "mcpServers", blank)
            if not isinstance(self._servers, MutableMapping):
                raise ValueError
        except (OSError, ValueError, AttributeError):
            raise BadInput(f"{self.file} cannot be read as {client}'s settings, so it was left alone.") from None

    def add(self, entry: dict[str, Any]) -> None:
        self._servers[SERVER] = entry
        self._write()

    def remove(self) -> bool:
        """Whether it was there."""
        if there := SERVER in self._servers:
            del self._servers[SERVER]
            self._write()
        return there

    def _write(self) -> None:
        text = tomlkit.dumps(self._document) if self._toml else json.dumps(self._document, indent=2) + "\n"
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            write_privately(self.file, text.encode())  # it holds a token
        except OSError as error:
            raise BadInput(f"{self.file} cannot be written to: {error.strerror}.") from None


def entry(env: Laptop, token: str) -> dict[str, Any]:
    if env.url:
        given = {"EARWITNESS_URL": env.url.partition("#")[0]}  # a whole sign-in link holds the wearer's token
    else:
        files = {"EARWITNESS_HOME": env.folder, "EARWITNESS_REGISTRY": env.registry, "BEE_CA_FILE": env.bee_ca_file}
        given = {name: str(file.expanduser().absolute()) for name, file in files.items() if file}
        given |= {name: value for name in CARRIED if (value := os.environ.get(name))}
    # Without -P, a folder named `cli` in the client's project would be run in our place.
    return {"command": sys.executable, "args": ["-P", "-m", "cli", "mcp"], "env": {"EARWITNESS_TOKEN": token, **given}}


def _file(client: Client) -> Path:
    def folder(variable: str, usual: Path) -> Path:
        return Path(os.environ.get(variable) or usual).expanduser()

    match client:
        case Client.CLAUDE_CODE:
            return folder("CLAUDE_CONFIG_DIR", Path.home()) / ".claude.json"
        case Client.CODEX:
            return folder("CODEX_HOME", Path.home() / ".codex") / "config.toml"
        case Client.CURSOR:
            return Path.home() / ".cursor" / "mcp.json"
        case Client.CLAUDE:
            return user_config_path("Claude", appauthor=False, roaming=True) / "claude_desktop_config.json"
