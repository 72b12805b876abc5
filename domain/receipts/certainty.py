"""How sure the model must be before a line counts as asserting a claim.

Of a true paraphrase the model is often only half sure. That will do for a line in the first person, spoken shortly
before the fact. Among weeks of talk, some line will always reach it by chance.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from domain.receipts.candidates import Candidate
from domain.receipts.claim import SPEAKER, Claim
from domain.receipts.findings import Inference, Subject
from domain.receipts.reading import Reading
from domain.receipts.subjects import SOMEONE_ELSE, TIMES
from domain.speech.clauses import body, clauses
from domain.speech.vocabulary import BE, CONJUNCTIONS, FIRST_PERSON, table
from domain.speech.words import Word, plain, sentence, written

Ask = Callable[[str, str], Inference]

CONCEIVABLE, HALF_SURE, SURE, LIKELY = 0.015, 0.35, 0.6, 0.85
BEYOND_DOUBT, CERTAIN, PLAIN_AS_DAY, NEVER = 0.9, 0.95, 0.99, 2.0
ENOUGH_COVER, ENOUGH_IF_STALE = 0.45, 0.6  # shares of the fact's words
CIRCUMSTANCES = table("with at every since")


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


def holds_up(claim: Claim, candidate: Candidate, reading: Reading, entailment: float, ask: Ask) -> bool:
    """A line with all the claim's words sways the model too easily, so it is asked again in other ways."""
    if not claim.brief or not claim.keys <= reading.stems:
        return True
    return _same_sense(claim, reading, entailment, ask) and _own_words(claim, candidate, ask)


def _same_sense(claim: Claim, reading: Reading, entailment: float, ask: Ask) -> bool:
    """The least doubt means that the words are doing something else: "I bought a fan in Chelsea"."""
    if entailment >= PLAIN_AS_DAY:
        return True
    whole = next((each for each in clauses(reading.stated) if claim.keys <= {word.stem for word in each}), None)
    if whole is None:
        return entailment >= BEYOND_DOUBT
    words = list(body(whole) or whole)
    if words[0].text == "we" and "are" not in plain(words[1:3]).split():  # the model doubts that I am among us
        words[0] = words[0].reworded("i")
    clause = sentence(words)
    entailment = max(entailment, ask(clause, claim.sentence).entailment)
    adds = {word.stem for word in _run_on(claim, words) if word.is_content and not word.is_number} - claim.keys - TIMES
    if CERTAIN <= entailment < PLAIN_AS_DAY and adds and len(claim.keys) <= 2:
        # Whoever is engaged may well be "engaged to Sam", but has no reason to be "engaged in a dispute".
        return ask(claim.sentence, clause).entailment >= CONCEIVABLE
    return entailment >= CERTAIN


def _run_on(claim: Claim, words: Sequence[Word]) -> Iterator[Word]:
    """What stands among the claim's words, or follows them with no pause, and so may change their sense."""
    places = [at for at, word in enumerate(words) if word.stem in claim.keys] or [0]
    yield from words[places[0] : places[-1]]
    last, following = words[places[-1]], plain(words[places[-1] + 1 :][:1])
    is_object = claim.verb is not None and claim.verb.text not in BE and claim.verb.stem != last.stem
    reworded = last.text not in (word.text for word in claim.words) and claim.verb and claim.verb.text in BE
    if reworded or (is_object and following in CIRCUMSTANCES):  # "my divorce came through", "play squash with Ada"
        return
    for before, word in pairwise(words[places[-1] :]):
        if "," in before.after or word.text in CONJUNCTIONS:
            return
        yield word


def _own_words(claim: Claim, candidate: Candidate, ask: Ask) -> bool:
    """Straight after a clause about someone else, an "I" may be theirs. Shown a transcript, the model often notices."""
    for lead_in, remark in pairwise(candidate.focus.remarks):
        follows = lead_in.subject in SOMEONE_ELSE and remark.words[0].text == "i"
        if claim.reported and follows and claim.keys <= {word.stem for word in remark.words}:
            return ask(f"{SPEAKER}: {written([*lead_in.words, *remark.words])}", claim.reported).entailment >= LIKELY
    return True
