"""Which conversations a search reads, and what it may match in them.

Theory of operation. Bee's search matches withheld words too, so it must not decide what an agent finds. We read the
latest conversations of the period, whatever the query. Bee may propose older ones, and such a one counts only if its
released text holds every word of the query: a guessed word that only a withheld line holds can then bring nothing in.
A score depends on its own text alone, so what else was proposed never shows in it.
"""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from itertools import islice, takewhile
from typing import NamedTuple

from domain.consent.gate import Words
from domain.receipts.recall import keywords
from domain.speech.lines import LONGEST_CONVERSATION, Conversation, ConversationId, Standing
from domain.speech.words import read_words
from lambdas.services.consent.conversations import first_kept, is_kept
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.seen import Seen, ended_before
from lambdas.services.core.viewer import Viewer

LATEST = 40
PROPOSED = 20
MOST_OUTLINES = 600


class Readable(NamedTuple):
    """A conversation as a search may see it. A withheld line is empty."""

    conversation: Conversation
    first: int  # the place of `lines[0]` in the conversation
    lines: list[str]
    summary: str


class Candidates:
    def __init__(
        self,
        engine: Engine,
        caller: Caller,
        query: str,
        period: tuple[datetime, datetime],
        wanted: Callable[[ConversationId], bool],
    ) -> None:
        moment, (since, until) = engine.moment(whole=True), period
        since, self.terms = max(since, moment.horizon), keywords(query, moment.wearer)
        outlined = ended_before(engine.records, until + LONGEST_CONVERSATION)
        within = takewhile(lambda seen: seen.last_at >= since, islice(outlined, MOST_OUTLINES))
        open_ = (s.id for s in within if wanted(s.id) and s.started_at <= until and _may_release(moment, s))
        self._latest, proposed = list(islice(open_, LATEST)), []
        if self.terms and since < until:
            words = " ".join(word.text for word in read_words(query) if word.stem in self.terms)
            hits = engine.bee.search(words, since, until, 100, neural=False).conversations
            older = engine.records.get_many(Seen, [id for id in hits if wanted(id) and id not in self._latest])
            proposed = [seen.id for seen in older if _may_release(moment, seen)][:PROPOSED]
        fetched = engine.bee.fetch([*self._latest, *proposed])
        self.viewer = Viewer(engine, caller)  # after Bee's answer, so that a refusal made meanwhile holds
        self.complete = not any(id in fetched.failed for id in self._latest)
        found = (fetched.conversations.get(id) for id in (*self._latest, *proposed))
        self._found = [
            c for c in found if c and is_kept(self.viewer, c) and since <= c.last_at and c.started_at <= until
        ]

    def read(self, has_time: Callable[[], bool], *, only_with_a_term: bool) -> Iterator[Readable]:
        for conversation in self._found:
            latest = conversation.id in self._latest
            if (only_with_a_term or not latest) and not self._may_match(conversation):
                continue
            if not has_time():
                self.complete &= not latest
                return
            found = readable(self.viewer, conversation)
            if latest or self.terms <= self._terms_in([*found.lines, found.summary]):
                yield found

    def _may_match(self, conversation: Conversation) -> bool:
        """This only saves scrubbing it."""
        said = (*Words.spoken(conversation), Words.summary(conversation))
        texts = [words.heard.text for words in said if words.heard and self.viewer.gate.releases(words)]
        return any(self.terms & keywords(text, self.viewer.moment.wearer) for text in texts)

    def _terms_in(self, texts: Sequence[str]) -> frozenset[str]:
        return frozenset[str]().union(*(keywords(text, self.viewer.moment.wearer) for text in texts))


def readable(viewer: Viewer, conversation: Conversation) -> Readable:
    id, first = conversation.id, first_kept(viewer, conversation)
    lines = viewer.searchable_page(Words.spoken(conversation), "transcript", id, slice(first, None))
    return Readable(
        conversation, first, lines, viewer.searchable_page([viewer.summary(conversation)], "summary", id)[0]
    )


def _may_release(moment: Moment, seen: Seen) -> bool:
    """Whether its outline shows a line that an agent could read."""
    if seen.gone or seen.last_at < moment.floor(seen.id):
        return False
    samples = ([*outline.samples(label)] for outline in seen.outlines for label, _ in outline.lines)
    voices = (moment.gate.voice([at]) for each in samples for at in (each[0], each[-1]))
    return bool(moment.statements(seen.id).lines) or any(voice.standing is Standing.CONSENTED for voice in voices)
