"""Lines in, outcomes out."""

import re
from collections import ChainMap, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import accumulate

from domain.drift.claims import Claim, Outcome, Proposal, Reason, Topic
from domain.drift.hearing.clauses import Clause, split
from domain.drift.hearing.lexicon import Lexicon
from domain.drift.hearing.reading import Finding
from domain.drift.hearing.senses import settle_kinds
from domain.drift.hearing.thread import Statement, Thread
from domain.drift.hearing.tokens import tokenise
from domain.drift.hearing.vocabulary import Vocabulary
from domain.drift.hearing.written import without_preface
from domain.drift.registry import Registry
from domain.speech.excerpt import MOST_WORDS, Excerpt, excerpt
from domain.speech.lines import STRETCH_GAP, Conversation, Line, Whose

# How far context reaches: no line further off than this changes a line's outcome.
LINES_BEFORE, LINES_AFTER = 10, 5
BEFORE_A_NAME, AFTER_A_NAME = 3, 7
BATCH = 200  # lines read at once, so that a day-long conversation holds few words in memory
# Of a line's clauses, the one that came nearest to a claim gives the reason.
_NEARNESS = {Reason.NO_SYSTEM: 0, Reason.NO_VALUE: 1, Reason.NO_PROPERTY: 3}


class Ear:
    """Hears claims about the systems of one registry. It keeps nothing between calls."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._lexicon = Lexicon(registry)

    def hear(
        self, conversation: Conversation, *, broadcast: bool = False, only: Container[str] | None = None
    ) -> list[Outcome]:
        """One outcome for each line, or for each whose key is in `only`. A claim belongs to the line of its value."""
        wanted = [n for n, line in enumerate(conversation.lines) if only is None or line.key in only]
        batches = (wanted[start : start + BATCH] for start in range(0, len(wanted), BATCH))
        vocabularies = self._lexicon.vocabularies
        return [each for batch in batches for each in self._outcomes(conversation, batch, broadcast, vocabularies)]

    def admit(self, proposal: Proposal, conversation: Conversation, line: Line) -> Claim | None:
        """The claim that the line makes about the proposed property, if its words ground one."""
        system = self._registry.systems.get(proposal.system)
        if not system or proposal.property not in system.properties:
            return None
        widened = {proposal.system: Vocabulary(proposal.system, system, widened=proposal.property)}
        wanted = [n for n, each in enumerate(conversation.lines) if (each.key, each.label) == (line.key, line.label)]
        outcomes = self._outcomes(conversation, wanted[:1], False, ChainMap(widened, self._lexicon.vocabularies))
        claims = (claim for outcome in outcomes for claim in outcome.claims)
        return next(
            (c for c in claims if (c.topic.system, c.topic.property) == (proposal.system, proposal.property)), None
        )

    def as_statement(self, sentence: str) -> str:
        """A sentence sent to be checked, as it would be said. "Timeout is 30s" gains the only system that has one."""
        sentence = without_preface(sentence)
        owners = self._lexicon.owners(sentence)
        if len(owners) != 1:
            return sentence
        bare = re.sub(r"(?i)^\W*the ", "", sentence)
        return f"the {self._registry.systems[owners[0]].label.removeprefix('The ')} {bare}"

    def search_words(self, topic: Topic) -> str:
        """A keyword query for other statements on the topic. It holds the registry's words, never a speaker's."""
        system = self._registry.systems[topic.system]
        spec = system.properties[topic.property]
        name = min(system.aliases or (system.label,), key=lambda alias: (alias.startswith("the "), len(alias)))
        about = (spec.columns.get(topic.column) or (topic.column.replace("_", " "),)) if topic.column else spec.words
        return " ".join(dict.fromkeys(f"{name} {' '.join(about[:1])}".removeprefix("the ").split()))

    def _outcomes(
        self, conversation: Conversation, wanted: list[int], broadcast: bool, vocabularies: Mapping[str, Vocabulary]
    ) -> list[Outcome]:
        lines, asked = conversation.lines, set(wanted)
        claims: dict[int, list[Claim]] = defaultdict(list)
        reasons: dict[int, Reason] = {}
        for passage in _passages(lines, self._worth_reading(lines, wanted), broadcast):
            thread = Thread(self._clauses(lines, passage), vocabularies)
            for statement in thread.statements:
                for finding in statement.findings:
                    if (n := finding.said.tokens[-1].line) in asked:
                        quoted = _quote(
                            conversation, thread.clauses[statement.named_at], statement.reading.clause, finding
                        )
                        _add_claims(claims[n], statement, finding, quoted)
                _add_reason(reasons, statement)
        return [
            Outcome(line=lines[n], claims=tuple(claims[n]))
            if n in claims
            else Outcome(line=lines[n], dropped=_barred(lines[n], broadcast) or reasons.get(n, Reason.NO_SYSTEM))
            for n in wanted
        ]

    def _worth_reading(self, lines: Sequence[Line], wanted: list[int]) -> list[int]:
        """The context of the wanted lines. Most talk is far from any system's name, and is passed over."""
        context = _around(wanted, LINES_BEFORE, LINES_AFTER).intersection(range(len(lines)))
        naming = [n for n in context if self._lexicon.may_name_a_system(lines[n].heard.text)]
        return sorted(context & _around(naming, BEFORE_A_NAME, AFTER_A_NAME))

    def _clauses(self, lines: Sequence[Line], passage: list[int]) -> list[Clause]:
        turns: list[list[int]] = []
        for n in passage:
            if turns and lines[n].continues(lines[n - 1]):
                turns[-1].append(n)
            else:
                turns.append([n])
        clauses: list[Clause] = []
        for turn in turns:
            tokens = tokenise((n, lines[n].heard.text) for n in turn)
            self._lexicon.mark_systems(tokens)
            settle_kinds(tokens)
            clauses.extend(split(tokens, turn[0]))
        return clauses


def _barred(line: Line, broadcast: bool) -> Reason | None:
    if line.voice.standing.refused:
        return Reason.REFUSED_VOICE
    if line.voice.whose is Whose.BROADCAST or (broadcast and line.voice.whose is not Whose.WEARER):
        return Reason.BROADCAST
    return None


def _around(centres: list[int], before: int, after: int) -> set[int]:
    return set().union(*(range(centre - before, centre + after + 1) for centre in centres))


def _passages(lines: Sequence[Line], read: list[int], broadcast: bool) -> Iterator[list[int]]:
    """Runs of lines. Context crosses neither a long silence nor a line that may not be heard."""
    passage: list[int] = []
    for n in read:
        if passage and (n != passage[-1] + 1 or lines[n].at - lines[n - 1].at >= STRETCH_GAP):
            yield passage
            passage = []
        if not _barred(lines[n], broadcast):
            passage.append(n)
    if passage:
        yield passage


def _add_claims(claims: list[Claim], statement: Statement, finding: Finding, quoted: Excerpt) -> None:
    for scope in finding.scopes:
        topic = Topic(system=statement.system, property=finding.property, scope=scope, column=finding.column)
        if not any((claim.topic, claim.value) == (topic, finding.value) for claim in claims):
            claims.append(Claim(topic=topic, value=finding.value, excerpt=quoted))


def _add_reason(reasons: dict[int, Reason], statement: Statement) -> None:
    clause = statement.reading.clause
    valued = {piece.tokens[-1].line for piece in statement.reading.pieces if piece.kind in "Nt"}
    for n in range(clause.first_line, clause.last_line + 1):
        reason = statement.reason or Reason.NO_VALUE
        if reason is Reason.NO_PROPERTY and n not in valued:
            reason = Reason.NO_VALUE
        if n not in reasons or _NEARNESS.get(reason, 2) > _NEARNESS.get(reasons[n], 2):
            reasons[n] = reason


def _quote(conversation: Conversation, naming: Clause, clause: Clause, finding: Finding) -> Excerpt:
    """The clause, and the words that name its system if the same voice said them. The value is never cut off."""
    opening = naming if naming.turn == clause.turn else clause
    lines = conversation.lines[opening.first_line : clause.last_line + 1]

    starts = [word.start() for word in re.finditer(r"\S+", " ".join(line.heard.text for line in lines))]
    ahead = [0, *accumulate(len(line.heard.text.split()) for line in lines)]
    named, begins, value, ends = (
        ahead[token.line - opening.first_line] + token.place
        for token in (opening.tokens[0], clause.tokens[0], finding.said.tokens[-1], clause.tokens[-1])
    )
    first = named if value - named < MOST_WORDS else max(begins, value + 1 - MOST_WORDS)
    return excerpt(conversation.id, lines, starts[first], starts[ends] + 1)
