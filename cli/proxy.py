"""The listener that Bee's command line is pointed at. It sends no token, so the proxy adds an agent's."""

import os
import socket
import socketserver
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from http import HTTPStatus
from pathlib import Path
from urllib.parse import unquote

from cli.client import Api
from cli.events import http_reply
from cli.server import WAITING, Answer, Handler, in_the_background, on_a_port
from domain.errors import BadInput, Forbidden, NotFound, Problem
from lambdas.environment import Laptop
from lambdas.handlers import gateway, v1
from lambdas.services.core.ports import FOLLOWER, Loop

PORT = 8791  # where the system has no sockets
AT_ONCE = 4  # as many calls as Bee's own client makes at once
PAUSES = (0.5, 1, 2, 4, 0)  # seconds, after each time that API Gateway throttles a request


def usual_address(env: Laptop) -> Path | int:
    return (env.folder / "proxy.sock").absolute() if hasattr(socket, "AF_UNIX") else PORT


def proxying(api: Api, where: Path | int) -> AbstractContextManager[str]:
    """Yields the address for `bee login --proxy`."""
    slots = threading.BoundedSemaphore(AT_ONCE)

    class Relay(Handler):
        disable_nagle_algorithm = isinstance(where, int)

        def admit(self) -> None:
            if isinstance(where, int):
                super().admit()
            # Callers need no token here, so a web page could make a write even without reading the answer.
            if self.headers["Origin"] or self.headers["Sec-Fetch-Site"]:
                raise Forbidden("This proxy answers no browser.")
            if self.headers[FOLLOWER]:
                raise Loop
            path = unquote(self.path.partition("?")[0])
            if not path.startswith("/v1/") or ".." in path.split("/"):
                raise NotFound("This proxy serves only Bee's API, under /v1/.")

        def answer(self, content: bytes) -> Answer:
            with slots:
                for pause in PAUSES:
                    response = api.relay(self.command, self.path, content)
                    if response.status_code != HTTPStatus.TOO_MANY_REQUESTS:
                        break
                    time.sleep(pause)
            kind = response.headers.get("content-type", "application/json")
            return response.status_code, {**gateway.HEADERS, "Content-Type": kind}, response.content

        def refusal(self, problem: Problem) -> Answer:
            return http_reply(v1.failure(None, problem))

    return on_a_port(Relay, where) if isinstance(where, int) else _on_a_socket(Relay, where)


@contextmanager
def _on_a_socket(handler: type[Handler], path: Path) -> Iterator[str]:
    if not hasattr(socket, "AF_UNIX"):
        raise BadInput("This system has no sockets of that kind. Use --port.")

    class Server(socketserver.ThreadingUnixStreamServer):
        daemon_threads, request_queue_size = True, WAITING

    mask = os.umask(0o077)  # so that it is never open to others, even for a moment
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _clear_if_stale(path)
        server = Server(str(path), handler)
        path.chmod(0o600)
    except OSError as error:
        raise BadInput(f"{path} cannot be used: {error.strerror or error}. Pick another with --socket.") from None
    finally:
        os.umask(mask)
    try:
        with in_the_background(server):
            yield str(path)
    finally:
        path.unlink(missing_ok=True)


def _clear_if_stale(path: Path) -> None:
    """A proxy that was killed leaves its socket behind. Any other file is not ours to delete."""
    if path.is_socket():
        with socket.socket(socket.AF_UNIX) as probe:
            try:
                probe.connect(str(path))
            except ConnectionRefusedError:
                path.unlink()
