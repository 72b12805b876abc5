"""What one passage says of a fact: the reader's answer, checked by the vetoes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from domain.receipts.candidates import Candidate
from domain.receipts.findings import Stance, Subject
from domain.receipts.passages import Passage
from domain.receipts.subjects import subject
from domain.receipts.verdict import NEAR_MISSES
from domain.receipts.vetoes import veto
from domain.receipts.wording import LONGEST, Wording, renamed
from domain.speech.lines import Wearer
from domain.speech.reader import Answer, Odds, Query, Read, Who, Window, who, why_not
from domain.speech.windows import REACH, around, gathered

# How sure the reader must be. docs/benchmarks.md says what each was chosen on.
TO_SUPPORT = 0.97  # a false `supported` is the worst error, and only the wearer's line can make one
IN_OTHER_WORDS, WORDY = 0.995, 5  # for a fact of so many terms, if the wearer said fewer than half of them
TO_TRACE, TO_DENY, TO_GIVE_A_REASON = 0.7, 0.8, 0.45
IN_ITS_OWN_WORDS, SLIGHT_DOUBT = 0.6, 0.2  # a line that is the fact, word for word, cannot be overreached
AS_ITS_SUBJECT_SAYS_IT = {"is": "am", "has": "have"}
ALIKE = 0.4  # a line less like the fact than this neither denies it nor says it of someone else
# The reader is too ready to accept a long fact from a line that says a part of it. So the wearer's line must also be
# like the fact, and about as near to it as any line is. In the training data, nine in ten true ones meet each bound.
LIKE_A_LONG_FACT, FURTHEST_BEHIND = 0.42, 0.05


@dataclass(frozen=True, repr=False)
class Weighed:
    candidate: Candidate
    stance: Stance
    subject: Subject
    score: float  # the odds that it asserts the fact of its speaker
    objection: str | None = None


@dataclass(frozen=True, repr=False)
class EvidenceScorer:
    fact: Wording
    wearer: Wearer
    read: Read
    nearest: float  # of all the candidates

    def weigh(self, found: Sequence[Candidate]) -> list[Weighed]:
        """Each candidate in its own window."""
        queries = [self._query(around(each.passage.among.pieces, each.passage.place)) for each in found]
        return [self._judged(each, odds, [each.passage]) for each, odds in zip(found, self.read(queries), strict=True)]

    def weigh_together(self, best: Candidate, others: Sequence[Passage]) -> Weighed:
        """Several remarks of one voice, which a long fact may sum up."""
        remarks = [best.passage, *others]
        (odds,) = self.read([self._query(gathered([each.piece for each in remarks]))])
        return self._judged(best, odds, remarks)

    def pinpoint(self, found: Weighed) -> Weighed:
        """With no labels, the reader accepts a line for what its neighbour says. This finds the line that says it."""
        passage = found.candidate.passage
        beside = [each for each in passage.around(1) if who(each.line, passage.line) is Who.UNKNOWN]
        if not beside or self._by_itself([passage])[0] >= TO_TRACE:
            return found
        odds, source = max(zip(self._by_itself(beside), beside, strict=True), key=lambda each: each[0])
        if odds < TO_TRACE:  # it takes several lines to say
            return found
        (moved,) = self.weigh([found.candidate._replace(passage=source)])
        return moved if moved.stance is Stance.ASSERTS else found

    def _by_itself(self, passages: Sequence[Passage]) -> list[float]:
        """The odds for each, if the line before it is someone else's."""
        windows = (around(each.among.pieces, each.place, before=1, after=0) for each in passages)
        parted = ([replace(t, who=Who.ANOTHER) if t.who is Who.UNKNOWN else t for t in window] for window in windows)
        return [odds[Answer.ASSERTS] for odds in self.read([self._query(tuple(window)) for window in parted])]

    def _query(self, window: Window) -> Query:
        turns = tuple(replace(turn, text=renamed(turn.text, self.wearer)) for turn in window)
        return Query(turns, self.fact.statement)

    def _says_only_a_part(self, candidate: Candidate) -> bool:
        loose = candidate.likeness < LIKE_A_LONG_FACT or candidate.nearness < self.nearest - FURTHEST_BEHIND
        return loose and self.fact.is_long and candidate.passage.mine

    def _judged(self, candidate: Candidate, odds: Odds, passages: Sequence[Passage]) -> Weighed:
        passage, score, answer = candidate.passage, odds[Answer.ASSERTS], why_not(odds)
        speaker, vetoed = subject(passage, of_speaker=True), veto(self.fact, passages)
        literal = _word_for_word(self.fact, passage) and odds[answer] <= SLIGHT_DOUBT
        own = IN_OTHER_WORDS if _mostly_unsaid(self.fact, passages) else TO_SUPPORT
        bar = IN_ITS_OWN_WORDS if literal else own if passage.mine else TO_TRACE
        if score >= bar and len(self.fact.words) <= LONGEST and (literal or not self._says_only_a_part(candidate)):
            return Weighed(candidate, Stance.CLOSE if vetoed else Stance.ASSERTS, speaker, score, vetoed)
        if odds[Answer.DENIES] >= TO_DENY and candidate.likeness >= ALIKE:
            return Weighed(candidate, Stance.DENIES, speaker, score, "opposite")
        if odds[answer] < TO_GIVE_A_REASON:
            return Weighed(candidate, Stance.CLOSE, speaker, score, vetoed)
        if answer is Answer.SOMEONE_ELSE and not vetoed and candidate.likeness >= ALIKE:
            about = subject(passage, of_speaker=False)
            if about is Subject.SECOND_PERSON and not passage.mine:  # so perhaps of the wearer
                return Weighed(candidate, Stance.ASSERTS, about, score)
            return Weighed(candidate, Stance.ABOUT_OTHER, about, score, answer.value)
        reason = "opposite" if answer is Answer.DENIES else answer.value
        named = reason if reason in NEAR_MISSES else None
        objection = (vetoed or named) if answer is Answer.WRONG_DETAIL else (named or vetoed)
        return Weighed(candidate, Stance.CLOSE, speaker, score, objection)


def _mostly_unsaid(fact: Wording, passages: Sequence[Passage]) -> bool:
    said = {term for passage in passages for each in passage.around(REACH) if each.mine for term in each.terms}
    return len(fact.terms) >= WORDY and 2 * len(fact.terms & said) < len(fact.terms)


def _word_for_word(fact: Wording, passage: Passage) -> bool:
    """Whether the passage has "I keep bees" for "keeps bees"."""
    wanted = " ".join(AS_ITS_SUBJECT_SAYS_IT.get(word.text, word.stem) for word in fact.words)
    return f" i {wanted} " in f" {' '.join(word.stem for word in passage.words)} "
