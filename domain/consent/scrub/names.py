"""People's names.

Theory of operation: the model finds names by their capitals, and realtime text has none. So it reads a copy in which
every word that could be a name has been given one. Its answer is one witness, beside the lexicon and the words around.
A word they agree on then draws in the rest of its name, and goes wherever else it is said, unless it is also an
ordinary word. Last, a name made only of the wearer's own is put back.
"""

from collections.abc import Callable, Iterator, Sequence

from domain.consent.scrub import name_cues as cues
from domain.consent.scrub.lexicon import CALENDAR, DETERMINERS, GLUE, PARTICLES, TITLES, Kind, vocabulary
from domain.consent.scrub.passage import Found, Passage, Word
from domain.consent.scrub.placeholders import name_parts
from domain.consent.spans import NameSpan

FindNames = Callable[[Sequence[str]], list[list[NameSpan]]]

SURE = 0.9
_NOT_NAMES = GLUE | TITLES | PARTICLES - {"ben", "al"} | vocabulary("unknown speaker")


def names(passage: Passage, find_names: FindNames, keep: Sequence[str], known: Sequence[str]) -> Iterator[Found]:
    tags = _tags(passage, find_names)
    own = frozenset[str]().union(*map(name_parts, keep))
    listed = {part for name in (*keep, *known) for part in name_parts(name) if len(part) > 1 and not part.isdigit()}
    listed -= _NOT_NAMES
    chosen = {
        index
        for index, word in enumerate(passage.words)
        if (word.folded in listed and not (word.kind.is_word and cues.acts_as_a_word(passage, index)))
        or _is_a_name(passage, index, tags.get(index))
    }
    chosen |= _said_in_full(passage, known)
    chosen = _with_the_rest(passage, chosen, tags)
    learnt = {passage[n].folded for n in chosen if _is_telling(passage[n])}
    chosen = _with_the_rest(
        passage, chosen | {n for n, word in enumerate(passage.words) if word.folded in learnt}, tags
    )
    for first, last in _people(passage, chosen):
        if not {word.folded for word in passage.words[first : last + 1]} <= own:
            yield Found(passage[first].start, passage[last].end, "name")


def _is_telling(word: Word) -> bool:
    return (word.kind.is_name or word.kind is Kind.UNLISTED) and len(word.text) > 2 and word.folded not in _NOT_NAMES


def _tags(passage: Passage, find_names: FindNames) -> dict[int, NameSpan]:
    """What the model makes of each word, by the word's index."""
    letters = list(passage.text)
    for index, word in enumerate(passage.words):
        recased = word.text
        if not word.kind.is_word or word.folded == "i" or passage[index - 1].line != word.line:
            recased = word.text[0].upper() + (
                word.text[1:].lower() if word.kind.is_name and word.text.isupper() else word.text[1:]
            )
        if len(recased) == len(word.text):  # "ß" has no capital of its own length
            letters[word.start : word.end] = recased
    text = "".join(letters)
    lines = [text[start : start + len(line)] for start, line in zip(passage.starts, passage.lines, strict=True)]
    at = {
        start + offset: span
        for start, spans in zip(passage.starts, find_names(lines), strict=True)
        for span in spans
        for offset in range(span.start, span.end)
    }
    return {index: at[word.start] for index, word in enumerate(passage.words) if word.start in at}


def _is_a_name(passage: Passage, index: int, tag: NameSpan | None) -> bool:
    word = passage[index]
    if word.folded in GLUE or word.folded in TITLES or word.text.isdigit():
        return False
    person = tag is not None and tag.kind == "PER"
    capital = word.capital and not word.opens_sentence and not word.text.isupper()
    if cues.introduced(passage, index) and (word.capital or word.kind is not Kind.WORD):
        return True
    if word.kind is Kind.PRODUCT:
        return not cues.is_a_product(passage, index)
    if word.kind is Kind.WORD or word.kind is Kind.FAMILY_OR_WORD:
        if not capital:
            return (
                person and word.capital and word.kind is Kind.FAMILY_OR_WORD and not cues.acts_as_a_word(passage, index)
            )
        return person or (word.kind is Kind.FAMILY_OR_WORD and cues.acts_as_a_person(passage, index))
    if word.kind is Kind.GIVEN_OR_WORD:
        if cues.acts_as_a_word(passage, index):
            return False
        if cues.acts_as_a_person(passage, index) or (person and word.capital):
            return True
        return word.folded not in CALENDAR and (capital or cues.is_a_subject(passage, index))
    thing = passage[index - 1].folded in DETERMINERS - {"that", "this", "her"} and word.gap == " "
    if word.kind.is_name:
        if person or cues.acts_as_a_person(passage, index):
            return True
        place = tag is not None and tag.kind != "ORG" and tag.score > SURE
        return not thing and not place and (word.kind is Kind.GIVEN or (tag is None and capital))
    if person:
        return (
            word.capital
            or cues.acts_as_a_person(passage, index)
            or (not thing and tag is not None and tag.score > SURE)
        )
    return (
        word.kind is Kind.UNLISTED and not thing and not word.text.isupper() and cues.acts_as_a_person(passage, index)
    )


def _said_in_full(passage: Passage, known: Sequence[str]) -> set[int]:
    """A known name of several words goes even if each is ordinary, as in "will young"."""
    spelt = [[word.folded for word in Passage([name]).words] for name in known]
    said = [word.folded for word in passage.words]
    return {
        start + step
        for name in spelt
        if len(name) > 1 and name[0] != "speaker"
        for start in range(len(said))
        if said[start] == name[0] and said[start : start + len(name)] == name
        for step in range(len(name))
        if name[step] not in TITLES
    }


def _adjoins(passage: Passage, index: int) -> bool:
    """Whether a word and the one before it can be of one name."""
    gap = passage[index].gap
    return gap in (" ", "-", "\n", "\xa0") or (gap in (".", ". ") and len(passage[index - 1].text) == 1)


def _with_the_rest(passage: Passage, chosen: set[int], tags: dict[int, NameSpan]) -> set[int]:
    chosen = set(chosen)
    for index in range(1, len(passage.words)):
        if index - 1 in chosen and _adjoins(passage, index) and _follows_on(passage, index, tags):
            chosen.add(index)
    for index in range(len(passage.words) - 2, -1, -1):
        if index + 1 in chosen and _adjoins(passage, index + 1) and _leads_in(passage, index, tags):
            chosen.add(index)
    return chosen


def _follows_on(passage: Passage, index: int, tags: dict[int, NameSpan]) -> bool:
    word, following = passage[index], passage[index + 1]
    if word.folded in PARTICLES or (len(word.text) == 1 and word.capital and word.folded != "i"):
        return _adjoins(passage, index + 1) and (
            following.capital or not following.kind.is_word or following.folded in PARTICLES
        )
    if word.folded in GLUE or word.folded in TITLES or word.folded.endswith("day"):
        return False
    if word.kind.is_name or word.kind is Kind.UNLISTED:
        return word.gap != "\n" or passage[index - 1].kind is not Kind.FAMILY
    if word.gap == "\n":
        return word.kind is Kind.FAMILY_OR_WORD and not cues.acts_as_a_word(passage, index)
    if word.capital:
        return not word.text.isupper() or index in tags
    if word.kind is Kind.FAMILY_OR_WORD:
        return not passage[index - 1].capital and passage[index - 1].kind is not Kind.FAMILY
    return not word.kind.is_word and (word.kind is Kind.PRODUCT or (index in tags and tags[index].kind == "PER"))


def _leads_in(passage: Passage, index: int, tags: dict[int, NameSpan]) -> bool:
    word, name = passage[index], passage[index + 1]
    if word.folded in GLUE or word.folded in TITLES or name.gap == "\n":
        return False
    if word.folded in PARTICLES or word.kind.is_name or word.kind is Kind.UNLISTED:
        return True
    if word.kind is Kind.GIVEN_OR_WORD and name.kind is not Kind.GIVEN:
        return passage[index - 1].folded not in DETERMINERS
    tagged = index in tags and tags[index] is tags.get(index + 1) and tags[index].kind == "PER"
    return tagged and (
        not word.kind.is_word or (word.capital and (not word.opens_sentence or name.kind is not Kind.GIVEN))
    )


def _people(passage: Passage, chosen: set[int]) -> Iterator[tuple[int, int]]:
    """The first and last word of each name."""

    def continues(index: int) -> bool:
        another = passage[index].gap == "\n" and passage[index].kind in (Kind.GIVEN, Kind.GIVEN_OR_WORD)
        return index in chosen and index - 1 in chosen and _adjoins(passage, index) and not another

    for first in sorted(chosen):
        if not continues(first):
            last = first
            while continues(last + 1):
                last += 1
            yield first, last
