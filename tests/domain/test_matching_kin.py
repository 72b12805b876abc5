"""Facts that repeat or contradict each other, with the real model."""

from datetime import timedelta

import pytest

from domain.receipts.findings import Fact, Kin, Verdict
from domain.receipts.kin import kin, same, terms
from domain.receipts.verdict import decide
from tests.models import MODELS
from tests.talk import ROBIN, START

REPEATS = [
    ("Robin keeps hens", "User keeps hens."),
    ("Robin is scared of moths", "Robin is afraid of moths"),
    ("Robin has 2 daughters", "Has two daughters"),
    ("Robin is a vegetarian", "Robin does not eat meat"),
]
RIVALS = [
    ("Robin likes figs", "Robin does not like figs"),
    ("Robin lives in Bath", "Robin lives in Perth"),
    ("Robin has two sons", "Robin has three sons"),
    ("Robin is left-handed", "Robin is right-handed"),
    ("Robin loves bacon", "Robin is vegan"),
]


def beside(new, other, *, confirmed=True, days_older=1):
    earlier = Fact(id=2, text=other, created_at=START - timedelta(days=days_older), confirmed=confirmed)
    return kin(Fact(id=1, text=new, created_at=START), [earlier], ROBIN, MODELS)


@pytest.mark.parametrize(("new", "old"), REPEATS)
def test_an_older_fact_that_says_the_same_in_any_words_makes_a_duplicate(new, old):
    assert beside(new, old) == Kin(duplicate_of=2)
    assert same(old, new, ROBIN, MODELS)


def test_the_first_of_two_is_no_duplicate():
    assert beside("Robin keeps hens", "Robin keeps hens", days_older=-1) == Kin()


@pytest.mark.parametrize(("new", "old"), RIVALS)
def test_only_a_confirmed_fact_contradicts(new, old):
    assert beside(new, old) == Kin(contradicts=2)
    assert beside(new, old, confirmed=False) == Kin()


@pytest.mark.parametrize(
    ("new", "old"),
    [
        ("Robin likes tea", "Robin likes jazz"),
        ("Robin speaks Dutch", "Robin speaks Polish"),
        ("Robin lives in Bath", "Robin works in Bristol"),
        ("Robin lives in Bath", "Robin used to live in Perth"),
        ("Robin lives in Bath", "Robin's brother lives in Perth"),
        ("Robin has a dog called Moss", "Robin has a dog"),
    ],
)
def test_facts_that_can_both_be_true_and_say_different_things_are_no_kin(new, old):
    assert beside(new, old) == Kin()


@pytest.mark.parametrize(("new", "old"), REPEATS + RIVALS)
def test_kin_share_an_index_term(new, old):
    assert set(terms(new, ROBIN)) & set(terms(old, ROBIN))


def test_a_contradiction_comes_before_a_duplicate_and_that_before_the_line():
    assert decide(None, Kin(duplicate_of=2, contradicts=3), None)[0] is Verdict.CONTRADICTS
    assert decide(None, Kin(duplicate_of=2), None)[0] is Verdict.DUPLICATE
