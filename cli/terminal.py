"""Writing to the terminal. Speech stays text: it can send no escape sequence and no markup."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from zoneinfo import ZoneInfo

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.text import Text

from domain.inert import inert

QUIET_FOR = 5.0  # seconds between lines of progress, where there is no terminal to draw on

Part = str | tuple[str, str]
"""Text, or text with a style."""


def say(*parts: Part, stderr: bool = False) -> None:
    """One line."""
    styled = ((inert(part), "") if isinstance(part, str) else (inert(part[0]), part[1]) for part in parts)
    Console(stderr=stderr, soft_wrap=True).print(Text.assemble(*styled))


def warn(message: str) -> None:
    for line in message.split("\n"):
        say(line, stderr=True)


def say_json(data: object) -> None:
    print(json.dumps(data), flush=True)


def when(time: str, timezone: str) -> str:
    return f"{datetime.fromisoformat(time).astimezone(ZoneInfo(timezone)):%a %d %b %Y %H:%M}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@contextmanager
def progress(title: str) -> Iterator[Callable[[int, int], None]]:
    if sys.stderr.isatty():
        columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn())
        with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(title, total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)
        return
    last = time.monotonic()

    def now_and_then(done: int, total: int) -> None:
        nonlocal last
        if time.monotonic() - last >= QUIET_FOR:
            last = time.monotonic()
            warn(f"{title}: {done} of {total}")

    yield now_and_then
