"""The reader's examples for sentences sent to be checked: what the product's own lookup finds in each case."""

import math
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

from domain.drift.hearing.scene import Scene
from domain.drift.hearing.terms import Terms
from domain.drift.hearing.wording import query
from domain.drift.lookup.index import Index
from domain.drift.lookup.ranking import Fit, fits
from domain.drift.lookup.sentence import Sentence
from domain.speech.reader import Answer
from training.claim_cases import DATA, Case, Label, read_cases
from training.claim_examples import ANSWERS, NO_STANCE, matches
from training.example import Example, example

DEVELOPMENT = ("forum",)  # the reader never trains on it
NEAR = 1.5  # in a fit's score
A_SECOND_WRONG = 0.3  # the share of cases that show one


def examples(rng: Random) -> Iterator[Example]:
    for path in sorted((DATA / "written").glob("*.claims")):
        for case, scene, ranked in looked_up(path) if path.stem not in DEVELOPMENT else ():
            answered = [(fit, _answers(case, fit)) for fit in ranked]
            wrong = [each for each in answered if each[1] in ((Answer.UNRELATED,), NO_STANCE)]
            right = [each for each in answered if each not in wrong][:1]
            if right:  # the same setting of another system, or a fit that the words alone rule out, teaches little
                best = right[0][0]
                wrong = [each for each in wrong if each[0].score > best.score - NEAR and not _is_a_twin(each[0], best)]
            wrong = wrong[:1] + rng.sample(wrong[1:], min(len(wrong[1:]), rng.random() < A_SECOND_WRONG))
            yield from (example(query(scene, fit.candidate), *answers) for fit, answers in (*right, *wrong))


@cache
def looked_up(path: Path) -> list[tuple[Case, Scene, list[Fit]]]:
    cases = read_cases(path)
    terms, index = Terms(cases[0].registry), Index(cases[0].registry)
    scenes = [Scene(case.registry, terms, case.lines()) for case in cases]
    return [(case, scene, fits(Sentence(scene, index))) for case, scene in zip(cases, scenes, strict=True)]


def is_labelled(case: Case, label: Label, fit: Fit) -> bool:
    """A label's MB may stand for MiB."""
    if label.topic == fit.candidate.topic and case.registry.property(label.topic).type == "size":
        return math.isclose(float(label.value), float(fit.candidate.value), rel_tol=0.1)
    return matches(case, label, fit.candidate)


def _is_a_twin(one: Fit, other: Fit) -> bool:
    """Whether the words give the reader nothing to tell them apart by."""
    return one.explained == other.explained and one.candidate.topic.property == other.candidate.topic.property


def _answers(case: Case, fit: Fit) -> tuple[Answer, ...]:
    label = next((label for label in case.labels if is_labelled(case, label, fit)), None)
    if label is None:
        is_plain = case.labels and all(each.reason in (None, "unrelated") for each in case.labels)
        return (Answer.UNRELATED,) if is_plain else NO_STANCE
    if label.reason is None:
        return (Answer.DENIES if label.value is False else Answer.ASSERTS,)
    return ANSWERS.get(label.reason, NO_STANCE)
