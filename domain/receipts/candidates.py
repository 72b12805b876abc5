"""Which passages are worth the model's time: those with the fact's rarer words or topics, then the latest remarks."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from domain.receipts.claim import Claim
from domain.receipts.passages import Passage, Passages
from domain.receipts.receipt import CLOCK_SLACK
from domain.speech.vocabulary import FIRST_PERSON

FRESH = timedelta(hours=3)  # Bee writes most facts soon after it hears them
SHORTLIST = 40  # passages of the wearer's, and as many of other voices
REACH = 3  # passages on either side that may supply the rest of a fact
LONGEST_WINDOW = 90  # words
SMALL_TALK = 50  # passages added to the count, so that a word which one short talk repeats does not look common
TOPIC, LIGHT_WORD, STALE, NOT_MINE = 0.35, 0.5, 0.7, 0.6  # what each counts for, where a full word counts for 1


@dataclass(frozen=True, repr=False)
class Candidate:
    focus: Passage
    window: Sequence[Passage]  # the focus, and the neighbours that add to it
    keys: frozenset[str] = frozenset()  # the fact's words that the window has
    cover: float = 0  # their weighted share
    rank: float = 0
    fresh: bool = True

    @property
    def likeness(self) -> float:
        """The rank, whoever spoke."""
        return self.rank if self.mine else self.rank / NOT_MINE

    @property
    def mine(self) -> bool:
        return self.focus.mine


def candidates(claim: Claim, written_at: datetime, conversations: Sequence[Passages]) -> list[Candidate]:
    """Best first, and between equals the one spoken closest before the fact."""
    total = sum(len(each.all) for each in conversations)
    weights: dict[str, float] = {}
    scores: defaultdict[Passage, float] = defaultdict(float)
    for term in sorted(claim.keys | claim.topics):
        having = [passage for each in conversations for passage in each.index.get(term, ())]
        rarity = math.log((total + SMALL_TALK) / (len(having) + 1))
        weights[term] = rarity * (TOPIC if term in claim.topics else 1 if term in claim.core else LIGHT_WORD)
        for passage in having:
            scores[passage] += weights[term]
    possible = [passage for passage in scores if passage.line.at <= written_at + CLOCK_SLACK]
    possible.sort(key=lambda each: (-scores[each] * _prior(each, written_at), _distance(each, written_at)))
    found = [
        _widened(passage, claim, weights, written_at)
        for mine in (True, False)
        for passage in [each for each in possible if each.mine is mine][:SHORTLIST]
    ]
    found.sort(key=lambda each: (-round(each.rank, 6), _distance(each.focus, written_at)))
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
        and passage.terms
        and any(word.text in FIRST_PERSON for word in passage.words)
    ]
    personal.sort(key=lambda each: (not each.mine, _distance(each, written_at)))
    return [Candidate(passage, (passage,)) for passage in personal[:SHORTLIST]]


def _distance(passage: Passage, written_at: datetime) -> tuple[bool, timedelta, int]:
    return passage.line.at > written_at, abs(written_at - passage.line.at), -passage.words[0].line


def _prior(passage: Passage, written_at: datetime) -> float:
    fresh = written_at - passage.line.at <= FRESH
    return (1 if fresh else STALE) * (1 if passage.mine else NOT_MINE)


def _widened(focus: Passage, claim: Claim, weights: dict[str, float], written_at: datetime) -> Candidate:
    def weight(terms: Iterable[str]) -> float:
        return sum(weights.get(term, 0) for term in sorted(terms))

    covered, first, last = focus.terms & claim.keys, focus.place, focus.place
    for other in sorted(focus.around(1 if claim.brief else REACH), key=lambda each: abs(each.place - focus.place)):
        start, end = min(first, other.place), max(last, other.place)
        fits = sum(len(each.words) for each in focus.turn[start : end + 1]) <= LONGEST_WINDOW
        if fits and (other.terms & claim.keys) - covered:
            covered |= other.terms & claim.keys
            first, last = start, end
    # A fact opens with its point and goes on to the circumstances, and a reply leaves out what the question said.
    prompted = (focus.prompt & claim.keys) - covered if first <= REACH else frozenset()
    rank = weight(focus.terms) + weight(covered) + weight(covered & claim.opening) + weight(prompted)
    cover = weight(covered) / (weight(claim.keys) or 1)
    rank *= _prior(focus, written_at)
    return Candidate(focus, focus.turn[first : last + 1], covered, cover, rank, written_at - focus.line.at <= FRESH)
