"""Recording consent, and what an agent then gets."""

import csv
import io
import json

import pytest

from domain.errors import Problem, Unavailable
from tests.world import ME, UNKNOWN, RememberingModels, World

NO_CONSENT, DECLINED = "[withheld: no consent recorded]", "[withheld: consent declined]"


def texts(api, id=101):
    return [line["text"] for line in api.get(f"conversations/{id}")["lines"]]


def test_a_change_holds_from_the_next_read_in_another_warm_function_too(world):
    world.talk(("Priya", "The soup was cold."))
    other = World(world.engine.store, bee=world.bee, now=world.now)
    for state, text in [("unknown", NO_CONSENT), ("consented", "The soup was cold."), ("declined", DECLINED)]:
        world.consent("priya", state)
        assert texts(other.agent) == [text]
    events = world.api.get("consent")["events"]
    assert [(event["version"], event["detail"]) for event in events] == [
        (3, "declined"),
        (2, "consented"),
        (1, "unknown"),
    ]


def test_consent_runs_out_and_a_refusal_does_not(world):
    world.talk(("Priya", "The soup was cold."), ("Dana", "Mine was fine."))
    world.consent("Priya", "consented", until="2026-09-14")
    world.consent("Dana", "declined", until="2026-09-14")
    assert texts(world.agent) == ["The soup was cold.", DECLINED]
    world.wait(days=1)
    assert world.api.post("consent/unenrol", name="Dana")["notices"] == ["Their refusal still stands."]
    assert texts(world.agent) == [NO_CONSENT, DECLINED]
    assert texts(world.api) == ["The soup was cold.", DECLINED]
    with pytest.raises(Problem, match="A refusal never lapses"):
        world.consent("Dana", "unknown")


@pytest.mark.parametrize(("name", "message"), [("Unknown", "nobody"), ("SPEAKER_0", "one conversation"), ("robin", "")])
def test_some_labels_cannot_be_enrolled(world, name, message):
    with pytest.raises(Problem, match=message or "."):
        world.consent(name, "consented")
    assert world.api.get("consent")["version"] == 0


def test_a_cluster_is_enrolled_in_one_conversation_only(world):
    for _ in range(2):
        world.talk(("SPEAKER_00", "The soup was cold."))
    world.consent("Speaker 0", "consented", conversation_id=101)
    assert (texts(world.agent, 101), texts(world.agent, 102)) == (["The soup was cold."], [NO_CONSENT])


def test_a_roster_covers_one_stretch_up_to_the_moment_it_is_made(world):
    id = world.talk((UNKNOWN, "Morning."), open=True)
    world.wait(hours=2)
    world.bee.say(id, [(UNKNOWN, "Noon.")])
    world.wait(minutes=1)
    with pytest.raises(Problem, match="Pick one by its time"):
        world.api.post(f"conversations/{id}/roster", names=["me"])
    stretch = world.api.get(f"conversations/{id}/stretch", at="12:01")
    world.api.post(f"conversations/{id}/roster", names=["me"], at=stretch["start"])
    world.wait(minutes=1)
    world.bee.say(id, [(UNKNOWN, "A newcomer.")])
    assert texts(world.agent) == [NO_CONSENT, "Noon.", NO_CONSENT]


def test_a_refusal_by_someone_bee_never_labelled_says_so_and_private_hours_honour_it(world):
    world.talk((UNKNOWN, "The soup was cold."))
    assert "Bee has never labelled" in world.consent("Dana", "declined")["notices"][0]
    world.api.post("consent/private-hours", name="Dana", weekday=0, start="10:00", end="11:00")
    assert texts(world.api) == [DECLINED]


def test_the_gate_is_shut_when_the_ledger_cannot_be_read(world, monkeypatch):
    world.talk("The soup was cold.")
    get, token = world.engine.store.get, world.agent_token

    def failing(partition, keys):
        if "ledger#" in keys:
            raise Unavailable("The store is away.")
        return get(partition, keys)

    monkeypatch.setattr(world.engine.store, "get", failing)
    assert world.http("GET", "/api/conversations/101", token) == (
        503,
        '{"error": "The store is away.", "code": "unavailable"}',
    )


def test_nothing_is_released_when_the_name_model_fails(world):
    class Broken(RememberingModels):
        def names(self, texts):
            raise RuntimeError

    world.talk("I met Ingrid Halvorsen.")
    world.rebuild(models=Broken())
    status, text = world.http("GET", "/api/conversations/101", world.agent_token)
    assert status == 500 and "Ingrid" not in text


def test_one_person_keeps_one_placeholder_and_the_wearer_keeps_their_name(world):
    world.consent("Priya", "consented")
    world.talk(("Priya", "Robin, did Ingrid call?"), "Not yet, Priya. I will ring Ingrid.")
    first, second = world.agent.get("conversations/101")["lines"]
    assert (first["speaker"], second["speaker"]) == ("[PERSON_1]", ME)
    assert (first["text"], second["text"]) == (
        "Robin, did [PERSON_2] call?",
        "Not yet, [PERSON_1]. I will ring [PERSON_2].",
    )


@pytest.mark.parametrize(
    ("labels", "code"),
    [
        ([UNKNOWN, "Dana", "Marek"], "REFUSAL_CONSENT_REVOKED"),
        ([UNKNOWN, "Dana"], "REFUSAL_UNCONSENTED_PARTICIPANTS"),
        ([UNKNOWN, "Sam"], "REFUSAL_UNCONSENTED_PARTICIPANTS"),
        ([ME, UNKNOWN], "REFUSAL_AMBIGUOUS_ATTRIBUTION"),
    ],
)
def test_the_summariser_refuses_loudly(world, bedrock, labels, code):
    world.consent("Dana", "declined")
    world.consent("Marek", "revoked")
    world.talk(*((label, "Hello.") for label in labels), summary="Greetings")
    answer = world.api.get("conversations/101/summary")
    assert (answer["summary"], answer["refusal"]["code"]) == (None, code)
    assert answer["refusal"]["remedy"] and not bedrock.requests


def test_a_summary_is_bedrocks_from_released_lines_or_else_bees_scrubbed(world, bedrock):
    world.talk("I had lunch with Ingrid Halvorsen.", summary="Robin had lunch with Ingrid Halvorsen")
    bedrock.answers["summary"] = {"summary": "A lunch."}
    assert world.agent.get("conversations/101/summary")["summary"] == "A lunch."
    assert "Robin: I had lunch with [PERSON_1]." in bedrock.requests[0].body.decode()
    bedrock.fail(403)
    answer = world.agent.get("conversations/101/summary")
    assert (answer["source"], answer["summary"]) == ("bee", "Robin had lunch with [PERSON_1]")


def test_a_facts_text_follows_its_line_until_it_is_confirmed(world):
    ids = [world.hear("Robin keeps bees", (UNKNOWN, "I keep bees on my allotment.")), world.hear("Robin owns a kiln")]
    world.minute()
    for id in ids:
        receipt = world.agent.get(f"receipts/{id}")
        assert receipt["fact"] is None and receipt["verdict"] and receipt["link"].endswith(f"#/receipts/{id}")
        world.api.post(f"receipts/{id}/keep")
        assert world.agent.get(f"receipts/{id}")["fact"] == world.bee.facts[id]["text"]
    assert world.agent.get(f"receipts/{ids[0]}")["evidence"]["quote"] is None


def test_an_agent_cannot_read_what_is_withheld_by_guessing_words(world):
    world.hear("Robin keeps bees", (UNKNOWN, "I keep bees on my allotment."))
    world.hear("Robin plays chess with Ingrid", "I play chess with Ingrid.")
    world.minute()
    for guess in ("allotment", "Ingrid"):
        assert world.api.post("why", text=guess)["receipts"]
        assert world.agent.post("why", text=guess)["receipts"] == []


def test_the_trail_has_a_row_for_the_release_and_one_for_each_run_of_removals(world):
    world.consent("=cmd|calc", "declined")
    world.talk(("=cmd|calc", "One two."), ("=cmd|calc", "Three."), "Ring 020 7946 0958.")
    world.agent.get("conversations/101")
    release, run, phone = world.api.get("audit")["rows"]
    assert (release["reader"], release["what"]) == ("agent helper", "conversation 101")
    fields = ("category", "voice", "start", "end", "characters", "words", "token")
    assert [run[field] for field in fields] == ["suppressed", "=cmd|calc", 0, 15, 14, 3, DECLINED]
    assert [phone[field] for field in fields] == ["phone", "wearer", 21, 34, 13, 3, "[PHONE]"]
    exported = world.api.request("GET", "api/audit.csv").text
    assert exported.count("\r\n") == 4
    assert [row["voice"] for row in csv.DictReader(io.StringIO(exported))] == ["", "'=cmd|calc", "wearer"]
    assert "calc" not in json.dumps(world.agent.get("audit"))


def test_the_trail_is_paged_without_a_gap_or_a_repeat(world):
    world.talk(*(each for _ in range(100) for each in ((UNKNOWN, "Hello."), "Hello.")))
    for _ in range(3):
        world.agent.get("conversations/101")
    rows = [row for page in world.api.pages("audit", limit=50) for row in page["rows"]]
    assert len({(row["release"], row["start"]) for row in rows}) == len(rows) == 3 * 101


@pytest.mark.parametrize("refusal_first", [True, False])
def test_a_refusal_covers_a_name_that_it_may_mean_even_one_that_consented(world, refusal_first):
    world.talk(("Priya Shah", "The soup was cold."))
    changes = [("Priya", "declined"), ("Priya Shah", "consented")][:: 1 if refusal_first else -1]
    notices = [world.consent(*change)["notices"] for change in changes][-1]
    assert "Lines labelled Priya Shah stay withheld: that name may mean Priya, who refused." in notices
    assert texts(world.agent) == [DECLINED]


def test_an_end_date_stays_until_it_is_removed_or_has_passed(world):
    def end(**given):
        world.consent("Priya", "consented", **given)
        return (world.api.get("consent")["participants"][0]["until"] or "")[:10]

    assert [end(until="2026-09-20"), end(role="colleague"), end(until=None)] == ["2026-09-20", "2026-09-20", ""]
    end(until="2026-09-20")
    world.wait(days=7)
    assert end() == ""


def test_consent_for_a_cluster_does_not_undo_whose_it_is(world):
    world.talk(("SPEAKER_1", "The soup was cold."))
    world.consent("Dana", "declined")
    world.api.post("conversations/101/clusters", label="SPEAKER_1", person="Dana")
    world.consent("SPEAKER_1", "consented", conversation_id=101)
    assert texts(world.agent) == [DECLINED]


def test_that_was_the_tv_releases_that_line_and_not_the_room(world):
    said = [(UNKNOWN, "My scan came back."), (ME, "Oh no."), (UNKNOWN, "I keep bees on my allotment.")]
    id = world.hear("Robin keeps bees", *said)
    world.minute()
    world.api.post(f"receipts/{id}/speaker", who="tv")
    assert texts(world.agent) == [NO_CONSENT, "Oh no.", "I keep bees on my allotment."]


def test_a_named_persons_line_cannot_be_passed_off_as_the_tv(world):
    id = world.hear("Robin keeps bees", ("Dana", "I keep bees on my allotment."))
    world.minute()
    with pytest.raises(Problem, match="stays theirs"):
        world.api.post(f"receipts/{id}/speaker", who="tv")
    assert texts(world.agent) == [NO_CONSENT]


@pytest.mark.parametrize("who", ["me", "tv"])
def test_a_word_on_a_short_quote_does_not_release_a_whole_block_unasked(world, who):
    block = "The train was late again. " * 25 + "I keep bees on my allotment."
    id = world.hear("Robin keeps bees", (UNKNOWN, block))
    world.minute()
    with pytest.raises(Problem, match="block of 131 words"):
        world.api.post(f"receipts/{id}/speaker", who=who)
    assert texts(world.agent) == [NO_CONSENT]
    world.api.post(f"receipts/{id}/speaker", who=who, whole_block=True)
    assert texts(world.agent) == [block]


def test_a_pause_keeps_agents_from_reading_bee(world):
    world.talk("The soup was cold.")
    world.minute()
    world.api.post("settings", paused=True)
    for path in ("conversations", "conversations/101", "conversations/101/summary"):
        with pytest.raises(Problem, match="paused"):
            world.agent.get(path)
    assert texts(world.api) == ["The soup was cold."]


@pytest.mark.parametrize(
    ("fact", "said", "guess"),
    [
        ("Robin has lupus", [("Dana", "They think it might be lupus.")], "lupus"),
        ("Robin is bankrupt in Perth", [("Dana", "Bankrupt?"), "I am in Perth."], "bankrupt"),
    ],
)
def test_an_agent_cannot_confirm_a_fact_that_may_come_from_a_refused_voice(world, fact, said, guess):
    world.hear(fact, *said)
    world.minute()
    assert world.agent.post("why", text=guess)["receipts"]
    world.consent("Dana", "declined")
    assert world.agent.post("why", text=guess)["receipts"] == []


def test_a_change_that_does_not_do_what_it_seems_to_says_so(world):
    world.talk(("SPEAKER_1", "Hello."), (UNKNOWN, "Hello."))
    world.minute()
    world.consent("SPEAKER_1", "declined", conversation_id=101)
    for changed, notice in [
        (world.api.post("conversations/101/clusters", label="SPEAKER_9", person="me"), "has that label"),
        (world.api.post("conversations/101/clusters", label="SPEAKER_1", person="me"), "refusal still stands"),
        (world.api.post("conversations/101/roster", names=["me", "Prya"]), "Prya is not in the ledger"),
        (world.consent("Priya", "consented", until="2001-01-01"), "end date has passed"),
    ]:
        [given] = changed["notices"]
        assert notice in given
    with pytest.raises(Problem, match="no conversation 999"):
        world.api.post("conversations/999/erase")
