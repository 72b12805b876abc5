"""What GitHub and Sentry share: a token, a time-out, a size limit, and failures in plain words."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

import httpx

from domain.clock import is_waiting
from domain.errors import BadInput, Problem, Unavailable
from lambdas.adapters.sources.files import LARGEST_DOCUMENT

_MEANINGS = {401: "the token was refused", 403: "access denied", 404: "not found", 429: "rate limited"}
_PASSING = (502, 503, 504)
_MOVED = (301, 302, 307, 308)
_MOST_MOVES = 3
_USUAL_WAIT, _LONGEST_WAIT = 60, 3600  # seconds, after a rate limit


class Refused(Unavailable):
    """The service answered, and the answer was no."""

    def __init__(self, service: str, status: int, advice: str = "") -> None:
        super().__init__(f"{service} answered {status}: {_MEANINGS.get(status, 'the request failed')}{advice}")
        self.status = status


class _Moved(Exception):
    def __init__(self, to: httpx.URL) -> None:
        self.to = to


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
    def __init__(
        self, service: str, url: str, token: Callable[[], str | None], timeout: float, clock: Callable[[], datetime]
    ) -> None:
        self._service, self._url, self._token, self._timeout, self._clock = service, url, token, timeout, clock
        self._limited_until: datetime | None = None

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
        """Sent again only after a redirect, which did nothing. httpx would turn some of those into a GET."""
        for _ in range(_MOST_MOVES):
            try:
                return self._send(method, path, "application/json", json=body)
            except _Moved as moved:
                if (moved.to.scheme, moved.to.netloc) != (self._client.base_url.scheme, self._client.base_url.netloc):
                    raise Unavailable(f"{self._service} redirected a write to another host") from None
                path = str(moved.to)
        raise Unavailable(f"{self._service} keeps redirecting")

    def _send(self, method: str, path: str, accept: str, **options: Any) -> Answer:
        # GitHub bans a client that goes on asking.
        if self._limited_until and is_waiting(self._clock(), self._limited_until, timedelta(seconds=_LONGEST_WAIT)):
            raise Refused(self._service, 429)
        token = (self._token() or "").strip()
        if not (token.isascii() and token.isprintable()):
            raise BadInput(f"the {self._service} token holds characters that no token has")
        headers = {"Accept": accept, "User-Agent": "earwitness"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        try:
            with self._client.stream(method, path, headers=headers, **options) as response:
                if response.status_code in _MOVED and response.next_request:
                    raise _Moved(response.next_request.url)
                if _is_rate_limit(response):
                    self._limited_until = self._clock() + _wait(response.headers, self._clock())
                    raise Refused(self._service, 429, "" if token else " (no token is set)")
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


def _is_rate_limit(response: httpx.Response) -> bool:
    """GitHub's limits also come as 403, and a secondary one may show only in the message."""
    if response.status_code != 403:
        return response.status_code == 429
    spent = response.headers.get("x-ratelimit-remaining") == "0"
    return spent or "retry-after" in response.headers or b"rate limit" in next(response.iter_bytes(2000), b"").lower()


def _wait(headers: httpx.Headers, now: datetime) -> timedelta:
    seconds: float = _USUAL_WAIT
    if (after := headers.get("retry-after", "")).isdecimal():
        seconds = int(after)
    elif headers.get("x-ratelimit-remaining") == "0" and (reset := headers.get("x-ratelimit-reset", "")).isdecimal():
        seconds = int(reset) - now.timestamp()
    return timedelta(seconds=min(seconds, _LONGEST_WAIT))
