import re

from tests.browser import busy_day
from tests.browser.busy_day import ALONE, DAY, OTHERS, TEAM, TV
from tests.world import UNKNOWN

MINE = {f"Robin owns {thing}" for scene in DAY.values() for thing in scene.mine}
BUTTONS = {ALONE: "Only me", TV: "That was the TV", OTHERS: "Me and others", TEAM: "You, Priya"}
IN_HAND = """async () => {
    while (document.querySelector(".review")?.ariaBusy !== "false") await new Promise(requestAnimationFrame);
    return [document.querySelector(".now")?.ariaLabel, document.querySelector(".scene h2")?.textContent];
}"""
IN_REACH = """(button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return [button.contains(document.elementFromPoint(x + width / 2, y + height / 2)), button.ariaKeyShortcuts];
}"""


def test_a_busy_unlabelled_day_takes_at_most_45_actions(visit, world, record_property):
    """Every answer has both a key and a button in reach, and the two are used by turns."""
    ids = busy_day.live(world)
    assert (len(ids), len(world.bee.facts)) == (15, 25)
    page, actions = visit(world.host), []

    def act(control):
        in_reach, key = control.evaluate(IN_REACH)
        assert in_reach and key, "scrolling would be one more action"
        page.page.keyboard.press(key) if len(actions) % 2 else control.click()
        actions.append(key)

    act(page.page.get_by_role("link", name="Start the review"))
    while (asked := page.page.evaluate(IN_HAND))[0] and len(actions) <= 45:
        question, title = asked
        whose = "Mine" if question in MINE else "Not mine"
        name = {"Proposed rosters": "Confirm 3", "Who was there?": title and BUTTONS[DAY[title].roster]}
        act(page.page.locator(".now button", has_text=re.compile(f"^{name.get(question, whose)}")))

    page.shows("All settled")
    record_property("actions", len(actions))
    assert len(actions) <= 45 and not [url for url in page.requests if "/api/conversations" in url]
    assert {fact["text"]: fact["confirmed"] for fact in world.bee.facts.values()} == dict.fromkeys(MINE, True)
    rosters = {title: tuple(world.api.get(f"conversations/{id}/stretch")["roster"]) for title, id in ids.items()}
    assert rosters == {title: scene.roster for title, scene in DAY.items()}


def test_people_are_named_and_saved_and_a_fact_is_mended_and_all_of_it_undone(visit, world):
    world.consent("Priya", "consented")
    id = world.hear("Robin keeps bees", (UNKNOWN, "I keep bees."))
    world.settle()
    page = visit(world.host, "review")
    page.shows("Opens 1 line to agents", ".now")
    page.page.keyboard.press("p")
    page.field("Who was there, beside you?").fill("Priya")
    page.field("Save them as a group").fill("Pair")
    page.shows("Opens 1 line to agents", "dialog")
    page.press("Record")
    page.shows("Recorded: you, Priya.", ".last")
    page.page.keyboard.press("e")
    page.field("It should read").fill("Robin keeps wasps")
    page.page.keyboard.press("Enter")
    page.shows("All settled")
    assert world.bee.facts[id]["text"] == "Robin keeps wasps"
    assert world.api.get("consent")["groups"] == [{"name": "Pair", "names": ["me", "Priya"]}]

    page.page.keyboard.press("u")
    page.shows("Robin keeps bees", ".now")
    page.page.keyboard.press("u")
    page.shows("Who was there?", ".now")
    assert world.bee.facts[id]["text"] == "Robin keeps bees"
    assert world.agent.get("conversations/101")["lines"][0]["withheld"]


def test_a_proposal_that_is_unticked_opens_nothing_and_is_asked_by_itself(visit, world):
    for hours in (3, 2):
        earlier = world.talk((UNKNOWN, "Shall we start?"), at=world.ago(days=7, hours=hours))
        world.api.post(f"conversations/{earlier}/roster", names=["me"])
        id = world.talk((UNKNOWN, "Take a seat."), at=world.ago(hours=hours), summary=f"Visit {hours}")
    world.settle()
    page = visit(world.host, "review")
    page.field("Visit 2").uncheck()
    page.press("Confirm 1: opens 1 line")
    page.shows("Visit 2", ".scene h2")
    page.press("I don’t know")
    page.shows("0 facts and 1 conversation stay as they are")
    assert world.agent.get(f"conversations/{id}")["lines"][0]["withheld"]


def test_a_fact_with_no_line_says_that_it_is_not_from_the_talk_above_it(visit, world):
    world.talk("Lovely weather.")
    world.bee.learn("Robin owns a kiln")
    world.settle()
    visit(world.host, "review").shows("No line of this conversation says it", ".scene")
