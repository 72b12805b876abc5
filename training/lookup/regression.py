"""A conditional logit: each contest is one choice among its meanings and none."""

from collections.abc import Mapping, Sequence

import numpy as np

from training.lookup.examples import Example

STEPS, RATE, MOMENTUM = 1500, 0.05, 0.9


def fitted(examples: Sequence[Example], start: Mapping[str, float]) -> dict[str, float]:
    """Each weight keeps the sign that it starts with, and has a standard normal prior."""
    signals = np.array([[each[name] for name in start] for example in examples for each in example.signals], float)
    contest = np.repeat(np.arange(len(examples)), [len(example.signals) for example in examples])
    right = np.array([each for example in examples for each in example.right])
    none, importance = np.array([(example.may_be_none, example.weight) for example in examples], float).T
    weights = np.array(list(start.values()))
    signs, velocity, scale = np.copysign(1, weights), np.zeros(len(weights)), np.zeros(len(weights))
    for step in range(STEPS):
        odds = np.exp(np.clip(signals @ weights, -30, 30))
        expected = odds / (1 + np.bincount(contest, odds))[contest]
        observed = odds * right / (none + np.bincount(contest, odds * right))[contest]
        slope = signals.T @ ((expected - observed) * importance[contest]) + weights
        velocity, scale = MOMENTUM * velocity + (1 - MOMENTUM) * slope, 0.99 * scale + 0.01 * slope**2
        weights = weights - RATE * (1 - step / STEPS) * velocity / (np.sqrt(scale) + 1e-9)
        weights = np.copysign(np.maximum(weights * signs, 0), signs)
    return dict(zip(start, weights.round(2).tolist(), strict=True))
