"""Find the line behind a fact.

Theory of operation. Words propose candidates (`candidates`). Rules reduce each to what its speaker plainly stated and
may object to it (`reading`). The model then says whether what is left entails the fact, put in the first person
(`claim`), within a budget of words, so a long day costs no more than a short one (`weighing`). The wearer's own word
outranks anyone else's, and their later word outranks their earlier one.
"""

from collections.abc import Sequence

from domain.receipts.candidates import Candidate, candidates, latest
from domain.receipts.claim import Claim, claim_of
from domain.receipts.findings import Fact, Infer, Match, Stance
from domain.receipts.passages import Passages
from domain.receipts.weighing import MOST_OF_IT, NEAR_ENTAILMENT, Scales, Weighed
from domain.speech.lines import Wearer

__all__ = ["Passages", "find", "search_words"]

MOST_READ = 14  # candidates found by their words, and as many by their time
FIRST = 3  # of each kind, before the model's budget can run out
MOST_READ_IF_LONG = 2  # for the wearer, and as many for other voices
CROWD = 40  # recent first-person remarks; among so many, one picked by its time is as good as never the source
ECHO = 0.8  # a line ranked this far below the best only echoes a long fact


def search_words(fact_text: str, wearer: Wearer) -> str:
    """The fact's content words as Bee wrote them. The wearer's name is in none of their own lines."""
    words = [word for word in claim_of(fact_text, wearer).words if word.is_content and word.end]
    return " ".join(dict.fromkeys(fact_text[word.start : word.end] for word in words))


def find(fact: Fact, wearer: Wearer, passages: Sequence[Passages], infer: Infer) -> Match | None:
    """The best line for the fact, the wearer's denial of it, a near miss, or nothing."""
    claim = claim_of(fact.text, wearer)
    if not claim.keys:
        return None
    found = candidates(claim, fact.created_at, passages)
    remarks = latest(fact.created_at, passages) if claim.brief else []
    if crowded := len(remarks) >= CROWD:
        queue = [each for each in found if each.focus.terms & (claim.core | claim.topics)][:MOST_READ]
    elif claim.brief:
        tried = {passage for candidate in found[:MOST_READ] for passage in candidate.window}
        recent = [each for each in remarks if each.focus not in tried]
        likely = [each for n, each in enumerate(found[:MOST_READ]) if n < FIRST or each.cover >= MOST_OF_IT]
        unlikely = [each for each in found[:MOST_READ] if each not in likely]
        queue = [*likely, *recent[:FIRST], *unlikely, *recent[FIRST:MOST_READ]]
    else:
        queue = _sources(found)
    best = _best(claim, Scales(claim, found, infer, crowded=crowded).weigh(queue))
    if best is None:
        return None
    return Match(
        excerpt=best.candidate.focus.quote(claim.keys),
        stance=best.stance,
        subject=best.reading.subject,
        score=round(best.score, 3),
        objection=best.reading.objection,
    )


def _sources(found: Sequence[Candidate]) -> list[Candidate]:
    """A long fact keeps its source's words, so only the lines with most of them can be that source."""
    own = [each for each in found if each.mine][:MOST_READ_IF_LONG]
    others = [each for each in found if not each.mine and not (own and ECHO * each.likeness < own[0].likeness)]
    groups = (own, others[:MOST_READ_IF_LONG])
    return [each for group in groups for each in group if each.rank >= ECHO * group[0].rank]


def _best(claim: Claim, weighed: Sequence[Weighed]) -> Weighed | None:
    """`weighed` comes best candidate first."""
    own = [each for each in weighed if each.candidate.mine]
    firsts = [next((each for each in own if each.stance is stance), None) for stance in (Stance.ASSERTS, Stance.DENIES)]
    if any(firsts):
        return max(filter(None, firsts), key=lambda each: each.candidate.focus.when)

    fresh = [each.candidate for each in own if each.candidate.fresh]
    if fresh and not claim.terse:  # a fact of several words came from the line with most of them
        weighed = [each for each in weighed if each.candidate.mine or each.candidate.likeness > fresh[0].rank]

    def order(each: Weighed) -> tuple[int, bool, bool, float]:
        stance, candidate = (Stance.ASSERTS, Stance.ABOUT_OTHER, Stance.CLOSE).index(each.stance), each.candidate
        near_miss = each.stance is Stance.CLOSE
        unlikely = near_miss and claim.terse and each.score < NEAR_ENTAILMENT
        return stance, near_miss and not candidate.fresh, unlikely, -candidate.rank

    return min(weighed, key=order, default=None)
