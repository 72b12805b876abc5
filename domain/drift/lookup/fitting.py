"""One value of a sentence with one property: whether the words allow it, and their signs."""

from collections.abc import Iterator

from domain.drift.hearing.candidates import Candidate, scoped
from domain.drift.hearing.passage import Span
from domain.drift.hearing.pruning import may_be_the_other_side
from domain.drift.hearing.quantities import is_port
from domain.drift.hearing.scene import SCOPE
from domain.drift.hearing.terms import Term, Use
from domain.drift.locators import locator
from domain.drift.lookup.bounds import is_a_bound
from domain.drift.lookup.deployments import words_in_path
from domain.drift.lookup.fit import Fit
from domain.drift.lookup.found import Found
from domain.drift.lookup.remarks import is_conditional
from domain.drift.lookup.said import Said
from domain.drift.lookup.sentence import AS_A_HINT, NOWHERE, Sentence
from domain.drift.lookup.signs import DISTINCTIVE, SOME, Signs
from domain.drift.lookup.subjects import has_a_strange_subject, names_another
from domain.drift.lookup.unexplained import unexplained
from domain.drift.platforms import may_be_on, platforms_in
from domain.drift.registry import Topic


class Pairing:
    def __init__(self, sentence: Sentence, topic: Topic, found: Found) -> None:
        self._sentence, self._topic, self._found, self._span = sentence, topic, found, found.literal.span
        self._prop = sentence.scene.registry.property(topic)
        self._value = NOWHERE if found.literal.value is True else self._span
        self._system = sentence.of_system(topic.system, self._value)
        self._own = sentence.of_property(topic, self._value, found.implied)
        theirs = self._system.named - sentence.key_for(self._own)
        self._naming = sum(each for n, each in self._own.explained.items() if n not in theirs)

    def fits(self) -> Iterator[Fit]:
        """One for each scope that the sentence may mean, and none if the words rule it out."""
        sentence, own, system, found = self._sentence, self._own, self._system, self._found
        literal = found.literal
        if self._prop.only_with and not sentence.asks_for(self._prop.only_with, self._span):
            return
        if literal.needs_naming and not self._is_named():
            return
        explained = {n: max(own.explained.get(n, 0), each) for n, each in (own.explained | system.explained).items()}
        scopes = [use.span for use in sentence.scene.near(self._topic, self._span, SCOPE) if use.term.role == "scope"]
        taken = {at for span in (self._value, *scopes) for at in range(span.start, span.end)}
        spare = [n for n, each in enumerate(sentence.pieces) if n not in explained and each.at not in taken]
        rest = [n for n in spare if sentence.pieces[n].at not in sentence.remarks and not self._locates(n)]
        if self._only_qualifies(rest):
            return
        is_unowned = system.total < SOME and not self._found.needs_no_system
        stranger = is_unowned and has_a_strange_subject(sentence, own, rest)
        another = is_unowned and names_another(sentence, rest)
        least = SOME if sentence.is_a_whole(self._topic.system) else DISTINCTIVE + another  # to speak for itself
        if (another or stranger) and own.total < least:
            return
        names, passage = sentence.places(own.explained), sentence.scene.passage
        if literal.value is not True and is_a_bound(
            passage, self._span, names, is_exact="replicas" in self._prop.words
        ):
            return
        named = Use(Term("property", self._topic.system, self._topic.property), own.whole) if own.whole else None
        if may_be_the_other_side(sentence.scene, literal, named):
            return
        signs, places = self._signs(explained, spare, rest, stranger, another), sentence.places(explained)
        subject = sentence.wording(system.explained, self._span) if system.total >= SOME else ""
        where, own_words = system.whole or self._span, names - sentence.places(system.explained)
        candidate = Candidate(
            literal.topic, literal.value, literal.said, self._span, where, named, 0, (), subject, places
        )
        for each in scoped(sentence.scene, candidate):
            yield Fit(each, signs.score, signs, own_words or names, places, found.or_else, found.written, found.state)

    def _locates(self, piece: int) -> bool:
        """As "quickstart" does, if a source lies in a folder of that name."""
        word = self._sentence.pieces[piece]
        files = (getattr(each, "file", "") for each in self._prop.sources)
        return word.weight >= 1 and any({word.text, f"{word.text}s"} & words_in_path(file) for file in files)

    def _is_named(self) -> bool:
        if self._prop.type == "text":  # "the database is called …" has only half a word of its own
            return self._naming > 0 and self._naming + self._own.total >= 2 * SOME
        return self._own.total >= SOME or bool(self._own.whole) or self._found.is_telling

    def _is_a_name(self) -> bool:
        as_systems = (self._sentence.as_systems.get(n, 0) for n in self._sentence.within(self._span))
        return self._prop.type == "text" and all(each >= AS_A_HINT for each in as_systems)

    def _only_qualifies(self, rest: list[int]) -> bool:
        """As "Postgres" does in "the Postgres user", which says nothing of an engine."""
        following = self._sentence.within(Span(self._span.end, self._span.end + 1))[:1]
        return self._is_a_name() and any(n in rest and self._sentence.goes_on_a_noun(n) for n in following)

    def _signs(
        self, explained: dict[int, float], spare: list[int], rest: list[int], stranger: bool, another: bool
    ) -> Signs:
        sentence, own, system, found, span = self._sentence, self._own, self._system, self._found, self._span
        pieces, worth, literal = sentence.pieces, sentence.worth(span), found.literal
        is_a_text, is_listed = self._prop.type == "text", literal.value in self._prop.values
        counted, passage = [n for n in rest if worth[n] == 1], sentence.scene.passage
        telling = (n for n in (*explained, *counted) if pieces[n].weight >= 1 and worth[n] == 1)
        opening = min(telling, default=0)
        return Signs(
            type=self._prop.type,
            is_a_port=is_port(self._prop),
            explained=sum(each * worth[n] for n, each in explained.items()),
            naming=self._naming,
            system=system.total,
            whole_name=bool(own.whole),
            whole_system=max(worth[n] for n in system.explained) if system.whole else 0,
            unsaid=own.unsaid,
            unsaid_of_label=own.unsaid_of_label,
            unsaid_of_system=system.unsaid,
            unexplained=unexplained(sentence, counted, explained, span),
            explains_the_opening=opening in explained,
            is_of_the_whole=sentence.is_a_whole(self._topic.system),
            has_a_strange_subject=stranger,
            names_another=another,
            has_a_nearer_system=self._has_a_nearer_system(rest),
            is_of_a_part=any(n - 1 in system.explained and sentence.goes_on_a_noun(n) for n in rest),
            system_is_apart=self._is_apart(system),
            name_is_apart=self._is_apart(own),
            is_a_variant=bool(self._prop.only_with),
            is_on_the_platform=self._is_on(platforms_in(pieces[n].text for n in spare)),
            locating=sum(self._locates(n) for n in spare if pieces[n].at not in sentence.remarks),
            is_telling=found.is_telling,
            is_implied=bool(found.implied),
            is_of_a_default=sentence.is_of_a_default,
            is_given=found.is_given,
            is_in_a_condition=is_conditional(passage, sentence.clause_of(span)),
            is_listed=is_listed,
            is_open=is_a_text and not is_listed and not (found.is_telling and "/" not in literal.said),
            is_a_name=self._is_a_name(),
            is_a_mention=found.is_a_mention,
            is_half_named=literal.value is True and own.unsaid >= max(1, own.total),
        )

    def _has_a_nearer_system(self, rest: list[int]) -> bool:
        """A port is that of whatever is called: "cart reaches stock on 7070"."""
        sentence, start = self._sentence, max(self._sentence.places(self._system.explained), default=self._span.start)
        between = {at for at in sentence.places(rest) if start + 1 < at < self._span.start}
        return is_port(self._prop) and any(use.span.start in between for use in sentence.scene.systems)

    def _is_apart(self, said: Said) -> bool:
        return bool(said.explained) and not any(self._sentence.is_beside(n, self._span) for n in said.explained)

    def _is_on(self, platforms: tuple[str, ...]) -> bool:
        return bool(platforms) and any(may_be_on(locator(each, None), platforms) for each in self._prop.sources)
