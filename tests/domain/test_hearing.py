"""What the ear takes for a claim, and why it drops the rest. The systems are the corpus's invented ones."""

from pathlib import Path

import pytest

from domain.drift.claims import Reason
from domain.drift.hearing import Ear
from lambdas.adapters.registry_file import load_registry
from tests.talk import talk

CORPUS = Path(__file__).parents[2] / "benchmarks" / "corpus"
EAR = Ear(load_registry(CORPUS / "registry.yaml"))


def heard(script):
    """The values claimed in lines divided by " / ", each under its property and any scope or column."""
    claims = [claim for outcome in EAR.hear(talk(*script.split(" / "))) for claim in outcome.claims]
    names = [" ".join(filter(None, (c.topic.property, *c.topic.scope.values(), c.topic.column))) for c in claims]
    assert len(set(names)) == len(names)
    return {name: claim.value for name, claim in zip(names, claims, strict=True)}


@pytest.mark.parametrize(
    ("reason", "said"),
    [
        (Reason.NO_SYSTEM, "the scheduler retries four times"),
        (Reason.NO_PROPERTY, "the mailer has seven replicas"),
        (Reason.NO_VALUE, "the mailer retries a bunch of times"),
        (Reason.NO_VALUE, "the thumbnailer has six or seven pods"),
        (Reason.NO_VALUE, "the ledger has more than forty connections"),
        (Reason.QUESTION, "does the mailer retry four times"),
        (Reason.QUESTION, "The mailer retries four times?"),
        (Reason.QUESTION, "I wonder whether the mailer retries four times"),
        (Reason.OPINION, "the mailer should retry four times"),
        (Reason.OPINION, "ideally the mailer retries four times"),
        (Reason.HYPOTHESIS, "if the mailer retries four times we are fine"),
        (Reason.HYPOTHESIS, "suppose for now / the mailer retries four times"),
        (Reason.PLAN, "we're going to give the mailer four attempts"),
        (Reason.PLAN, "once the patch lands the mailer retries four times"),
        (Reason.DIRECTIVE, "give the mailer four attempts"),
        (Reason.DIRECTIVE, "make sure the mailer retries four times"),
        (Reason.PAST_BELIEF, "the mailer used to retry four times"),
        (Reason.PAST_BELIEF, "I thought the mailer retries four times"),
        (Reason.REPORTED, "Noor says the mailer retries four times"),
        (Reason.REPORTED, "the mailer retries four times, according to the runbook"),
        (Reason.SINGLE_EVENT, "the mailer retried four times"),
        (Reason.OTHER_ENVIRONMENT, "the mailer retries four times in staging"),
        (Reason.OTHER_ENVIRONMENT, "this is on my laptop / the mailer retries four times"),
        (Reason.OTHER_ENVIRONMENT, "in the workshop, the mailer retries four times"),
        (Reason.DIRECTIVE, "flip the flag and the mailer retries four times"),
        (Reason.RETRACTED, "the mailer retries four times, not four, five"),
        (Reason.OPINION, "how many attempts should the mailer get / four"),
        (Reason.SINGLE_EVENT, "how many times did the mailer retry / four"),
        (Reason.NEGATED, "the mailer doesn't retry four times"),
        (Reason.RETRACTED, "the mailer retries four times, no, scratch that"),
    ],
)
def test_what_is_no_claim_is_dropped_with_its_reason(reason, said):
    outcomes = EAR.hear(talk(*said.split(" / ")))
    assert not any(outcome.claims for outcome in outcomes)
    assert outcomes[-1].dropped is reason


@pytest.mark.parametrize(
    "said",
    [
        "It's probably fine, the mailer retries four times anyway.",
        "i'm pretty sure the mailer retries four times",
        "The mailer retries four times, doesn't it?",
        "if I remember right the mailer gets 4 attempts",
        "if the provider is down the mailer retries four times",
        "the the mailer um it retries it retries four times",
        "the mailer retries / four times",
        "the mailer gives up after four tries",
        "the mailer retries twice, sorry, four times",
        "the mailer retries twice / no wait / four",
        "the gateway, I mean the mailer, retries four times",
        "we raised the mailer's retries from two to four",
        "that's the mailer / okay / it retries four times",
        "how many times does the mailer retry / four",
        "does the mailer retry four times / yes it does",
        "i opened the dashboard mailer retries four times nobody will notice",
        "after four attempts the mailer gives up",
        "the mailer never retries more than four times",
        "what the mailer gets is four attempts",
        "on staging the mailer retries once but in prod it retries four times",
        "Noor says the mailer retries twice, but it actually retries four times",
    ],
)
def test_a_claim_is_heard_through_hedges_splits_corrections_and_context(said):
    assert heard(said) == {"max-retries": 4}


@pytest.mark.parametrize(
    ("said", "values"),
    [
        ("the gateway times out after half a minute", {"timeout": 30_000}),
        ("the mailer backoff is a minute and a half", {"backoff": 90}),
        ("the exporter polls hourly", {"interval": 60}),
        ("the thumbnailer has two gigs of RAM", {"memory": 2048}),
        ("the ledger disk is two terabytes", {"disk": 2000}),
        ("the gateway sample rate is five percent", {"sampling": 0.05}),
        ("the gateway rate limit is ninety a second", {"rate-limit": 90}),
        ("the gateway rate limit is ninety a minute", {}),
        ("the gateway timeout is a tenth of a second", {"timeout": 100}),
        ("the gateway rate limit is two / hundred", {"rate-limit": 200}),
        ("if a call takes more than ten seconds the gateway times out", {"timeout": 10_000}),
        ("the gateway gets ninety requests a second", {}),
        ("the gateway is on 2.10, no, 11", {}),
        ("is the orders queue encrypted / no it isn't", {"encryption": False}),
        ("does the ledger have ten connections / no it doesn't", {}),
        ("the shipments table has the weight / no wait, it doesn't", {"columns weight_grams": False}),
        ("the gateway timeout is thirty", {}),
        ("the mailer retries thirty seconds later", {}),
        ("the gateway is on 2.10", {"release": "2.10"}),
        ("the gateway is running two point nine point one", {"release": "2.9.1"}),
        ("which release is the gateway running / 2.9", {"release": "2.9"}),
        ("the ledger is on Postgres 16", {"engine": "16"}),
        ("the thumbnailer log level is warning", {"log-level": "warn"}),
        ("auth uses argon2 hashing", {"hashing": "argon2"}),
        ("the orders queue isn't encrypted", {"encryption": False}),
        ("smart reorder is live on iPhones but not on Android", {"rollout ios": True, "rollout android": False}),
        ("smart reorder is live", {"rollout": True}),
        ("smart reorder is live on some tablets", {}),
        ("the shipments table has weight and carrier", {"columns weight_grams": True, "columns carrier_code": True}),
        ("there's no phone column in the shipments table", {"columns phone": False}),
    ],
)
def test_a_value_comes_in_the_registrys_terms_or_not_at_all(said, values):
    assert heard(said) == values


@pytest.mark.parametrize(
    "said",
    [
        "the mailer looks fine / what about the scheduler / it retries four times",
        "that's the mailer / I see / makes sense / thanks / no problem / it retries four times",
        "the gateway health check times out after two seconds",
        "the hotel gateway times out after two seconds",
        "the mailer calls the relay / it retries four times",
        "what's the gateway timeout / just a minute",
        "their gateway times out after two seconds",
        "two of the thumbnailer pods are down",
    ],
)
def test_words_about_something_else_claim_nothing(said):
    assert heard(said) == {}


@pytest.mark.parametrize(
    ("written", "values"),
    [
        ("invoice-mailer retries=4", {"max-retries": 4}),
        ("mailer max_retries: 4", {"max-retries": 4}),
        ("`gateway.timeout` is `30s`", {"timeout": 30_000}),
        ("gateway timeout_ms = 2500", {"timeout": 2500}),
        ("thumbnailer memory: 512Mi", {"memory": 512}),
        ("gateway compression=false", {"compression": False}),
        ("mailer retries: 4, backoff: 1m30s", {"max-retries": 4, "backoff": 90}),
        ("the gateway timeout is 30s (30_000 ms)", {"timeout": 30_000}),
        ("max_retries: 4", {"max-retries": 4}),
        ("The backoff is 30s.", {"backoff": 30}),
        ("retention is 30 days", {}),  # two systems have one
        ("the scheduler's backoff is 30s", {}),
        ("", {}),
        ("I'm assuming the mailer retries 4 times", {"max-retries": 4}),
        ("This change assumes that the mailer retries 4 times.", {"max-retries": 4}),
        *((f"mailer retries {unequal}", {}) for unequal in ("!= 4", ">= 4", "< 4", "4+", "= -4", "4-6", "3/4")),
    ],
)
def test_a_written_sentence_is_heard_too(written, values):
    assert heard(EAR.as_statement(written)) == values


def test_each_value_goes_to_one_property():
    said = "the exporter has a minimum of two workers and a maximum of ten"
    assert heard(said) == {"min-workers": 2, "max-workers": 10}


def test_a_flag_said_of_an_unknown_place_is_no_claim_about_everywhere():
    assert heard("smart reorder is live") == {"rollout": True}
    assert heard("smart reorder is live for some people") == {}
