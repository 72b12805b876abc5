"""Find the line behind a fact.

Theory of operation. Words and embeddings propose passages (`candidates`). The reader says what each of the best few
says of its own speaker, and exact rules may veto that (`weighing`). The reader never knows whose a line is. Here the
wearer's own word outranks anyone else's, and their later word outranks their earlier one.
"""

from collections.abc import Sequence

from domain.receipts.candidates import Candidate, candidates
from domain.receipts.findings import Fact, Match, Stance, Subject
from domain.receipts.passages import Passage, Passages
from domain.receipts.weighing import EvidenceScorer, Weighed
from domain.receipts.wording import Wording, wording
from domain.speech.lines import Wearer
from domain.speech.reader import Language, Who, who
from domain.speech.windows import around
from domain.speech.words import read_words

__all__ = ["Passages", "find", "search_words"]

MOST_READ = 3  # passages, however long the day
WORTH_READING, WORTH_SHOWING = 0.1, 0.4  # a likeness, and that with the reader's odds added
MARGIN = 0.2  # a passage ranked further than this below the best is not read
MOST_GATHERED = 3  # remarks that a long fact may sum up


def search_words(fact_text: str, wearer: Wearer) -> str:
    """The fact's content words as Bee wrote them. The wearer's name is in none of their own lines."""
    terms = wording(fact_text, wearer).terms
    words = [word for word in read_words(fact_text) if word.is_content and word.stem in terms]
    return " ".join(dict.fromkeys(fact_text[word.start : word.end] for word in words))


def find(fact: Fact, wearer: Wearer, passages: Sequence[Passages], language: Language) -> Match | None:
    """The best line for the fact, the wearer's denial of it, a near miss, or nothing."""
    worded = wording(fact.text, wearer)
    if not worded.terms:
        return None
    found = candidates(worded, fact.created_at, passages, language)
    nearest = max((each.nearness for each in found), default=0)
    scorer, queue = EvidenceScorer(worded, wearer, language.read, nearest), _queue(found)
    weighed = scorer.weigh(queue[:1])
    if weighed and _settles(weighed[0]):  # unless the wearer has since said otherwise, or it is not their line
        first = weighed[0].candidate.passage
        weighed += scorer.weigh([each for each in queue[1:] if _may_outrank(each.passage, first)][:1])
    elif weighed:
        if weighed[0].objection is None and (others := _other_remarks(worded, queue[0].passage, found)):
            weighed += [each for each in [scorer.weigh_together(queue[0], others)] if each.stance is Stance.ASSERTS]
        if not any(_settles(each) and each.candidate.passage.mine for each in weighed):
            weighed += scorer.weigh(queue[1:])
    best = _best(weighed)
    if best is None:
        return None
    if best.stance is Stance.ASSERTS:
        best = scorer.pinpoint(best)
    excerpt = best.candidate.passage.quote(worded.terms)
    return Match(
        excerpt=excerpt, stance=best.stance, subject=best.subject, score=round(best.score, 3), objection=best.objection
    )


def _queue(found: Sequence[Candidate]) -> list[Candidate]:
    """The best few, one of them the wearer's if any is near. None is a line that an earlier one's window holds."""

    def is_near(each: Candidate) -> bool:
        may_answer = each.passage.previous is found[0].passage  # a bare "yes" is like no fact
        return each.likeness >= WORTH_READING and (may_answer or each.rank >= found[0].rank - MARGIN)

    near = list(filter(is_near, found))
    queue: list[Candidate] = []
    for candidate in near:
        if not any(_covers(earlier.passage, candidate.passage) for earlier in queue):
            queue.append(candidate)
    own = [each for each in queue if each.passage.mine][:1]
    rest = [each for each in queue if each not in own][: MOST_READ - len(own)]
    return [each for each in queue if each in own or each in rest]


def _covers(focus: Passage, other: Passage) -> bool:
    """Reading it again, from one side, could show a joke without the words that take it back."""
    beside = other in focus.around(1) and who(other.line, focus.line) is Who.SAME
    return beside and any(
        turn.text.split() == other.piece.text.split() for turn in around(focus.among.pieces, focus.place)
    )


def _settles(weighed: Weighed) -> bool:
    if weighed.stance is Stance.DENIES:
        return weighed.candidate.passage.mine
    return weighed.stance is Stance.ASSERTS and weighed.subject is not Subject.SECOND_PERSON


def _may_outrank(passage: Passage, first: Passage) -> bool:
    return passage.mine and (not first.mine or passage.when > first.when)


def _other_remarks(fact: Wording, best: Passage, found: Sequence[Candidate]) -> list[Passage]:
    """What else the same voice said in that conversation, where it adds to the fact's words."""
    remarks: list[Passage] = []
    missing = fact.terms - best.terms if fact.is_long else frozenset()
    for passage, _, _ in found:
        voice = (passage.line.label, passage.line.voice) == (best.line.label, best.line.voice)
        if passage.among is best.among and voice and passage.terms & missing:
            remarks.append(passage)
            missing -= passage.terms
    return remarks[: MOST_GATHERED - 1]


def _best(weighed: Sequence[Weighed]) -> Weighed | None:
    def strength(each: Weighed) -> float:
        return each.score + each.candidate.rank

    settled = [each for each in weighed if _settles(each)]
    own = sorted((each for each in settled if each.candidate.passage.mine), key=strength, reverse=True)
    if own:
        bests = (next((each for each in own if each.stance is it), own[0]) for it in (Stance.ASSERTS, Stance.DENIES))
        return max(bests, key=lambda each: each.candidate.passage.when)
    near = [each for each in weighed if each.candidate.likeness + each.score >= WORTH_SHOWING]
    own_odds = max((each.score for each in near if each.candidate.passage.mine and not each.objection), default=0)
    return max([each for each in settled if each.score >= own_odds] or near, key=strength, default=None)
