"""Which passages are worth the reader's time: the nearest to a fact in words, in meaning and in time.

Every passage is compared by its rarer words and by a sketch of its meaning. Only the best few are embedded properly,
so hours of talk cost little more than minutes.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from domain.receipts.passages import Passage, Passages, content, sketches, vectors
from domain.receipts.receipt import CLOCK_SLACK
from domain.receipts.wording import Wording
from domain.speech.reader import Language

SHORTLIST = 16
WORDS_BESIDE_SKETCH, WORDS_BESIDE_VECTOR = 0.5, 0.25  # what having all of the fact's words adds to a likeness
PROMPTED = 0.6  # how much of a line's likeness passes to the next, which may answer or finish it
JUST_SAID, HALF_LIFE = 0.2, timedelta(minutes=90)  # Bee writes most facts soon after it hears them
OWN = 0.1  # and most are of the wearer's own words
SMALL_TALK = 50  # passages added to the count, so that a word which one short talk repeats does not look common


class Candidate(NamedTuple):
    passage: Passage
    likeness: float
    rank: float  # the likeness, and more for being the wearer's, or said just before the fact was written

    @property
    def nearness(self) -> float:
        """The rank, whoever spoke."""
        return self.rank - OWN * self.passage.mine


def candidates(
    fact: Wording, written_at: datetime, conversations: Sequence[Passages], language: Language
) -> list[Candidate]:
    """Best first."""
    said = [each for among in conversations for each in among.all if each.line.at <= written_at + CLOCK_SLACK]
    if not said:
        return []
    cover = _cover(fact, conversations)
    (sketch,), (vector,) = language.sketch([content(fact.words)]), language.embed([fact.gist])
    rough = {
        passage: float(sketch @ its) + WORDS_BESIDE_SKETCH * cover[passage]
        for passage, its in zip(said, sketches(said, language), strict=True)
    }
    ranked = [each.passage for each in _ranked(rough, written_at)]
    # However much other voices say on the subject, the wearer's best lines get a hearing.
    shortlist = list(dict.fromkeys([*ranked[:SHORTLIST], *[each for each in ranked if each.mine][: SHORTLIST // 2]]))
    exact = {
        passage: float(vector @ its) + WORDS_BESIDE_VECTOR * cover[passage]
        for passage, its in zip(shortlist, vectors(shortlist, language), strict=True)
    }
    return _ranked(exact, written_at)


def _cover(fact: Wording, conversations: Sequence[Passages]) -> defaultdict[Passage, float]:
    """Each passage's share of the fact's words, where a rare word counts for more."""
    total = sum(len(each.all) for each in conversations) + SMALL_TALK
    having = [
        [passage for each in conversations for passage in each.index.get(term, ())] for term in sorted(fact.terms)
    ]
    rarities = [math.log(total / (len(passages) + 1)) for passages in having]
    cover: defaultdict[Passage, float] = defaultdict(float)
    for passages, rarity in zip(having, rarities, strict=True):
        for passage in passages:
            cover[passage] += rarity / sum(rarities)
    return cover


def _ranked(alone: Mapping[Passage, float], written_at: datetime) -> list[Candidate]:
    found = []
    for passage, own in alone.items():
        previous = alone.get(passage.previous, own) if passage.previous else own
        likeness = max(own, PROMPTED * previous + (1 - PROMPTED) * own)
        age = written_at - passage.line.at
        # A line just after the fact can be its source only if two clocks disagree.
        fresh = 0.5 ** (age / HALF_LIFE if age >= timedelta(0) else 1)
        found.append(Candidate(passage, likeness, likeness + JUST_SAID * fresh + OWN * passage.mine))
    return sorted(found, key=lambda each: (each.rank, each.passage.when), reverse=True)
