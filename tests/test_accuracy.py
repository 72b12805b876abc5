"""The scorer's own promises."""

import json

import pytest

from benchmarks.accuracy import Mark
from benchmarks.accuracy import __main__ as accuracy
from training.cases import DATA, split, talks


def test_the_frozen_sets_errors_cannot_be_printed():
    with pytest.raises(SystemExit):
        accuracy.arguments(["days", "--errors"])


@pytest.mark.parametrize(("met", "status"), [([True, True], 0), ([True, False], 1), ([], 1)])
def test_the_check_fails_when_a_figure_drops_or_goes_missing(met, status, monkeypatch, tmp_path):
    monkeypatch.setattr(accuracy, "FLOORS", tmp_path / "floors.json")
    accuracy.FLOORS.write_text(json.dumps({"days": {"right": 75}}))
    monkeypatch.setitem(accuracy.SETS, "days", lambda trial: [Mark("right", each, "") for each in met])
    assert accuracy.main(["days", "--check"]) == status


def test_no_development_case_is_trained_on():
    every = talks(DATA / "home-1.talk")
    development, training = split(every, development=True), split(every, development=False)
    assert development and len(development) + len(training) == len(every)
    assert not any(talk in training for talk in development)
