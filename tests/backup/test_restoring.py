"""A restore adds what is missing, and undoes nothing that the wearer has done since."""

import gzip
import json
from contextlib import suppress
from itertools import count

import pytest

from cli import transfer
from domain.errors import Problem, Unavailable
from domain.speech.lines import Standing
from lambdas.adapters.dynamodb import DynamoStore
from lambdas.handlers.gateway import MOST_BYTES
from lambdas.services.consent import amendments
from lambdas.services.consent.people import set_consent
from lambdas.services.core.logs import Release
from lambdas.services.workflows.backup import contents, making, restoring
from lambdas.services.workflows.backup.archive import from_bytes
from tests.backup.moving import back_up, elsewhere, restore
from tests.consent.doors import through_gateway, through_routes, through_tools
from tests.contract.stores import opened
from tests.contract.test_stores import KINDS
from tests.on_moto import make_table
from tests.world import ME, UNKNOWN, WEARER_TOKEN, World

VIOLINS = "Robin collects violins", ("Dana", "I collect violins, despite the pelicans.")
KILN = "Robin owns a kiln", (UNKNOWN, "I own a kiln, beneath the lampposts.")


def states(world):
    return {person["name"]: person["state"] for person in world.api.get("consent")["participants"]}


def agent_reads(world, conversation):
    return json.dumps(world.agent.get(f"conversations/{conversation}"))


def answers(world):
    found = {route: world.api.get(route) for route in ("receipts", "consent", "drift", "audit", "conversations")}
    return found | {"settings": world.api.get("settings")["settings"]}


@pytest.fixture(params=["the same store", "a store that was started afresh"])
def later(request):
    """Where the wearer goes on after the backup."""

    def go_on(world):
        if request.param == "the same store":
            return world
        (other := elsewhere(world)).settle()
        return other

    return go_on


def test_each_kind_of_record_is_backed_up_or_left_out_on_purpose():
    assert set(KINDS) - set(contents.KINDS) == {"token", "due", "intent", "lease", "removals"}


def test_an_account_moves_to_aws_and_back(world, production, moto):
    world.consent("Dana", "consented")
    world.api.post("settings", retention_days=90)
    violins, kiln = world.hear(*VIOLINS), world.hear(*KILN)
    world.talk("Checkout retries three times.")
    world.settle()
    world.agent.get("conversations/101")
    world.api.post(f"receipts/{violins}/forget")
    world.settle()
    before, stack = answers(world), elsewhere(world, DynamoStore(make_table()))
    stack.rebuild(registry=world.engine.registry, sources=world.engine.sources)
    restore(stack, back_up(world))
    assert answers(stack) == before and before["drift"]["cards"] and before["audit"]["rows"]

    stack.consent("Dana", "revoked")
    stack.api.post(f"receipts/{kiln}/keep")
    stack.api.post(f"drift/{before['drift']['cards'][0]['id']}/dismiss")
    stack.api.post("settings", retention_days=200)
    content, world.now = back_up(stack), stack.now
    restore(world, content)
    world.drain()
    assert answers(world)["consent"] == answers(stack)["consent"] and "pelicans" not in world.stored()
    assert world.receipt(kiln)["decision"] == "kept" and world.engine.settings().retention_days == 200
    assert world.api.get("drift")["cards"] == stack.api.get("drift")["cards"] != before["drift"]["cards"]


def test_a_store_of_the_first_release_can_be_moved(tmp_path):
    world, _ = opened("format-1", tmp_path)
    other = elsewhere(world)
    restore(other, back_up(world))
    assert other.api.get("audit") == world.api.get("audit") and states(other) == states(world)
    assert len(other.api.get("receipts")["receipts"]) == len(world.api.get("receipts")["receipts"]) > 10


def test_a_later_refusal_stays_and_its_words_are_never_stored_again(world, later):
    world.consent("Dana", "consented")
    world.consent("Priya", "consented")
    world.hear(*VIOLINS)
    world.settle()
    content, world = back_up(world), later(world)
    assert b"pelicans" in gzip.decompress(content)
    world.consent("Dana", "revoked")
    restore(world, content)
    assert states(world) == {"Dana": "revoked", "Priya": "consented"} and "pelicans" not in world.stored()


def test_a_store_that_lacks_the_receipt_takes_it_without_the_refused_words(world):
    world.hear(*VIOLINS)
    world.settle()
    content, world = back_up(world), elsewhere(world)
    world.consent("Dana", "declined")
    restore(world, content)
    assert "violins" in world.stored() and "pelicans" not in world.stored()


def test_the_backups_refusal_holds_in_a_store_that_never_heard_of_it(world):
    world.consent("Dana", "declined")
    world.hear(*VIOLINS)
    content, world = back_up(world), elsewhere(world)
    world.consent("Dana", "consented")
    world.settle()
    assert "pelicans" in world.stored()
    restore(world, content)
    world.drain()
    assert states(world) == {"Dana": "declined"} and "pelicans" not in world.stored()


def test_a_later_refusal_stays_when_it_was_made_of_a_cluster(world):
    world.talk(("SPEAKER_1", "Look at the pelicans."))
    world.consent("Dana", "consented")
    content, world = back_up(world), elsewhere(world)
    world.settle()
    world.api.post("conversations/101/clusters", label="SPEAKER_1", person="Dana")
    world.consent("SPEAKER_1", "declined", conversation_id=101)
    restore(world, content)
    assert states(world) == {"Dana": "declined"}


def test_a_cluster_named_differently_in_each_follows_whoever_refused(world):
    world.talk(("SPEAKER_1", "Look at the pelicans."))
    world.settle()
    world.consent("Dana", "declined")
    world.api.post("conversations/101/clusters", label="SPEAKER_1", person="Dana")
    content, world = back_up(world), elsewhere(world)
    world.settle()
    world.api.post("conversations/101/clusters", label="SPEAKER_1", person="me")
    restore(world, content)
    assert "pelicans" not in json.dumps(world.api.get("conversations/101"))


def test_consent_given_after_a_refusal_stays(world):
    world.consent("Dana", "declined")
    content = back_up(world)
    world.consent("Dana", "consented")
    restore(world, content)
    assert states(world) == {"Dana": "consented"}


HOURS = {"name": "Dana", "weekday": 0, "start": "00:00", "end": "23:00"}
ROSTER = "conversations/101/roster"
RESTRICTIONS = {
    "a withdrawn roster": (UNKNOWN, (ROSTER, {"names": ["me"]}), (ROSTER, {"names": []})),
    "a longer roster": (UNKNOWN, (ROSTER, {"names": ["me"]}), (ROSTER, {"names": ["me", "Dana"]})),
    "a roster withdrawn from someone who consented": (UNKNOWN, (ROSTER, {"names": ["Priya"]}), (ROSTER, {"names": []})),
    "private hours": (UNKNOWN, (ROSTER, {"names": ["me"]}), ("consent/private-hours", HOURS)),
    "consent taken back": (
        "Dana",
        ("consent/people", {"name": "Dana", "state": "consented"}),
        ("consent/people", {"name": "Dana", "state": "unknown"}),
    ),
    "an end to consent": (
        "Dana",
        ("consent/people", {"name": "Dana", "state": "consented"}),
        ("consent/people", {"name": "Dana", "state": "consented", "until": "2020-01-01"}),
    ),
    "a label given up": (
        "Rob",
        ("consent/labels", {"label": "Rob"}),
        ("consent/labels", {"label": "Rob", "claimed": False}),
    ),
    "a cluster's consent taken back": (
        "SPEAKER_1",
        ("consent/people", {"name": "SPEAKER_1", "state": "consented", "conversation_id": 101}),
        ("consent/people", {"name": "SPEAKER_1", "state": "unknown", "conversation_id": 101}),
    ),
}


@pytest.mark.parametrize(("label", "opening", "closing"), RESTRICTIONS.values(), ids=RESTRICTIONS)
def test_a_later_restriction_stays(world, later, label, opening, closing):
    world.talk((label, "Look at the pelicans."))
    world.settle()
    world.consent("Priya", "consented")
    world.api.post(opening[0], **opening[1])
    assert "pelicans" in agent_reads(world, 101)
    content, world = back_up(world), later(world)
    world.api.post(closing[0], **closing[1])
    for _ in range(2):
        restore(world, content)
        assert "pelicans" not in agent_reads(world, 101)


def test_a_later_not_me_stays_beside_what_else_the_backup_says_of_that_conversation(world, later):
    world.talk((UNKNOWN, "Look at the pelicans."), ("SPEAKER_1", "And the walruses."))
    world.settle()
    key = world.api.get("conversations/101")["lines"][0]["key"]
    world.api.post("conversations/101/lines", key=key, mine=True)
    world.consent("SPEAKER_1", "declined", conversation_id=101)
    assert "pelicans" in agent_reads(world, 101)
    content, world = back_up(world), later(world)
    world.api.post("conversations/101/lines", key=key, mine=False)
    restore(world, content)
    assert "pelicans" not in agent_reads(world, 101)
    assert "walruses" not in json.dumps(world.api.get("conversations/101"))


@pytest.mark.parametrize("fresh", [False, True])
@pytest.mark.parametrize(
    ("route", "body"),
    [("conversations/101/erase", {}), ("purge", {"confirm": "purge"}), ("settings", {"retention_days": 1})],
)
def test_what_was_erased_since_does_not_come_back(world, production, fresh, route, body):
    world.hear(*KILN, "Checkout retries three times, by the foxgloves.")
    world.settle()
    agent_reads(world, 101)
    world.api.post(ROSTER, names=["me"])
    world.wait(days=2)
    content, traces = back_up(world), ("lampposts", "foxgloves", "seen#101", "to#cut#101")
    assert all(trace in world.stored() for trace in traces)
    world = elsewhere(world) if fresh else world
    world.api.post(route, **body)
    world.drain()
    restore(world, content)
    assert not [trace for trace in traces if trace in world.stored()]


def test_a_claim_that_bee_has_since_given_to_a_refuser_does_not_come_back(world, production):
    world.consent("Dana", "declined")
    world.talk((UNKNOWN, "Checkout retries three times, by the foxgloves."), open=True)
    world.settle()
    content = back_up(world)
    assert "foxgloves" in world.stored()
    world.bee.say(101, [("Dana", "That was me.")])
    world.bee.complete(101)
    world.settle()
    assert "foxgloves" not in world.stored()
    restore(world, content)
    assert "foxgloves" not in world.stored()


def test_a_quote_that_bee_has_since_given_to_a_refuser_does_not_come_back(world):
    world.consent("Dana", "declined")
    world.talk(KILN[1], open=True)
    id = world.hear(KILN[0])
    world.settle()
    content = back_up(world)
    assert "lampposts" in world.stored()
    world.bee.say(101, [("Dana", "That was me.")])
    world.bee.complete(101)
    world.engine.bee.delete_fact(id)
    world.settle()
    world.sweep()
    assert "lampposts" not in world.stored()
    restore(world, content)
    assert "kiln" in world.stored() and "lampposts" not in world.stored()


def test_an_erasure_in_the_backup_reaches_the_store(world):
    world.hear(*KILN)
    world.settle()
    (other := elsewhere(world)).settle()
    agent_reads(other, 101)
    world.api.post("conversations/101/erase")
    restore(other, back_up(world))
    other.drain()
    assert not [trace for trace in ("lampposts", "seen#101", "to#cut#101") if trace in other.stored()]


def test_a_backup_leaves_out_what_an_erasure_has_yet_to_reach(world, monkeypatch):
    world.hear(*VIOLINS)
    world.settle()
    monkeypatch.setattr("lambdas.services.workflows.regating.SECONDS", 0)
    world.consent("Dana", "declined")
    assert "pelicans" in world.stored() and b"pelicans" not in gzip.decompress(back_up(world))


def test_each_setting_is_as_it_was_last_chosen(world, later):
    world.api.post("settings", keep_words=["Marianne"], retention_days=3650, reminders_per_day=2)
    content, world = back_up(world), later(world)
    world.api.post("settings", keep_words=[], retention_days=365)
    restore(world, content)
    found = world.engine.settings()
    assert (found.keep_words, found.retention_days, found.reminders_per_day) == ((), 365, 2)


def test_a_revoked_token_stays_revoked(world):
    token, content = world.agent_token, back_up(world)
    world.api.request("DELETE", f"api/tokens/{world.api.get('tokens')['tokens'][0]['id']}")
    restore(world, content)
    assert world.http("GET", "/api/receipts", token)[0] == 401 and b"digest" not in gzip.decompress(content)


def test_nothing_rings_again_and_the_old_reminders_are_closed(world, production):
    before = world.hear("Robin plays the tuba", "Good morning.")
    world.minute()
    content = back_up(world)
    world.hear("Robin owns a yacht", "Checkout retries three times.")
    world.minute()
    rung, other = len(world.bee.todos), elsewhere(world)
    other.rebuild(registry=world.engine.registry, sources=world.engine.sources)
    restore(other, content)
    other.settle()
    other.minute()
    assert len(world.bee.todos) == rung == 3 and world.reminder(before)["completed"]
    new = other.hear("Robin speaks Welsh", "Good evening.")
    other.minute()
    assert not other.reminder(new)["completed"]


def test_no_old_tick_or_wish_deletes_a_fact(world):
    ticked, wished = (world.hear(fact, "Good morning.") for fact in ("Robin plays the tuba", "Robin owns a yacht"))
    world.minute()
    world.bee.fail(503, f"/v1/facts/{wished}")
    with pytest.raises(Problem, match="decision is stored"):
        world.api.post(f"receipts/{wished}/forget")
    world.bee.faults.clear()
    content, other = back_up(world), elsewhere(world)
    world.bee.tick(world.reminder(ticked)["id"])
    restore(other, content)
    other.settle()
    assert list(world.bee.facts) == [ticked, wished] and other.receipt(wished)["pending"] is None


def test_the_host_that_was_left_takes_the_others_closing_for_no_tick(world):
    id = world.hear("Robin plays the tuba", "Good morning.")
    world.minute()
    other = elsewhere(world)
    restore(other, back_up(world))
    other.settle()
    assert world.reminder(id)["completed"]
    world.settle()
    assert id in world.bee.facts


def test_what_happened_in_bee_since_is_caught_up_with(world):
    gone = world.hear("Robin plays the tuba", "Good morning.")
    world.settle()
    content = back_up(world)
    world.engine.bee.delete_fact(gone)
    new = world.hear("Robin drinks oat milk", "I only drink oat milk now.")
    world.settle()
    restore(world, content)
    world.settle()
    assert [receipt["fact_id"] for receipt in world.api.get("receipts")["receipts"]] == [new]


@pytest.fixture
def diverged(world):
    """A backup with a refusal and a roster, and a way to make a store that has since heard the talk without them."""
    world.hear("Robin collects violins", ("SPEAKER_1", "I collect violins, despite the pelicans."), (ME, "How odd."))
    world.settle()
    world.consent("SPEAKER_1", "declined", conversation_id=101)
    world.consent("Priya", "consented")
    content = back_up(world)

    def store():
        (other := elsewhere(world)).settle()
        other.consent("Marek", "declined")
        other.consent("SPEAKER_1", "consented", conversation_id=101)
        return other

    return content, store


def dying(world, monkeypatch, content, writes):
    """Whether the restore died, as it does at the first write after so many."""
    transact, made = world.engine.store.transact, count()

    def failing(given):
        if next(made) >= writes:
            raise Unavailable("The power has gone.")
        transact(given)

    with monkeypatch.context() as patch, suppress(Problem):
        patch.setattr(world.engine.store, "transact", failing)
        restore(world, content)
        return False
    return True


def test_a_restore_that_dies_at_any_write_can_be_run_again(diverged, monkeypatch):
    content, store = diverged
    restore(whole := store(), content)
    for writes in count(1):
        if not dying(world := store(), monkeypatch, content, writes):
            break
        assert json.loads(world.http("GET", "/api/conversations/101")[1])["code"] == "restoring"
        restore(world, content)
        assert world.api.get("consent") == whole.api.get("consent")
    assert writes > 5 and states(whole) == {"Marek": "declined", "Priya": "consented"}


def test_an_older_backup_lifts_nothing_that_an_interrupted_restore_brought(world, monkeypatch):
    world.consent("Dana", "consented")
    world.consent("Priya", "consented")
    older = back_up(world)
    world.consent("Dana", "revoked")
    world.consent("Priya", "unknown")
    newer, other = back_up(world), elsewhere(world)
    assert dying(other, monkeypatch, newer, 1)
    restore(other, older)
    assert states(other) == {"Dana": "revoked", "Priya": "unknown"}


def test_an_unfinished_restore_lets_nothing_out_and_leaves_bee_alone(diverged, monkeypatch):
    content, store = diverged
    world = store()
    assert "pelicans" in agent_reads(world, 101) and dying(world, monkeypatch, content, 1)
    monkeypatch.setattr("tests.consent.doors.ids", lambda world, path: [1, 101])
    out = [
        *through_routes(world, world.agent_token, ["violins"]),
        *through_routes(world, WEARER_TOKEN, [], lambda method: method == "GET"),
        *through_gateway(world, world.agent_token, ["violins"], lambda route: "stream" not in route.path),
        *through_tools(world, ["violins"]),
    ]
    assert not [place for place, text in out if "pelicans" in text]
    world.bee.requests.clear()
    with pytest.raises(Problem, match="restore has not finished"):
        world.reconcile()
    assert not world.bee.requests
    assert [row["capability"] for row in world.api.get("doctor")["checks"]] == ["Store"]


def test_a_refusal_made_while_the_wearer_is_being_asked_is_not_overwritten(world):
    content = back_up(world)
    plan = transfer.plan(from_bytes(content), transfer.present_ledger(world.api))
    world.consent("Dana", "declined")
    with pytest.raises(Problem, match="just changed"):
        transfer.upload(world.api, plan)
    assert states(world) == {"Dana": "declined"}


@pytest.mark.parametrize("has_run", [True, False])
def test_the_host_refuses_another_accounts_backup(world, has_run):
    other = World()
    other.bee.me["id"] += 1
    if has_run:
        other.settle()
    before, plan = other.stored(), transfer.plan(from_bytes(back_up(world)), [])
    with pytest.raises(Problem, match="another Bee account"):
        transfer.upload(other.api, plan)
    assert other.stored() == before


def test_a_large_account_moves_within_the_limits_of_size_and_time(world, monkeypatch):
    for n in range(12):
        world.engine.records.save(Release(at=world.ago(seconds=n), reader="agent é" * 30_000, what=str(n)))
    assert len(world.http("GET", "/api/backup")[1]) < 6 * MOST_BYTES < len(world.stored()) * 3
    assert len(list(world.api.pages("backup"))) > 2
    content, other = back_up(world), elsewhere(world)
    for module in (making, restoring):
        monkeypatch.setattr(module, "SECONDS", 0)
    assert from_bytes(back_up(world)).entities == from_bytes(content).entities
    restore(other, content)
    assert other.api.get("audit") == world.api.get("audit")


def test_a_backup_is_read_again_if_the_ledger_changes_meanwhile(world, monkeypatch):
    world.hear(*VIOLINS)
    world.settle()
    monkeypatch.setattr(making, "SECONDS", 0)
    get, calls = world.api.get, count()

    def interrupted(*args, **query):
        if next(calls) == 3:
            world.consent("Dana", "declined")
        return get(*args, **query)

    monkeypatch.setattr(world.api, "get", interrupted)
    world.consent("Priya", "consented")
    restore(other := elsewhere(world), back_up(world))
    assert states(other) == {"Priya": "consented", "Dana": "declined"}


@pytest.mark.parametrize("target", ["/api/backup", "/api/backup?part=ledger"])
def test_an_agent_cannot_read_a_backup(world, target):
    assert world.http("GET", target, world.agent_token)[0] == 403


def test_a_bad_cursor_is_refused(world):
    assert world.http("GET", "/api/backup?cursor=token%23")[0] == 400


def test_a_longer_retention_in_the_backup_brings_nothing_back(world):
    world.hear(*KILN)
    world.settle()
    (other := elsewhere(world)).settle()
    other.api.post("settings", retention_days=1)
    world.wait(minutes=5)
    world.api.post("settings", retention_days=400)
    content = back_up(world)
    other.wait(days=2)
    other.sweep()
    assert "lampposts" not in other.stored()
    restore(other, content)
    other.settle()
    assert other.engine.settings().retention_days == 400 and "lampposts" not in other.stored()


def test_a_refusal_made_while_the_first_page_is_read_is_in_the_backup(world, monkeypatch):
    world.consent("Dana", "consented")
    refusals = [set_consent(world.engine, "Dana", Standing.REVOKED)]

    def interrupted(entity):
        if entity.kind == "ledger" and refusals:  # as by another process: this one answers a request at a time
            amendments.store(world.engine, refusals.pop())
        return contents.packed(entity)

    monkeypatch.setattr(making, "packed", interrupted)
    restore(other := elsewhere(world), back_up(world))
    assert states(other) == {"Dana": "revoked"}
