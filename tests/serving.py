"""A command that serves, in a process of its own."""

import shlex
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx


@contextmanager
def signed_in(*command):
    """Yields a client that has followed the sign-in link."""
    with subprocess.Popen([*command, "--port", "0", "--no-browser"], stdout=subprocess.PIPE, text=True) as server:
        try:
            page, token = next(line for line in server.stdout if "#token=" in line).split()[-1].split("#token=")
            with httpx.Client(base_url=page, headers={"Authorization": f"Bearer {token}"}, trust_env=False) as http:
                yield http
        finally:
            server.terminate()


def caught_up(http):
    """Waits until every job is done."""
    for _ in range(3000):
        if not http.get("api/status").json()["waiting_jobs"]:
            return
        time.sleep(0.2)
    raise AssertionError("Jobs are still waiting.")


@contextmanager
def proxied(*args):
    """Yields the address that `earwitness proxy` says to give to `bee login`."""
    with subprocess.Popen([sys.executable, "-m", "cli", "proxy", *args], stdout=subprocess.PIPE, text=True) as proxy:
        try:
            yield shlex.split(proxy.stdout.readline())[-1]
        finally:
            proxy.terminate()
