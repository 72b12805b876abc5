"""Claims heard in talk about systems."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from pathlib import Path

from benchmarks.accuracy import FROZEN, MORNING, Mark, Trial
from domain.drift.registry import Topic
from domain.drift.settle import agrees
from fixtures.bee_account import BeeAccount, Json
from training.claim_cases import DATA, Case, Label, read_cases
from training.claim_examples import DEVELOPMENT


def claims(trial: Trial) -> Iterator[Mark]:
    held_out = [DATA / f"{name}.claims" for name in sorted(DEVELOPMENT)]
    return _marks(trial, held_out if trial.development else [FROZEN / "office.claims"])


def incidents(trial: Trial) -> Iterator[Mark]:
    """The development split has incident calls among its other claims."""
    return _marks(trial, [] if trial.development else [FROZEN / "outage.claims"])


def _marks(trial: Trial, paths: Sequence[Path]) -> Iterator[Mark]:
    for path in paths:
        cases, account = read_cases(path), BeeAccount()
        ids = [
            account.converse([("Robin" if by == "A" else "Unknown", text) for by, text in case.said], MORNING + days)
            for n, case in enumerate(cases)
            for days in [timedelta(days=n)]
        ]
        heard = trial.audit([account], "--registry", path.with_suffix(".yaml"))[0]["claims"]
        for id, case in zip(ids, cases, strict=True):
            got = [claim for claim in heard if claim["conversation_id"] == id]
            wanted = [label for label in case.labels if label.reason is None]
            for claim in got:
                yield Mark("precision", any(_is(case, label, claim) for label in wanted), f"{case.said}: {claim}")
            for label in wanted:
                yield Mark("recall", any(_is(case, label, claim) for claim in got), f"{case.said}: {label}")


def _is(case: Case, label: Label, claim: Json) -> bool:
    topic = Topic.model_validate({field: claim[field] for field in Topic.model_fields if claim.get(field)})
    return topic == label.topic and agrees(case.registry.property(topic), claim["value"], label.value)
