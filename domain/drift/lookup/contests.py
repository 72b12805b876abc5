"""The fits of a sentence in groups. Of each group, at most one can be meant."""

from collections.abc import Sequence

from domain.drift.lookup.fit import Fit

MOST_READ = 8  # of one group
FAR_BEHIND = 2.5  # in words


def contests(fits: Sequence[Fit]) -> list[list[Fit]]:
    """Each amount has its own. A text or a switch joins one whose words it rests on: "autoscaling goes up to ten"."""
    groups: list[list[Fit]] = []
    for fit in sorted(fits, key=lambda each: (each.is_in_words, each.candidate.value is True, -each.score)):
        if group := next((each for each in groups if _competes(fit, each)), None):
            group.append(fit)
        else:
            groups.append([fit])
    ranked = (sorted(group, key=lambda fit: -fit.score) for group in groups)
    return [[fit for fit in group[:MOST_READ] if fit.score > group[0].score - FAR_BEHIND] for group in ranked]


def _competes(fit: Fit, group: Sequence[Fit]) -> bool:
    mine, first = fit.candidate, group[0]
    if mine.topic.scope and any(each.candidate.topic.scope not in ({}, mine.topic.scope) for each in group):
        return False  # "in Europe and in the US" makes two claims
    if any(mine.span.overlaps(each.candidate.span) for each in group):
        return True
    if not fit.is_in_words:
        return False
    return any(each.candidate.topic == mine.topic for each in group) or not first.words.isdisjoint(fit.own_words)
