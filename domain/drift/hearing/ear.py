"""Lines in, outcomes out."""

from collections.abc import Container, Iterator, Sequence
from functools import cache, cached_property, partial

from domain.drift.claims import Claim, Outcome, Proposal, Reason
from domain.drift.hearing.candidates import candidates
from domain.drift.hearing.gate import Accepted, Gate
from domain.drift.hearing.quoting import quote
from domain.drift.hearing.reasons import reason
from domain.drift.hearing.scene import Scene
from domain.drift.hearing.terms import Terms
from domain.drift.registry import Registry, Topic
from domain.speech.lines import STRETCH_GAP, Conversation, ConversationId, Line, Whose
from domain.speech.reader import Read

# How far context reaches: no line further off than this changes a line's outcome.
LINES_BEFORE, LINES_AFTER = 10, 5
ECHO_LINES = 2
BATCH = 200  # lines heard at once, so that a day-long conversation holds few words in memory


class Ear:
    """Hears claims about the systems of one registry. It keeps no speech between calls."""

    def __init__(self, registry: Registry, read: Read) -> None:
        self._registry, self._read = registry, read

    def hear(
        self, conversation: Conversation, *, broadcast: bool = False, only: Container[str] | None = None
    ) -> list[Outcome]:
        """One outcome for each line, or for each whose key is in `only`. A claim belongs to the line of its value."""
        wanted = [n for n, line in enumerate(conversation.lines) if only is None or line.key in only]
        batches = (wanted[start : start + BATCH] for start in range(0, len(wanted), BATCH))
        return [outcome for batch in batches for outcome in self._outcomes(conversation, batch, broadcast)]

    def admit(self, proposal: Proposal, conversation: Conversation, line: Line) -> Claim | None:
        """The claim that the line makes about the proposed property, if it passes the gate like any candidate."""
        wanted = [n for n, each in enumerate(conversation.lines) if (each.key, each.label) == (line.key, line.label)]
        outcomes = self._outcomes(conversation, wanted[:1], False, proposal)
        return next((claim for outcome in outcomes for claim in outcome.claims), None)

    def search_words(self, topic: Topic) -> str:
        """A keyword query for other statements on the topic. It holds the registry's words, never a speaker's."""
        system = self._registry.systems[topic.system]
        spec = system.properties[topic.property]
        name = min(system.aliases or (system.label,), key=lambda alias: (alias.startswith("the "), len(alias)))
        about = (spec.columns.get(topic.column) or (topic.column.replace("_", " "),)) if topic.column else spec.words
        return " ".join(dict.fromkeys(f"{name} {' '.join(about[:1])}".removeprefix("the ").split()))

    @cached_property
    def _terms(self) -> Terms:
        return Terms(self._registry)

    def _outcomes(
        self, conversation: Conversation, wanted: list[int], broadcast: bool, proposal: Proposal | None = None
    ) -> list[Outcome]:
        lines, heard = conversation.lines, dict[int, Outcome]()
        for run in _passages(lines, wanted, broadcast):
            if asked := [n for n in wanted if n in run]:
                scene = Scene(self._registry, self._terms, lines[run.start : run.stop])
                outcomes = self._hear(conversation.id, scene, [n - run.start for n in asked], proposal)
                heard.update(zip(asked, outcomes, strict=True))
        return [heard.get(n) or Outcome(line=lines[n], dropped=_barred(lines[n], broadcast)) for n in wanted]

    def _hear(self, id: ConversationId, scene: Scene, asked: list[int], proposal: Proposal | None) -> Iterator[Outcome]:
        gate, found = Gate(scene, self._read), cache(partial(candidates, scene, proposal=proposal))
        gate.weigh(candidate for n in asked for candidate in found(n))

        def is_echo(claim: Accepted, n: int) -> bool:
            """Whether it only repeats a value just claimed, as in "four times, okay"."""
            topic, named_here = claim.candidate.topic, scene.passage.line(claim.candidate.system) == n
            for earlier in () if named_here else range(max(0, n - ECHO_LINES), n):
                if any(each.topic == topic for each in found(earlier)):
                    gate.weigh(found(earlier))
                    if any((x.candidate.topic, x.value) == (topic, claim.value) for x in gate.accepted(found(earlier))):
                        return True
            return False

        for n in asked:
            accepted = gate.accepted(found(n))
            claims = tuple(
                Claim(topic=each.candidate.topic, value=each.value, excerpt=quote(id, scene.passage, each.candidate))
                for each in accepted
                if not is_echo(each, n)
            )
            dropped = (
                None
                if claims
                else Reason.NO_SYSTEM
                if accepted
                else reason(scene, scene.span_of(n), found(n), gate.odds)
            )
            yield Outcome(line=scene.passage.lines[n], claims=claims, dropped=dropped)


def _barred(line: Line, broadcast: bool) -> Reason | None:
    if line.voice.standing.refused:
        return Reason.REFUSED_VOICE
    if line.voice.whose is Whose.BROADCAST or (broadcast and line.voice.whose is not Whose.WEARER):
        return Reason.BROADCAST
    return None


def _passages(lines: Sequence[Line], wanted: list[int], broadcast: bool) -> Iterator[range]:
    """The runs of lines around the wanted ones. Context crosses neither a long silence nor a barred line."""
    around = {n for centre in wanted for n in range(max(0, centre - LINES_BEFORE), centre + LINES_AFTER + 1)}
    run = range(0)
    for n in sorted(n for n in around if n < len(lines) and not _barred(lines[n], broadcast)):
        if run and n == run.stop and lines[n].at - lines[n - 1].at < STRETCH_GAP:
            run = range(run.start, n + 1)
        else:
            yield run
            run = range(n, n + 1)
    yield run
