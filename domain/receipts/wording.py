"""A fact in the words that the reader learnt on, where the wearer always has the same name."""

import re
from dataclasses import dataclass
from functools import lru_cache

from domain.speech.lines import Wearer
from domain.speech.reader import SPEAKER
from domain.speech.words import Word, read_words

NAMESAKE = "Alex"  # for someone else who is called what the reader calls the wearer
THE_WEARER = re.compile(r"\b[Tt]he (?:[Uu]ser|[Ww]earer)\b|^(?:[Uu]ser|[Ww]earer)\b|\bUser\b")
OPENS_WITH_A_VERB = re.compile(
    r"(?:Is|Was|Has|Had|Can|Cannot|Will|Would|Does|Did|Never|Always|Often|Once|Still|Went|Grew|Took|Got|Ran"
    r"|[A-Z][a-z]+(?:[^s]s|ed|ly|n['’]t))(?= (?!(?:is|are|was|were|has|have)\b))"
)
LONGEST = 60  # words; the reader takes no more
LONG = 6  # terms in a fact that may sum up several remarks


@dataclass(frozen=True, repr=False)
class Wording:
    statement: str  # for the reader
    gist: str  # without the wearer's name, which is in none of their own lines
    words: tuple[Word, ...]  # of the gist
    terms: frozenset[str]

    @property
    def is_long(self) -> bool:
        return len(self.terms) >= LONG


@lru_cache(maxsize=512)
def wording(fact_text: str, wearer: Wearer) -> Wording:
    said = statement(fact_text, wearer)
    gist = re.sub(rf"\b{SPEAKER}\b(?:['’]s)? ?", "", said)
    words = tuple(read_words(gist))
    return Wording(said, gist, words, frozenset(word.stem for word in words if word.is_content))


def statement(fact_text: str, wearer: Wearer) -> str:
    """Bee writes "Sam likes tea", "User likes tea" or just "Likes tea"."""
    text = THE_WEARER.sub(SPEAKER, renamed(" ".join(fact_text.split()), wearer)).rstrip(".")
    if SPEAKER not in text and OPENS_WITH_A_VERB.match(text):
        return f"{SPEAKER} {text[0].lower()}{text[1:]}"
    return text


def renamed(text: str, wearer: Wearer) -> str:
    if wearer.first_name.casefold() != SPEAKER.casefold():
        text = re.sub(rf"\b{SPEAKER}\b", NAMESAKE, text)
    names = [re.escape(name) for name in (wearer.full_name, wearer.first_name) if name]
    return re.sub(rf"(?<!\w)(?:{'|'.join(names)})(?!\w)", SPEAKER, text) if names else text
