"""People's names.

Theory of operation: the model finds names by their capitals, and realtime text has none. So it reads a copy in which
every word that could be a name has been given one. Its answer is one witness, beside the lexicon and the words around.
A word they agree on then draws in the rest of its name, and goes wherever else it is said, unless it is also an
ordinary word. Last, a name made only of the wearer's own is put back.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from domain.consent.scrub import name_cues, thing_cues, things
from domain.consent.scrub.lexicon import GLUE, PARTICLES, TITLES, Kind
from domain.consent.scrub.name_points import is_a_name
from domain.consent.scrub.passage import Found, Passage, Word
from domain.consent.scrub.placeholders import name_parts, spelt
from domain.consent.scrub.whole_names import people, with_the_rest
from domain.consent.spans import NameSpan

FindNames = Callable[[Sequence[str]], list[list[NameSpan]]]

NEARBY_WORDS = 300
_NOT_NAMES = GLUE | TITLES | (PARTICLES - {"ben", "al"})


def names(
    passage: Passage, find_names: FindNames, keep: Sequence[str], known: Sequence[str], no_names: Sequence[str]
) -> Iterator[Found]:
    own = frozenset[str]().union(*map(name_parts, keep))
    listed = {part for name in (*keep, *known) for part in name_parts(name) if len(part) > 1 and not part.isdigit()}
    listed -= TITLES | {"unknown"}
    tags = _tags(passage, find_names)
    chosen = _said_in_full(passage, known) | {
        index
        for index, word in enumerate(passage.words)
        if (word.folded in listed and _means_the_known_person(passage, index))
        or is_a_name(passage, index, tags.get(index))
    }
    theirs = set[str]().union(*map(name_parts, known))
    not_people = things.listed(passage, no_names, theirs) | things.tools(passage, theirs)
    chosen -= not_people
    namesakes = {index for index in not_people if things.is_a_person_after_all(passage, index, chosen)}
    chosen = with_the_rest(passage, chosen | namesakes, tags)
    # Once there is an Athena Papadopoulos, "ask Athena" means her.
    shared = {passage[index].folded for index in chosen & not_people}
    namesakes |= {n for n in not_people if passage[n].folded in shared and name_cues.acts_as_a_person(passage, n)}
    chosen |= namesakes
    not_people -= namesakes
    chosen = with_the_rest(passage, chosen | _said_again(passage, chosen) | _partners(passage, chosen), tags)
    for first, last in people(passage, chosen):
        if not_people.issuperset(range(first, last + 1)):
            continue
        if not {word.folded for word in passage.words[first : last + 1] if len(word.text) > 1} <= own:
            yield Found(passage[first].start, passage[last].end, "name")


def _means_the_known_person(passage: Passage, index: int) -> bool:
    """A known name goes unless there is a reason to read it as the ordinary word."""
    word = passage[index]
    if word.folded in _NOT_NAMES:
        return word.stands_out or (word.folded not in GLUE and name_cues.acts_as_a_person(passage, index))
    if not word.kind.is_word:
        return True
    could_be = not thing_cues.lacks_a_capital(passage, index) or name_cues.acts_as_a_person(passage, index)
    return could_be and not thing_cues.acts_as_a_word(passage, index)


def _recased(passage: Passage, index: int) -> str:
    word = passage[index]
    if word.kind.is_word and word.folded != "i" and passage[index - 1].line == word.line:
        return word.text
    recased = word.text.title() if word.kind.is_name and word.text.isupper() else word.text[0].upper() + word.text[1:]
    return recased if len(recased) == len(word.text) else word.text  # "ß" has no capital of its own length


def _tags(passage: Passage, find_names: FindNames) -> dict[int, NameSpan]:
    """What the model makes of each word, by the word's index and with the passage's offsets."""
    letters = list(passage.text)
    for index, word in enumerate(passage.words):
        letters[word.start : word.end] = _recased(passage, index)
    text = "".join(letters)
    # The model is nearly all of the cost, and no answer of its would count in a line of plain words.
    doubtful = {w.line for w in passage.words if w.kind is not Kind.WORD or (w.capital and w.folded not in GLUE)}
    lines = [
        text[start : start + len(passage.lines[n])] if n in doubtful else "" for n, start in enumerate(passage.starts)
    ]
    spans = (
        span._replace(start=start + span.start, end=start + span.end)
        for start, found in zip(passage.starts, find_names(lines), strict=True)
        for span in found
    )
    at = {offset: span for span in spans for offset in range(span.start, span.end)}
    return {index: at[word.end - 1] for index, word in enumerate(passage.words) if word.end - 1 in at}


def _said_again(passage: Passage, chosen: set[int]) -> set[int]:
    """Other mentions. A name that is also a word counts only nearby, spelt the same, and used as a name could be."""
    mentions = defaultdict(list)
    for index in sorted(chosen):
        if len(passage[index].text) > 2 and passage[index].folded not in _NOT_NAMES:
            mentions[passage[index].folded].append(index)

    def again(index: int, word: Word) -> bool:
        if word.kind.is_name or word.kind is Kind.UNLISTED:
            return True
        if word.kind in (Kind.WORD, Kind.PRODUCT) or thing_cues.acts_as_a_word(passage, index):
            return False
        if thing_cues.is_a_thing(passage, index) or thing_cues.lacks_a_capital(passage, index):
            return False
        after = bisect_left(mentions[word.folded], index)
        nearest = mentions[word.folded][max(0, after - 1) : after + 1]
        if word.stands_out and word.kind.is_word:
            return True
        if word.kind is Kind.WORD_OR_GIVEN:
            return False
        return any(abs(n - index) < NEARBY_WORDS and passage[n].text == word.text for n in nearest)

    return {index for index, word in enumerate(passage.words) if word.folded in mentions and again(index, word)}


def _partners(passage: Passage, chosen: set[int]) -> set[int]:
    """Once bill is a person, so is the rose of "bill and rose"."""
    joined = {index + 2 for index in chosen if passage.later(index) == "and"}
    joined |= {index - 2 for index in chosen if passage.earlier(index) == "and"}
    return {
        index
        for index in joined
        if passage[index].kind is Kind.GIVEN_OR_WORD
        and not (thing_cues.acts_as_a_word(passage, index) or thing_cues.lacks_a_capital(passage, index))
    }


def _said_in_full(passage: Passage, known: Sequence[str]) -> set[int]:
    """A known name of several words goes even if each is ordinary, as in "will young"."""
    return {
        start + step
        for name in map(spelt, known)
        if len(name) > 1 and name[0] != "speaker"
        for start in passage.find(name)
        for step in range(len(name))
        if name[step] not in TITLES
    }
