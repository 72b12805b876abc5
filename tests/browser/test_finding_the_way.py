"""Going back, outages, focus, and words that say what happened."""

from playwright.sync_api import expect

from lambdas.services.receipts import queries
from tests.world import UNKNOWN

THINGS = ("a kayak", "a piano", "a telescope", "a tractor", "a parrot", "a kiln", "a yacht", "a tent")


def old_facts(world, count):
    ids = [world.bee.learn(f"Robin owns {thing}", world.ago(days=9)) for thing in THINGS[:count]]
    world.settle()
    return ids


def test_back_finds_the_ticks_the_pages_and_the_scroll_as_they_were(visit, world, monkeypatch):
    old_facts(world, 8)
    whole = queries.list_receipts
    monkeypatch.setattr(queries, "list_receipts", lambda *who, **given: whole(*who, **given | {"limit": 5}))
    page = visit(world.host, "backlog/no-evidence")
    expect(page.view.locator(":checked")).to_have_count(0)
    page.press("Select all or none")
    page.field("tent").uncheck()
    page.follow("Its receipt")
    page.page.locator("a.back", has_text="Backlog").click()
    page.shows("Forget 7")
    expect(page.field("tent")).not_to_be_checked()

    page.go("receipts").press("Show more")
    page.follow("kayak")
    page.shows("Where we looked")
    page.page.go_back()
    expect(page.page.get_by_role("link", name="kayak")).to_be_in_viewport()
    assert page.page.evaluate("scrollY") > 200


def test_a_batch_says_what_it_deletes_then_what_it_spared_and_follows_its_undo(visit, world):
    kayak, _ = old_facts(world, 2)
    page = visit(world.host, "backlog/no-evidence")
    page.press("Select all or none")
    page.page.keyboard.press("Shift+Tab")
    page.page.keyboard.press("Shift+Tab")
    expect(page.page.locator(":focus")).to_have_text("Forget 2")
    page.page.keyboard.press("Enter")
    page.shows("Robin owns a kayak", "dialog")
    page.shows("Nothing speaks against 2", "dialog")
    page.agree("Delete 2 facts")
    page.shows("2 yet to be confirmed")
    world.bee.facts[kayak]["confirmed"] = True
    world.settle()
    page.wait(5)
    page.shows("Robin owns a kayakNot forgotten: the fact has since been confirmed.")
    page.press("Undo")
    page.shows("Undoing")
    assert page.page.evaluate("document.getElementById('main').contains(document.activeElement)")
    world.settle()
    page.wait(5)
    page.shows("Forget 0")
    page.go("receipts")
    expect(page.page.get_by_role("link", name="piano")).to_have_count(1)


def test_the_last_tick_leaves_undo_in_view_and_in_focus(visit, world):
    world.hear("Robin owns a sailing boat")
    world.settle()
    page = visit(world.host)
    page.press("Tick")
    undo = page.page.get_by_role("button", name="Undo")
    expect(undo).to_be_focused()
    expect(undo).to_be_in_viewport()
    page.page.keyboard.press("Enter")
    page.shows("Restored in Bee", "#toasts")
    assert len(world.bee.facts) == 1 and page.page.evaluate("Boolean(document.activeElement.querySelector('.steps'))")


def test_with_bee_down_a_decision_shows_as_pending_and_a_message_goes_with_its_page(visit, world):
    [kayak], boat = old_facts(world, 1), world.hear("Robin owns a sailing boat")
    world.settle()
    page = visit(world.host)
    world.bee.fail(500)
    page.press("Tick")
    page.shows("Your decision to forget it is stored", ".wrote")
    page.go(f"receipts/{kayak}").press("Forget")
    page.shows("Pending")
    page.go("capture/101").shows("Bee is having trouble just now")
    world.bee.faults.clear()
    world.minute(2)
    assert not {kayak, boat} & set(world.bee.facts)

    page.page.goto(f"{page.address}#token=wrong")
    page.shows("still signed in", "#toasts")
    assert page.page.locator(".toast").bounding_box()["y"] < 50
    page.go("receipts/abc").shows("There is nothing at this address")
    expect(page.page.locator(".toast")).to_have_count(0)


def test_the_trail_and_the_ledger_speak_of_conversations_people_and_local_time(visit, world):
    id = world.talk(("Dana Whitfield", "Hello."), (UNKNOWN, "Morning."), summary="A greeting")
    world.settle()
    assert "Bee also uses the name Dana Whitfield" in world.consent("Dana", "consented")["notices"][0]
    other = world.talk((UNKNOWN, "Evening."))
    world.api.post(f"conversations/{other}/roster", names=["me", "Marek"])
    assert "never labelled" not in str(world.consent("Marek", "declined")["notices"])
    key = world.api.get(f"conversations/{id}")["lines"][1]["key"]
    world.api.post(f"conversations/{id}/lines", key=key, mine=True)
    world.agent.get(f"conversations/{id}")

    page = visit(world.host, "consent")
    page.shows("Today at 10:02", ".story")
    for raw in (key, "UTC", "withholds nothing"):
        page.lacks(raw)
    page.press("Dana Whitfield is Dana")
    page.agree("Open 1 line")
    page.shows("Also Dana Whitfield")
    page.go("audit").press("Purge everything")
    page.shows("Forgotten facts can no longer be restored", "dialog")
    page.press("Cancel")
    page.follow("Today at 10:01: A greeting")
    page.press("Erase its traces")
    page.shows("the record of who read it", "dialog")
