"""Chromium, and accounts served to it on loopback."""

import os
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from cli.server import serving
from tests.browser.visit import Visit, sample_account

PATIENCE = 20_000
NO_CHROMIUM = "Chromium is not installed. Put it on PATH, or run `playwright install chromium`."


@pytest.fixture(scope="package")  # not the session: Playwright holds the thread's event loop while it is open
def browser():
    with sync_playwright() as playwright:
        found = [*map(shutil.which, ("chromium", "google-chrome")), playwright.chromium.executable_path]
        path = next((each for each in found if each and Path(each).exists()), None)
        if path is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_CHROMIUM)
        expect.set_options(timeout=PATIENCE)
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        with playwright.chromium.launch(executable_path=path, args=[only_loopback]) as chromium:
            yield chromium


@pytest.fixture
def visit(browser):
    """Opens a host's page on a phone. An uncaught error, or a breach of the security policy, fails the test."""
    visits = []
    with ExitStack() as stack:

        def open_page(host, view="today"):
            address = stack.enter_context(serving(host, 0))
            # The browser's zone is not the wearer's, so that a time in the wrong one shows.
            phone = {"viewport": {"width": 390, "height": 844}, "timezone_id": "Asia/Tokyo", "reduced_motion": "reduce"}
            context = stack.enter_context(browser.new_context(**phone))
            context.set_default_timeout(PATIENCE)
            context.clock.install(time=host.engine.clock())
            visits.append(Visit(context.new_page(), address, host.engine.wearer_token()))
            return visits[-1].go(view)

        yield open_page
    assert [error for each in visits for error in each.errors] == []


@pytest.fixture
def sample(browser):
    with sample_account() as host:
        yield host
