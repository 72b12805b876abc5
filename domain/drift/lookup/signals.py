"""What speaks for or against one meaning: in its words, in the reader's answer and in production."""

import math
import re
from collections.abc import Sequence

from domain.drift.evidence import DriftVerdict, Settlement
from domain.drift.lookup.fit import Fit
from domain.drift.lookup.signs import SOME
from domain.drift.lookup.weights import Signals
from domain.drift.registry import Value

SUREST = 0.998  # that the reader is believed to be
FARTHEST = 4
_SIGNS = re.compile(r"(?P<small>[a-z]+)|(?P<capital>[A-Z]+)|(?P<digit>\d+)|.")


def of_words(fit: Fit, sentence: Sequence[Fit]) -> Signals:
    signs, mine = fit.signs, fit.candidate
    rivals = [each for each in sentence if each is fit or not each.words.isdisjoint(fit.own_words)]
    level = [x for x in rivals if x.words == fit.words and math.isclose(x.signs.explained, signs.explained)]
    twins = [x for x in level if x.candidate.topic.property == mine.topic.property]
    next_best = max((each.score for each in rivals if each not in twins), default=0)
    is_a_switch, is_a_text = signs.type == "boolean", signs.type == "text"
    is_owned = signs.whole_system >= 1 or signs.is_of_the_whole
    return {
        "any claim": 1,
        "a duration": signs.type == "duration",
        "a version": signs.type == "version",
        "a switch": signs.type == "boolean",
        "a text": signs.type == "text",
        "words of the name": min(signs.naming, 2),
        "words of the system": min(signs.system, 1),
        "the whole system": signs.whole_system,
        "no system, and of the whole": signs.is_of_the_whole and signs.system < SOME,
        "explains the opening": signs.explains_the_opening,
        "in its path": min(signs.locating, 2),
        "a listed text": signs.is_listed,
        "unsaid of the name": math.sqrt(signs.unsaid),
        "unsaid of the label": math.sqrt(signs.unsaid_of_label),
        "unsaid of the system": math.sqrt(signs.unsaid_of_system),
        **{f"unexplained: {part}": each for part, each in signs.unexplained._asdict().items()},
        "a strange subject": signs.has_a_strange_subject,
        "a port": signs.is_a_port,
        "a region": mine.topic.property == "region",
        "cpu": signs.type == "cpu",
        "implied, of a text": signs.is_implied and is_a_text,
        "a default": signs.is_of_a_default and (signs.is_of_the_whole or signs.is_a_variant),
        "given, of a text": signs.is_given and is_a_text,
        "given, of a switch": signs.is_given and is_a_switch,
        "in a condition": signs.is_in_a_condition,
        "outdone": any(x.words >= fit.words and x.score > fit.score + 0.1 and x.signs.unsaid < SOME for x in rivals),
        "plainly named": is_owned and signs.unsaid < SOME <= signs.naming,
        "system and name": min(signs.naming, 1) * min(signs.system, 1),
        "ahead of the rest": min(max(fit.score - next_best, 0), 2),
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
    is_unsettled = settlement.verdict is DriftVerdict.INCONCLUSIVE
    distance = min(FARTHEST, _distance(fit, value, settlement.actual)) if has_drifted else 0
    return {
        "agrees": agrees and not is_small and not is_a_word,
        "agrees, as chance might": agrees and is_small,
        "far from production": distance,
        "agrees, in a word": agrees and is_a_word,
        "written like production": has_drifted and _is_written_like(fit, settlement.actual),
        "agrees with one deployment": is_unsettled and any(x.value == value for x in settlement.evidence),
        "cannot be settled": is_unsettled,
    }


def _is_written_like(fit: Fit, actual: Value | None) -> bool:
    """Of a text, in its use of capitals, digits and signs."""
    one, other = ({x.lastgroup or x[0] for x in _SIGNS.finditer(str(text))} for text in (fit.candidate.said, actual))
    return fit.signs.type == "text" and one == other and one != {"small"}


def _distance(fit: Fit, stated: Value, actual: Value | None) -> float:
    if fit.signs.type == "version":
        one, other = (int(re.sub(r"\D.*", "", str(each))[:9] or 0) + 1 for each in (stated, actual))
        return 2 * abs(math.log(one / other))
    if isinstance(stated, bool | str) or not isinstance(actual, int | float) or fit.signs.is_a_port:
        return 0
    return max(0, abs(math.log(stated / actual)) - 1) if stated > 0 and actual > 0 else 0.5


def _log(odds: float) -> float:
    return math.log(min(max(odds, 1 - SUREST), SUREST))
