"""From the meanings of some words to one claim, settled.

If a sentence is taken for the wrong property, production will nearly always differ from it. So drift needs better odds
than support. But agreement alone must not choose between two properties, or a false sentence would pass by luck.
"""

from collections.abc import Sequence
from typing import NamedTuple

from domain.drift.evidence import DriftVerdict, Settlement
from domain.drift.lookup.choosing import Meaning, chance
from domain.drift.lookup.weights import weighed

A_CLAIM, SUPPORT, DRIFT = 0.5, 0.6, 0.8  # the chance that each needs
TIED, NEAR = 0.02, 1.0  # in log-odds, by the sentence alone: a rival is as good, and is worth a mention


class Decision(NamedTuple):
    meaning: Meaning
    settlement: Settlement
    rival: Meaning | None = None  # that could be meant too, and has drifted


def decide(meanings: Sequence[Meaning]) -> Decision | None:
    if chance(meanings, meanings) < A_CLAIM:
        return None
    agree, differ = (
        [x for x in meanings if x.verdict is each] for each in (DriftVerdict.SUPPORTED, DriftVerdict.DRIFTED)
    )
    if chance(differ, meanings) >= DRIFT and not differ[0].fit.signs.may_be_anothers:
        return Decision(differ[0], differ[0].settlement)
    best = agree[0] if chance(agree, meanings) >= SUPPORT else meanings[0]
    if best not in (*agree, *differ):
        return Decision(best, best.settlement)
    rival = max(differ if best in agree else agree, key=lambda each: weighed(each.said), default=None)
    lead = max(weighed(each.said) for each in agree or differ) - weighed(rival.said) if rival else NEAR
    if chance(agree, meanings) >= SUPPORT and lead > TIED:
        return Decision(best, best.settlement, rival if lead < NEAR else None)
    if rival and chance([rival], meanings) > chance([best], meanings) / 20:
        return _in_doubt(
            best, f"It could mean either of two things. {best.settlement.reason} {rival.settlement.reason}"
        )
    return _in_doubt(best, f"It is not clear which property it is about. {best.settlement.reason}")


def _in_doubt(meaning: Meaning, reason: str) -> Decision:
    evidence = meaning.settlement.evidence
    return Decision(meaning, Settlement(verdict=DriftVerdict.INCONCLUSIVE, reason=reason, evidence=evidence))
