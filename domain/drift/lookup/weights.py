"""How much each signal speaks for or against a meaning. The weights are log-odds, and are added up.

`python -m training.lookup` fits them. It keeps the sign of each, so a new one starts as 1 or -1.
"""

Signals = dict[str, float]

WEIGHTS = {
    "any claim": -1.15,
    "a duration": 1.57,
    "a version": -0.75,
    "a switch": -2.35,
    "a text": -1.88,
    "words of the name": 0.88,
    "words of the system": 1.43,
    "the whole system": 0.34,
    "no system, and of the whole": 1.29,
    "explains the opening": 0.68,
    "in its path": 0.99,
    "a listed text": 1.13,
    "unsaid of the name": -0.48,
    "unsaid of the label": -0.42,
    "unsaid of the system": -0.56,
    "unexplained: setting": -2.08,
    "unexplained: key": -0.5,
    "unexplained: system": -0.73,
    "unexplained: place": -0.79,
    "unexplained: modifier": -0.29,
    "unexplained: verb": 0.29,
    "unexplained: behind": -0.59,
    "unexplained: other": -0.55,
    "a strange subject": -0.34,
    "a region": 1.0,
    "a port": -0.48,
    "cpu": 1.09,
    "implied, of a text": 0.28,
    "a default": 1.54,
    "given, of a text": 0.82,
    "given, of a switch": 1.62,
    "in a condition": -1.46,
    "outdone": -0.7,
    "plainly named": 0.48,
    "system and name": -0.78,
    "ahead of the rest": 0.55,
    "of a part": -0.19,
    "system apart": -0.92,
    "name apart": -1.5,
    "an open text": -1.75,
    "a name for a value": -0.8,
    "only mentioned": -1.17,
    "half named": -0.53,
    "no unit in the registry": -0.75,
    "behind a better fit": -0.34,
    "twins": -0.84,
    "stated": 0.43,
    "withheld": -0.15,
    "agrees": 2.79,
    "agrees, as chance might": 1.37,
    "far from production": -1.19,
    "agrees, in a word": 1.65,
    "written like production": 0.76,
    "agrees with one deployment": 3.1,
    "cannot be settled": -3.85,
}


def weighed(signals: Signals) -> float:
    return sum(WEIGHTS[name] * each for name, each in signals.items())
