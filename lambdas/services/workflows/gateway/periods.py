"""What Bee made of a period's talk follows the least consenting voice in it. All of that talk must be known."""

from collections.abc import Callable, Sequence
from datetime import datetime
from itertools import takewhile
from zoneinfo import ZoneInfo

from domain.consent.gate import MARKERS, Words
from domain.consent.provenance import Provenance
from domain.consent.scrub import Found
from domain.speech.heard import Heard
from domain.speech.lines import LONGEST_CONVERSATION, Conversation, ConversationId, Standing
from lambdas.services.consent.conversations import first_kept
from lambdas.services.core.access import Caller
from lambdas.services.core.browsing import Asked
from lambdas.services.core.engine import Engine
from lambdas.services.core.seen import Seen, oldest_seen, still_open
from lambdas.services.core.viewer import Viewer
from lambdas.services.workflows.gateway.conversations import AT_ONCE
from lambdas.services.workflows.gateway.records import Gap
from lambdas.services.workflows.gateway.replies import ERASED, governed

MOST_PAGES = 5
UNREAD = "[withheld: the talk behind it could not all be read]"
OUT_OF_TIME = "[not read in time: ask for it alone]"


class Period:
    """Reads the talk only if our outlines of it leave a chance. `marker` then says why its texts are withheld."""

    def __init__(
        self,
        engine: Engine,
        caller: Caller,
        since: datetime,
        until: datetime,
        has_time: Callable[[], bool],
        expected: int = 0,
    ) -> None:
        """`expected` is how many conversations Bee says there were."""
        self.viewer, self._since, self._until = Viewer(engine, caller), since, until
        ended = takewhile(lambda seen: seen.last_at < until + LONGEST_CONVERSATION, oldest_seen(engine.records, since))
        near = {seen.id: seen for seen in (*ended, *still_open(engine.records))}
        self.seen = [seen for seen in near.values() if seen.started_at < until]
        self._talk: list[Conversation] = []
        self.marker = self._by_outlines(self.seen) or self._by_reading(has_time, expected)

    def text(self, heard: Heard | None, part: str) -> str | None:
        if heard is None or self.marker:
            return self.marker if heard else None
        viewer, hidden = self.viewer, list[Found]()
        spoken = [Words.spoken(conversation) for conversation in self._talk]
        words = Words(heard=heard, origins=tuple(line.origins[0] for lines in spoken for line in lines))
        if viewer.gate.releases(words):
            for conversation, lines in zip(self._talk, spoken, strict=True):
                hidden += viewer.downstream.hidden_in(words, lines, conversation.id)
        return governed(viewer, words.but(hidden=tuple(hidden)), part)

    def _by_outlines(self, seen: Sequence[Seen]) -> str | None:
        viewer = self.viewer
        gaps = takewhile(lambda gap: gap.at < self._until, viewer.engine.records.all(Gap))
        if self._since < viewer.moment.horizon or any(gap.until >= self._since for gap in gaps):
            return ERASED
        talk = tuple(outline for each in seen for outline in each.outlines)
        if not talk or viewer.gate.standing(Words(heard=None, provenance=Provenance(talk=talk))) is Standing.CONSENTED:
            return None
        voices = (at for outline in talk for label, _ in outline.lines for at in outline.samples(label))
        standing = viewer.gate.voice(voices).standing
        return MARKERS[Standing.UNKNOWN if standing is Standing.CONSENTED else standing]

    def _by_reading(self, has_time: Callable[[], bool], expected: int) -> str | None:
        """Our outlines may be behind Bee, so its own list decides what there was."""
        engine = self.viewer.engine
        if not has_time():
            return OUT_OF_TIME
        if (listed := self._listed()) is None:
            return UNREAD
        ids = list(dict.fromkeys([*listed, *(seen.id for seen in self.seen if not seen.gone)]))
        for start in range(0, len(ids), AT_ONCE):
            if not has_time():
                return OUT_OF_TIME
            fetched = engine.bee.fetch(ids[start : start + AT_ONCE])
            if fetched.failed:
                return UNREAD
            self._talk += fetched.conversations.values()
        self.viewer = Viewer(engine, self.viewer.caller)  # so that a refusal made meanwhile holds
        known = {*(each.id for each in self._talk), *(seen.id for seen in self.seen if seen.stretches)}
        if not known >= {*ids, *(seen.id for seen in self.seen if seen.lines)}:
            return UNREAD
        spoken, gate = [words for each in self._talk for words in Words.spoken(each)], self.viewer.gate
        if not spoken or sum(isinstance(id, int) for id in known) < expected:
            return UNREAD
        if any(first_kept(self.viewer, each) for each in self._talk):
            return ERASED
        if not all(map(gate.releases, spoken)):
            return MARKERS[gate.voice(words.origins[0] for words in spoken).standing]
        return self._by_outlines(self.seen)

    def _listed(self) -> list[ConversationId] | None:
        zone, ids = ZoneInfo(self.viewer.moment.wearer.timezone), list[ConversationId]()
        first, last = (moment.astimezone(zone).date() for moment in (self._since - LONGEST_CONVERSATION, self._until))
        asked = Asked(limit=100, first=first, last=last)
        for _ in range(MOST_PAGES):
            page = self.viewer.engine.bee.browsing().conversations(asked)
            if not page.whole:
                return None
            began = [each for each in page.items if each.started_at < self._until]
            ids += [each.id for each in began if not each.ended_at or each.ended_at >= self._since]
            if page.next_cursor is None or any(each.started_at < self._since - LONGEST_CONVERSATION for each in began):
                return ids
            asked = asked.but(cursor=page.next_cursor)
        return None
