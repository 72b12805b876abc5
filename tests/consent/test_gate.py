"""The gate is the only way, and unknown is never consent."""

import ast
import pickle
from datetime import time, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.consent.gate import Gate, Words
from domain.consent.ledger import Cluster, Ledger, LineStatement, Participant, PrivateHours, Roster, Statements
from domain.speech.heard import Heard
from domain.speech.lines import Conversation, Standing, Whose
from tests.talk import ROBIN, START, line, talk

ROOT = Path(__file__).parents[2]
GATED = {"Shown", "Released", "Quote"}
PEOPLE, NOBODY, CLUSTERS = ["Priya", "Dana"], ["Unknown", "", "unknown"], ["SPEAKER_0", "speaker 1"]


def makers(source):
    """Calls of a gated type or its class methods, subclasses, casts to one, and reads of a quote's words."""
    for node in ast.walk(ast.parse(source)):
        named = []
        if isinstance(node, ast.Call):
            called = node.func.value if isinstance(node.func, ast.Attribute) else node.func
            named = [called, node.func, *(node.args[:1] if ast.unparse(node.func) in ("cast", "map") else [])]
        elif isinstance(node, ast.ClassDef):
            named = node.bases
        elif isinstance(node, ast.alias) and node.asname and node.name in GATED:
            yield node.name
        elif "stored_words" in (getattr(node, "attr", None), getattr(node, "value", None)):
            yield "stored_words"
        yield from (name for each in named if (name := getattr(each, "id", getattr(each, "attr", None))) in GATED)


def test_only_the_gate_makes_shown_released_or_quote():
    files = (file for package in ("domain", "lambdas", "cli") for file in (ROOT / package).rglob("*.py"))
    assert [file.name for file in files if any(makers(file.read_text()))] == ["gate.py"]


@pytest.mark.parametrize(
    "source",
    [
        "Released(x)",
        "gate.Shown(x)",
        "Quote.model_validate(x)",
        "cast(Released, x)",
        "q.stored_words",
        "class A(Shown): 1",
    ],
)
def test_that_check_sees_each_way_round(source):
    assert any(makers(source))


def test_speech_cannot_be_printed_or_serialised_by_accident():
    conversation = talk("The code is marmalade.", summary="marmalade")
    assert "marmalade" not in f"{conversation} {conversation!r} {conversation.model_dump_json()}"
    with pytest.raises(TypeError):
        pickle.dumps(Heard("marmalade"))


moments = st.integers(0, 40).map(lambda minutes: START + timedelta(minutes=minutes))
states = st.sampled_from(Standing)
ends = st.none() | moments
lines = st.lists(st.tuples(st.sampled_from(["ROBIN", "Sam", *PEOPLE, *NOBODY, *CLUSTERS]), moments), min_size=1)
rosters = st.builds(
    Roster,
    names=st.lists(st.sampled_from(["me", "broadcast", "Sam", *PEOPLE]), min_size=1, max_size=3).map(tuple),
    start=moments,
    until=moments,
)


@st.composite
def situations(draw):
    said = sorted(draw(lines), key=lambda each: each[1])
    spoken = tuple(line(label, f"line {n}", at) for n, (label, at) in enumerate(said))
    people = (Participant(name=name, state=draw(states), until=draw(ends)) for name in PEOPLE if draw(st.booleans()))
    stated = draw(st.lists(st.tuples(st.sampled_from(spoken), st.booleans()), max_size=2))
    statements = Statements(
        conversation_id=1,
        rosters=tuple(draw(st.lists(rosters, max_size=2))),
        lines=tuple(LineStatement(key=each.key, spoken_at=each.at, mine=mine) for each, mine in stated),
        clusters=(Cluster(name="speaker 0", state=draw(states), until=draw(ends)),),
    )
    return Conversation(id=1, started_at=START, lines=spoken), Ledger(participants=tuple(people)), statements


@settings(max_examples=400)
@given(situations(), moments)
def test_a_line_is_released_only_on_somebodys_recorded_consent(situation, now):
    conversation, ledger, statements = situation
    gate = Gate(ledger, lambda _: statements, ROBIN, now)
    enrolled = {p.name: p for p in ledger.participants} | {"SPEAKER_0": statements.clusters[0]}
    agreed = {"me", "broadcast", "ROBIN"}
    agreed |= {n for n, p in enrolled.items() if p.state == "consented" and (p.until is None or now < p.until)}
    refused = {name for name, person in enrolled.items() if person.state in ("declined", "revoked")}
    spoken = dict(zip(conversation.lines, Words.spoken(conversation), strict=True))
    for stretch in conversation.stretches():
        for each in stretch:
            words = spoken[each]
            claimed = any(s.mine and s.key == each.key for s in statements.lines)
            covering = {name for r in statements.rosters if r.start <= each.at <= r.until for name in r.names}
            present = covering | {other.label for other in stretch}
            if gate.releases(words) and not claimed:
                assert each.label in agreed or (covering and covering <= agreed and not present & refused)
                assert each.label in agreed or each.label in (*NOBODY, "ROBIN")
            if gate.voice(words.origins).whose is Whose.WEARER and not claimed:
                assert each.label == "ROBIN" or covering == {"me"}
            if not claimed and (each.label in refused or (each.label in NOBODY and present & refused)):
                assert gate.show(words) is None


@given(situations(), moments, st.sampled_from(PEOPLE), st.integers(0, 40))
def test_private_hours_can_only_restrict(situation, now, name, minute):
    conversation, ledger, statements = situation
    hours = PrivateHours(name=name, weekday=START.weekday(), start=time(9, minute), end=time(9, minute + 10))
    without, within = (
        Gate(each, lambda _: statements, ROBIN, now) for each in (ledger, ledger.with_private_hours(hours, True, ROBIN))
    )
    for words in Words.spoken(conversation):
        assert list(Standing).index(within.standing(words)) >= list(Standing).index(without.standing(words))


def voice_of_an_unlabelled_line(ledger, *roster):
    statements = Statements(conversation_id=1, rosters=(Roster(names=roster, start=START, until=START),))
    return Gate(ledger, lambda _: statements, ROBIN, START).attribute(talk(("Unknown", "Hello."))).lines[0].voice


def test_a_roster_of_me_and_another_makes_a_line_neither_mine_nor_theirs():
    ledger = Ledger(participants=(Participant(name="Priya", state=Standing.CONSENTED),))
    voice = voice_of_an_unlabelled_line(ledger, "me", "Priya")
    assert (voice.whose, voice.standing) == (Whose.NOBODY, Standing.CONSENTED)


def test_private_hours_with_a_stranger_do_not_soften_a_refusal():
    hours = PrivateHours(name="Sam", weekday=START.weekday(), start=time(0), end=time(23))
    ledger = Ledger(participants=(Participant(name="Dana", state=Standing.DECLINED),), private_hours=(hours,))
    assert voice_of_an_unlabelled_line(ledger, "Dana").standing is Standing.DECLINED
