"""The reader's examples for drift: what the product's own proposer finds in each case, in the product's wording."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

from domain.drift.hearing.candidates import Candidate, candidates
from domain.drift.hearing.scene import Scene
from domain.drift.hearing.terms import Terms
from domain.drift.hearing.wording import query
from domain.drift.registry import Registry
from domain.drift.settle import agrees
from domain.speech.reader import Answer, Query
from training.claim_cases import DATA, Case, Label, read_cases
from training.claim_variants import varied
from training.example import NOT_ASSERTED, Example, example

DEVELOPMENT = ("adtech", "energy", "games", "travel")  # whole registries that the reader never trains on
LONG_TALK = ("calls", "chat")
NEAR_MISSES = ("banking", "factory", "library")  # most of their values are no claim
IN_PASSING = ("airline", "clinic", "grocery")  # their claims stand amid readings, orders and asides
REHEARSED, MOST_MENDING = 620, 1200
ANSWERS = {
    "question": (Answer.QUESTION,),
    "opinion": (Answer.WISH,),
    "hypothesis": (Answer.SUPPOSITION, Answer.DOUBT, Answer.JOKE),
    "plan": (Answer.PLAN,),
    "directive": (Answer.DIRECTIVE,),
    "past-belief": (Answer.PAST,),
    "reported-speech": (Answer.QUOTATION,),
    "single-event": (Answer.ONE_OFF,),
    "reading": (Answer.MEASUREMENT,),
    "other-environment": (Answer.OTHER_ENVIRONMENT,),
    "negated": (Answer.DENIES,),
    "retracted": (Answer.RETRACTED,),
    "unrelated": (Answer.UNRELATED,),
}
NO_STANCE = tuple(answer for answer in NOT_ASSERTED if answer is not Answer.DENIES)
SCARCE = ("unrelated", "reading", "claim")  # kinds of case that come early, in case a pass is cut short
EASY_SHARE = 0.35  # of the unlabelled pairings whose property was not named


def cases(development: bool = False) -> list[Case]:
    paths = (path for path in sorted(DATA.glob("*.claims")) if path.stem not in LONG_TALK)
    return [case for path in paths if (path.stem in DEVELOPMENT) == development for case in read_cases(path)]


def long_cases(development: bool = False) -> list[Case]:
    """Every third is in the development split."""
    every = (case for name in LONG_TALK for case in read_cases(DATA / f"{name}.claims"))
    return [case for n, case in enumerate(every) if (n % 3 == 0) == development]


def examples(rng: Random, development: bool = False) -> Iterator[Example]:
    return _examples(cases(development), rng, development)


def of_registries(names: Sequence[str], rng: Random) -> Iterator[Example]:
    return _examples([case for name in names for case in read_cases(DATA / f"{name}.claims")], rng, False)


def mending(rng: Random) -> Iterator[Example]:
    """A last pass: the long talk, and again the ordinary cases of the kinds that are learnt most slowly."""
    again = sorted(cases(), key=lambda case: rng.random() * (0.3 if _is_hard(case) else 1))[:REHEARSED]
    return islice(_examples(long_cases() + again, rng, False), MOST_MENDING)


def _is_hard(case: Case) -> bool:
    """It holds a claim beside a value that is none, a claim of false, or a close miss."""
    reasons = {label.reason for label in case.labels}
    mixed = None in reasons and (len(case.labels) > 1 or case.labels[0].value is False)
    return mixed or case.kind in SCARCE or bool(reasons & {"reading", "retracted", "question"})


def _examples(every: list[Case], rng: Random, development: bool) -> Iterator[Example]:
    """One pass, with the easy negatives last."""
    chatter = [text for case in every for text in _chatter(case)]
    easy = []
    for case in sorted(every, key=lambda case: rng.random() * (0.5 if case.kind in SCARCE else 1)):
        case = case if development else varied(case, rng, chatter)
        scene = scene_of(case)
        found = [each for n in range(len(case.said)) for each in candidates(scene, n)]
        for candidate in found:
            answers, labelled = _answers(case, scene, candidate, found)
            asked = query(scene, candidate)
            if not development and rng.random() < 0.3:
                asked = _other_digits(asked, candidate, rng)
            if answers and (labelled or candidate.named):
                yield example(asked, *answers)
            elif answers and rng.random() < EASY_SHARE:
                easy.append(example(asked, *answers))
    yield from easy


def scene_of(case: Case) -> Scene:
    return Scene(case.registry, _terms(case.registry.model_dump_json(by_alias=True)), case.lines())


@cache
def _terms(registry: str) -> Terms:
    return Terms(Registry.model_validate_json(registry))


def matches(case: Case, label: Label, candidate: Candidate) -> bool:
    """Whether the candidate puts the label's question, in any line."""
    prop = case.registry.property(label.topic)
    return label.topic == candidate.topic and (candidate.value is True or agrees(prop, candidate.value, label.value))


def _answers(case: Case, scene: Scene, candidate: Candidate, found: list[Candidate]) -> tuple[tuple[Answer, ...], bool]:
    """The right answers, or none where the labels leave it open, and whether a label gave them."""
    line = scene.passage.line(candidate.span)
    alike = [label for label in case.labels if matches(case, label, candidate)]
    taken = [(scene.passage.line(each.span), each.topic) for each in found]
    own = [label for label in alike if label.line == line]
    own = own or [x for x in alike if abs(x.line - line) == 1 and (x.line, x.topic) not in taken]
    if own:
        label = min(own, key=lambda each: each.reason is not None)
        twins = [each for each in found if matches(case, label, each) and scene.passage.line(each.span) == line]
        if len(twins) > 1 and (label.reason is None or len(own) > 1) and candidate is not twins[0]:
            return (), False
        if label.reason is None:
            return (Answer.DENIES if label.value is False else Answer.ASSERTS,), True
        switch_denied = label.reason == "negated" and candidate.value is True
        return () if switch_denied else ANSWERS.get(label.reason, NO_STANCE), True
    if any(label.reason is None for label in alike):  # an echo of a claim, or the question before it
        asks = re.match(r"(?i)(is|are|does|do|has|have)\b", case.said[line][1])
        return (Answer.QUESTION,) if asks else (), True
    unscoped = candidate.topic.model_copy(update={"scope": {}})
    if not candidate.topic.scope and any(x.topic.model_copy(update={"scope": {}}) == unscoped for x in case.labels):
        return (), False
    claimed = any(x.reason is None and x.line == line for x in case.labels)
    return (Answer.UNRELATED,) if claimed and not candidate.named else NO_STANCE, False


def _other_digits(asked: Query, candidate: Candidate, rng: Random) -> Query:
    """The same talk about another number."""
    digits = re.match(r"[1-9]\d+\b", candidate.said)
    if not digits:
        return asked
    old, new = re.compile(rf"(?<![\d.]){digits[0]}(?![\d.]\d)"), str(rng.randint(2, 9) * 10 ** (len(digits[0]) - 1) + 5)
    turns = tuple(replace(turn, text=old.sub(new, turn.text)) for turn in asked.window)
    return Query(turns, old.sub(new, asked.statement))


def _chatter(case: Case) -> list[str]:
    scene = scene_of(case)
    busy = {scene.passage.line(each.span) for each in (*scene.systems, *scene.uses)}
    busy |= {scene.passage.line(each.span) for each in scene.quantities}
    # An opening line answers nothing and takes nothing back.
    return [text for _, text in case.said[:1] if 0 not in busy and 3 < len(text.split()) < 14]
