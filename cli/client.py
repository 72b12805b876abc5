"""The commands' way to the API: over HTTP to a deployed stack, or in process to the laptop host."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx

from cli import terminal
from cli.host import Host
from cli.laptop import is_agent, laptop_host, settings, wearer_token
from cli.remembered import PORT, recall
from domain.errors import BadInput, Problem, Unauthenticated, Unavailable

LOOPBACK = ("127.0.0.1", "localhost", "::1")
HINTS: dict[str | None, str] = {"whole-block": " --whole-block does that."}


class Api:
    def __init__(self, http: httpx.Client) -> None:
        self._http = http

    def get(self, path: str, **query: object) -> Any:
        return self.request("GET", f"api/{path}", params=_given(query)).json()

    def post(self, path: str, **body: object) -> Any:
        return self.request("POST", f"api/{path}", json=body).json()

    def pages(self, path: str, **query: object) -> Iterator[Any]:
        page = {"next_cursor": ""}
        while page["next_cursor"] is not None:
            yield (page := self.get(path, cursor=page["next_cursor"] or None, **query))

    def relay(self, method: str, target: str, content: bytes) -> httpx.Response:
        """The answer as it came, whatever its status."""
        try:
            return self._http.request(method, target, content=content, headers={"Content-Type": "application/json"})
        except httpx.InvalidURL:
            raise BadInput("That is not a valid address.") from None
        except httpx.HTTPError as error:
            raise Unavailable(f"{self._http.base_url} cannot be reached ({type(error).__name__}).") from None

    def request(self, method: str, path: str, **options: Any) -> httpx.Response:
        try:
            response = self._http.request(method, path, **options)
        except UnicodeError:
            raise BadInput("An argument is not UTF-8 text.") from None
        except httpx.HTTPError as error:
            raise Unavailable(f"{self._http.base_url} cannot be reached ({type(error).__name__}).") from None
        ours = response.headers.get("content-type", "").startswith(("application/json", "text/csv"))
        if ours and response.is_success:
            return response
        failure = response.json() if ours else {}
        stranger = f"{self._http.base_url} answered {response.status_code}. Is that Earwitness's address?"
        raise Problem(failure.get("error", stranger) + HINTS.get(failure.get("code"), ""))


@contextmanager
def connect(
    *, demo: bool = False, as_agent: bool = False, registry: Path | None = None, drift: bool = False
) -> Iterator[Api]:
    """Only a command about `drift` is stopped by a bad registry: a refusal or a pause must never be."""
    env = settings(registry)
    token = env.token.get_secret_value() if env.token else None
    if demo:
        from cli.sample import sample_host

        with sample_host(registry) as host:
            with terminal.progress("Reading the sample account") as progress:
                host.once(progress)
            yield in_process(host, host.engine.wearer_token(), as_agent or is_agent(env))
    elif env.url:
        if registry:
            raise BadInput("A deployed stack has its own registry, so --registry does not apply to EARWITNESS_URL.")
        yield remote(env.url, token, as_agent)
    else:
        host = laptop_host(env)
        if problem := host.engine.registry_problem:
            if drift and host.engine.registry is None:
                raise BadInput(problem)
            terminal.warn(problem if host.engine.registry else f"{problem} This command goes on without the registry.")
        yield in_process(host, token or wearer_token(env), as_agent, recall(env).port)
        host.drain()


def in_process(host: Host, token: str | None, as_agent: bool = False, port: int = PORT) -> Api:
    def answer(request: httpx.Request) -> httpx.Response:
        target, sent = request.url.raw_path.decode(), list(request.headers.items())
        status, headers, body = host.http(request.method, target, sent, request.read())
        return httpx.Response(status, headers=headers, content=body)

    return _api(f"http://127.0.0.1:{port}", token, as_agent, transport=httpx.MockTransport(answer))


def remote(url: str, token: str | None, as_agent: bool = False) -> Api:
    try:
        address = httpx.URL(url)
    except httpx.InvalidURL:
        raise BadInput("EARWITNESS_URL is not a valid address.") from None
    local = address.host in LOOPBACK or address.host.endswith(".localhost")
    if address.scheme != "https" and not (address.scheme == "http" and local):
        raise BadInput("EARWITNESS_URL must begin with https://, or with http:// for this machine.")
    if not token:
        raise Unauthenticated("EARWITNESS_URL needs EARWITNESS_TOKEN: the token in your sign-in link, or an agent's.")
    return _api(str(address.copy_with(fragment=None)), token, as_agent, trust_env=not local)


def _api(url: str, token: str | None, as_agent: bool, **options: Any) -> Api:
    token = (token or "").strip()
    if not (token.isascii() and token.isprintable()):
        raise Unauthenticated("EARWITNESS_TOKEN has characters that no token has. Copy it again.")

    def sign(request: httpx.Request) -> httpx.Request:
        request.headers["Authorization"] = f"Bearer {token}"
        if as_agent:
            request.url = request.url.copy_set_param("as", "agent")
        return request

    return Api(httpx.Client(base_url=url, auth=sign, timeout=35, **options))


def _given(query: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in query.items() if value is not None}
