"""One sentence that was looked up: its claims, and what is left of it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from domain.drift.claims import Claim, LeftOver, Outcome, Reason, WrittenClaim
from domain.drift.evidence import DriftVerdict, Reading, Settlement
from domain.drift.hearing.candidates import Candidate, candidates
from domain.drift.hearing.quoting import quote
from domain.drift.hearing.reasons import reason
from domain.drift.hearing.vetoes import veto
from domain.drift.hearing.wording import query
from domain.drift.lookup.choosing import Meaning, meanings
from domain.drift.lookup.contests import contests
from domain.drift.lookup.deployments import settle_as_said, unsettled, without_overrides
from domain.drift.lookup.fit import Fit
from domain.drift.lookup.left_over import left_over
from domain.drift.lookup.qualifiers import qualifiers
from domain.drift.lookup.ranking import fits
from domain.drift.lookup.sentence import Sentence
from domain.drift.lookup.verdict import Decision, decide
from domain.drift.registry import Property, Topic, Value
from domain.speech.reader import Odds, Read

WORTH_A_MENTION = 2  # of a fit's score

Production = Callable[[Property, Topic], Sequence[Reading]]


class Statement:
    def __init__(self, sentence: Sentence, read: Read) -> None:
        self._sentence, self._scene, self._read = sentence, sentence.scene, read
        self._fits = fits(sentence)
        self._odds: dict[Candidate, Odds] = {}
        self.text = self._scene.passage.lines[0].heard.text

    def outcome(self, production: Production) -> Outcome:
        scene, decisions = self._scene, list[Decision]()
        for contest in sorted(filter(None, self.meanings(production)), key=_precedence):
            free = [each for each in contest if not any(each.fit.clashes(x.meaning.fit) for x in decisions)]
            decisions += filter(None, [decide(free)])
        claims = tuple(map(self._claim, sorted(decisions, key=lambda each: each.meaning.fit.candidate.span.start)))
        dropped = None if claims else reason(scene, scene.span_of(0), [x.candidate for x in self._fits], self._odds)
        return Outcome(line=scene.passage.lines[0], claims=claims, dropped=dropped)

    def meanings(self, production: Production) -> list[list[Meaning]]:
        """Those of each contest."""
        allowed = [fit for fit in self._fits if not veto(self._scene, fit.candidate)]
        groups = [[fit for fit in group if fit in allowed] for group in contests(self._fits) if group[0] in allowed]
        settle = partial(self._settle, production)
        self._ask([fit for group in groups for fit in group])
        return [meanings(group, [self._odds[fit.candidate] for fit in group], allowed, settle) for group in groups]

    def left_over(self, claims: Sequence[Claim], dropped: Reason | None) -> list[LeftOver]:
        """The parts that gave none of these claims, and why."""
        scene = self._scene
        if not claims:
            nearest = _nearest(self._fits)
            has_value = bool(nearest or (scene.systems and scene.quantities))
            return [LeftOver(self.text, dropped or Reason.NO_VALUE, has_value, nearest)]
        found = [fit.candidate for fit in self._fits] + candidates(scene, 0)  # Bedrock's proposals come from the latter
        made = (
            [x for x in found if x.topic == claim.topic and (x.value is True or x.value == claim.value)]
            for claim in claims
        )
        claimed = [each[0] for each in made if each]
        own = [fit for fit in self._fits if fit.candidate in claimed]
        left = list(self._unread(claimed, {at for fit in own for at in fit.explained}))
        left += [LeftOver(x.candidate.said, Reason.NO_UNIT, True, x.candidate.topic) for x in own if x.or_else]
        doubts = (each.doubt for each in claims if isinstance(each, WrittenClaim) and each.doubt)
        return left + [LeftOver(self.text, Reason.NO_PROPERTY, True, doubt) for doubt in doubts]

    def _unread(self, claimed: Sequence[Candidate], explained: set[int]) -> Iterator[LeftOver]:
        scene = self._scene
        clauses = list(left_over(scene, claimed, explained))
        for clause in clauses:
            is_shared = any(each.span.overlaps(clause) for each in claimed)
            unclaimed = [] if is_shared else [fit for fit in self._fits if fit.candidate.span.overlaps(clause)][:1]
            why = reason(scene, clause, [fit.candidate for fit in unclaimed], self._odds)
            why = Reason.NO_PROPERTY if is_shared and why is Reason.NO_VALUE else why
            nearest = _nearest(unclaimed)
            yield LeftOver(scene.passage.said(clause), why, bool(nearest or scene.quantities_in(clause)), nearest)
        for word in qualifiers(self._sentence, claimed, explained):
            if not any(map(word.overlaps, clauses)):
                yield LeftOver(scene.passage.said(word), Reason.NO_PROPERTY, True)

    def _ask(self, fits: Sequence[Fit]) -> None:
        asked = {fit.candidate: query(self._scene, fit.candidate) for fit in fits}
        queries = list(dict.fromkeys(asked.values()))
        answers = dict(zip(queries, self._read(queries) if queries else (), strict=True))
        self._odds |= {candidate: answers[each] for candidate, each in asked.items()}

    def _settle(self, production: Production, fit: Fit, value: Value) -> Settlement:
        prop, words = self._scene.registry.property(fit.candidate.topic), enumerate(self._scene.passage.texts)
        rest = [word for at, word in words if at not in fit.words]
        readings = production(prop, fit.candidate.topic)
        if self._sentence.is_of_a_default and (plain := without_overrides(prop)):
            defaults = production(plain, fit.candidate.topic)
            if [each.value for each in defaults] != [each.value for each in readings]:
                return unsettled(f"It speaks of a default, and production overrides that of {prop.label}.", readings)
        return settle_as_said(rest, prop, fit.or_else or (value,), readings)

    def _claim(self, decision: Decision) -> WrittenClaim:
        candidate = decision.meaning.fit.candidate
        return WrittenClaim(
            topic=candidate.topic,
            value=decision.meaning.value,
            excerpt=quote(0, self._scene.passage, candidate),
            settlement=decision.settlement,
            doubt=decision.doubt and decision.doubt.fit.candidate.topic,
        )


def _precedence(contest: Sequence[Meaning]) -> tuple[bool, float]:
    """Of two amounts for one property, as in "half a gig, 500 megs to be exact", one that agrees comes first."""
    best = contest[0]
    return best.fit.is_in_words or best.verdict is not DriftVerdict.SUPPORTED, -best.merit


def _nearest(ranked: Sequence[Fit]) -> Topic | None:
    """Prose names many a switch in passing, so those are no sign of a claim."""
    valued = (fit for fit in ranked if fit.candidate.value is not True and fit.score >= WORTH_A_MENTION)
    return next((fit.candidate.topic for fit in valued), None)
