"""A 404 from something between us and Bee proves nothing."""

import pytest

from fixtures.loopback import Reply

NOT_BEES = {
    "text": b"404 page not found",
    "html": b"<h1>Not Found</h1>",
    "empty": b"",
    "gateway": {"message": "Not Found"},
    "like Bee's": {"error": "not found"},
    "problem": {"title": "Not Found", "status": 404},
    "no route": {"message": "Route GET:/v1/facts/1 not found", "error": "Not Found", "statusCode": 404},
}


@pytest.mark.parametrize("body", NOT_BEES.values(), ids=NOT_BEES)
def test_nothing_is_forgotten_erased_dismissed_or_gone(world, production, body):
    world.talk("Checkout retries three times.")
    true, false = world.hear("Robin plays the tuba", "I play the tuba."), world.hear("Robin owns a boat")
    world.minute(2)
    [card], ringing, facts = world.api.get("drift")["cards"], len(world.ringing()), set(world.bee.facts)
    for name in ("facts", "conversations", "todos"):
        for id in getattr(world.bee, name):
            world.bee.changed(name, id)

    # The feed and the account still answer, so that every job runs and meets the 404 itself.
    serve, passed = world.bee.serve, ("/v1/me", "/v1/changes")
    world.bee.serve = lambda request: serve(request) if request.path in passed else Reply(body, 404)
    world.http("POST", f"/api/receipts/{false}/forget", body={})
    world.minute(12)
    assert world.receipt(false)["decision"] != "forgotten"
    assert not world.receipt(true)["evidence"]["recording_gone"]
    assert '"gone":true' not in world.stored()
    assert [(each["id"], each["status"]) for each in world.api.get("drift")["cards"]] == [(card["id"], card["status"])]
    assert (len(world.ringing()), set(world.bee.facts)) == (ringing, facts)

    world.bee.serve = serve
    world.bee.tick(world.reminder(false)["id"])
    world.wait(hours=1)
    world.minute(5)
    assert world.receipt(false)["decision"] == "forgotten" and set(world.bee.facts) == facts - {false}


def test_a_404_straight_after_a_delete_that_did_nothing_is_no_deletion(world):
    id, serve = world.hear("Robin owns a boat"), world.bee.serve
    world.minute()
    world.bee.pretend("DELETE")
    gone = Reply(NOT_BEES["like Bee's"], 404)
    world.bee.serve = lambda request: gone if request.method == "GET" and world.calls("DELETE") else serve(request)
    world.http("POST", f"/api/receipts/{id}/forget", body={})
    assert world.calls("DELETE") and id in world.bee.facts and world.receipt(id)["decision"] != "forgotten"
