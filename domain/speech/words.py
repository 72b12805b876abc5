"""Text as words that compare equal however they were said, spelt or inflected."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from Stemmer import Stemmer

from domain.speech.numbers import read_numbers
from domain.speech.vocabulary import FUNCTION_WORDS, IRREGULAR_VERBS, SAME_WORD, table

TOKEN = re.compile(r"[$£€]?[0-9]+(?:[.,:][0-9]+|_[0-9]{3}\b)*(?:st|nd|rd|th)?|%|[^\W\d_]+(?:['’][^\W\d_]+)*")
PAUSE = re.compile(r"--|\s-|[;:–—…()\[\]]|\.\.+")
FILLERS = table("um umm uh uhh er erm hmm mm")
SYMBOLS = {"$": "dollars", "£": "pounds", "€": "euros", "%": "percent"}
CLITICS = {"m": "am", "re": "are", "ve": "have", "ll": "will", "d": "would"}
TAKES_IS = table("he she it that there here what who where how when name")
RUN_TOGETHER = {
    **{"can't": "can not", "cannot": "can not", "cant": "can not", "won't": "will not", "shan't": "shall not"},
    **{"ain't": "am not", "let's": "let us", "im": "I am", "ive": "I have", "twice": "2 times"},
    **{"whereabouts": "where", "whats": "what is", "thats": "that is"},
    **{"gonna": "going to", "wanna": "want to", "gotta": "got to", "dunno": "do not know"},
    **{f"{verb}nt": f"{verb} not" for verb in table("do does did is are was have has would could")},
}
MINUTES = {"half past": 30, "half": 30, "quarter past": 15, "quarter to": 45}
CLOCK = re.compile(rf"({'|'.join(MINUTES)}) ([1-9]|1[0-2])(?: |$)")
ORDINALS = "second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth"
RANKS = {word: f"#{rank}" for rank, word in enumerate(ORDINALS.split(), start=2)}


@dataclass(frozen=True, slots=True, repr=False)
class Word:
    text: str  # in lower case, with contractions spelt out and numbers in digits
    stem: str  # a number's begins with #
    start: int = 0
    end: int = 0
    after: str = ""  # the punctuation that follows, and "\n" at the end of a line
    line: int = 0

    @property
    def is_number(self) -> bool:
        return self.stem.startswith("#")

    @property
    def is_content(self) -> bool:
        return self.text not in FUNCTION_WORDS


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    plain = "".join(letter for letter in unicodedata.normalize("NFKD", word) if not unicodedata.combining(letter))
    lemma = SAME_WORD.get(plain) or IRREGULAR_VERBS.get(plain) or plain
    return RANKS.get(lemma) or str(Stemmer("english", 0).stemWord(lemma))  # a Stemmer is not thread-safe


def stems(words: frozenset[str]) -> frozenset[str]:
    return frozenset(map(stem, words))


def read_words(text: str, line: int = 0) -> list[Word]:
    """The words of one line, without fillers and stammers. Offsets point into `text`."""
    return _without_repeats(_with_numbers(split_words(text, line)))


def split_words(text: str, line: int = 0) -> list[Word]:
    """The same, with every word of a number and every repeat left as it was said."""
    return list(_tokens(text, line))


def _tokens(text: str, line: int) -> Iterator[Word]:
    found = [token for token in TOKEN.finditer(text) if token.group().lower() not in FILLERS]
    for token, following in zip(found, [*found[1:], None], strict=False):
        gap = text[token.end() : following.start() if following else None]
        after = PAUSE.sub(",", gap).replace("!", ".").strip() + ("" if following else "\n")
        after = after.replace("-", "") if after != "-" else after
        parts = _spelt_out(
            token.group().lower().replace("’", "'").replace("_", ","), following.group().lower() if following else ""
        )
        for n, part in enumerate(parts, 1):
            yield Word(part, stem(part), *token.span(), after * (n == len(parts)), line)


def _spelt_out(token: str, following: str) -> list[str]:
    if token in ("km", "kilometres", "kilometers"):  # runners say "five k"
        return ["k"]
    if token in RUN_TOGETHER:
        return RUN_TOGETHER[token].lower().split()
    if token[0] in SYMBOLS:
        return [part for part in (token[1:], SYMBOLS[token[0]]) if part]
    if token.endswith("n't") and len(token) > 3:
        return [token[:-3], "not"]
    head, _, clitic = token.rpartition("'")
    if head and clitic == "s":
        perfect = following in ("got", "been")
        return [head, "has" if perfect else "is" if head in TAKES_IS or following in ("a", "an", "not") else "'s"]
    return [head, CLITICS[clitic]] if head and clitic in CLITICS else [token]


def _with_numbers(words: list[Word]) -> list[Word]:
    """Each number becomes one word. A time or a year is its digits in a row, so "six thirty" is 6:30."""
    for at, word in enumerate(words):
        if word.text[0].isdigit():
            words[at] = replace(word, stem="#" + re.sub(r":00|[,:a-z]", "", word.text))
    spaced = [at for n, word in enumerate(words) for at in ([n, None] if word.after.strip("-") else [n])]
    for number in reversed(read_numbers(["," if at is None else words[at].text for at in spaced])):
        first, last = spaced[number.start], spaced[number.end - 1]
        digits = (number.dotted or "").replace(".", "") if number.value is None else str(number.value)
        if digits and first is not None and last is not None:
            text = words[first].text if first == last and words[first].text in ("one", "half") else digits
            words[first : last + 1] = [replace(words[last], text=text, stem=f"#{digits}", start=words[first].start)]
    for at in range(len(words) - 2, -1, -1):
        if words[at].text in ("half", "quarter") and (
            hit := CLOCK.match(" ".join(word.text for word in words[at : at + 3]))
        ):
            hour = int(hit[2]) if hit[1] != "quarter to" else int(hit[2]) - 1 or 12
            minutes, end = MINUTES[hit[1]], at + len(hit.group().split())
            words[at:end] = [replace(words[end - 1], text=f"{hour}:{minutes}", stem=f"#{hour}{minutes}")]
    return words


def _without_repeats(words: list[Word]) -> list[Word]:
    kept: list[Word] = []
    for word in words:
        kept.append(word)
        for size in (1, 2, 3):
            if len(kept) >= 2 * size and all(kept[-n].text == kept[-n - size].text for n in range(1, size + 1)):
                if "." not in kept[-size - 1].after and "?" not in kept[-size - 1].after:
                    del kept[-2 * size : -size]
                break
    return kept
