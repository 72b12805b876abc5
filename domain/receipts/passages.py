"""A conversation, cut once into pieces and indexed by their words and their meaning."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from domain.speech.excerpt import MOST_WORDS, Excerpt, excerpt
from domain.speech.lines import Conversation, Line, Whose
from domain.speech.reader import Language, Vector, Who, who
from domain.speech.windows import Piece, pieces
from domain.speech.words import Word, read_words


@dataclass(eq=False, repr=False)
class Passage:
    """One piece, and what has been worked out about it."""

    among: "Passages"
    place: int
    piece: Piece
    words: Sequence[Word]
    terms: frozenset[str]
    sketch: Vector | None = None
    vector: Vector | None = None

    @property
    def line(self) -> Line:
        return self.piece.line

    @property
    def mine(self) -> bool:
        return self.line.voice.whose is Whose.WEARER

    @property
    def when(self) -> tuple[datetime, int]:
        """Orders passages as they were spoken, even where lines have no times of their own."""
        return self.line.at, self.place

    @property
    def previous(self) -> "Passage | None":
        return self.among.all[self.place - 1] if self.place else None

    def around(self, reach: int) -> Sequence["Passage"]:
        return self.among.all[max(0, self.place - reach) : self.place + reach + 1]

    def quote(self, terms: frozenset[str]) -> Excerpt:
        """The words around those of `terms`, with the speaker's next or last line if it adds to them and fits."""
        run, room = [self], MOST_WORDS - len(self.line.heard.text.split())
        for other in self.around(1):
            size = len(other.line.heard.text.split())
            adjacent = abs(other.piece.number - self.piece.number) == 1 and who(other.line, self.line) is Who.SAME
            earlier, later = sorted((self, other), key=lambda each: each.place)
            if adjacent and later.line.continues(earlier.line) and size <= room and other.terms & terms - self.terms:
                run, room = sorted([*run, other], key=lambda each: each.place), room - size
        id = self.among.conversation.id
        if len(run) > 1:
            return excerpt(id, [each.line for each in run])
        telling = [word for word in self.words if word.is_content and word.stem in terms]
        start, end = (telling[0].start, telling[-1].end) if telling else (0, len(self.piece.text))
        return excerpt(id, [self.line], self.piece.start + start, self.piece.start + end)


class Passages:
    """A blank line has no passage."""

    def __init__(self, conversation: Conversation) -> None:
        self.conversation = conversation
        self.pieces = pieces(conversation.lines)
        self.all: list[Passage] = []
        self.index: dict[str, list[Passage]] = defaultdict(list)
        for place, piece in enumerate(self.pieces):
            words = read_words(piece.text)
            self.all.append(Passage(self, place, piece, words, terms_of(words)))
            for term in self.all[-1].terms:
                self.index[term].append(self.all[-1])

    def lines_with(self, terms: Iterable[str]) -> set[int]:
        """The lines, by index, that use any of the terms."""
        return {passage.piece.number for term in terms for passage in self.index.get(term, ())}


def terms_of(words: Iterable[Word]) -> frozenset[str]:
    return frozenset(word.stem for word in words if word.is_content)


def content(words: Iterable[Word]) -> str:
    return " ".join(word.text for word in words if word.is_content)


def sketches(passages: Sequence[Passage], language: Language) -> list[Vector]:
    """Each is worked out on first use, and kept as long as its passage is."""
    new = [each for each in passages if each.sketch is None]
    for passage, sketch in zip(new, language.sketch([content(each.words) for each in new]), strict=True):
        passage.sketch = sketch
    return [each.sketch for each in passages if each.sketch is not None]


def vectors(passages: Sequence[Passage], language: Language) -> list[Vector]:
    new = [each for each in passages if each.vector is None]
    for passage, vector in zip(new, language.embed([each.piece.text for each in new]), strict=True):
        passage.vector = vector
    return [each.vector for each in passages if each.vector is not None]
