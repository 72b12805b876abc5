"""HTTP to Bee: time-outs, bounded retries for reads, and failures in plain words."""

import re
import ssl
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote

import httpx
import stamina

from domain.errors import BadInput, Unavailable
from lambdas.services.core.ports import (
    FOLLOWER,
    VIA,
    BeeFailing,
    CursorRefused,
    Loop,
    NoAnswer,
    NotConnected,
    TokenRejected,
)

AT_ONCE = 4  # as many as Bee's own client makes
LONGEST_RETRY_AFTER = 10.0
LOOPBACK = ("127.0.0.1", "localhost", "::1")
UNROUTED = re.compile(r"Route [A-Z]+:.* not found")  # Fastify's words for an address that it does not serve

stamina.instrumentation.set_on_retry_hooks([])


class Passing(BeeFailing):
    retry_after: float | None = None


class NoRoute(Unavailable):
    """Not found was said of the address, and not of an item."""

    def __init__(self, path: str) -> None:
        super().__init__(f"Bee has no {path}. Check BEE_API_URL.")


class Connection:
    def __init__(
        self,
        url: str,
        token: Callable[[], str | None],
        *,
        token_optional: bool = False,
        ca_file: Path | None = None,
        timeout: float = 12,
        back_off: float = 0.3,
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        self._url, self._token, self._token_optional = url, token, token_optional
        self._ca_file, self._timeout, self._back_off, self._transport = ca_file, timeout, back_off, transport
        self._slots = threading.BoundedSemaphore(AT_ONCE)
        self._last = threading.local()

    def token(self) -> str:
        token = (self._token() or "").strip()
        if not token and not self._token_optional:
            raise NotConnected("There is no Bee token. Run `earwitness connect`, or set BEE_TOKEN.")
        if not (token.isascii() and token.isprintable()):
            raise TokenRejected("The Bee token has characters that no token has. Copy it again.")
        return token

    def answered_at(self) -> datetime | None:
        """When Bee last answered this thread, by the `Date` that it sent. `bee proxy` passes that on."""
        try:
            return parsedate_to_datetime(self._last.date).replace(tzinfo=UTC)
        except ValueError:
            return None

    def find(self, collection: str, id: int | str) -> Any:
        """One item, or None once it is proven gone.

        A gateway with no Bee behind it says not found in the same JSON as Bee does. So we believe it only if it is said
        again after Bee has shown that it is there.
        """
        path = f"/v1/{collection}/{quote(str(id), safe='')}"
        if (found := self.read(path)) is not None:
            return found
        if not isinstance((self.read(f"/v1/{collection}", {"limit": 1}) or {}).get(collection), list):
            raise Unavailable(f"{self._host} answers not found, but not as Bee. Check BEE_API_URL.")
        return self.read(path)

    def read(self, path: str, params: dict[str, Any] | None = None, *, query: dict[str, Any] | None = None) -> Any:
        """None for a not found that may be Bee's. A `query` is posted, and is as safe to repeat as any read."""
        retries = stamina.retry_context(
            on=_worth_retrying, attempts=3, timeout=15, wait_initial=self._back_off, wait_jitter=self._back_off
        )
        for attempt in retries:
            with attempt:
                return self.send("GET" if query is None else "POST", path, query, params)
        raise AssertionError("the last attempt returns or raises")

    def send(
        self, method: str, path: str, body: dict[str, Any] | None = None, params: dict[str, Any] | None = None
    ) -> Any:
        """Once only. Whoever writes decides about a second try, after looking at what the first one did."""
        given = {name: value for name, value in (params or {}).items() if value is not None}
        response = self.request(method, path, params=given, json=body, with_body=body is not None)
        self._last.date = response.headers.get("Date", "")
        if VIA in (parsed := _json(response) or {}):
            raise Loop
        if response.status_code == httpx.codes.NOT_FOUND and (complaint := _complaint(response)):
            if UNROUTED.fullmatch(complaint):
                raise NoRoute(path)
            return None
        _raise_for_status(response)
        if not parsed and _json(response) is None:
            raise Passing(f"{self._host} answered with something other than Bee's JSON. Check BEE_API_URL.")
        return parsed

    def request(self, method: str, path: str, *, with_body: bool = False, **options: Any) -> httpx.Response:
        """The answer as it came, whatever its status."""
        with self._slots, self._plainly():
            return self._client.request(method, path, headers=self._headers(with_body), **options)

    def stream(self, path: str, params: dict[str, str]) -> Iterator[str]:
        # Bee pings every 30 s, so a longer silence is a dead connection.
        with (
            self._plainly(),
            self._client.stream("GET", path, params=params, headers=self._headers(), timeout=45) as response,
        ):
            if not response.is_success:
                response.read()
                _raise_for_status(response)
            yield from response.iter_lines()

    @cached_property
    def _client(self) -> httpx.Client:
        url = httpx.URL(self._url)
        if url.scheme != "https" and not (url.scheme == "http" and url.host in LOOPBACK):
            raise BadInput("BEE_API_URL must begin with https://, or with http:// for this machine.")
        try:
            verify = ssl.create_default_context(cafile=self._ca_file) if self._ca_file else True
        except OSError:
            raise BadInput(f"BEE_CA_FILE: {self._ca_file} is not a readable certificate file.") from None
        local = url.host in LOOPBACK
        return httpx.Client(
            base_url=url, timeout=self._timeout, verify=verify, transport=self._transport, trust_env=not local
        )

    @property
    def _host(self) -> str:
        return httpx.URL(self._url).netloc.decode()

    def _headers(self, with_body: bool = False) -> dict[str, str]:
        token = self.token()
        # Fastify 5 refuses a request that names a content type and has no body.
        headers = {"Content-Type": "application/json; charset=utf-8"} if with_body else {}
        return headers | {FOLLOWER: "1"} | ({"Authorization": f"Bearer {token}"} if token else {})

    @contextmanager
    def _plainly(self) -> Iterator[None]:
        # An httpx message can repeat a header, so only its type is kept.
        try:
            yield
        except httpx.InvalidURL:
            raise BadInput("BEE_API_URL is not a valid address.") from None
        except (httpx.ReadTimeout, httpx.WriteTimeout):
            raise NoAnswer(f"Bee at {self._host} did not answer in time.") from None
        except httpx.HTTPError as error:
            raise Passing(f"Bee cannot be reached at {self._host} ({type(error).__name__}).") from None


def _worth_retrying(error: BaseException) -> bool | float:
    return (error.retry_after or True) if isinstance(error, Passing) else isinstance(error, NoAnswer)


def _json(response: httpx.Response) -> dict[str, Any] | None:
    try:
        parsed = response.json() if response.content else {}
    except ValueError:
        return None
    return parsed if isinstance(parsed, dict) else None


def _complaint(response: httpx.Response) -> str:
    """The words of an error in Bee's shape, which is `{"error"}` or `{"message"}`."""
    parsed = _json(response) or {}
    return next((said for key in ("message", "error") if isinstance(said := parsed.get(key), str)), "")


def _raise_for_status(response: httpx.Response) -> None:
    status = response.status_code
    if response.is_success:
        return
    if status in (401, 403):
        raise TokenRejected(f"Bee rejected the token ({status}). Run `bee login`, then `earwitness connect`.")
    too_old, paging = "cursor_too_old" in response.text, "cursor" in response.request.url.params
    if too_old or "invalid_cursor" in response.text or (paging and status == httpx.codes.BAD_REQUEST):
        raise CursorRefused(too_old=too_old)
    message = f"Bee answered {status} to {response.request.method} {response.request.url.path}."
    if status == httpx.codes.NOT_FOUND:
        raise Unavailable(
            f"A 404 for {response.request.url.path} came from something that is not Bee. Check BEE_API_URL."
        )
    if status != 429 and status < 500:
        raise Unavailable(message)
    failure, wait = Passing(message), response.headers.get("Retry-After", "")
    failure.retry_after = min(float(wait), LONGEST_RETRY_AFTER) if wait.isdecimal() else None
    raise failure
