"""What each candidate does for a claim: asserts it, denies it, says it of someone else, or comes close."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.receipts.candidates import Candidate
from domain.receipts.certainty import BEYOND_DOUBT, CERTAIN, NEVER, SURE, holds_up, needed
from domain.receipts.claim import Claim
from domain.receipts.conflicts import conflict
from domain.receipts.findings import Infer, Inference, Stance, Subject
from domain.receipts.reading import ABOUT_OTHER, Reading, read
from domain.receipts.topics import topics_of
from domain.speech.acts import Act
from domain.speech.words import read_words

BUDGET = 130  # words that the model reads in search of a line; checking one that it accepts is extra
FOR_GUESSES = 50  # of those, in crowded talk, for lines that have few of the fact's words
CALL = 8  # what a call costs beside its words
NEAR_ENTAILMENT = 0.15
NEAR_COVER, MOST_OF_IT = 0.2, 0.6  # shares of the fact's words
MOST_RIVALS, MOST_GLOSSES, MOST_DENIALS = 2, 2, 2


class Weighed(NamedTuple):
    candidate: Candidate
    reading: Reading
    stance: Stance
    score: float


class Scales:
    """Weighs candidates for one claim. `found` is all that share a word with it, best first."""

    def __init__(self, claim: Claim, found: Sequence[Candidate], infer: Infer, *, crowded: bool) -> None:
        self._claim, self._found, self._infer, self._crowded = claim, found, infer, crowded
        self._budget, self._denials_left = BUDGET, MOST_DENIALS
        self._asked: dict[tuple[str, str], Inference] = {}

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
        if candidate.mine and self._denials_left and self._may_deny(reading):
            self._denials_left -= 1
            contradiction = self._ask(reading.premise).contradiction
            if contradiction >= BEYOND_DOUBT:
                return Weighed(candidate, reading, Stance.DENIES, contradiction)
        bar = needed(self._claim, candidate, reading)
        guess = self._crowded and candidate.cover < MOST_OF_IT
        too_dear = guess and (bar >= CERTAIN or self._budget <= BUDGET - FOR_GUESSES)
        unread = settled or reading.objection or bar == NEVER or too_dear
        entailment = 0 if unread else self._entailment(candidate, reading, bar)
        accepted = entailment >= bar and holds_up(self._claim, candidate, reading, entailment, self._ask)
        if accepted and not self._outdone(candidate, entailment):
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

    def _entailment(self, candidate: Candidate, reading: Reading, bar: float) -> float:
        alone = self._try(reading.premise)
        if alone >= bar:
            return alone
        if self._claim.brief:
            return max(alone, self._by_a_gloss(reading))
        both = self._with_the_rest(candidate, reading)
        return max(alone, self._try(both)) if both else alone

    def _by_a_gloss(self, reading: Reading) -> float:
        def shared(gloss: str) -> int:
            words = [word for word in read_words(gloss) if word.is_content]
            return len(reading.stems & {word.stem for word in words}) + len(
                topics_of(reading.stated) & topics_of(words)
            )

        for gloss in sorted(filter(shared, self._claim.glosses), key=shared, reverse=True)[:MOST_GLOSSES]:
            if (entailment := self._try(reading.premise, gloss)) >= BEYOND_DOUBT:
                return entailment
        return 0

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
        """Whether another voice, or a fresher line, stated more of the fact, which makes that the likelier source."""
        top = self._found[0] if self._found else candidate
        if top.fresh and not candidate.fresh and top.cover > candidate.cover and not self._claim.terse:
            return True
        if not candidate.mine or (self._claim.brief and entailment >= BEYOND_DOUBT):
            return False
        rivals = [each for each in self._found if not each.mine and each.likeness > candidate.likeness]
        return any(self._is_source(read(self._claim, rival)) for rival in rivals[:MOST_RIVALS])

    def _is_source(self, rival: Reading) -> bool:
        if self._claim.brief:
            return not rival.objection and self._ask(rival.premise).entailment >= SURE
        return rival.objection != Act.QUESTION

    def _try(self, premise: str, hypothesis: str = "") -> float:
        """The entailment, while the budget lasts."""
        pair = premise, hypothesis or self._claim.sentence
        affordable = pair in self._asked or not self._asked or _cost(pair) <= self._budget
        return self._ask(*pair).entailment if affordable else 0

    def _ask(self, premise: str, hypothesis: str = "") -> Inference:
        pair = premise, hypothesis or self._claim.sentence
        if pair not in self._asked:
            self._budget -= _cost(pair)
            (self._asked[pair],) = self._infer([pair])
        return self._asked[pair]


def _cost(pair: tuple[str, str]) -> int:
    return len(" ".join(pair).split()) + CALL
