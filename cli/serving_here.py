"""Whether this data folder's own `serve` is up. A lock tells, so that no token goes to whatever else has the port."""

from filelock import BaseFileLock, FileLock, Timeout

from cli.remembered import recall
from lambdas.environment import Laptop


def serving_lock(env: Laptop, port: int) -> BaseFileLock:
    """Held by `serve` while it has that port."""
    return FileLock(env.folder / f"serving-{port}.lock", mode=0o600)


def is_serving(env: Laptop) -> bool:
    if not env.folder.is_dir():
        return False
    try:
        with serving_lock(env, recall(env).port).acquire(timeout=0):
            return False
    except Timeout:
        return True
