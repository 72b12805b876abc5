"""The sentences that are sent to be checked against one registry."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cached_property

from domain.drift.hearing.scene import Scene
from domain.drift.hearing.terms import Terms
from domain.drift.lookup.index import Index
from domain.drift.lookup.sentence import Sentence
from domain.drift.lookup.statement import Statement
from domain.drift.lookup.written import with_system, without_preface
from domain.drift.registry import Registry
from domain.speech.heard import Heard
from domain.speech.lines import Line
from domain.speech.reader import Read


class Checker:
    """It keeps no sentence between calls."""

    def __init__(self, registry: Registry, read: Read) -> None:
        self._registry, self._read = registry, read

    def look_up(self, text: str, context: Sequence[str] = ()) -> Statement:
        """`context` may name the system, where the sentence does not."""
        sentence = Sentence(self._scene(text := without_preface(text)), self._index)
        names_a_system = max(sentence.as_systems.values(), default=0) >= 1
        if not names_a_system and (whole := with_system(sentence.scene, map(self._scene, context))) != text:
            sentence = Sentence(self._scene(whole), self._index)
        return Statement(sentence, self._read)

    @cached_property
    def _terms(self) -> Terms:
        return Terms(self._registry)

    @cached_property
    def _index(self) -> Index:
        return Index(self._registry)

    def _scene(self, text: str) -> Scene:
        line = Line(label="", spoken_at=None, at=datetime.min.replace(tzinfo=UTC), heard=Heard(text))
        return Scene(self._registry, self._terms, [line])
