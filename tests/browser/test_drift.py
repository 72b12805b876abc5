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


def test_a_sentence_is_tried_and_the_silence_can_be_checked(visit, world, production):
    world.talk("Does checkout retry three times?", "Lovely weather.")
    world.settle()
    page = visit(world.host, "drift")
    for sentence, answer in {"Checkout retries three times": "Drifted", "Lovely weather": "No claim"}.items():
        page.field("A sentence about a system").fill(sentence)
        page.press("Check")
        page.shows(answer)

    page.follow("Heard")
    page.follow("A question")
    page.shows("Does checkout retry three times?")
    page.lacks("Lovely weather")
