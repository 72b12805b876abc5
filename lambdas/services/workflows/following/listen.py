"""Holding Bee's stream. It only wakes the reconciler: nothing that a frame says is believed or kept."""

import threading
from collections.abc import Callable

from domain.errors import Problem
from lambdas.services.core.engine import Engine
from lambdas.services.core.ports import NotConnected, TokenRejected

DEBOUNCE = 2.0  # seconds; each read brings a whole conversation
LONGEST_WAIT = 60.0
PING = "ping"


def listen(engine: Engine, has_time: Callable[[], bool], stop: threading.Event) -> None:
    """Until time is up or `stop` is set. It gives up at once on a missing or rejected token, and during a pause."""
    news, done = threading.Event(), threading.Event()
    waker = threading.Thread(target=_wake_on, args=(engine, news, done), daemon=True)
    waker.start()
    wait = 0.5
    try:
        while has_time() and not stop.is_set() and not engine.settings().paused:
            try:
                # `connected` is a frame too, so every reconnect reconciles what was said meanwhile.
                for event in engine.bee.stream():
                    if event != PING:
                        news.set()
                    if stop.is_set() or not has_time() or (event == PING and engine.settings().paused):
                        return
                    wait = 0.5 if event != "connected" else wait
            except (NotConnected, TokenRejected):
                return
            except Problem as problem:
                engine.telemetry.log("stream dropped", problem=str(problem))
            stop.wait(wait)
            wait = min(LONGEST_WAIT, wait * 2)
    finally:
        done.set()
        waker.join()


def _wake_on(engine: Engine, news: threading.Event, done: threading.Event) -> None:
    while news.is_set() or not done.is_set():
        if news.wait(0.1):
            news.clear()
            try:
                engine.wake()
            except Problem as problem:  # the next scheduled pass catches up
                engine.telemetry.log("wake failed", problem=str(problem))
            done.wait(DEBOUNCE)
