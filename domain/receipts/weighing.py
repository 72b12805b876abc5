"""What each candidate does for a claim: asserts it, denies it, says it of someone else, or comes close."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.receipts.candidates import Candidate
from domain.receipts.claim import Claim
from domain.receipts.conflicts import conflict
from domain.receipts.findings import Infer, Inference, Stance, Subject
from domain.receipts.reading import ABOUT_OTHER, Reading, read
from domain.speech.acts import Act

BUDGET = 320  # words that the model reads for one fact
CALL = 10  # what a call costs beside its words
UNASKED = Inference(entailment=0, neutral=1, contradiction=0)
SURE, BEYOND_DOUBT, NEAR_ENTAILMENT = 0.5, 0.9, 0.15
NEAR_COVER, LEAST_COVER, MOST_OF_IT = 0.2, 0.3, 0.6  # shares of the fact's words
MOST_RIVALS = 4


class Weighed(NamedTuple):
    candidate: Candidate
    reading: Reading
    stance: Stance
    score: float


class Scales:
    """Weighs candidates for one claim. `found` is all that share a word with it, best first."""

    def __init__(self, claim: Claim, found: Sequence[Candidate], infer: Infer) -> None:
        self._claim, self._found, self._infer = claim, found, infer
        self._budget = BUDGET
        self._asked: dict[str, Inference] = {}

    def weigh(self, queue: Sequence[Candidate]) -> list[Weighed]:
        weighed: list[Weighed] = []
        for candidate in queue:
            asserted = (each.candidate for each in weighed if each.stance is Stance.ASSERTS)
            settled = any(earlier.mine or not candidate.mine for earlier in asserted)
            if each := self._weigh(candidate, settled=settled):
                weighed.append(each)
        return weighed

    def _weigh(self, candidate: Candidate, *, settled: bool) -> Weighed | None:
        """Once the claim is `settled`, only a denial is worth the model's time."""
        reading = read(self._claim, candidate)
        if candidate.mine and self._may_deny(reading):
            contradiction = self._ask(reading.premise).contradiction
            if contradiction >= BEYOND_DOUBT:
                return Weighed(candidate, reading, Stance.DENIES, contradiction)
        entailment = 0 if settled or reading.objection else self._entailment(candidate, reading)
        if entailment >= SURE and not self._outdone(candidate, entailment):
            return Weighed(candidate, reading, Stance.ASSERTS, entailment)
        if reading.objection == ABOUT_OTHER and candidate.cover >= MOST_OF_IT:
            to_the_wearer = reading.subject is Subject.SECOND_PERSON and not candidate.mine
            return Weighed(candidate, reading, Stance.ASSERTS if to_the_wearer else Stance.ABOUT_OTHER, candidate.cover)
        if candidate.cover >= NEAR_COVER or entailment >= NEAR_ENTAILMENT:
            return Weighed(candidate, reading, Stance.CLOSE, entailment)
        return None

    def _may_deny(self, reading: Reading) -> bool:
        claim = self._claim
        same_subject = bool(reading.stated) and reading.subject is claim.subject
        return claim.brief and same_subject and conflict(claim, reading.stated)

    def _entailment(self, candidate: Candidate, reading: Reading) -> float:
        if self._claim.brief:
            return self._ask(reading.premise).entailment
        if candidate.cover < LEAST_COVER:  # given a long fact, the model will accept a bare "thank you"
            return 0
        alone = self._ask(reading.premise).entailment
        if alone >= SURE or not (both := self._with_the_rest(candidate, reading)):
            return alone
        return max(alone, self._ask(both).entailment)

    def _with_the_rest(self, candidate: Candidate, reading: Reading) -> str | None:
        """A long fact may sum up two remarks by one voice in one conversation."""
        focus = candidate.focus
        for other in self._found:
            alike = other.focus.conversation is focus.conversation and other.focus.line.voice == focus.line.voice
            if alike and other.keys - candidate.keys:
                rest = read(self._claim, other)
                parts = (reading, rest) if focus.when < other.focus.when else (rest, reading)
                return " ".join(part.premise for part in parts) if rest.stated else None
        return None

    def _outdone(self, candidate: Candidate, entailment: float) -> bool:
        """Whether another voice stated more of the fact, which makes theirs the likelier source."""
        if not candidate.mine or (self._claim.brief and entailment >= BEYOND_DOUBT):
            return False
        rivals = [each for each in self._found if not each.mine and each.likeness > candidate.likeness]
        return any(self._is_source(read(self._claim, rival)) for rival in rivals[:MOST_RIVALS])

    def _is_source(self, rival: Reading) -> bool:
        if self._claim.brief:
            return not rival.objection and self._ask(rival.premise).entailment >= SURE
        return rival.objection != Act.QUESTION

    def _ask(self, premise: str) -> Inference:
        cost = len(premise.split()) + len(self._claim.words) + CALL
        if premise not in self._asked and (cost <= self._budget or not self._asked):
            self._budget -= cost
            (self._asked[premise],) = self._infer([(premise, self._claim.sentence)])
        return self._asked.get(premise, UNASKED)
