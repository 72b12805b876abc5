"""Find the line behind a fact.

Theory of operation. Words propose candidates (`candidates`). Rules reduce each to what its speaker plainly stated and
may object to it (`reading`). The model then says whether what is left entails the fact, put in the first person
(`claim`). It is asked about the best candidates only, within a budget of words, so a long day costs no more than a
short one. The wearer's own word outranks anyone else's, and their later word outranks their earlier one.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from domain.receipts.candidates import Candidate, candidates, latest
from domain.receipts.claim import Claim, claim_of
from domain.receipts.conflicts import conflict
from domain.receipts.findings import Fact, Infer, Inference, Match, Stance, Subject
from domain.receipts.passages import Passages
from domain.receipts.reading import ABOUT_OTHER, Reading, read
from domain.speech.lines import Wearer

__all__ = ["Passages", "find", "search_words"]

BUDGET = 260  # words that the model reads for one fact
CALL = 10  # what a call costs beside its words
MOST_READ = 14  # candidates
# The fewer of the fact's words a line has, the surer the model must be.
SURE_WITH_THE_WORDS, SURE_WITHOUT = 0.5, 0.55
SURE_OF_DENIAL = 0.9
ECHO = 0.75
NEAR_COVER, NEAR_ENTAILMENT, MOST_OF_IT = 0.2, 0.15, 0.6


class Finding(NamedTuple):
    candidate: Candidate
    reading: Reading
    stance: Stance
    score: float


def search_words(fact_text: str, wearer: Wearer) -> str:
    """The fact's content words as Bee wrote them. The wearer's name is in none of their own lines."""
    words = [word for word in claim_of(fact_text, wearer).words if word.is_content and word.end]
    return " ".join(dict.fromkeys(fact_text[word.start : word.end] for word in words))


def find(fact: Fact, wearer: Wearer, passages: Sequence[Passages], infer: Infer) -> Match | None:
    """The best line for the fact, the wearer's denial of it, a near miss, or nothing."""
    claim = claim_of(fact.text, wearer)
    if not claim.keys:
        return None
    by_words = candidates(claim, fact.created_at, passages)[:MOST_READ]
    if not claim.brief:  # a long fact keeps its source's words, so a line with far fewer of them is only an echo
        by_words = [each for each in by_words if each.rank >= ECHO * by_words[0].rank]
    tried = {passage for candidate in by_words for passage in candidate.window}
    by_time = [each for each in latest(fact.created_at, passages) if each.focus not in tried] if claim.brief else []
    best = _best(list(_findings(claim, [*by_words, *by_time][: 2 * MOST_READ], infer)))
    if best is None:
        return None
    return Match(
        excerpt=best.candidate.focus.quote(claim.keys),
        stance=best.stance,
        subject=best.reading.subject,
        score=round(best.score, 3),
        objection=best.reading.objection,
    )


def _findings(claim: Claim, queue: Sequence[Candidate], infer: Infer) -> Iterator[Finding]:
    budget = BUDGET
    asked: dict[str, Inference] = {}
    settled: set[bool] = set()  # whether the wearer, and whether anyone else, has been found to assert it
    for candidate in queue:
        reading = read(claim, candidate)
        denies = candidate.mine and claim.brief and _denies(claim, reading)
        open_question = not (reading.objection or True in settled or candidate.mine in settled)
        cost = len(reading.stated) + len(claim.words) + CALL
        if (denies or open_question) and reading.premise not in asked and (cost <= budget or not asked):
            budget -= cost
            (asked[reading.premise],) = infer([(reading.premise, claim.sentence)])
        answer = asked.get(reading.premise)
        sure = SURE_WITHOUT - (SURE_WITHOUT - SURE_WITH_THE_WORDS) * min(1, candidate.cover / MOST_OF_IT)
        if answer and denies and answer.contradiction >= SURE_OF_DENIAL:
            yield Finding(candidate, reading, Stance.DENIES, answer.contradiction)
        elif answer and not reading.objection and answer.entailment >= sure:
            settled.add(candidate.mine)
            yield Finding(candidate, reading, Stance.ASSERTS, answer.entailment)
        elif reading.objection == ABOUT_OTHER and candidate.cover >= MOST_OF_IT:
            to_the_wearer = reading.subject is Subject.SECOND_PERSON and not candidate.mine
            yield Finding(candidate, reading, Stance.ASSERTS if to_the_wearer else Stance.ABOUT_OTHER, candidate.cover)
        elif candidate.cover >= NEAR_COVER or (answer and answer.entailment >= NEAR_ENTAILMENT):
            yield Finding(candidate, reading, Stance.CLOSE, answer.entailment if answer else 0)


def _denies(claim: Claim, reading: Reading) -> bool:
    return reading.subject is claim.subject and bool(reading.stated) and conflict(claim, reading.stated)


def _best(findings: Sequence[Finding]) -> Finding | None:
    """`findings` come best candidate first."""
    own = [each for each in findings if each.candidate.mine and each.stance in (Stance.ASSERTS, Stance.DENIES)]
    if own:
        firsts = [next(each for each in own if each.stance is stance) for stance in {each.stance for each in own}]
        return max(
            firsts,
            key=lambda each: (
                each.candidate.focus.line.at,
                each.candidate.focus.words[0].line,
                each.candidate.focus.place,
            ),
        )
    order = (Stance.ASSERTS, Stance.ABOUT_OTHER, Stance.CLOSE)
    return min(
        findings,
        key=lambda each: (order.index(each.stance), each.stance is Stance.CLOSE and each.score < NEAR_ENTAILMENT),
        default=None,
    )
