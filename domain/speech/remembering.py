"""The models, asked each question once."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from domain.speech.reader import Language, Odds, Query, Vector

Question = TypeVar("Question", bound=Hashable)
Result = TypeVar("Result")


class Remembering:
    """For one piece of work that may go over the same ground again, such as a search that widens."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._odds: dict[Query, Odds] = {}
        self._vectors: dict[str, Vector] = {}

    def read(self, queries: Sequence[Query]) -> list[Odds]:
        return _through(self._odds, self._language.read, queries)

    def embed(self, texts: Sequence[str]) -> list[Vector]:
        return _through(self._vectors, self._language.embed, texts)

    def sketch(self, texts: Sequence[str]) -> list[Vector]:
        return self._language.sketch(texts)


def _through(
    known: dict[Question, Result], ask: Callable[[Sequence[Question]], list[Result]], questions: Sequence[Question]
) -> list[Result]:
    if new := [question for question in dict.fromkeys(questions) if question not in known]:
        known.update(zip(new, ask(new), strict=True))
    return [known[question] for question in questions]
