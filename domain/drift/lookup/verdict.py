"""From the meanings of some words to one claim, settled.

If a sentence is taken for the wrong property, production will nearly always differ from it. So drift needs better odds
than support. But agreement alone must not choose between two properties, or a false sentence would pass by luck.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from domain.drift.evidence import DriftVerdict, Settlement
from domain.drift.lookup.choosing import Meaning, chance
from domain.drift.lookup.deployments import unsettled
from domain.drift.lookup.weights import weighed

A_CLAIM, SUPPORT, DRIFT, ALL_CLEAR = 0.5, 0.6, 0.8, 0.9  # the chance that each needs
TIED, NEAR = 0.02, 1.0  # in log-odds, without agreement: a rival is as good, and is still in the way of an all-clear
NO_LUCK = 0.85  # from this chance, a value that few hold, such as 7070, may choose between two properties
WORTH_NAMING = 0.05  # a rival's chance, as a share of the best one's


class Decision(NamedTuple):
    meaning: Meaning
    settlement: Settlement
    doubt: Meaning | None = None  # what keeps a supported claim from an all-clear: a rival, or its own poor odds


def decide(meanings: Sequence[Meaning]) -> Decision | None:
    """`meanings` are those of one contest, the likeliest first."""
    if plainest := _plainly_unsettled(meanings):
        return Decision(plainest, plainest.settlement)
    if chance(meanings, meanings) < A_CLAIM:
        return None
    agree = [each for each in meanings if each.verdict is DriftVerdict.SUPPORTED]
    differ = [each for each in meanings if each.verdict is DriftVerdict.DRIFTED]
    if chance(differ, meanings) >= DRIFT and not differ[0].fit.signs.is_vague:
        return Decision(differ[0], differ[0].settlement)
    if (support := chance(agree, meanings)) >= SUPPORT:
        own, rival = (max(each, key=_without_luck, default=None) for each in (agree, differ))
        lead = _without_luck(own) - _without_luck(rival)
        if lead > TIED or (support >= NO_LUCK and agree[0].seen["agrees"] and not _are_twins(own, rival)):
            is_unsure = support < ALL_CLEAR or agree[0].fit.signs.is_loose
            doubt = rival if lead < NEAR else agree[0] if is_unsure else None
            return Decision(agree[0], agree[0].settlement, doubt)
    best = meanings[0]
    if best not in (*agree, *differ):
        return Decision(best, best.settlement)
    for other in (differ if best in agree else agree)[:1]:
        if chance([other], meanings) > WORTH_NAMING * chance([best], meanings):
            return _in_doubt(
                best, f"It could mean either of two things. {best.settlement.reason} {other.settlement.reason}"
            )
    return _in_doubt(best, f"It is not clear which property it is about. {best.settlement.reason}")


def _plainly_unsettled(meanings: Sequence[Meaning]) -> Meaning | None:
    """A source that is down must neither hide a claim nor pass it on to the next best property."""
    settled = [each for each in meanings if each.verdict in (DriftVerdict.SUPPORTED, DriftVerdict.DRIFTED)]
    least = max([0, *(weighed(each.said) + NEAR for each in settled)])
    best = max(meanings, key=lambda each: weighed(each.said), default=None)
    return best if best and weighed(best.said) >= least else None


def _are_twins(one: Meaning | None, other: Meaning | None) -> bool:
    """As the delays of two queues are, if the sentence names neither."""
    return len({(x.fit.candidate.topic.property, round(x.fit.score, 1)) for x in (one, other) if x}) < 2


def _without_luck(meaning: Meaning | None) -> float:
    return meaning.merit_without_luck if meaning else -math.inf


def _in_doubt(meaning: Meaning, reason: str) -> Decision:
    return Decision(meaning, unsettled(reason, meaning.settlement.evidence))
