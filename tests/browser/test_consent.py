import csv
import io
import json

from playwright.sync_api import expect

from lambdas.services.consent import trail
from tests.world import UNKNOWN


def test_a_consent_change_flips_capture(visit, world):
    id = world.talk(("Priya", "The launch slips to March."), "That is a pity.")
    world.settle()
    page = visit(world.host, f"capture/{id}")
    own, agent = (page.page.locator(side).first for side in (".own", ".agent"))
    page.shows("REFUSAL_UNCONSENTED_PARTICIPANTS", ".gate")
    expect(own).to_contain_text("The launch slips")
    expect(agent).to_contain_text("withheld")

    page.go("consent").press("Enrol: Priya")
    page.dialog.get_by_label("Consented").check()
    page.press("Record")
    page.agree("Open 1 line")
    page.shows("Priya: consented")
    page.go(f"capture/{id}").shows("The gate is open")
    expect(agent).to_contain_text("The launch slips")
    expect(agent).not_to_contain_text("Priya")

    page.press("Change consent of Priya")
    page.dialog.get_by_label("Revoked").check()
    page.press("Record")
    page.shows("We cannot erase Bee's own copy", "dialog")
    page.shows("REFUSAL_CONSENT_REVOKED", ".gate")
    page.lacks("The launch slips")


def test_a_roster_shows_its_stretch_first_and_a_cluster_can_be_named(visit, world):
    id = world.talk((UNKNOWN, "I will cook tonight."), ("SPEAKER_1", "Good."))
    world.settle()
    page = visit(world.host, f"capture/{id}")
    page.press("Who is it?")
    page.field("In this conversation").select_option("me")
    page.press("Record")
    page.agree("Open 1 line")
    expect(page.page.locator(".agent").last).to_contain_text("Good.")
    page.press("Set the roster")
    page.shows("2 lines, 1 unlabelled", "dialog")
    page.dialog.get_by_label("Me", exact=True).check()
    page.press("Record")
    page.agree("Open 1 line")
    page.shows("The gate is open")

    page.press("Whose?")
    page.dialog.get_by_label("Not me").check()
    page.press("Record")
    page.shows("The gate refuses")
    page.press("Erase its traces")
    page.press("Erase")
    page.shows("Its facts stay", "dialog")
    page.shows("No recordings yet")


def test_a_refusal_that_bee_never_labelled_offers_private_hours(visit, world):
    page = visit(world.host, "consent")
    page.press("Enrol a person")
    page.dialog.get_by_label("Name", exact=True).fill("Unknown")
    page.dialog.get_by_role("radio", name="Declined Nobody").check()
    page.press("Record")
    page.shows("Unknown is nobody", "dialog")
    page.dialog.get_by_label("Name", exact=True).fill("Dana")
    page.press("Record")
    page.shows("Bee has never labelled a line with this name", "dialog[aria-label^=Recorded]")
    page.press("Done")

    page.press("Add private hours")
    for label, value in {"With whom": "Dana", "From": "14:00", "Until": "14:30"}.items():
        page.field(label).fill(value)
    page.field("Every").select_option("Thursday")
    page.press("Record")
    page.shows("Dana Thursdays, 14:00 to 14:30")
    page.press("Remove")
    page.lacks("Thursdays")


def test_that_is_me_says_what_it_opens_and_enrolling_again_drops_nothing(visit, world):
    world.talk(("Priya", "One."), ("Priya", "Two."))
    world.consent("Omar", "consented", role="boss", until="2030-01-01", labels=["Omi"])
    world.settle()
    before, page = world.api.get("consent"), visit(world.host, "consent")
    page.press("That is me: Priya")
    page.shows("2 more lines", "dialog")
    page.press("Cancel")
    page.press("Enrol a person")
    page.dialog.get_by_label("Name", exact=True).fill("omar")
    page.dialog.get_by_label("Consented").check()
    page.press("Record")
    page.shows("omar: consented")
    after = world.api.get("consent")
    assert (after["participants"], after["own_labels"]) == (before["participants"], [])


def test_a_conversation_opens_in_a_pause_and_can_be_restricted_with_bee_away(visit, world):
    id = world.talk((UNKNOWN, "I will cook tonight."))
    world.api.post(f"conversations/{id}/roster", names=["me"])
    world.settle()
    world.api.post("settings", paused=True)
    page = visit(world.host, f"capture/{id}")
    page.shows("I will cook tonight.")
    world.bee.fail(500)
    page.go(f"capture/{id}").press("Withdraw")
    page.lacks("Roster: Me")
    page.press("Erase its traces")
    page.press("Erase")
    page.shows("Its facts stay", "dialog")


def test_signing_out_signs_out_every_tab(visit, world):
    page = visit(world.host, "settings")
    other = page.page.context.new_page()
    other.goto(f"{page.address}#/consent")
    expect(other.locator("h1")).to_have_text("Did they agree?")
    page.press("Sign out")
    expect(other.locator("h1")).not_to_have_text("Did they agree?")


def test_an_export_follows_the_cursor_to_the_end(visit, world, monkeypatch):
    id = world.talk((UNKNOWN, "Nobody agreed to this."), "Mail ana@example.com about it.")
    world.settle()
    for _ in range(4):
        world.agent.get(f"conversations/{id}")
    rows = world.api.get("audit")["rows"]
    whole = trail.get_audit
    monkeypatch.setattr(trail, "get_audit", lambda engine, caller, cursor, limit: whole(engine, caller, cursor, 1))
    page = visit(world.host, "audit")

    assert len(rows) >= 12 and json.loads(page.download("Export JSON")) == {"rows": rows}
    exported = csv.DictReader(io.StringIO(page.download("Export CSV")))
    assert [(row["release"], row["category"]) for row in exported] == [
        (row["release"], row["category"]) for row in rows
    ]
    page.press("Show more")
    expect(page.page.locator(".trail > li")).to_have_count(2)


def test_a_purge_needs_its_word_and_keeps_the_ledger(visit, world):
    world.consent("Priya", "consented")
    world.hear("Robin keeps bees", "I keep bees.")
    world.settle()
    page = visit(world.host, "audit")
    page.press("Purge everything")
    page.field("Type purge").fill("yes")
    page.press("Purge")
    page.shows("Confirm it with the word", "dialog")
    assert "I keep bees" in world.stored()

    page.field("Type purge").fill("purge")
    page.press("Purge")
    page.shows("We cannot erase Bee's own copy", "dialog[aria-label=Purged]")
    assert "bees" not in world.stored()
    page.go("receipts").shows("No receipts yet")
    page.go("consent").shows("Priya")
