"""A turn's words, without fillers and stutters, each with its kind and the pause that follows it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache
from typing import Generic, TypeVar

import Stemmer

from domain.drift.hearing import english as en
from domain.drift.hearing.idioms import IDIOMS
from domain.drift.hearing.written import as_said
from domain.speech.numbers import CARDINALS, OPENERS, Number, read_numbers

T = TypeVar("T")


class Pause(IntEnum):
    NONE = 0
    COMMA = 1
    LINE = 2
    STOP = 3
    QUESTION = 4


@dataclass(slots=True, repr=False)
class Token:
    word: str
    stem: str
    kind: str
    line: int
    place: int  # among the line's words, as spaces divide them
    pause: Pause = Pause.NONE
    number: Number | None = None
    systems: tuple[str, ...] = ()


class Phrases(Generic[T]):
    """Finds the longest known phrase at a place, at a cost that does not grow with the number of phrases."""

    def __init__(self, meanings: dict[tuple[str, ...], T]) -> None:
        self._meanings = meanings
        self.longest: dict[str, int] = {}
        for phrase in filter(None, meanings):
            self.longest[phrase[0]] = max(len(phrase), self.longest.get(phrase[0], 0))

    def at(self, words: Sequence[str], start: int) -> tuple[int, T] | None:
        for end in range(min(len(words), start + self.longest.get(words[start], 0)), start, -1):
            if (phrase := tuple(words[start:end])) in self._meanings:
                return end, self._meanings[phrase]
        return None

    def among(self, words: Sequence[str]) -> Iterator[tuple[int, int, T]]:
        done = 0
        for start, word in enumerate(words):
            if word in self.longest and start >= done and (found := self.at(words, start)):
                done = found[0]
                yield start, *found


_FIGURE = r"[0-9]+(?:\.[0-9]+|,[0-9]{3}(?![0-9]))*"
_WORD = r"v(?=[0-9])|[^\W\d_][^\W_]*(?:['’][^\W\d_]+)?"
_RANGE = re.compile(r"(?<=[0-9])[-–](?=[0-9])")
_SEAM = re.compile(r"(?<=[a-z]{2})(?:\.(?=[a-z]{2})|(?=[A-Z][a-z]{2}))")  # within retry.maxAttempts
_BROKEN_OFF = re.compile(r"[^\W\d]+-")
_SCAN = re.compile(rf"{_FIGURE}|{_WORD}|\.\.+|--|^-$|=+|[%/.?!,;:—–…]", re.IGNORECASE)
_LONGEST_CHUNK = 100  # characters
_PAUSES = {"?": Pause.QUESTION, ".": Pause.STOP, "!": Pause.STOP, ";": Pause.STOP}
_SIGNS = {"%": "percent", "/": "per", "=": "is", "==": "is"}
_PHRASES = Phrases(IDIOMS)
_TAG_ENDS = en.words("it they we there right correct yeah yes no")
_SURELY_A_TAG = (
    r"(?:is|are|does|do|has|have) not (?:it|they|we|there)"
    r"|(?<! is )(?<!remember )(?<!not )(?<!got that )(?<!got it )right"
)
_TAG = re.compile(rf" ((?P<bare>{_SURELY_A_TAG})|right|correct|yeah|yes|no)$")  # the others need a comma first
_LONGEST_STUTTER = 4
STARTS_NOUN = en.UNKNOWN + en.GLUE + en.PLURAL + en.PAST + en.ONGOING


def _spelled_out(written: str) -> list[str]:
    word = written.casefold().replace("’", "'")
    word = _SIGNS.get(word) or en.CONTRACTIONS.get(word, word)
    if " " not in word and (ending := next((e for e in en.ENDINGS if word.endswith(e) and word != e), None)):
        word = f"{word.removesuffix(ending)} {en.ENDINGS[ending]}"
    return word.split()


@lru_cache(maxsize=1 << 15)
def _read(chunk: str) -> tuple[tuple[str, str, str, Pause], ...]:
    """The word, stem, kind and pause of each word between two spaces. A mark with no word before it has none."""
    stem = Stemmer.Stemmer("english", 0).stemWord  # one stemmer cannot be shared between threads
    parts: list[tuple[str, str, str, Pause]] = []
    for written in _SCAN.findall("" if _BROKEN_OFF.fullmatch(chunk) else _SEAM.sub(" ", _RANGE.sub(" to ", chunk))):
        if written[0].isalnum() or written in _SIGNS:
            parts += [(w, stem(en.IRREGULAR.get(w, w)), en.kind_of(w), Pause.NONE) for w in _spelled_out(written)]
        else:
            word, root, kind, pause = parts.pop() if parts else ("", "", "", Pause.NONE)
            parts.append((word, root, kind, max(pause, _PAUSES.get(written, Pause.COMMA))))
    return tuple(parts)


def words_in(text: str) -> set[str]:
    """A quick look at a line, before numbers and idioms are read."""
    return {part[0] for chunk in text.split() for part in _read(chunk[:_LONGEST_CHUNK])}


def _scan(line: int, text: str) -> list[Token]:
    tokens: list[Token] = []
    for place, chunk in enumerate(as_said(text).split()):
        for word, stem, kind, pause in _read(chunk[:_LONGEST_CHUNK]):
            if word:
                tokens.append(Token(word, stem, kind, line, place, pause))
            elif tokens:
                tokens[-1].pause = max(tokens[-1].pause, pause)
    if tokens:
        tokens[-1].pause = max(tokens[-1].pause, Pause.LINE)
    return _without_tags(_without_stutters(_without_fillers(tokens)))


def _without_fillers(tokens: list[Token]) -> list[Token]:
    """A filler goes, unless it stands where "sorry" would: "fourteen, er, fifteen"."""
    kept: list[Token] = []
    for at, token in enumerate(tokens):
        if token.pause == Pause.COMMA and token.kind == en.UNKNOWN and _is_false_start(token, tokens[at + 1]):
            continue
        if token.word not in en.FILLERS:
            kept.append(token)
        elif kept and token.pause == kept[-1].pause == Pause.COMMA and _is_second_try(kept[-2:], tokens[at + 1 :]):
            kept.append(replace(token, kind=en.REPAIR))
        elif kept:
            kept[-1].pause = max(kept[-1].pause, token.pause)
    return kept


def _is_false_start(first: Token, second: Token) -> bool:
    """As in "retr, retries". "Six, sixty" is two numbers."""
    return (
        first.word != second.word
        and second.word.startswith(first.word)
        and first.word.isalpha()
        and first.word not in CARDINALS
    )


def _is_second_try(before: list[Token], after: list[Token]) -> bool:
    """Two numbers that cannot be one, as "twenty, er, five" can, or that count the same thing."""
    first, second = before[0 if after[1:] and after[1].word == before[-1].word else -1], after[0]
    one, other = (CARDINALS.get(t.word, 19 if t.word[0].isdigit() else None) for t in (first, second))
    return one is not None and other is not None and first.word != second.word and (one < 20 or other >= 10)


def _without_tags(tokens: list[Token]) -> list[Token]:
    """A closing "right?" or "doesn't it?" only hedges, so its question mark goes with it."""
    for end in reversed([end for end, token in enumerate(tokens, 1) if token.word in _TAG_ENDS and end > 3]):
        if end <= len(tokens) and tokens[end - 1].pause >= Pause.LINE:
            tag = _TAG.search(" ".join(token.word for token in tokens[end - 4 : end]))
            start = end - len(tag[1].split()) if tag else end
            if tag and tag[1] == "no" and tokens[end - 1].pause != Pause.QUESTION:
                continue
            if tag and (tokens[start - 1].pause == Pause.COMMA or tag["bare"]):
                tokens[start - 1].pause = min(tokens[end - 1].pause, Pause.STOP)
                del tokens[start:end]
    return tokens


def _without_stutters(tokens: list[Token]) -> list[Token]:
    """Keep the second of two like runs: "it retries it retries"."""
    words = [token.word for token in tokens]
    if len(set(words)) == len(words):
        return tokens
    kept, at = [], 0
    while at < len(words):
        ahead = words[at + 1 : at + 1 + _LONGEST_STUTTER]
        size = ahead.index(words[at]) + 1 if words[at] in ahead else 0
        if size and words[at : at + size] == words[at + size : at + 2 * size] and _is_stutter(tokens, at, size):
            at += size
        else:
            kept.append(tokens[at])
            at += 1
    return kept


def _is_stutter(tokens: list[Token], at: int, size: int) -> bool:
    run, last = tokens[at : at + size], tokens[at + size - 1]
    if size == 1 and (last.word == "no" or (at and tokens[at - 1].word == "port")):
        return False
    if size == 1 and last.word == "on" and at and not last.pause and tokens[at - 1].kind in "bsck":
        return any(token.word[0].isdigit() or token.word in CARDINALS for token in tokens[at + 2 : at + 3])
    if size == 1 and last.kind == en.IT and at and not tokens[at - 1].pause and tokens[at - 1].kind in "wzp":
        return False  # "ignore it, it retries"
    named_again = last.pause and len(run) == 1 and last.kind in STARTS_NOUN and last.word not in CARDINALS
    return not named_again and all(t.pause < Pause.STOP and t.word not in ("point", "dot") for t in run)


def _with_numbers(tokens: list[Token]) -> list[Token]:
    """Each number becomes one token."""
    if not any(t.word[0].isdigit() or (t.word in OPENERS and t.word != "a") for t in tokens):
        return tokens
    words: list[str] = []
    owners: list[Token | None] = []
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        words.append(token.word)
        owners.append(token)
        if token.pause and not (token.pause == Pause.LINE and following and _runs_on(token.word, following.word)):
            words.append(",")
            owners.append(None)
    for number in read_numbers(words):
        first, last = owners[number.start], owners[number.end - 1]
        if first and last:
            first.word = first.stem = number.dotted or str(number.value)
            first.kind, first.number, first.pause = en.NUMBER, number, last.pause
            first.line, first.place = last.line, last.place
            owners[number.start + 1 : number.end] = [None] * (number.end - number.start - 1)
    return [token for token in owners if token]


def _runs_on(last: str, first: str) -> bool:
    """Whether a number may go on over the end of a line: "two | hundred" and "twenty | four", but not "two | four"."""
    joins = {last, first} & {"point", "hundred", "thousand"}
    return bool(joins) or last == "and" or (CARDINALS.get(last, 0) >= 20 and CARDINALS.get(first, 10) < 10)


def tokenise(lines: Iterable[tuple[int, str]]) -> list[Token]:
    """The tokens of one voice's consecutive lines, each given with its place in the conversation."""
    tokens = _with_numbers([token for line, text in lines for token in _scan(line, text)])
    for start, end, kind in _PHRASES.among([token.word for token in tokens]):
        if not _acts_as_one(tokens, start, end, kind):
            continue
        kind = en.ASIDE if kind in en.HESITATION + en.GUESS else kind
        if not any(token.pause > Pause.COMMA for token in tokens[start : end - 1]):
            hidden = kind in en.ASIDE + en.REPAIR
            if hidden:
                tokens[start].word = "_".join(token.word for token in tokens[start:end])
            for token in tokens[start:end]:
                token.kind = en.INSIDE if hidden else en.ASIDE
            tokens[start].kind = kind
    return tokens


def _acts_as_one(tokens: list[Token], start: int, end: int, kind: str) -> bool:
    """Some idioms are plain words except in their usual place."""
    before, last = tokens[start - 1] if start else None, tokens[end - 1]
    number_follows = any(token.number for token in tokens[end : end + 2])
    if kind == en.HESITATION:
        return number_follows or bool(before and before.kind in "dpbh" and before.pause == Pause.COMMA)
    if kind == en.GUESS:
        return bool(last.pause) and (not before or (bool(before.pause) and not number_follows))
    if kind == en.REPAIR and last.word == "on" and not last.pause and tokens[end].word == "to":
        return False
    if kind == en.REPAIR and last.word == "on" and before and before.kind in "dw" and not before.pause:
        return bool(last.pause) or number_follows  # "the hold on a seat"
    return True
