"""Telling English from what the scrubber and the reader cannot read.

Theory of operation. Another script is never English. In Latin letters a language identifier decides, but it is easily
misled by a few words, so it is asked only about runs of words that hold no sign of English. It takes less to doubt a
line that stands beside a foreign one by the same speaker.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from domain.consent.scrub.lexicon import GLUE, Kind, fold, kind_of, vocabulary

RUN = 6  # words judged together, so that a foreign clause in an English line is found
# The chance of English, among some 140 languages, below which words are taken for foreign:
NOT_LIKELY = 0.1  # beside a foreign line
UNLIKELY = 0.02  # where most of them are strange
MOST_UNLIKELY = 0.004  # where few are, or there are only two
NEARBY = 2  # lines

# English's commonest words, less those that are as common in another language.
_ENGLISH = GLUE - vocabulary(
    """a i an no me he in on of at as am so do to be by is was we her has had my any over per via out just also all for
    ok okay oh um uh er"""
)
_CLITICS = ("'m", "'s", "'re", "'ve", "'ll", "n't")
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
_NOT_SPEECH = re.compile(r"\S*[@/\\_\d]\S*|\S+\.\w\S*")  # addresses, paths and identifiers belong to no language


@lru_cache(maxsize=8192)
def is_foreign(text: str) -> bool:
    if not text.isascii() and any(map(_in_another_script, _WORD.findall(text))):
        return True
    words = _words(text)
    if _has_english(words):  # then its names, which may have no capitals, are no sign of another language
        words = [word for word in words if not kind_of(fold(word)).is_name]
    return any(_is_foreign_alone(words[start : start + RUN]) for start in range(max(1, len(words) - RUN + 1)))


def foreign_lines(lines: Sequence[tuple[str, str]]) -> list[bool]:
    """Each of `lines` is a speaker's label and their words."""
    alone = [is_foreign(text) for _, text in lines]

    def follows(index: int, label: str, text: str) -> bool:
        around = range(max(0, index - NEARBY), min(len(lines), index + NEARBY + 1))
        return any(alone[n] and lines[n][0] == label for n in around) and _reads_foreign(_words(text), NOT_LIKELY)

    return [alone[index] or follows(index, *line) for index, line in enumerate(lines)] if any(alone) else alone


def _words(text: str) -> list[str]:
    return _WORD.findall(_NOT_SPEECH.sub(" ", text))


def _in_another_script(word: str) -> bool:
    scripts = {unicodedata.name(letter, "").split(" ")[0] for letter in fold(word) if letter.isalpha()}
    return bool(scripts - {"LATIN", "MODIFIER"}) and not (scripts <= {"GREEK", "LATIN"} and len(word) <= 2)  # μs, π


def _is_plainly_english(words: Sequence[str]) -> bool:
    return _has_english(words) or all(kind_of(fold(word)) is Kind.WORD for word in words)


def _has_english(words: Sequence[str]) -> bool:
    return any(word in _ENGLISH or word.endswith(_CLITICS) for word in map(fold, words))


def _is_foreign_alone(words: Sequence[str]) -> bool:
    if len(words) < 2 or _is_plainly_english(words):
        return False
    # Names, and words that the lexicon lacks, turn up in English too: it takes more than those.
    kinds = [kind_of(fold(word)) for word in words]
    strange = sum(kind is not Kind.WORD for kind in kinds)
    no_name = [not word[0].isupper() or (n == 0 and kinds[0] is Kind.UNLISTED) for n, word in enumerate(words)]
    if not any(plain and kind is not Kind.WORD for plain, kind in zip(no_name, kinds, strict=True)):
        return False
    return _reads_foreign(words, UNLIKELY if 2 * strange >= len(words) > 2 else MOST_UNLIKELY)


def _reads_foreign(words: Sequence[str], below: float) -> bool:
    return not _is_plainly_english(words) and dict(_identifier().rank(" ".join(words).lower()))["en"] < below


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
