"""Keeping a host's engine on the registry as it is now, or else on the last one that loaded."""

import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cli import terminal
from cli.remembered import last_good, recall, replace_file
from domain.errors import BadInput
from lambdas.bootstrap import with_registry
from lambdas.environment import Laptop
from lambdas.services.core.engine import Engine


def registry_path(env: Laptop) -> Path | None:
    return env.registry.expanduser().absolute() if env.registry else recall(env).registry


class RegistryWatch:
    def __init__(self, env: Laptop) -> None:
        self._env, self._lock = env, threading.Lock()
        self._seen: object = None
        self._engine: Engine | None = None

    def __call__(self, engine: Engine) -> Engine:
        """It costs a look at the file's date, so every request and job may ask."""
        with self._lock:
            path = registry_path(self._env)
            if self._engine is None or (path, _stamp(path)) != self._seen:
                is_first, self._seen = self._engine is None, (path, _stamp(path))
                self._engine = self._loaded(engine, path)
                if not is_first:
                    terminal.warn(self._engine.registry_problem or "The registry has been read again.")
                    engine.wake()
            return self._engine

    def _loaded(self, engine: Engine, path: Path | None) -> Engine:
        if path is None:
            return replace(engine, registry=None, sources=None, registry_problem=None)
        is_remembered = path == recall(self._env).registry
        try:
            engine = with_registry(engine, self._env, path)
        except BadInput as problem:
            if engine.registry is None and is_remembered:
                with suppress(BadInput):
                    engine = with_registry(engine, self._env, path, copy=last_good(self._env))
            outcome = "The last good registry is used" if engine.registry else "Drift is off"
            return replace(engine, registry_problem=f"{problem} {outcome} until that is mended.")
        if is_remembered:
            keep_copy(self._env, path)
        return engine


def keep_copy(env: Laptop, path: Path) -> None:
    with suppress(OSError):  # a read-only data folder only goes without
        replace_file(last_good(env), path.read_bytes())


def _stamp(path: Path | None) -> tuple[int, int] | None:
    with suppress(OSError):
        return (path.stat().st_mtime_ns, path.stat().st_size) if path else None
    return None
