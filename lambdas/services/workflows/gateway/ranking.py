"""Scoring released text against a query. Each score depends on one text alone."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from domain.receipts.recall import keywords
from domain.speech.lines import Wearer
from lambdas.services.core.ports import Models

WINDOW = 3  # lines that are compared together, since a sentence often spans them
CLOSEST = 3  # windows of one text that the slower model reads
UNRELATED = 0.25


class Match(NamedTuple):
    score: float
    line: int  # the best


def by_words(terms: frozenset[str], lines: Sequence[str], wearer: Wearer) -> Match | None:
    """A point for each word of the query that is there. Repeats, and words that share a line, add less than one."""
    found = [terms & keywords(line, wearer) if line else frozenset() for line in lines]
    if not (counts := Counter(term for each in found for term in each)):
        return None
    best = max(range(len(found)), key=lambda n: len(found[n]))
    repeated = sum(1 - 1 / count for count in counts.values())
    return Match(round(len(counts) + (len(found[best]) + repeated) / (2 * len(terms) + 1), 3), best)


def by_meaning(models: Models, query: str, lines: Sequence[str]) -> Match | None:
    said = [n for n, line in enumerate(lines) if line.strip(" ,")]
    windows = {n: " ".join(lines[m] for m in said[at : at + WINDOW]) for at, n in enumerate(said)}
    if not windows:
        return None
    rough, *sketches = models.sketch([query, *(lines[n] for n in said)])
    nearest = [n for _, n in sorted(zip((-float(rough @ each) for each in sketches), said, strict=True))[:CLOSEST]]
    asked, *vectors = models.embed([query, *(lines[n] for n in nearest), *(windows[n] for n in nearest)])
    best = max(Match(round(float(asked @ each), 3), n) for each, n in zip(vectors, nearest * 2, strict=True))
    return best if best.score >= UNRELATED else None
