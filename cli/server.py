"""The laptop's HTTP server. It answers only its own address, so that no web page can reach it under another name."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from cli.events import http_reply
from cli.host import Host
from domain.errors import BadInput, Forbidden, Problem
from lambdas.handlers import gateway


@contextmanager
def serving(host: Host, port: int) -> Iterator[str]:
    """Yields the page's address. Port 0 takes any free one."""
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), type("Handler", (_Handler,), {"host": host}))
    except OSError as error:
        raise BadInput(f"Port {port} cannot be used: {error.strerror}. Pick another with --port.") from None
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}/"
    finally:
        server.shutdown()
        server.server_close()


class _Handler(BaseHTTPRequestHandler):
    host: Host
    server: ThreadingHTTPServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 60

    def _serve(self) -> None:
        try:
            self._check_address()
            status, headers, body = self.host.http(self.command, self.path, self.headers.items(), self._content())
        except Problem as problem:
            status, headers, body = http_reply(gateway.failure(None, problem))
            headers["Connection"] = "close"  # the request's body is unread
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in {**headers, "Content-Length": str(len(body))}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(b"" if self.command == "HEAD" else body)

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = _serve

    def _check_address(self) -> None:
        ours = [f"{name}:{self.server.server_port}" for name in ("127.0.0.1", "localhost")]
        if self.headers["Host"] not in ours or self.headers["Origin"] not in (None, f"http://{self.headers['Host']}"):
            raise Forbidden("This server answers only its own page, at its own address.")

    def _content(self) -> bytes:
        length = self.headers.get("Content-Length", "0")
        if not length.isdecimal() or self.headers["Transfer-Encoding"]:
            raise BadInput("A request must state its length.")
        if len(length) > 9 or int(length) > gateway.MOST_BYTES:
            raise gateway.TooLarge
        return self.rfile.read(int(length))

    def log_message(self, format: str, *args: Any) -> None:
        pass
