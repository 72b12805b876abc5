from playwright.sync_api import expect

from tests.browser.flaws import LAYOUT
from tests.world import UNKNOWN, WEARER_TOKEN

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


def test_the_token_leaves_the_address_and_reaches_no_other_place(visit, world):
    page = visit(world.host)
    page.page.reload()
    page.shows("No receipts yet")
    assert page.page.url == f"{page.address}#/today"
    assert all(url.startswith(page.address) and WEARER_TOKEN not in url for url in page.requests)

    page.go("settings").press("Sign out")
    assert page.page.evaluate("localStorage.length") == 0
    for token, answer in [
        ("wrong", "not valid here"),
        (world.agent_token, "an agent’s token"),
        (WEARER_TOKEN, "Storage"),
    ]:
        page.field("Sign-in link or token").fill(f"{page.address}#token={token}")
        page.press("Sign in")
        page.shows(answer)


def test_markup_in_speech_stays_text(visit, world, production):
    world.consent(MARKUP, "consented", role=MARKUP)
    said = [(UNKNOWN, f"I keep bees {MARKUP}"), f"Checkout retries three times. {MARKUP}", (MARKUP, "W" * 80)]
    conversation = world.talk(*said, summary=MARKUP)
    fact = world.hear(f"Robin owns {MARKUP} {'W' * 40}")
    world.settle()
    page = visit(world.host)
    views = [
        "today",
        "review",
        "receipts",
        f"receipts/{fact}",
        f"backlog/{world.api.get('backlog')['groups'][0]['key']}",
        "heard/all",
        "capture",
        "consent",
    ]
    for view in [*views, f"capture/{conversation}"]:
        page.go(view).shows(MARKUP)
        expect(page.view.locator("img, b")).to_have_count(0)
        assert page.page.evaluate(LAYOUT) == []


def test_a_failure_is_named_and_can_be_tried_again(visit, world):
    world.talk("Lovely weather.", summary="Small talk")
    world.settle()
    world.bee.fail(503)
    page = visit(world.host, "capture")
    expect(page.view.get_by_role("alert")).to_contain_text("Bee")
    world.bee.faults.clear()
    page.press("Try again")
    page.shows("Small talk")

    page.page.route("**/api/**", lambda route: route.abort())
    page.go("capture").shows("Earwitness did not answer")


def test_a_first_run_shows_its_progress_and_fills_in(visit, world, production):
    world.hear("Robin owns a sailing boat", "Checkout retries three times.")
    world.reconcile()
    today, receipts, drift = (visit(world.host, view) for view in ("today", "receipts", "drift"))
    today.shows("0 of 1 fact examined")
    receipts.shows("No receipts yet")
    drift.shows("Nothing has drifted")
    for page in (today, receipts, drift):
        page.stop_the_clock()
    world.settle()
    for page, landed in (
        (today, "Robin owns a sailing boat"),
        (receipts, "Robin owns a sailing boat"),
        (drift, "Last said"),
    ):
        page.wait(8)  # sooner than Today looks of its own accord
        page.shows(landed)
    today.lacks("examined")


def test_the_tape_is_live_but_asks_nothing_while_hidden(visit, world):
    page = visit(world.host)
    world.hear("Robin owns a sailing boat")
    world.settle()
    page.page.evaluate("Object.defineProperty(document, 'hidden', { value: true, configurable: true })")
    page.page.evaluate("window.asked = 0; const real = fetch; window.fetch = (...all) => (asked++, real(...all)); 0")
    page.wait(600)
    assert page.page.evaluate("asked") == 0

    page.page.evaluate("delete document.hidden; document.dispatchEvent(new Event('visibilitychange'))")
    page.shows("Robin owns a sailing boat", ".tape")
    assert page.page.evaluate("asked") == 1


def test_settings_are_saved_and_a_token_is_made_and_revoked(visit, world):
    page = visit(world.host, "settings")
    page.field("Reminders a day").fill("3")
    page.field("Days of retention").fill("30")
    page.press("Save")
    page.press("Shorten it")
    page.shows("Saved", "#toasts")
    assert (world.engine.settings().reminders_per_day, world.engine.settings().retention_days) == (3, 30)

    page.field("Name of a new agent").fill("reviewer")
    page.press("Create a token")
    token = page.dialog.locator("code").inner_text()
    assert world.http("GET", "/api/receipts", token)[0] == 200
    page.press("Done")
    page.press("Scopes of reviewer")
    page.dialog.get_by_label("Places").check()
    page.dialog.get_by_role("button", name="Save").click()
    page.shows("· Places")
    assert world.api.get("tokens")["tokens"][0]["scopes"] == ["places"]
    page.press("Revoke reviewer")
    page.press("Revoke")
    page.shows("No agent has a token")
    assert world.http("GET", "/api/receipts", token)[0] == 401

    page.press("Pause")
    page.shows("Paused", "#banners")
