"""`earwitness audit`, on exports as Bee's command line writes them and as people then save them."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.errors import Problem
from fixtures.bee_account import iso
from lambdas.adapters.bee import export, sync_folder, wire
from tests.world import UNKNOWN, World

EXPECTED = {1: ("supported", "I only drink oat milk now, at Café Müller."), 2: ("no-evidence", None)}


@pytest.fixture
def account():
    world = World()
    world.hear("Robin drinks oat milk", (UNKNOWN, "That's £3.40: the usual?"), EXPECTED[1][1], tags=["food"])
    world.hear("Robin owns a boat (a small one) [since 2019]")
    return {"facts": [*world.bee.facts.values()], "conversations": [*world.bee.conversations.values()]}


def as_folder(account):
    [talk] = account["conversations"]
    facts = (f"- {f['text']} [general] ({iso(f['created_at'])}, id {f['id']})" for f in account["facts"])
    said = (f"- {line['speaker']}: {line['text']}" for line in talk["transcriptions"][1]["utterances"])
    head = [f"# Conversation {talk['id']}", "", f"- start_time: {iso(talk['start_time'])}", "- state: COMPLETED"]
    return {
        "facts.md": "\n".join(["# Facts", "## Confirmed", "- (none)", "## Pending", *facts]),
        "conversations/2026-09-14/101.md": "\n".join(
            [*head, "## Transcriptions", "### Transcription 1", "- realtime: false", "", *said]
        ),
    }


def save(folder, files, encoding="utf-8", newline="\n", case=str):
    for name, text in files.items():
        (file := folder / case(name)).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding=encoding, newline=newline)


def verdicts(line):
    return {
        r["fact_id"]: (r["verdict"], r["evidence"] and r["evidence"]["quote"]) for r in json.loads(line)["receipts"]
    }


@pytest.mark.parametrize("saved", [{}, {"encoding": "utf-8-sig", "newline": "\r\n"}, {"case": str.upper}])
def test_a_folder_and_json_give_the_same_verdicts_and_store_nothing(earwitness, account, tmp_path, saved):
    save(tmp_path / "sync", as_folder(account), **saved)
    save(tmp_path, {"1": json.dumps(account, indent=2, ensure_ascii=False)}, **saved)
    ran = earwitness("audit", tmp_path / "sync", tmp_path / "1", "--json", "--wearer", "ROBIN okafor")
    assert ran.code == 0 and list(map(verdicts, ran.out.splitlines())) == [EXPECTED] * 2
    times = [json.loads(line)["receipts"][0]["evidence"]["spoken_at"] for line in ran.out.splitlines()]
    assert times == [None, "2026-09-14T09:00:56Z"] and not (tmp_path / "home").exists()


def test_with_no_wearer_named_nothing_is_supported_and_it_says_why(earwitness, account, tmp_path):
    save(tmp_path, {"export.json": json.dumps(account)})
    ran = earwitness("audit", tmp_path / "export.json", "--json")
    assert verdicts(ran.out)[1][0] != "supported" and "Pass --wearer NAME" in ran.err


def test_an_unreadable_item_is_named_and_holds_up_no_other(earwitness, account, tmp_path):
    account["facts"].append({"id": 3, "text": "A secret", "created_at": "soon"})
    save(tmp_path, {"export.json": json.dumps(account)})
    ran = earwitness("audit", tmp_path / "export.json", "--json", "--wearer", "Robin")
    assert ran.code == 1 and verdicts(ran.out) == EXPECTED
    assert "export.json: facts[2] cannot be read: created_at" in ran.err and "secret" not in ran.err


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"facts":\n [', "line 2, column 3: not valid JSON"),
        (b"[1]", "has no facts or conversations"),
        (b'{"facts": 3}', "`facts` should be a list"),
        (b'{"facts": ["caf\xe9"]}', "not JSON in UTF-8"),
        (b" " * 2000, "larger than 500 MB"),
        (None, "No such file"),
    ],
)
def test_a_malformed_export_gets_one_plain_message(earwitness, tmp_path, monkeypatch, content, cause):
    monkeypatch.setattr(export, "MOST_BYTES", 1000)
    if content:
        (tmp_path / "export.json").write_bytes(content)
    ran = earwitness("audit", tmp_path / "export.json", "--json")
    assert (ran.code, ran.out, ran.err.count("\n")) == (1, "", 1) and "export.json" in ran.err and cause in ran.err


KEYS = [
    "id",
    "text",
    "tags",
    "created_at",
    "start_time",
    "spoken_at",
    "speaker",
    "transcriptions",
    "utterances",
    "state",
]
scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5)
values = st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner)
)


@given(st.fixed_dictionaries({"id": st.just(1)}, optional=dict.fromkeys(KEYS[1:], values)) | values)
def test_any_json_is_an_item_or_a_plain_refusal(raw):
    for parse in (wire.fact, wire.conversation, wire.voice_note, wire.todo):
        with suppress(Problem):
            assert wire.read(parse, raw, "It").id is not None


@given(text=st.from_regex(r"[A-Za-z][\w (),:.\[\]#*-]{0,40}[a-z)]", fullmatch=True), confirmed=st.booleans())
def test_a_facts_text_survives_the_markdown(tmp_path_factory, text, confirmed):
    file = tmp_path_factory.getbasetemp() / "facts.md"
    heading = "Confirmed" if confirmed else "Pending"
    file.write_text(f"## {heading}\n- {text} [a, b] (2026-09-14T08:49:00.000Z, id 12)\n", encoding="utf-8")
    [(_, fact)] = sync_folder.read_facts(file)
    assert (fact["text"], fact["tags"], fact["id"], fact["confirmed"]) == (text, ["a", "b"], 12, confirmed)


@pytest.mark.parametrize("tags", [["formula 1", "sports"], ["food & drink"], ["80s music", "rock'n'roll"], ["c++"]])
def test_any_words_may_be_a_tag(earwitness, tmp_path, tags):
    save(tmp_path, {"facts.md": f"## Pending\n- Likes [old] cars [{', '.join(tags)}] (2026-09-14T08:49:00Z, id 1)"})
    [fact] = export.Export(tmp_path).facts(False, None).items
    assert (fact.text, fact.tags) == ("Likes [old] cars", tuple(tags))


def test_it_says_what_an_export_lacks_and_does_not_fail(earwitness, account, tmp_path):
    def audit(**more):
        save(tmp_path, {"export.json": json.dumps(account | more)})
        ran = earwitness("audit", tmp_path / "export.json", "--json", "--wearer", "Robin")
        assert ran.code == 0 and json.loads(ran.out)
        return ran.err

    assert audit(journals=[]) == ""
    assert "no voice notes" in audit()
    assert "no talk" in audit(conversations=[])
    assert "older days" in audit(meta={"since": 0})
    account["facts"][1]["created_at"] -= 30 * 86_400_000
    assert "lacks the talk before 2026-09-14, and 1 of its 2 facts" in audit()


def test_an_exports_voice_notes_are_searched(earwitness, account, tmp_path):
    said = account["facts"][0]["created_at"] - 30 * 86_400_000
    note = {"id": "j1", "text": "I drink oat milk.", "state": "READY", "createdAt": said}
    save(tmp_path, {"export.json": json.dumps(account | {"conversations": [], "journals": [note]})})
    ran = earwitness("audit", tmp_path / "export.json", "--json", "--wearer", "Robin")
    assert verdicts(ran.out)[1] == ("supported", note["text"])
