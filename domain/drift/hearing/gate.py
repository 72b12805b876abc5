"""Which candidates are read, and which of the reader's answers make a claim."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from domain.drift.hearing.candidates import Candidate
from domain.drift.hearing.scene import Scene
from domain.drift.hearing.vetoes import veto
from domain.drift.hearing.wording import query
from domain.drift.registry import Value
from domain.speech.reader import Answer, Odds, Read

# How sure the reader must be, if the property is named and if it is not.
IF_NAMED, IF_UNNAMED = 0.85, 0.9  # chosen on the development split
CLOSE = 3  # rivals whose costs differ by no more than this are read together


@dataclass(frozen=True, slots=True, repr=False)
class Accepted:
    candidate: Candidate
    value: Value
    confidence: float


class Gate:
    """Reading is what hearing costs, so no candidate is read twice, and none once its value is spoken for."""

    def __init__(self, scene: Scene, read: Read) -> None:
        self._scene, self._read = scene, read
        self.odds: dict[Candidate, Odds] = {}

    def weigh(self, found: Iterable[Candidate]) -> None:
        waiting: dict[object, list[Candidate]] = {}
        for candidate in sorted(found, key=lambda each: each.cost):
            waiting.setdefault(candidate.rivalry, []).append(candidate)
        queues = [queue for queue in waiting.values() if not veto(self._scene, queue[0])]
        while queues:
            rounds = [[each for each in queue if each.cost <= queue[0].cost + CLOSE] for queue in queues]
            if unread := [each for rivals in rounds for each in rivals if each not in self.odds]:
                self.odds.update(zip(unread, self._read([query(self._scene, each) for each in unread]), strict=True))
            rests = (queue[len(rivals) :] for queue, rivals in zip(queues, rounds, strict=True) if self._open(rivals))
            queues = [rest for rest in rests if rest]

    def accepted(self, found: Sequence[Candidate]) -> list[Accepted]:
        """Of one line's weighed candidates. A value serves one property, and a topic takes one value."""
        kept: list[Accepted] = []
        for each in sorted(self._believed(found), key=lambda each: (not each.candidate.topic.scope, -each.confidence)):
            if not any(_clash(each.candidate, other.candidate) for other in kept):
                kept.append(each)
        return sorted(kept, key=lambda each: each.candidate.span.start)

    def _believed(self, found: Iterable[Candidate]) -> Iterator[Accepted]:
        for candidate in found:
            odds = self.odds.get(candidate)
            sure = IF_NAMED if candidate.naming else IF_UNNAMED
            if odds and odds[Answer.ASSERTS] >= sure:
                yield Accepted(candidate, candidate.value, odds[Answer.ASSERTS])
            elif odds and candidate.value is True and odds[Answer.DENIES] >= sure:
                yield Accepted(candidate, False, odds[Answer.DENIES])

    def _open(self, rivals: list[Candidate]) -> bool:
        """Whether the value may yet belong to something else. A question or a plan is one of any property."""
        return all(max(Answer, key=self.odds[each].__getitem__) is Answer.UNRELATED for each in rivals)


def _clash(one: Candidate, kept: Candidate) -> bool:
    mine, theirs = one.topic, kept.topic
    if (mine.system, mine.property, mine.column) != (theirs.system, theirs.property, theirs.column):
        return one.rivalry == kept.rivalry
    return mine.scope == theirs.scope or (not mine.scope and one.span == kept.span)
