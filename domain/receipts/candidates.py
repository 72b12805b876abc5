"""Which passages are worth the model's time: BM25's weights over stems and topics, then the wearer's latest remarks."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from domain.receipts.claim import Claim
from domain.receipts.passages import Passage, Passages
from domain.speech.lines import Whose
from domain.speech.vocabulary import FIRST_PERSON

CLOCK_SLACK = timedelta(minutes=5)  # Bee's clocks differ a little; a line any later cannot be the source
FRESH = timedelta(hours=3)  # Bee writes most facts soon after it hears them
SHORTLIST = 40
REACH = 3  # passages on either side that may supply the rest of a fact
LONGEST_WINDOW = 75  # words
TOPIC, NEIGHBOUR, STALE, NOT_MINE = 0.35, 0.7, 0.7, 0.85


@dataclass(frozen=True, repr=False)
class Candidate:
    focus: Passage
    window: Sequence[Passage]  # the focus, and the neighbours that add to it
    cover: float  # the weighted share of the fact's words that the window has
    rank: float

    @property
    def mine(self) -> bool:
        return self.focus.line.voice.whose is Whose.WEARER


def candidates(claim: Claim, written_at: datetime, conversations: Sequence[Passages]) -> list[Candidate]:
    """Best first, and between equals the one spoken closest before the fact."""
    total = sum(len(each.all) for each in conversations)
    weights: dict[str, float] = {}
    scores: Counter[Passage] = Counter()
    for term in sorted(claim.keys | claim.topics):
        having = [passage for each in conversations for passage in each.index.get(term, ())]
        # The 50 keeps a word that one short talk repeats from looking common.
        rarity = math.log((total + 50) / (len(having) + 1))
        weights[term] = rarity * (TOPIC if term in claim.topics else 1 if term in claim.core else 0.5)
        for passage in having:
            scores[passage] += weights[term]  # type: ignore[assignment]
    possible = [passage for passage in scores if passage.line.at <= written_at + CLOCK_SLACK]
    possible.sort(key=lambda each: (-scores[each] * _prior(each, written_at), _distance(each, written_at)))
    found = [_widened(passage, claim, weights, written_at) for passage in possible[:SHORTLIST]]
    found.sort(key=lambda each: (-round(each.rank, 6), -scores[each.focus], _distance(each.focus, written_at)))
    distinct: list[Candidate] = []
    for candidate in found:
        if not any(candidate.focus in other.window for other in distinct):
            distinct.append(candidate)
    return distinct


def latest(written_at: datetime, conversations: Sequence[Passages]) -> list[Candidate]:
    """The way in for a paraphrase that shares neither word nor topic: what was last said in the first person."""
    personal = [
        passage
        for each in conversations
        for passage in each.all
        if timedelta(0) <= written_at - passage.line.at <= FRESH
        and len(passage.terms) > 0
        and any(word.text in FIRST_PERSON for word in passage.words)
    ]
    personal.reverse()
    personal.sort(key=lambda each: (each.line.voice.whose is not Whose.WEARER, _distance(each, written_at)))
    return [Candidate(passage, (passage,), 0, 0) for passage in personal[:SHORTLIST]]


def _distance(passage: Passage, written_at: datetime) -> tuple[bool, timedelta, int]:
    return passage.line.at > written_at, abs(written_at - passage.line.at), -passage.words[0].line


def _prior(passage: Passage, written_at: datetime) -> float:
    fresh = written_at - passage.line.at <= FRESH
    return (1 if fresh else STALE) * (1 if passage.line.voice.whose is Whose.WEARER else NOT_MINE)


def _widened(focus: Passage, claim: Claim, weights: dict[str, float], written_at: datetime) -> Candidate:
    own = focus.terms & weights.keys()
    covered, first, last = set(own), focus.place, focus.place
    for other in sorted(focus.around(1 if claim.brief else REACH), key=lambda each: abs(each.place - focus.place)):
        start, end = min(first, other.place), max(last, other.place)
        fits = sum(len(each.words) for each in focus.turn[start : end + 1]) <= LONGEST_WINDOW
        if fits and (other.terms & claim.keys) - covered:
            covered |= other.terms & claim.keys
            first, last = start, end
    rank = sum(weights[term] * (1 if term in own else NEIGHBOUR) for term in sorted(covered))
    cover = sum(weights[key] for key in claim.keys & covered) / (sum(weights[key] for key in claim.keys) or 1)
    return Candidate(focus, focus.turn[first : last + 1], cover, rank * _prior(focus, written_at))
