"""Which fits make claims. The words say which properties could be meant, and the reader whether each is stated.

The two are added as log-odds. A claim needs even odds, and more to be sure, which only a sure one can drift by.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from domain.drift.hearing.candidates import Candidate
from domain.drift.lookup.ranking import Fit
from domain.drift.registry import Value
from domain.speech.reader import Answer, Odds

# The reader's odds: the least for a claim, and for a sure one. None counts for more than the last.
LEAST, LEAST_IF_SURE, CERTAIN = 0.04, 0.2, 0.99
SURE = 1.0  # in log-odds. A switch has only two values, and a second claim is seldom one, so each must be sure
BENEFIT = 0.5  # of the reader's doubt that it is the property, where the words leave none
LOPSIDED = 4  # the odds of on against off, or the reverse, that leave no doubt which was said
NEAR, PLAUSIBLE = 0.5, 1.5  # how far behind the best a rival is as good, and is still to be reckoned with
BEHIND, RANK = 0.5, 0.5  # what a word of score counts for: behind the sentence's best fit, and between rivals


@dataclass(frozen=True)
class Reading:
    fit: Fit
    value: Value
    odds: float  # the reader's
    merit: float

    @property
    def is_sure(self) -> bool:
        return self.merit >= SURE and self.odds >= LEAST_IF_SURE and not self.fit.signs.is_vague

    @property
    def rank(self) -> float:
        """Between readings of one value, the words count for more."""
        return self.merit + RANK * self.fit.score

    def is_near(self, other: "Reading") -> bool:
        return self.rank - other.rank < NEAR


@dataclass(frozen=True)
class Choice:
    best: Reading
    rivals: list[Reading] = field(default_factory=list)


def choose(fits: Sequence[Fit], odds: Mapping[Candidate, Odds]) -> list[Choice]:
    """Switches come last: "autoscaling goes up to ten" is about the ten."""
    chosen: list[Choice] = []
    for reading in sorted(_readings(fits, odds), key=lambda each: (each.fit.candidate.value is True, -each.rank)):
        if taken := next((each for each in chosen if _competes(reading.fit, each.best.fit)), None):
            taken.rivals.extend([reading] if _is_a_rival(reading, taken.best) else [])
        elif reading.merit >= (SURE if chosen or reading.fit.candidate.value is True else 0):
            chosen.append(Choice(reading))
    return sorted(chosen, key=lambda each: each.best.fit.candidate.span.start)


def _readings(fits: Sequence[Fit], odds: Mapping[Candidate, Odds]) -> Iterator[Reading]:
    for fit in (each for each in fits if each.candidate in odds):
        answers, is_a_switch = odds[fit.candidate], fit.candidate.value is True
        is_off = is_a_switch and answers[Answer.DENIES] > answers[Answer.ASSERTS]
        stated, opposite = (answers[each] for each in (Answer.ASSERTS, Answer.DENIES)[:: -1 if is_off else 1])
        unrelated = answers[Answer.UNRELATED]
        if fit.written is not None:  # its key and its value leave only the stance to be read
            is_off, stated, opposite, unrelated = not fit.written, stated + opposite + unrelated, 0, 0
        if 1 - unrelated - stated > stated + LEAST:  # it is likelier a question, a plan or the like
            continue
        if not is_a_switch or stated > LOPSIDED * opposite:
            stated += BENEFIT * fit.signs.completeness * unrelated
        if (stated := min(stated, CERTAIN)) >= LEAST:
            merit = math.log(stated / (1 - stated)) + fit.signs.log_odds - BEHIND * (fits[0].score - fit.score)
            yield Reading(fit, False if is_off else fit.candidate.value, stated, merit)


def _competes(fit: Fit, kept: Fit) -> bool:
    """Whether the two cannot both be meant, as they have one topic or rest on the same words."""
    mine, theirs = fit.candidate, kept.candidate
    if mine.topic.but(scope={}) == theirs.topic.but(scope={}):
        return mine.topic == theirs.topic or not mine.topic.scope or not theirs.topic.scope
    if mine.span.overlaps(theirs.span):
        return True
    is_borrowed = fit.names and fit.names <= kept.names and not fit.signs.whole_name
    if is_borrowed and mine.topic.property != theirs.topic.property:
        return True
    is_in_words = isinstance(mine.value, bool | str) and not mine.topic.column
    used = {*kept.explained, *range(theirs.span.start, theirs.span.end)}
    return is_in_words and not used.isdisjoint({*fit.names, *range(mine.span.start, mine.span.end)})


def _is_a_rival(reading: Reading, best: Reading) -> bool:
    mine, theirs = reading.fit.candidate, best.fit.candidate
    if mine.rivalry != theirs.rivalry or mine.topic.but(scope={}) == theirs.topic.but(scope={}):
        return False
    is_as_well_named = mine.topic.system == theirs.topic.system or reading.fit.score >= best.fit.score
    return best.rank - reading.rank < PLAUSIBLE or (is_as_well_named and reading.odds > best.odds / 2)
