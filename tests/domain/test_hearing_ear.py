"""The ear as the engine calls it: whose lines it hears, what it quotes, and the gate on a model's proposals."""

from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.drift.claims import Proposal, Reason, Topic
from domain.speech.excerpt import MOST_WORDS
from domain.speech.lines import Standing, Voice, Whose
from tests.domain.test_hearing import CREDULOUS as EAR
from tests.talk import START, line, talk
from training.claim_cases import DATA, read_cases

LINES = sorted({text for case in read_cases(DATA / "invoices.claims") for _, text in case.said})
WORDS = sorted({word for text in LINES for word in text.split()})
RETRIES = "the mailer retries four times"


def admitted(said, system, property):
    conversation = talk(said)
    claim = EAR.admit(Proposal(system=system, property=property), conversation, conversation.lines[0])
    return claim and claim.value


def test_the_gate_admits_a_proposal_whose_value_was_said():
    assert admitted("the gateway hangs on for nine seconds", "gateway", "timeout") == 9000


@pytest.mark.parametrize(
    ("said", "system", "property"),
    [
        ("the mailer retries a bunch of times", "invoice-mailer", "max-retries"),
        ("it retries three times", "invoice-mailer", "max-retries"),
        (RETRIES, "invoice-mailer", "backoff"),
        (RETRIES, "thumbnailer", "replicas"),
        (RETRIES, "invoice-mailer", "invented"),
        (RETRIES, "invented", "max-retries"),
    ],
)
def test_the_gate_refuses_a_proposal_that_the_words_do_not_ground(said, system, property):
    assert admitted(said, system, property) is None


def test_a_broadcast_claims_nothing_but_the_wearer_beside_it_does():
    television, wearer = EAR.hear(talk(("Unknown", RETRIES), RETRIES), broadcast=True)
    assert television.dropped is Reason.BROADCAST
    assert [claim.value for claim in wearer.claims] == [4]


def test_a_refused_voice_neither_claims_nor_lends_its_words():
    declined = Voice(whose=Whose.OTHER, standing=Standing.DECLINED)
    refused = line("Noor", RETRIES).model_copy(update={"voice": declined})
    outcomes = EAR.hear(talk().only((refused, line("Robin", "its backoff is ten seconds"))))
    assert [outcome.dropped for outcome in outcomes] == [Reason.REFUSED_VOICE, Reason.NO_SYSTEM]


def test_a_long_silence_ends_the_topic():
    lines = (line("Robin", "that's the mailer"), line("Robin", "it retries twice", START + timedelta(minutes=11)))
    assert EAR.hear(talk().only(lines))[1].dropped is Reason.NO_SYSTEM


def test_a_quote_holds_the_value_and_one_voices_words():
    _, answer = EAR.hear(talk(("Noor", "what about the mailer"), f"{'well okay so ' * 12}it retries four times"))
    [claim] = answer.claims
    assert claim.excerpt.heard.text.endswith("it retries four times")
    assert [each.label for each in claim.excerpt.lines] == ["Robin"]


def test_search_words_come_from_the_registry():
    assert EAR.search_words(Topic(system="invoice-mailer", property="max-retries")) == "mailer retry"
    column = Topic(system="shipments-table", property="columns", column="weight_grams")
    assert EAR.search_words(column) == "shipments table weight"


def test_a_blank_line_neither_claims_nor_ends_the_topic():
    _, blank, answer = EAR.hear(talk("that's the mailer", ("Noor", ""), "it retries four times"))
    assert not blank.claims
    assert [claim.value for claim in answer.claims] == [4]


@given(st.lists(st.lists(st.sampled_from(WORDS) | st.text(max_size=6), max_size=14).map(" ".join), max_size=5))
def test_any_words_give_each_line_claims_or_a_reason(said):
    outcomes = EAR.hear(talk(*said))
    assert [bool(outcome.claims) for outcome in outcomes] == [outcome.dropped is None for outcome in outcomes]
    assert len(outcomes) == len(said)


@given(st.lists(st.sampled_from(LINES), min_size=1, max_size=25, unique=True), st.data())
def test_a_line_has_the_same_outcome_alone_as_with_all_the_others(said, data):
    conversation = talk(*said)
    outcome = data.draw(st.sampled_from(EAR.hear(conversation)))
    assert EAR.hear(conversation, only={outcome.line.key}) == [outcome]
    assert all(len(claim.excerpt.heard.text.split()) <= MOST_WORDS for claim in outcome.claims)
