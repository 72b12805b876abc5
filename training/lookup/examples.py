"""The contests that a repository's sentences give, each with its right outcomes."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from cli.documents import sentences_in
from domain.drift.evidence import DriftVerdict
from domain.drift.lookup import Checker
from domain.drift.lookup.choosing import Meaning
from domain.drift.lookup.statement import Production
from domain.drift.lookup.weights import Signals
from domain.drift.registry import Registry
from training.lookup.answers import Answer, Case, pointing

MOST_PROSE, MOST_JOINED, SHORT = 70, 5, 10  # sentences of a README, pairs, and words
AS_GOOD = 0.8  # of `pointing`
DISBELIEVED = -3.9  # the reader's log-odds, below which a text or a switch is right only by chance
UNPLACED = 0.4  # the weight of a false sentence for which no property was found. Often only its answer was not read


class Example(NamedTuple):
    signals: list[Signals]
    right: list[bool]
    may_be_none: bool
    weight: float


def with_others(cases: Sequence[Case], readme: Path) -> list[Case]:
    """Also some sentences joined in pairs, and prose, which is taken never to have drifted."""
    random = Random(1)
    short = [each for each in cases if len(each.sentence.split()) <= SHORT and "," not in each.sentence]
    prose = [Case(each.text, (), each.context) for each in sentences_in([str(readme)])] if readme.exists() else []
    random.shuffle(short)
    pairs = list(zip(short[::2], short[1::2], strict=False))[:MOST_JOINED]
    joined = [Case(_joined(one.sentence, other.sentence, random), one.answers + other.answers) for one, other in pairs]
    random.shuffle(prose)
    return [*cases, *joined, *prose[:MOST_PROSE]]


def examples(case: Case, checker: Checker, registry: Registry, production: Production) -> Iterator[Example]:
    contests = list(filter(None, checker.look_up(case.sentence, case.context).meanings(production)))
    every = [meaning for contest in contests for meaning in contest]
    meant = [each for answer in case.answers for each in _meant(answer, every, registry, production)]
    is_false = not all(answer.is_true for answer in case.answers)
    right = meant or [each for each in every if each.verdict is DriftVerdict.SUPPORTED and not is_false]
    holders = [contest for contest in contests if any(each in meant for each in contest)]
    for contest in contests:
        yield Example(
            signals=[each.said | each.seen for each in contest],
            right=[each in right for each in contest],
            may_be_none=contest not in holders or len(holders) > len(case.answers),
            weight=UNPLACED if is_false and not meant else 1,
        )


def _meant(answer: Answer, meanings: Sequence[Meaning], registry: Registry, production: Production) -> list[Meaning]:
    wrong = DriftVerdict.DRIFTED if answer.is_true else DriftVerdict.SUPPORTED
    scores = {}
    for each in meanings:
        prop = registry.property(topic := each.fit.candidate.topic)
        if each.verdict is not wrong and not (each.fit.is_in_words and each.said["stated"] < DISBELIEVED):
            scores[each] = pointing(answer, topic, prop, production(prop, topic))
    best = [each for each, score in scores.items() if score and score >= max(scores.values()) - AS_GOOD]
    same = {(x.fit.candidate.span, x.settlement.actual) for x in best if not isinstance(x.value, bool)}
    return [
        x for x, score in scores.items() if x in best or (score and (x.fit.candidate.span, x.settlement.actual) in same)
    ]


def _joined(one: str, other: str, random: Random) -> str:
    lowered = other if other[1:2].isupper() else other[0].lower() + other[1:]
    return one.rstrip(".") + random.choice((" and ", ", and ", ", but ")) + lowered
