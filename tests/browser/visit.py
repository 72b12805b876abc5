"""The page as its wearer uses it."""

import os
from contextlib import contextmanager
from unittest.mock import patch

from playwright.sync_api import expect

from cli.sample import sample_host


@contextmanager
def sample_account():
    with patch.dict(os.environ), sample_host() as host:
        assert host.once() == []
        yield host


class Visit:
    def __init__(self, page, address, token):
        self.page, self.address, self.errors, self.requests = page, address, [], []
        self.view, self.dialog = page.locator("#view"), page.get_by_role("dialog")
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._logged)
        page.on("request", lambda request: self.requests.append(request.url))
        page.goto(f"{address}#token={token}")
        expect(self.view.locator("h1")).to_be_visible()

    def _logged(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.errors.append(message.text)

    def go(self, view):
        self.page.evaluate(
            """hash => new Promise((arrived) => {
                addEventListener("hashchange", () => arrived(), { once: true });
                if (location.hash === hash) dispatchEvent(new Event("hashchange"));
                else location.hash = hash;
            })""",
            f"#/{view}",
        )
        return self.loaded()

    def loaded(self):
        expect(self.page.locator(".loading")).to_have_count(0)
        return self

    def press(self, name):
        """A button: in the dialog, if one is open."""
        within = self.dialog if self.dialog.count() else self.page
        within.get_by_role("button", name=name, exact=True).first.click()

    def agree(self, name):
        """In the dialog that a change opens once it knows what it would do."""
        self.dialog.get_by_role("button", name=name).click()

    def follow(self, text):
        self.page.get_by_role("link", name=text).first.click()

    def field(self, label):
        return self.page.get_by_label(label).last

    def shows(self, text, where="#view"):
        expect(self.page.locator(where)).to_contain_text(text)

    def lacks(self, text, where="#view"):
        expect(self.page.locator(where)).not_to_contain_text(text)

    def download(self, button):
        with self.page.expect_download() as started:
            self.press(button)
        return started.value.path().read_bytes().decode()

    def stop_the_clock(self):
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 5)

    def wait(self, seconds):
        """Moves the page's clock on, without waiting."""
        self.page.clock.fast_forward(seconds * 1000)
