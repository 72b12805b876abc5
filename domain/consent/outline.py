"""A stretch of talk without its words: enough to ask the ledger about all of it, with no transcript."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta

from domain.consent.labels import is_name
from domain.consent.voices import Origin, Stretch, origins
from domain.frozen import Frozen
from domain.speech.lines import Conversation, ConversationId

STEP = timedelta(minutes=1)  # private hours are set to the minute


class Outline(Frozen):
    conversation_id: ConversationId
    stretch: Stretch
    until: datetime  # the last line that is counted
    lines: tuple[tuple[str, int], ...]  # how many bear each label
    foreign: int = 0  # lines that are not English, and are not among those

    def samples(self, label: str) -> Iterator[Origin]:
        """Stand-ins for a label's lines. A name means the same throughout, and other voices can change with time."""
        start = self.stretch.start
        times = [] if is_name(label) else [start + n * STEP for n in range((self.until - start) // STEP + 1)]
        for at in dict.fromkeys([*times, self.until]):
            yield Origin(
                conversation_id=self.conversation_id, key="", label=label, spoken_at=None, at=at, stretch=self.stretch
            )


def outlines(conversation: Conversation, until: datetime | None = None) -> tuple[Outline, ...]:
    by_stretch: dict[Stretch, list[Origin]] = {}
    for line, origin in zip(conversation.lines, origins(conversation), strict=True):
        if not line.blank and (until is None or line.at <= until):
            by_stretch.setdefault(origin.stretch, []).append(origin)
    return tuple(
        Outline(
            conversation_id=conversation.id,
            stretch=stretch,
            until=said[-1].at,
            lines=tuple(Counter(origin.label for origin in said if not origin.foreign).items()),
            foreign=sum(origin.foreign for origin in said),
        )
        for stretch, said in by_stretch.items()
    )
