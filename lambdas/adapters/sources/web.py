"""What GitHub and Sentry share: a token, a time-out, a size limit, and failures in plain words."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import httpx

from domain.errors import BadInput, Problem, Unavailable
from lambdas.adapters.sources.files import LARGEST_DOCUMENT

_MEANINGS = {401: "the token was refused", 403: "access denied", 404: "not found", 429: "rate limited"}
_PASSING = (502, 503, 504)


class Refused(Unavailable):
    """The service answered, and the answer was no."""

    def __init__(self, service: str, status: int, advice: str = "") -> None:
        super().__init__(f"{service} answered {status}: {_MEANINGS.get(status, 'the request failed')}{advice}")
        self.status = status


class TimedOut(Unavailable):
    def __init__(self, service: str, seconds: float) -> None:
        super().__init__(f"{service} timed out after {seconds:g} s")


def in_words(error: Exception) -> str:
    """Another library's message may quote a header or a document, so only ours are passed on."""
    return str(error) if isinstance(error, Problem) else f"malformed answer ({type(error).__name__})"


@dataclass(frozen=True)
class Answer:
    content: bytes
    links: dict[str | None, dict[str, str]]

    def json(self) -> Any:
        try:
            return json.loads(self.content)
        except ValueError:
            raise Unavailable("malformed answer: it is not JSON") from None


class Web:
    def __init__(self, service: str, url: str, token: Callable[[], str | None], timeout: float) -> None:
        self._service, self._url, self._token, self._timeout = service, url, token, timeout

    @cached_property
    def _client(self) -> httpx.Client:
        local = httpx.URL(self._url).host == "127.0.0.1"  # no proxy can reach it
        return httpx.Client(base_url=self._url, timeout=self._timeout, trust_env=not local)

    def get(self, path: str, /, *, accept: str = "application/json", **query: str | int | None) -> Answer:
        """Reads are tried once more after a dropped connection or a gateway's error."""
        given = {name: value for name, value in query.items() if value is not None}
        try:
            return self._send("GET", path, accept, params=given, follow_redirects=True)
        except Unavailable as error:
            if isinstance(error, TimedOut) or (isinstance(error, Refused) and error.status not in _PASSING):
                raise
        return self._send("GET", path, accept, params=given, follow_redirects=True)

    def write(self, method: str, path: str, body: dict[str, Any]) -> Answer:
        """Sent once, whatever happens."""
        return self._send(method, path, "application/json", json=body)

    def _send(self, method: str, path: str, accept: str, **options: Any) -> Answer:
        token = (self._token() or "").strip()
        if not (token.isascii() and token.isprintable()):
            raise BadInput(f"the {self._service} token holds characters that no token has")
        headers = {"Accept": accept, "User-Agent": "earwitness"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        try:
            with self._client.stream(method, path, headers=headers, **options) as response:
                if response.status_code == 403 and response.headers.get("x-ratelimit-remaining") == "0":
                    raise Refused(self._service, 429)
                if not response.is_success:
                    unsigned = not token and response.status_code in _MEANINGS
                    raise Refused(self._service, response.status_code, " (no token is set)" if unsigned else "")
                content = bytearray()
                for chunk in response.iter_bytes():
                    content += chunk
                    if len(content) > LARGEST_DOCUMENT:
                        raise BadInput(f"larger than the limit of {LARGEST_DOCUMENT // 2**20} MB")
                return Answer(bytes(content), response.links)
        except httpx.TimeoutException:
            raise TimedOut(self._service, self._timeout) from None
        except httpx.HTTPError:
            raise Unavailable(f"{self._service} could not be reached") from None
