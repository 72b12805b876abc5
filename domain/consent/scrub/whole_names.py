"""From one word of a name to all of it: surnames, initials and particles, also across a line break."""

from collections.abc import Iterator

from domain.consent.scrub import thing_cues
from domain.consent.scrub.lexicon import CALENDAR, DETERMINERS, GLUE, PARTICLES, TITLES, Kind, vocabulary
from domain.consent.scrub.passage import Passage
from domain.consent.spans import NameSpan

SYLLABLE = 3  # letters. The parts of a name such as "soo jin park" come in any order
_DAYS = vocabulary("monday tuesday wednesday thursday friday saturday sunday")


def _adjoins(passage: Passage, index: int) -> bool:
    """Whether a word and the one before it can be of one name."""
    gap = passage[index].gap
    return gap in (" ", "-", "\n", "\xa0") or (gap in (".", ". ") and len(passage[index - 1].text) == 1)


def with_the_rest(passage: Passage, chosen: set[int], tags: dict[int, NameSpan]) -> set[int]:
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
    if word.folded in PARTICLES - {"ben"} or (len(word.text) == 1 and word.text.isalpha() and word.folded != "i"):
        initial = word.capital and word.text != "A"
        return word.gap != "\n" and (initial or _bridges(passage, index, tags))
    if word.folded in GLUE or word.folded in TITLES or word.folded in _DAYS or word.text.isdigit():
        return False
    if word.kind.is_name or word.kind is Kind.UNLISTED:
        unfinished = passage[index - 1].kind is not Kind.FAMILY
        return word.gap != "\n" or (unfinished and not thing_cues.is_jargon(passage, index))
    if word.gap == "\n":
        return word.kind is Kind.FAMILY_OR_WORD and not thing_cues.acts_as_a_word(passage, index)
    if word.capital:
        return not word.text.isupper() or index in tags
    if word.kind in (Kind.FAMILY_OR_WORD, Kind.GIVEN_OR_WORD):
        earlier = passage[index - 1]
        first_name = not earlier.capital and (earlier.kind is not Kind.FAMILY or len(earlier.text) <= SYLLABLE)
        return first_name and word.folded not in CALENDAR | {"will"} and following.folded not in ("it", "them", "the")
    return not word.kind.is_word and (word.kind is Kind.PRODUCT or (index in tags and tags[index].kind == "PER"))


def _bridges(passage: Passage, index: int, tags: dict[int, NameSpan]) -> bool:
    """Whether more of a name follows a particle or an initial."""
    following = passage[index + 1]
    if not _adjoins(passage, index + 1):
        return False
    if passage[index].text == "a":  # more often an article
        tagged = index + 1 in tags and tags[index + 1].kind == "PER"
        return following.kind is Kind.FAMILY or (following.kind is Kind.UNLISTED and tagged)
    return following.stands_out or following.folded in PARTICLES or not following.kind.is_word


def _leads_in(passage: Passage, index: int, tags: dict[int, NameSpan]) -> bool:
    word, name = passage[index], passage[index + 1]
    if word.folded in GLUE or word.folded in TITLES:
        return False
    if name.gap == "\n":
        first_name = word.kind is Kind.GIVEN_OR_WORD and word.folded not in CALENDAR
        return first_name and name.kind is Kind.FAMILY and not thing_cues.acts_as_a_word(passage, index)
    if word.folded in PARTICLES or word.kind.is_name or word.kind is Kind.UNLISTED:
        return True
    if word.kind is Kind.GIVEN_OR_WORD and name.kind is not Kind.GIVEN:
        return word.stands_out or passage[index - 1].folded not in DETERMINERS
    if word.stands_out and word.kind is not Kind.WORD and word.folded not in _DAYS | CALENDAR:
        return name.kind is not Kind.GIVEN
    tagged = index in tags and tags[index] is tags.get(index + 1) and tags[index].kind == "PER"
    return tagged and (
        not word.kind.is_word or (word.capital and (not word.opens_sentence or name.kind is not Kind.GIVEN))
    )


def people(passage: Passage, chosen: set[int]) -> Iterator[tuple[int, int]]:
    """The first and last word of each name."""
    openers = {passage[index].folded for index in chosen if index - 1 not in chosen}

    def continues(index: int) -> bool:
        word = passage[index]
        first_name = word.kind in (Kind.GIVEN, Kind.GIVEN_OR_WORD) or (
            word.kind is Kind.UNLISTED and word.folded in openers
        )
        another = word.gap == "\n" and first_name
        return index in chosen and index - 1 in chosen and _adjoins(passage, index) and not another

    for first in sorted(chosen):
        if not continues(first):
            last = first
            while continues(last + 1):
                last += 1
            yield first, last
