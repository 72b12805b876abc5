"""Looking for a fact's line: in what was recently said, then by keyword, then by Bee's neural search."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from domain.consent.language import is_foreign
from domain.consent.provenance import in_english
from domain.consent.voices import origins
from domain.errors import Unavailable
from domain.receipts.findings import Fact, Match, Stance
from domain.receipts.matching import Passages, find, search_words
from domain.receipts.receipt import CLOCK_SLACK, ERASED, INCOMPLETE, RECENT, Method, Read, Search, edition
from domain.speech.lines import LONGEST_CONVERSATION, Conversation, ConversationId
from domain.speech.reader import Language
from lambdas.services.core import jobs
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.seen import Seen, open_or_ended_between
from lambdas.services.core.transcripts import read_many

HITS: dict[Method, int] = {"keyword": 5, "neural": 3}
UNPLACED = "Some of Bee's keyword results name no conversation."


@lru_cache(maxsize=48)
def _passages(conversation: Conversation) -> Passages:
    return Passages(in_english(conversation))


@dataclass
class Looking:
    engine: Engine
    moment: Moment
    fact: Fact
    language: Language
    match: Match | None = None
    read: dict[ConversationId, tuple[Conversation, Method]] = field(default_factory=dict)
    gone: set[ConversationId] = field(default_factory=set)
    failures: list[Unavailable] = field(default_factory=list)
    methods: list[Method] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def look(self, quoted: ConversationId | None) -> None:
        """`quoted` is where the last receipt found its line. What could not be read must never become no-evidence."""
        changing = [due.job.id for due in jobs.waiting(self.engine, "live") if due.job.kind == "conversation"]
        self._read("recent", [seen.id for seen in self._recent if not seen.gone], changing)
        if (purged_at := self.moment.ledger.purged_at) and self.fact.created_at - purged_at < RECENT:
            self.notes.append(ERASED)
        for method, limit in HITS.items():
            if self.match and self.match.stance in (Stance.ASSERTS, Stance.DENIES):
                break
            self._read(method, [*self._search(method, limit), *([quoted] if quoted else [])])
        if self.failures and (self.match is None or self.match.stance is Stance.CLOSE):
            raise self.failures[0]
        if self.failures:
            self.notes.append(INCOMPLETE)

    def record(self) -> Search:
        read = (
            Read(conversation_id=c.id, started_at=c.started_at, ended_at=c.ended_at, method=method, edition=version)
            for c, method in self.read.values()
            for version in [edition(c, self.fact)]
        )
        return Search(
            since=self.fact.created_at - RECENT,
            until=self.fact.created_at,
            searched_since=self.moment.horizon if len(self.methods) > 1 else None,
            methods=tuple(self.methods),
            read=tuple(read),
            notes=tuple(dict.fromkeys(self.notes)),
        )

    def find(self, conversations: Iterable[Conversation]) -> Match | None:
        if is_foreign(self.fact.text):
            return None
        return find(self.fact, self.moment.wearer, list(map(_passages, conversations)), self.language)

    def not_in_english(self) -> set[ConversationId]:
        """Where something that we cannot read was said before the fact."""
        said = (origin for conversation, _ in self.read.values() for origin in origins(conversation))
        return {o.conversation_id for o in said if o.foreign and o.at <= self.fact.created_at + CLOCK_SLACK}

    def deleted(self) -> list[Seen]:
        """Recent conversations that Bee no longer has."""
        return [seen for seen in self._recent if seen.gone or seen.id in self.gone]

    @cached_property
    def _recent(self) -> list[Seen]:
        written = self.fact.created_at
        outlines = open_or_ended_between(self.engine.records, written - RECENT, written + LONGEST_CONVERSATION)
        return [seen for seen in outlines if seen.started_at <= written + CLOCK_SLACK]

    def _search(self, method: Method, limit: int) -> Sequence[ConversationId]:
        query, until = search_words(self.fact.text, self.moment.wearer), self.fact.created_at + CLOCK_SLACK
        try:
            hits = self.engine.bee.search(
                query or self.fact.text, self.moment.horizon, until, limit, neural=method == "neural"
            )
        except Unavailable as failure:
            self.failures.append(failure)
            return []
        if hits.unplaced:
            self.notes.append(UNPLACED)
        return hits.conversations

    def _read(self, method: Method, ids: Sequence[ConversationId], changing: Sequence[ConversationId] = ()) -> None:
        """`changing` are conversations with news that their own job has yet to store."""
        self.methods.append(method)
        unseen = set(changing) - {seen.id for seen in self.engine.records.get_many(Seen, changing)}
        fresh = self.moment.now - self.fact.created_at < RECENT
        wanted = [id for id in dict.fromkeys([*ids, *(unseen if fresh else ())]) if id not in self.read]
        found, failed = read_many(self.engine, self.moment, wanted, changing)
        self.failures += failed.values()
        self.gone.update(id for id in wanted if id not in found and id not in failed)
        if method == "keyword" and self.gone & set(ids):
            self.notes.append(UNPLACED)
        usable = [c for c in found.values() if c.started_at <= self.fact.created_at + CLOCK_SLACK]
        if any(c.lines and c.lines[0].at < self.moment.floor(c.id) for c in usable):
            self.notes.append(ERASED)
        new = {c.id: (c, method) for c in usable if c.last_at >= self.moment.floor(c.id)}
        if new:
            self.read |= new
            self.match = self.find(conversation for conversation, _ in self.read.values())
