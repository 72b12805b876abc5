"""Hearing with the real reader, on systems that it was not trained on. Its rates are measured in benchmarks/."""

import pytest

from domain.drift.claims import Reason
from domain.drift.hearing import Ear
from domain.drift.registry import Registry
from tests.domain.test_hearing import heard
from tests.models import MODELS
from tests.talk import talk


def system(name, **properties):
    entries = {key: {"label": f"{name} {key}", "words": [key], **entry} for key, entry in properties.items()}
    return {name: {"label": name, "properties": entries}}


SYSTEMS = {
    **system("orders", replicas={"type": "integer"}, cpu={"type": "cpu"}, compression={"type": "boolean"}),
    **system("checkout", memory={"type": "size", "unit": "MB"}, port={"type": "integer"}, version={"type": "version"}),
    **system(
        "mailer",
        retries={"type": "integer", "words": ["retry", "max retries"]},
        timeout={"type": "duration", "unit": "s"},
        provider={"type": "text", "values": {"ses": ["ses"]}},
    ),
}
EAR = Ear(Registry.model_validate({"version": 1, "systems": SYSTEMS}), MODELS.read)


@pytest.mark.parametrize(
    ("said", "values"),
    [
        ("I'm pretty sure the mailer retries four times, right?", {"retries": 4}),
        ("orders is running three replicas right now / lets look at the logs", {"replicas": 3}),
        ("how many replicas has orders got / six", {"replicas": 6}),
        ("the mailer retries twice, sorry, four times", {"retries": 4}),
        ("orders gets half a core of cpu", {"cpu": 0.5}),
        ("orders doesn't have compression enabled", {"compression": False}),
        ("checkout listens on port 50051", {"port": 50051}),
        ("checkout is on version 1.22", {"version": "1.22"}),
        ("mailer max_retries: 4", {"retries": 4}),
        ("checkout talks to payments on port 50051", {}),
        ("checkout is on go version 1.22", {}),
        ("the mailer retries four times, I was joking", {}),
    ],
)
def test_what_is_claimed(said, values):
    assert heard(said, EAR) == values


@pytest.mark.parametrize(
    ("reason", "said"),
    [
        (Reason.READING, "checkout memory is at 110 megs and climbing"),
        (Reason.NO_UNIT, "The mailer timeout is 30"),
        (Reason.OPINION, "the mailer should retry four times"),
        (Reason.PLAN, "we're going to give the mailer four retries"),
        (Reason.PAST_BELIEF, "the mailer used to retry four times"),
        (Reason.REPORTED, "the runbook says the mailer retries four times"),
        (Reason.OTHER_ENVIRONMENT, "in staging the mailer retries four times"),
        (Reason.NEGATED, "the mailer doesn't retry four times"),
    ],
)
def test_why_a_line_is_dropped(reason, said):
    assert EAR.hear(talk(said))[0].dropped is reason
