"""A sentence in, its claims and what is left of it out."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cached_property

from domain.drift.claims import Claim, LeftOver, Meaning, Outcome, Reason, WrittenClaim
from domain.drift.hearing.candidates import Candidate, candidates
from domain.drift.hearing.cues import MEASURING
from domain.drift.hearing.quoting import quote
from domain.drift.hearing.reasons import reason
from domain.drift.hearing.scene import Scene
from domain.drift.hearing.terms import Terms
from domain.drift.hearing.vetoes import veto
from domain.drift.hearing.wording import query
from domain.drift.lookup.choosing import Choice, choose
from domain.drift.lookup.index import Index
from domain.drift.lookup.left_over import left_over
from domain.drift.lookup.qualifiers import qualifiers
from domain.drift.lookup.ranking import Fit, fits
from domain.drift.lookup.sentence import Sentence
from domain.drift.lookup.written import with_system, without_preface
from domain.drift.platforms import platforms_in
from domain.drift.registry import Registry, Topic
from domain.speech.heard import Heard
from domain.speech.lines import Line
from domain.speech.reader import Odds, Read

WORTH_A_MENTION = 2  # of a fit's score


class Checker:
    """Reads sentences about the systems of one registry. It keeps none between calls."""

    def __init__(self, registry: Registry, read: Read) -> None:
        self._registry, self._read = registry, read

    def as_statement(self, sentence: str, context: Sequence[str] = ()) -> str:
        """The sentence as it would be said. `context` may name its system."""
        scene = self._scene(without_preface(sentence))
        if max(Sentence(scene, self._index).as_systems.values(), default=0) >= 1:
            return scene.passage.lines[0].heard.text
        return with_system(scene, map(self._scene, context))

    def hear(self, line: Line) -> Outcome:
        scene = Scene(self._registry, self._terms, [line])
        ranked = fits(Sentence(scene, self._index))
        odds = self._odds(scene, ranked)
        claims = tuple(_claim(scene, choice) for choice in choose(ranked, odds))
        dropped = None if claims else reason(scene, scene.span_of(0), [fit.candidate for fit in ranked], odds)
        return Outcome(line=line, claims=claims, dropped=dropped)

    def left_over(self, sentence: str, claims: Sequence[Claim], dropped: Reason | None) -> list[LeftOver]:
        """The parts of a statement that gave none of its claims, and why."""
        scene = self._scene(sentence)
        ranked = fits(found_in := Sentence(scene, self._index))
        if not claims:
            nearest = _nearest(ranked)
            has_value = bool(nearest or (scene.systems and scene.quantities))
            return [LeftOver(sentence, dropped or Reason.NO_VALUE, has_value, nearest)]
        found = [fit.candidate for fit in ranked] + candidates(scene, 0)  # Bedrock's proposals come from the latter
        made = (
            [each for each in found if each.topic == claim.topic and (each.value is True or each.value == claim.value)]
            for claim in claims
        )
        claimed, left = [each[0] for each in made if each], []
        own = [fit for fit in ranked if fit.candidate in claimed]
        explained = {at for fit in own for at in fit.explained}
        clauses = list(left_over(scene, claimed, explained))
        for clause in clauses:
            is_shared = any(each.span.overlaps(clause) for each in claimed)
            unclaimed = [] if is_shared else [fit for fit in ranked if fit.candidate.span.overlaps(clause)][:1]
            why = reason(scene, clause, [fit.candidate for fit in unclaimed], self._odds(scene, unclaimed))
            why = Reason.NO_PROPERTY if is_shared and why is Reason.NO_VALUE else why
            nearest = _nearest(unclaimed)
            left.append(
                LeftOver(scene.passage.said(clause), why, bool(nearest or scene.quantities_in(clause)), nearest)
            )
        words = qualifiers(found_in, claimed, explained)
        unread = [scene.passage.said(word) for word in words if not any(map(word.overlaps, clauses))]
        left += [LeftOver(word, Reason.NO_PROPERTY, True) for word in unread]
        bare = (fit.candidate for fit in own if fit.or_else)
        return left + [LeftOver(each.said, Reason.NO_UNIT, True, each.topic) for each in bare]

    def _odds(self, scene: Scene, found: Sequence[Fit]) -> dict[Candidate, Odds]:
        asked = {fit.candidate: query(scene, fit.candidate) for fit in found if not _is_vetoed(scene, fit)}
        queries = list(dict.fromkeys(asked.values()))
        answers = dict(zip(queries, self._read(queries) if queries else (), strict=True))
        return {candidate: answers[each] for candidate, each in asked.items()}

    @cached_property
    def _terms(self) -> Terms:
        return Terms(self._registry)

    @cached_property
    def _index(self) -> Index:
        return Index(self._registry)

    def _scene(self, text: str) -> Scene:
        line = Line(label="", spoken_at=None, at=datetime.min.replace(tzinfo=UTC), heard=Heard(text))
        return Scene(self._registry, self._terms, [line])


def _is_vetoed(scene: Scene, fit: Fit) -> bool:
    """A word that usually tells of a measurement does not where it is part of a name, as in "the latency alarm"."""
    why = veto(scene, fit.candidate)
    is_a_name = any(scene.passage.word(at) in MEASURING for at in fit.explained)
    return why is not None and not (why is Reason.READING and is_a_name)


def _claim(scene: Scene, choice: Choice) -> WrittenClaim:
    best = choice.best
    return WrittenClaim(
        topic=best.fit.candidate.topic,
        value=best.value,
        excerpt=quote(0, scene.passage, best.fit.candidate),
        meanings=tuple(
            Meaning(
                topic=each.fit.candidate.topic, values=each.fit.or_else or (each.value,), is_close=best.is_near(each)
            )
            for each in (best, *choice.rivals)
        ),
        is_sure=best.is_sure,
        platforms=platforms_in(word for at, word in enumerate(scene.passage.texts) if at not in best.fit.explained),
    )


def _nearest(ranked: Sequence[Fit]) -> Topic | None:
    """Prose names many a switch in passing, so those are no sign of a claim."""
    valued = (fit for fit in ranked if fit.candidate.value is not True and fit.score >= WORTH_A_MENTION)
    return next((fit.candidate.topic for fit in valued), None)
