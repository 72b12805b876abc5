"""How sure the model must be before a line counts as asserting a claim.

Of a true paraphrase the model is often only half sure. That will do for a line in the first person, spoken shortly
before the fact. Among weeks of talk, some line will always reach it by chance.
"""

from domain.receipts.candidates import Candidate
from domain.receipts.claim import Claim
from domain.receipts.findings import Subject
from domain.receipts.reading import Reading
from domain.speech.vocabulary import FIRST_PERSON

HALF_SURE, SURE, BEYOND_DOUBT, CERTAIN, NEVER = 0.35, 0.6, 0.9, 0.95, 2.0
ENOUGH_COVER, ENOUGH_IF_STALE = 0.45, 0.6  # shares of the fact's words


def needed(claim: Claim, candidate: Candidate, reading: Reading) -> float:
    covered = candidate.cover >= (ENOUGH_COVER if candidate.fresh else ENOUGH_IF_STALE)
    if not claim.brief:  # given a long fact, the model will accept a bare "thank you"
        return SURE if covered else NEVER
    impersonal = claim.subject is Subject.FIRST_PERSON and not any(w.text in FIRST_PERSON for w in reading.stated)
    if impersonal:
        return CERTAIN
    if claim.keys <= reading.stems:
        return SURE
    if not candidate.fresh or not (claim.terse or covered):
        return BEYOND_DOUBT
    return HALF_SURE if claim.terse else SURE
