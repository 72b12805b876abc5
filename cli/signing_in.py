"""The sign-in link, which is the page's address and the wearer's token."""

import threading
import webbrowser

from cli.client import remote
from cli.laptop import is_agent, settings, wearer_token, wearers_host
from cli.remembered import recall
from cli.serving_here import is_serving
from domain.errors import Forbidden, Unavailable
from lambdas.bootstrap import stack_vault


def page_and_token(stack: str | None) -> tuple[str, str | None]:
    if is_agent(env := settings()):
        raise Forbidden("Only the wearer may open the page, because that prints their sign-in link.")
    if stack:
        vault, page = stack_vault(stack)
        return page, vault.get("wearer")
    if env.url:
        token = env.token.get_secret_value().strip() if env.token else None
        remote(env.url, token).get("status")  # a wrong address or token is better said here than in a browser
        return env.url.partition("#")[0].rstrip("/") + "/", token
    wearers_host(env).engine.settings()  # a damaged database is the likeliest reason that nothing is serving
    if not is_serving(env):
        raise Unavailable(
            "Nothing is serving. Run `earwitness serve`, or `earwitness service install` to start it at each login."
        )
    return recall(env).page, wearer_token(env)


def open_page(page: str, token: str | None, no_browser: bool) -> None:
    link = f"{page}#token={token}"  # a browser never sends the fragment, so no server can log it
    print(f"Sign in: {link}", flush=True)
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=(link,)).start()
