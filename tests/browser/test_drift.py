from playwright.sync_api import expect

from tests.world import ME


def test_a_card_tells_its_story_and_opens_a_pull_request(visit, world, production):
    world.bee.converse([(ME, "Checkout retries three times.")], world.ago(days=60))
    world.talk("It's probably fine, checkout retries three times anyway.")
    world.settle()
    page = visit(world.host, "drift")
    page.follow("You were right, and then it changed")
    page.shows("Said before the change: once. Since then: once.")
    page.shows("Written as a confirmed fact")
    page.shows("Checkout retries once", ".diff ins")
    true, stale = (page.page.locator(f"circle.{tone}").bounding_box()["x"] for tone in ("good", "bad"))
    assert true < page.page.locator("line.value").last.bounding_box()["x"] < stale

    page.press("Open a pull request")
    page.press("Open it")
    expect(page.page.get_by_role("link", name="See the pull request")).to_be_visible()
    page.press("Dismiss this card")
    page.press("Dismiss")
    page.shows("Dismissed")
    expect(page.page.locator(".badge.bad")).to_have_count(0)


def test_check_again_resolves_a_card_in_plain_words(visit, world, production):
    world.talk("The checkout timeout is ten seconds.")
    world.settle()
    page = visit(world.host, "drift")
    page.follow("You said 10 seconds")
    page.shows("Value: 30 seconds")
    production.appconfig.deploy("checkout", "worker", {"timeout_seconds": 10}, at=world.now)
    page.press("Check again")
    page.shows("Production has moved back")


def test_a_sentence_is_tried_and_the_silence_can_be_checked(visit, world, production):
    world.talk("Does checkout retry three times?", "Lovely weather.")
    world.settle()
    page = visit(world.host, "drift")
    for sentence, answer in {"Checkout retries three times": "Drifted", "Lovely weather": "No claim"}.items():
        page.field("A sentence about a system").fill(sentence)
        page.press("Check")
        page.shows(answer)
        page.lacks("Tell the human")

    page.follow("Heard")
    page.field("Period").select_option("30")
    page.page.reload()
    expect(page.field("Period")).to_have_value("30")
    page.follow("A question")
    page.shows("Does checkout retry three times?")
    page.lacks("Lovely weather")
