"""The laptop's HTTP server. It answers only its own address, so that no web page can reach it under another name."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import BaseServer
from typing import Any

from cli.events import http_reply
from cli.host import Host
from domain.errors import BadInput, Forbidden, Problem
from lambdas.handlers import gateway

WAITING = 256  # connections: Bee's client opens one for each id in the change feed, all at once

Answer = tuple[int, dict[str, str], bytes]


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    timeout = 60

    def admit(self) -> None:
        ours = [f"{name}:{self.connection.getsockname()[1]}" for name in ("127.0.0.1", "localhost")]
        if self.headers["Host"] not in ours or self.headers["Origin"] not in (None, f"http://{self.headers['Host']}"):
            raise Forbidden("This server answers only its own page, at its own address.")

    def answer(self, content: bytes) -> Answer:
        raise NotImplementedError

    def refusal(self, problem: Problem) -> Answer:
        return http_reply(gateway.failure(None, problem))

    def _serve(self) -> None:
        try:
            self.admit()
            status, headers, body = self.answer(self._content())
        except Problem as problem:
            status, headers, body = self.refusal(problem)
            headers["Connection"] = "close"  # the request's body may be unread
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in {**headers, "Content-Length": str(len(body))}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(b"" if self.command == "HEAD" else body)

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = _serve

    def _content(self) -> bytes:
        length = self.headers.get("Content-Length", "0")
        if not length.isdecimal() or self.headers["Transfer-Encoding"]:
            raise BadInput("A request must state its length.")
        if len(length) > 9 or int(length) > gateway.MOST_BYTES:
            raise gateway.TooLarge
        return self.rfile.read(int(length))

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Loopback(ThreadingHTTPServer):
    request_queue_size = WAITING


@contextmanager
def serving(host: Host, port: int) -> Iterator[str]:
    """Yields the page's address."""

    class Hosted(Handler):
        disable_nagle_algorithm = True

        def answer(self, content: bytes) -> Answer:
            return host.http(self.command, self.path, self.headers.items(), content)

    with on_a_port(Hosted, port) as address:
        yield f"{address}/"


@contextmanager
def on_a_port(handler: Callable[..., Handler], port: int) -> Iterator[str]:
    """Port 0 takes any free one."""
    try:
        server = _Loopback(("127.0.0.1", port), handler)
    except OSError as error:
        raise BadInput(f"Port {port} cannot be used: {error.strerror}. Pick another with --port.") from None
    with in_the_background(server):
        yield f"http://127.0.0.1:{server.server_port}"


@contextmanager
def in_the_background(server: BaseServer) -> Iterator[None]:
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield
    finally:
        server.shutdown()
        server.server_close()
