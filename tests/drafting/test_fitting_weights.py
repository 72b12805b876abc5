"""The tool that fits the lookup's weights."""

import pytest

from domain.errors import BadInput
from tests.models import Scripted
from training.lookup.__main__ import examples_of
from training.lookup.examples import Example
from training.lookup.regression import fitted


def test_an_answer_marks_the_meaning_that_it_points_at(tmp_path):
    (tmp_path / "compose.yaml").write_text("services: {till: {mem_limit: 256m, mem_reservation: 64m}}")
    (sentences := tmp_path / "shop.txt").write_text("F|Till has 1 GB of memory.|compose.yaml: till mem_limit is 256m")
    [example] = examples_of(sentences, tmp_path, Scripted().read)
    assert sorted(example.right) == [False, True] and not example.may_be_none
    sentences.write_text("Till has 1 GB of memory.")
    with pytest.raises(BadInput, match="line 1"):
        list(examples_of(sentences, tmp_path, Scripted().read))


def test_a_weight_follows_the_examples_but_keeps_its_sign():
    named = Example([{"named": 1, "odd": 1}, {"named": 0, "odd": 0}], [True, False], may_be_none=False, weight=1)
    weights = fitted([named] * 50, {"named": 0.1, "odd": -1})
    assert weights["named"] > 2 and weights["odd"] == 0
