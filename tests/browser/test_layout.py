from cli.client import in_process
from tests.browser.flaws import flaws

BROKEN = {
    "sideways scroll": ".slip { width: 500px; }",
    "clipped text": ".reminder { flex: none !important; height: 1em; overflow: hidden; }",
    "small target": ".button { min-height: 0 !important; padding-block: 0 !important; }",
    "axe color-contrast": ".heading p { color: #ddd !important; }",
}


def test_every_view_fits_every_screen(visit, sample):
    api = in_process(sample, sample.engine.wearer_token())
    [card] = api.get("drift")["cards"]
    standup = card["statements"][-1]["conversation_id"]
    refused = next(each["id"] for each in api.get("conversations")["conversations"] if each["refusal"])
    views = {
        "today": "Your wrist decides",
        "receipts": "Robin keeps bees",
        f"receipts/{api.get('today')['receipt']['fact_id']}": "Where we looked",
        "backlog": "Probably from a broadcast",
        "backlog/likely-tv": "Forget 0",
        "review": "The same people as usual?",
        "drift": "Try a sentence",
        f"drift/{card['id']}": "Retry once, to stop double charges",
        "heard": "Dropped, and why",
        "heard/all": "Order in this court",
        "capture": "Ordering a coffee",
        f"capture/{standup}": "[EMAIL]",
        f"capture/{refused}": "REFUSAL_",
        "audit": "removals",
        "settings": "Protocol floor",
        "consent": "Former flatmate",
    }
    page, found = visit(sample), {}
    for view, text in views.items():
        page.go(view).shows(text)
        found[view] = flaws(page.page)
    page.press("Enrol a person")
    found["a dialog"] = flaws(page.page)
    page.go("review").press("One by one")
    page.shows("Who was there?")
    found["a scene"] = flaws(page.page)
    page.go("settings").press("Sign out")
    page.shows("Sign in")
    found["sign-in"] = flaws(page.page)
    listed = [f"{view}: {flaw}" for view, each in found.items() for flaw in each]
    assert not listed, "\n".join(listed)


def test_broken_css_is_caught(visit, world):
    world.hear("Robin owns a sailing boat")
    world.settle()
    page = visit(world.host)
    assert flaws(page.page, {320: "light"}) == []
    page.page.route(
        "**/consent.css", lambda route: route.fulfill(content_type="text/css", body="\n".join(BROKEN.values()))
    )
    page.page.reload()
    page.shows("Tick to FORGET")
    assert {flaw.partition(":")[0] for flaw in flaws(page.page, {320: "light"})} >= set(BROKEN)


def test_an_empty_account_says_so_in_every_view(visit, world):
    page = visit(world.host)
    for view, text in {
        "today": "No receipts yet",
        "receipts": "No receipts yet",
        "receipts/7": "There is no receipt for fact 7",
        "backlog": "Nothing is waiting",
        "review": "All settled",
        "drift": "Drift is off",
        "heard": "Drift is off",
        "capture": "No recordings yet",
        "consent": "Nobody is enrolled",
        "audit": "Nothing has been released",
        "constructor": "There is no such page",
    }.items():
        page.go(view).shows(text)
    page.lacks("Sample data", "main")
