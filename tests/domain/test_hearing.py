"""The rules around the reader: what is proposed, vetoed and admitted. A stand-in gives the reader's answers."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.drift.claims import Reason
from domain.drift.hearing import Ear
from domain.drift.hearing.candidates import MOST_FOR_A_LINE
from domain.speech.reader import Answer
from tests.domain.test_numbers import spoken
from tests.talk import talk
from training.claim_cases import DATA, read_registry

REGISTRY = read_registry(DATA / "invoices.yaml")


def odds(answer, sure=0.97):
    return {each: sure if each is answer else (1 - sure) / len(Answer) for each in Answer}


def answering(answer):
    return Ear(REGISTRY, lambda queries: [odds(answer) for _ in queries])


CREDULOUS = answering(Answer.ASSERTS)


def heard(script, ear=CREDULOUS):
    """The values claimed in lines divided by " / ", each under its property and any scope or column."""
    claims = [claim for outcome in ear.hear(talk(*script.split(" / "))) for claim in outcome.claims]
    names = [" ".join(filter(None, (c.topic.property, *c.topic.scope.values(), c.topic.column))) for c in claims]
    assert len(set(names)) == len(names)
    return {name: claim.value for name, claim in zip(names, claims, strict=True)}


def asked(*said):
    queries = []
    Ear(REGISTRY, lambda new: queries.extend(new) or [odds(Answer.UNRELATED) for _ in new]).hear(talk(*said))
    return queries


@pytest.mark.parametrize(
    ("said", "values"),
    [
        ("the gateway times out after half a minute", {"timeout": 30_000}),
        ("the gateway timeout is a tenth of a second", {"timeout": 100}),
        ("the mailer backoff is a minute and a half", {"backoff": 90}),
        ("the exporter polls hourly", {"interval": 60}),
        ("the exporter polls once a minute", {"interval": 1}),
        ("the thumbnailer has two gigs of RAM", {"memory": 2048}),
        ("the ledger disk is two terabytes", {"disk": 2000}),
        ("the gateway sample rate is five percent", {"sampling": 0.05}),
        ("the gateway samples one in ten", {"sampling": 0.1}),
        ("the gateway rate limit is two / hundred", {"rate-limit": 200}),
        ("the exporter's port is eighty eighty", {"port": 8080}),
        *((f"the exporter cpu is {cpu}", {"cpu": 0.5}) for cpu in ("500m", "0.5", "half a core", "500 millicores")),
        ("the gateway is running two point nine point one", {"release": "2.9.1"}),
        ("which release is the gateway running / 2.10", {"release": "2.10"}),
        ("the ledger is on Postgres 16", {"engine": "16"}),
        ("the thumbnailer log level is warning", {"log-level": "warn"}),
        ("auth uses argon2 hashing", {"hashing": "argon2"}),
        ("smart reorder is live on iPhones and Android", {"rollout ios": True, "rollout android": True}),
        ("the shipments table has weight and carrier", {"columns weight_grams": True, "columns carrier_code": True}),
        ("the mailer retries three times / four sorry", {"max-retries": 4}),
        ("the thumbnailer is hitting its memory limit of a gig", {"memory": 1024}),
        ("the mailer retries four times / four times, okay", {"max-retries": 4}),
    ],
)
def test_a_value_comes_in_the_registrys_terms(said, values):
    assert heard(said) == values


@pytest.mark.parametrize(
    ("written", "values"),
    [
        ("mailer max_retries: 4", {"max-retries": 4}),
        ("`gateway.timeout` is `30s`", {"timeout": 30_000}),
        ("gateway timeout_ms = 2_500", {"timeout": 2500}),
        ("thumbnailer memory: 512Mi", {"memory": 512}),
        ("mailer retries: 4, backoff: 1m30s", {"max-retries": 4, "backoff": 90}),
        ("", {}),
        *((f"mailer retries {unequal}", {}) for unequal in ("!= 4", ">= 4", "< 4", "4+", "= -4", "4-6", "3/4")),
    ],
)
def test_a_written_sentence_is_heard_too(written, values):
    assert heard(written) == values


@pytest.mark.parametrize(
    ("reason", "said"),
    [
        (Reason.NO_SYSTEM, "the scheduler retries four times"),
        (Reason.NO_SYSTEM, "that's the mailer / a / b / c / d / e / it retries four times"),
        (Reason.NO_PROPERTY, "the shipments table has nine million rows"),
        (Reason.NO_VALUE, "the thumbnailer is slow / postgres has two replicas"),
        (Reason.NO_PROPERTY, "the mailer is a sev 2"),
        (Reason.NO_VALUE, "the mailer retries a bunch of times"),
        (Reason.NO_VALUE, "the thumbnailer has six or seven pods"),
        (Reason.NO_VALUE, "the gateway rate limit is ninety a minute"),
        (Reason.NO_UNIT, "The gateway timeout is 30"),
        (Reason.UNLISTED_VALUE, "the thumbnailer log level is extremely chatty"),
        (Reason.QUESTION, "so is the mailer backoff ten seconds"),
        (Reason.OTHER_ENVIRONMENT, "the mailer retries four times in staging"),
        (Reason.REPORTED, "the runbook says the mailer retries four times"),
        (Reason.DIRECTIVE, "disable the gateway compression"),
        (Reason.READING, "the thumbnailer is using about 900 megs of memory"),
        (Reason.HYPOTHESIS, "maybe the mailer retries four times"),
        (Reason.HYPOTHESIS, "the mailer retries perhaps four times"),
        (Reason.HYPOTHESIS, "the mailer retries four times, possibly"),
    ],
)
def test_no_answer_of_the_reader_makes_these_a_claim(reason, said):
    assert CREDULOUS.hear(talk(*said.split(" / ")))[-1].dropped is reason


@pytest.mark.parametrize(
    ("answer", "reason"),
    [(Answer.MEASUREMENT, Reason.READING), (Answer.DENIES, Reason.NEGATED), (Answer.UNRELATED, Reason.NO_PROPERTY)],
)
def test_the_readers_answer_is_the_reason(answer, reason):
    assert answering(answer).hear(talk("the thumbnailer has a gig of memory"))[0].dropped is reason


def test_a_denied_switch_or_column_is_a_claim_of_false():
    assert heard("the orders queue isn't encrypted", answering(Answer.DENIES)) == {"encryption": False}
    assert heard("there's no phone in the shipments table", answering(Answer.DENIES)) == {"columns phone": False}


def test_a_yes_takes_the_value_from_its_question():
    _, answer = CREDULOUS.hear(talk("does the mailer retry four times", "yes it does"))
    assert [claim.value for claim in answer.claims] == [4]


def test_a_value_serves_the_property_that_the_reader_is_surest_of():
    ear = Ear(REGISTRY, lambda queries: [odds(Answer.ASSERTS, 0.99 if "max" in q.statement else 0.95) for q in queries])
    assert heard("the exporter has ten workers", ear) == {"max-workers": 10}


def test_the_reader_gets_the_value_marked_and_in_the_speakers_words():
    [query] = asked("what's the mailer's backoff", "half a minute I think")
    assert [turn.text for turn in query.window] == ["what's the mailer's backoff", "[half a minute] I think"]
    assert query.statement == "For mailer, the retry backoff is now half a minute."


def test_reads_are_bounded():
    assert not asked("the mailer is fine", "lunch?", "I had a look at the gateway")
    assert len(asked("the mailer retries " + "3, 4, 5, " * 200)) <= MOST_FOR_A_LINE


@given(st.integers(1, 99_999), st.sampled_from([" ", " and "]))
def test_any_spoken_number_is_the_value_claimed(number, joiner):
    assert heard(f"the ledger has {spoken(number, joiner)} connections") == {"pool-size": number}
    assert heard(f"the gateway times out after {spoken(number, joiner)} seconds") == {"timeout": number * 1000}


def test_the_systems_own_name_hints_at_none_of_its_properties():
    queries = []
    ear = Ear(
        read_registry(DATA / "banking.yaml"), lambda new: queries.extend(new) or [odds(Answer.UNRELATED)] * len(new)
    )
    ear.hear(talk("transfers gives up after thirty seconds"))  # "Transfer message retention" is a duration too
    assert any("timeout" in query.statement for query in queries)


def test_a_bare_number_keeps_the_last_numbers_unit():
    statements = [query.statement for query in asked("the mailer backoff was ten seconds, these days it's forty")]
    assert any(each.endswith("forty seconds.") for each in statements) and "days" not in str(statements)
