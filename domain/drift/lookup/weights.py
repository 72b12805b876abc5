"""What speaks for or against one meaning of some words, and how much. The weights are log-odds, and are added up.

`python -m training.lookup` fits them. It keeps the sign of each, so a new one starts as 1 or -1.
"""

import math
import re
from collections.abc import Sequence

from domain.drift.evidence import DriftVerdict, Settlement
from domain.drift.lookup.fitting import Fit
from domain.drift.lookup.signs import SOME
from domain.drift.registry import Value

WEIGHTS = {
    "any claim": -0.66,
    "a duration": 1.18,
    "a version": -1.02,
    "a switch": -1.68,
    "a text": -0.93,
    "words of the name": 0.72,
    "the whole name": 0.74,
    "a telling text": 0.17,
    "words of the system": 0.66,
    "the whole system": 1.05,
    "no system, and of the whole": 1.22,
    "explains the opening": 0.73,
    "on the platform named": 0.76,
    "a listed text": 0.94,
    "unsaid of the name": -0.25,
    "unsaid of the label": -0.49,
    "unsaid of the system": -0.45,
    "unexplained": -0.32,
    "a nearer system": -1.75,
    "of a part": -0.62,
    "system apart": -1.19,
    "name apart": -1.51,
    "an open text": -2.19,
    "a name for a value": -0.66,
    "only mentioned": -2.41,
    "half named": -0.63,
    "no unit in the registry": -0.87,
    "behind a better fit": -0.87,
    "twins": -0.74,
    "stated": 0.49,
    "withheld": -0.14,
    "agrees": 2.92,
    "agrees, as chance might": 1.31,
    "far from production": -0.95,
    "cannot be settled": -2.19,
}
SUREST = 0.998  # that the reader is believed to be
FARTHEST = 4

Signals = dict[str, float]


def weighed(signals: Signals) -> float:
    return sum(WEIGHTS[name] * each for name, each in signals.items())


def of_words(fit: Fit, sentence: Sequence[Fit]) -> Signals:
    signs, mine = fit.signs, fit.candidate
    rivals = [each for each in sentence if each is fit or not each.words.isdisjoint(fit.own_words)]
    twins = [x for x in rivals if x.words == fit.words and x.candidate.topic.property == mine.topic.property]
    return {
        "any claim": 1,
        "a duration": signs.type == "duration",
        "a version": signs.type == "version",
        "a switch": signs.type == "boolean",
        "a text": signs.type == "text",
        "words of the name": min(signs.naming, 2),
        "the whole name": signs.whole_name,
        "a telling text": signs.type == "text" and signs.is_telling,
        "words of the system": min(signs.system, 1),
        "the whole system": signs.whole_system,
        "no system, and of the whole": signs.is_of_the_whole and signs.system < SOME,
        "explains the opening": signs.explains_the_opening,
        "on the platform named": signs.platform,
        "a listed text": signs.is_listed,
        "unsaid of the name": math.sqrt(signs.unsaid),
        "unsaid of the label": math.sqrt(signs.unsaid_of_label),
        "unsaid of the system": math.sqrt(signs.unsaid_of_system),
        "unexplained": signs.unexplained,
        "a nearer system": signs.has_a_nearer_system,
        "of a part": signs.is_of_a_part,
        "system apart": signs.system_is_apart,
        "name apart": signs.name_is_apart,
        "an open text": signs.is_open,
        "a name for a value": signs.is_a_name,
        "only mentioned": signs.is_a_mention,
        "half named": signs.is_half_named,
        "no unit in the registry": bool(fit.or_else),
        "behind a better fit": max(each.score for each in rivals) - fit.score,
        "twins": math.log(len(twins)),  # or six wrong ones would add up to a right one
    }


def of_reader(stated: float, withheld: float) -> Signals:
    return {"stated": _log(stated) - _log(1 - stated), "withheld": _log(withheld)}


def in_production(fit: Fit, value: Value, settlement: Settlement) -> Signals:
    """Few properties hold 7070 by chance, and whoever is wrong about a timeout is seldom a thousand times wrong."""
    agrees, is_small = settlement.verdict is DriftVerdict.SUPPORTED, value in (0, 1, 2, 3)
    is_a_word = fit.signs.type == "text" and fit.candidate.said.isalpha()
    has_drifted = settlement.verdict is DriftVerdict.DRIFTED and not fit.or_else
    distance = min(FARTHEST, _distance(fit, value, settlement.actual)) if has_drifted else 0
    return {
        "agrees": agrees and not is_small and not is_a_word,
        "agrees, as chance might": agrees and is_small,
        "far from production": distance,
        "cannot be settled": settlement.verdict is DriftVerdict.INCONCLUSIVE,
    }


def _distance(fit: Fit, stated: Value, actual: Value | None) -> float:
    if fit.signs.type == "version":
        one, other = (int(re.sub(r"\D.*", "", str(each))[:9] or 0) + 1 for each in (stated, actual))
        return 2 * abs(math.log(one / other))
    if isinstance(stated, bool | str) or not isinstance(actual, int | float) or "port" in fit.candidate.topic.property:
        return 0
    return max(0, abs(math.log(stated / actual)) - 1) if stated > 0 and actual > 0 else 0.5


def _log(odds: float) -> float:
    return math.log(min(max(odds, 1 - SUREST), SUREST))
