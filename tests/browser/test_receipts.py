from playwright.sync_api import expect

from cli.scheduler import running
from lambdas.services.receipts import batches
from tests.world import UNKNOWN


def test_the_samples_tick_forgets_the_fact_and_the_next_reminder_takes_the_wrist(visit, sample):
    with running(sample):
        page = visit(sample)
        page.shows("Sample data", "#banners")
        page.shows("Robin is a criminal lawyer", ".wrote")
        page.lacks("you marked")
        page.press("Tick")
        page.shows("Forgotten", ".wrote")
        page.shows("by a tick. Bee confirms that it is gone.", ".wrote")
        page.wait(20)
        expect(page.page.get_by_role("button", name="Tick")).to_have_count(0)
        page.press("Next fact")
        expect(page.page.locator(".reminder")).to_contain_text("Tick to FORGET")
        page.lacks("lawyer", ".watch")


def test_a_tick_by_keyboard_completes_the_real_todo_and_can_be_undone(visit, world):
    fact = world.hear("Robin is vegan", "My sister is vegan.")
    world.settle()
    page = visit(world.host)
    assert page.page.locator(".reminder").text_content() == world.reminder(fact)["text"]
    page.shows("Today at 10:01, 6 minutes before Bee wrote the fact", ".found")

    for key in ("Tab", "Tab", "Tab", "Enter"):  # past the links to the review and the full receipt
        page.page.keyboard.press(key)
    page.shows("Forgotten", ".watch")
    assert world.reminder(fact)["completed"] and world.bee.facts == {}
    assert page.page.evaluate("document.getElementById('view').contains(document.activeElement)")

    page.go(f"receipts/{fact}").press("Undo")
    page.shows("Restored from")
    assert [each["text"] for each in world.bee.facts.values()] == ["Robin is vegan"]


def test_a_tick_on_the_real_wrist_stamps_the_page(visit, world):
    fact = world.hear("Robin owns a sailing boat")
    world.settle()
    page = visit(world.host)
    world.bee.tick(world.reminder(fact)["id"])
    world.settle()
    page.wait(20)
    page.shows("Forgotten", ".wrote")


def test_a_receipt_is_found_and_that_was_me_changes_its_verdict(visit, world):
    world.hear("Robin keeps bees", (UNKNOWN, "I keep bees."))
    world.hear("Robin owns a sailing boat")
    world.settle()
    page = visit(world.host, "receipts")
    page.field("Verdict").select_option("no-evidence")
    page.loaded().lacks("bees")
    page.field("Verdict").select_option("")
    page.field("Why does Bee think").fill("bees")
    page.press("Search")
    page.loaded().lacks("boat")
    page.follow("Robin keeps bees")
    page.shows("Unattributed", ".finding")
    page.press("That was me")
    page.agree("Open 1 line")
    page.shows("Noted", "#toasts")
    world.settle()
    page.wait(5)
    page.shows("Supported", ".finding")


def test_a_backlog_clears_in_previewed_batches_that_can_be_undone(visit, world, monkeypatch):
    monkeypatch.setattr(batches, "MOST", 3)
    for thing in ("a kayak", "a piano", "a telescope", "a tractor", "a parrot"):
        world.bee.learn(f"Robin owns {thing}", world.ago(days=9))
    world.settle()
    page = visit(world.host, "backlog")
    page.follow("No line was found")
    page.press("Select all or none")
    page.field("parrot").uncheck()
    page.press("Forget 2")
    page.agree("Delete 2 facts")
    page.shows("3 of 3 facts")
    expect(page.field("parrot")).not_to_be_checked()
    world.settle()
    page.press("Select all or none")
    page.field("parrot").uncheck()
    page.press("Forget 2")
    page.agree("Delete 2 facts")
    page.shows("1 of 1 fact.")
    world.settle()
    assert [each["text"] for each in world.bee.facts.values()] == ["Robin owns a parrot"]

    page.go("backlog").press("Undo")
    page.shows("Undoing")
    world.settle()
    page.wait(5)
    page.shows("Undone")
    assert len(world.bee.facts) == 3


def test_that_was_me_asks_again_before_it_releases_a_long_block(visit, world):
    id = world.hear("Robin keeps bees", (UNKNOWN, "The train was late again. " * 25 + "I keep bees."))
    world.settle()
    page = visit(world.host, f"receipts/{id}")
    page.press("That was me")
    page.shows("a block of 128 words", "dialog")
    assert world.receipt(id)["evidence"]["stated"] is None
    page.agree("Open 1 line")
    page.shows("Noted", "#toasts")
    assert world.receipt(id)["evidence"]["stated"] is True
