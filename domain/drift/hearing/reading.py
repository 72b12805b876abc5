"""One clause, read in one system's vocabulary."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from domain.drift.hearing import english as en
from domain.drift.hearing.amounts import COUNT, OPENERS, UNITS, Amount, read_amount
from domain.drift.hearing.clauses import SKIPPED, Clause
from domain.drift.hearing.tokens import Token
from domain.drift.hearing.vocabulary import Entry, Term, Vocabulary
from domain.drift.registry import Scope, Value

NO_TERM = Term()
_INFLECTED = ("s", "ed", "ing")
_OPEN = "wyqez"  # kinds that say nothing of a word's meaning


class Piece:
    """A word, a phrase of the registry, or an amount."""

    __slots__ = ("amount", "kind", "term", "tokens", "word")

    def __init__(self, kind: str, tokens: list[Token], term: Term = NO_TERM, amount: Amount | None = None) -> None:
        self.kind, self.tokens, self.term, self.amount = kind, tokens, term, amount
        self.word = tokens[0].word

    @property
    def words(self) -> str:
        return " ".join(token.word for token in self.tokens)


@dataclass(slots=True, repr=False)
class Finding:
    """A value that the words give to a property. Of two for the same words, the lower `distance` is meant."""

    property: str
    value: Value
    said: Piece
    distance: float = 0
    column: str | None = None
    scopes: tuple[Scope, ...] = ({},)


class Reading:
    def __init__(self, clause: Clause, vocabulary: Vocabulary) -> None:
        self.clause = clause
        self.vocabulary = vocabulary
        self.pieces = _with_written_units(list(_pieces(clause.tokens, vocabulary)))
        self.words = [piece.word for piece in self.pieces]
        self.terms: list[Term] = []
        self.named: set[str] = set()
        self.valued: list[int] = []  # the pieces that may be an amount or a choice
        self._open: list[int] = []  # the pieces whose kind depends on the property
        for at, piece in enumerate(self.pieces):
            if piece.word == "on" and len(piece.tokens) == 1 and self._is_switch(at):
                piece.kind = en.STATE
            if piece.term is not NO_TERM:
                self.terms.append(piece.term)
                self.named |= piece.term.names
            if piece.term is not NO_TERM or piece.kind in _OPEN:
                self._open.append(at)
            if piece.amount or piece.term.choices:
                self.valued.append(at)
        self.kinds = "".join([piece.kind for piece in self.pieces])

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def shape(self, entry: Entry) -> str:
        """The clause as kinds, seen from one property."""
        kinds = list(self.kinds)
        for at in self._open:
            kinds[at] = self._kind(at, entry)
        return "".join(kinds)

    def _kind(self, at: int, entry: Entry) -> str:
        piece, key = self.pieces[at], entry.key
        term = piece.term
        if key in term.columns:
            return en.COLUMN
        if key in term.choices:
            return en.CHOICE
        if key in term.scopes:
            return en.SCOPE
        if key in term.names:
            return en.PROPERTY_VERB if self._is_verb(at) else en.PROPERTY
        if piece.kind in _OPEN and piece.tokens[0].stem in entry.described:
            return en.GLUE
        return en.OTHER_PROPERTY if term is not NO_TERM and piece.kind in _OPEN else piece.kind

    def _is_verb(self, at: int) -> bool:
        before = self.pieces[at - 1] if at else None
        if before and before.word == "to" and self.kinds[at - 2] == en.LINK:  # "is set to retry"
            return True
        if before and before.kind in en.DETERMINER + en.NUMBER + en.PREPOSITION:
            return False
        tokens = self.pieces[at].tokens
        if tokens[0].word.endswith(_INFLECTED) or tokens[-1].word.endswith(_INFLECTED):
            return True
        if not before or before.word == "no":
            return False
        if before.kind in en.SYSTEM + en.IT and self.kinds.startswith(en.DO):  # "does it retry"
            return True
        return before.kind in "uxnm" or before.word == "they" or (before.kind in "Sgy" and before.words.endswith("s"))

    def _is_switch(self, at: int) -> bool:
        """The word "on" is a state unless something follows that it is on."""
        following = self.pieces[at + 1] if at + 1 < len(self.pieces) else None
        return not following or following.kind in "pcjr" or self.word(at - 1) in ("turn", "switch")


def _pieces(tokens: list[Token], vocabulary: Vocabulary) -> Iterator[Piece]:
    stems, terms, at = [token.stem for token in tokens], vocabulary.terms, 0
    while at < len(tokens):
        token, end = tokens[at], at + 1
        found = terms.at(stems, at) if token.stem in terms.longest else None
        if token.kind == en.SYSTEM:
            while end < len(tokens) and tokens[end].kind == en.INSIDE:
                end += 1
            own = vocabulary.system in token.systems
            if own or not found or found[0] < end:
                yield Piece(en.SYSTEM if own else en.FOREIGN, tokens[at:end])
                # A property's phrase may begin within the name: "upload limit" of "upload".
                longer = (terms.at(stems, inner) for inner in range(at, end))
                found = next((match for match in longer if own and match and match[0] > end), None)
                at = end
                if not found:
                    continue
        if found and _is_term(tokens, at, found[0]):
            end = found[0]
            plain = tokens[at].kind not in "SNa_" and all(t.kind == en.ASIDE for t in tokens[at + 1 : end])
            yield Piece(tokens[at].kind if plain else en.UNKNOWN, tokens[at:end], found[1])
        elif (token.number or token.word in OPENERS) and token.kind not in "ag_" and (read := read_amount(tokens, at)):
            end = read[0]
            yield Piece(en.NUMBER, tokens[at:end], NO_TERM, read[1])
        elif token.kind == en.STATE and token.word not in en.ON | en.OFF:  # "turned off"
            end += 1
            yield Piece(en.STATE, tokens[at:end])
        elif token.kind not in SKIPPED:
            yield Piece(token.kind, [token])
        at = end


def _with_written_units(pieces: list[Piece]) -> list[Piece]:
    """The unit that ends a setting's name is its number's: "timeout_ms is 30000"."""
    for at, piece in enumerate(pieces[1:-1], 1):
        if piece.word in UNITS and piece.tokens[0].place == pieces[at - 1].tokens[-1].place and not piece.amount:
            number = next((later for later in pieces[at + 1 :] if later.amount), None)
            if number and number.amount and number.amount.unit is COUNT and pieces[at - 1].term.names:
                number.amount = replace(number.amount, unit=UNITS[piece.word])
                return pieces[:at] + pieces[at + 1 :]
    return pieces


def _is_term(tokens: list[Token], start: int, end: int) -> bool:
    """A registry's word inside a hedge is not that word: "from memory", "keep in mind"."""
    hedged = tokens[start].kind == en.INSIDE or "_" in tokens[start].word
    return not hedged or end > start + 1
