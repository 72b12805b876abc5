"""How likely each fit of a contest is to be what was meant. Its words, the reader and production each have a say."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from domain.drift.evidence import DriftVerdict, Settlement
from domain.drift.lookup.fit import Fit
from domain.drift.lookup.signals import in_production, of_reader, of_words
from domain.drift.lookup.weights import Signals, weighed
from domain.drift.registry import Value
from domain.speech.reader import Answer, Odds

LEAST = 0.04  # of the reader's odds
HOPELESS = -5.5  # in log-odds. Production is not asked about such a meaning

Settle = Callable[[Fit, Value], Settlement]


@dataclass(frozen=True, repr=False, eq=False)
class Meaning:
    fit: Fit
    value: Value
    settlement: Settlement
    said: Signals  # in the sentence alone
    seen: Signals  # in production

    @cached_property
    def merit(self) -> float:
        """In log-odds against no claim."""
        return weighed(self.said) + weighed(self.seen)

    @property
    def merit_without_luck(self) -> float:
        return self.merit - weighed({name: each for name, each in self.seen.items() if name.startswith("agrees")})

    @property
    def verdict(self) -> DriftVerdict:
        return self.settlement.verdict


def meanings(contest: Sequence[Fit], odds: Sequence[Odds], sentence: Sequence[Fit], settle: Settle) -> list[Meaning]:
    """Those of the contest that may be claims, the likeliest first. `sentence` holds all the fits of its sentence."""
    found = []
    for fit, answers in zip(contest, odds, strict=True):
        value, stated, withheld = _stance(fit, answers)
        if withheld > stated + LEAST:  # it is likelier a question, a plan or the like
            continue
        said = of_words(fit, sentence) | of_reader(stated, withheld)
        if weighed(said) > HOPELESS:
            settlement = settle(fit, value)
            found.append(Meaning(fit, value, settlement, said, in_production(fit, value, settlement)))
    return sorted(found, key=lambda each: -each.merit)


def chance(some: Sequence[Meaning], among: Sequence[Meaning]) -> float:
    """That one of these was meant, and not another or none."""
    return sum(math.exp(each.merit) for each in some) / (1 + sum(math.exp(each.merit) for each in among))


def _stance(fit: Fit, answers: Odds) -> tuple[Value, float, float]:
    """The value, the odds that it is stated, and the odds that it is spoken of but not stated."""
    asserts, denies, unrelated = (answers[each] for each in (Answer.ASSERTS, Answer.DENIES, Answer.UNRELATED))
    if fit.signs.says_where:  # "in Kubernetes" is no other environment
        asserts += answers[Answer.OTHER_ENVIRONMENT]
    if fit.written is not None:  # its key and its value leave only the stance to be read
        return fit.written, asserts + denies + unrelated, 1 - asserts - denies - unrelated
    is_off = fit.candidate.value is True and denies > asserts
    stated = denies if is_off else asserts
    value = False if is_off else fit.candidate.value
    return value if fit.state is None else fit.state, stated, 1 - unrelated - stated
