"""Words beside a claim that change what it says, and that nothing checked: "UDP port 80", "carts and billing"."""

from collections.abc import Collection, Iterator, Sequence

from domain.drift.hearing.candidates import Candidate
from domain.drift.hearing.passage import Passage, Span
from domain.drift.hearing.switches import STATES
from domain.drift.lookup.left_over import ASIDES
from domain.drift.lookup.sentence import Sentence
from domain.drift.platforms import platforms_in

_LINKS = ("and", "with", "without", "or", "plus")
_VERBS = ("is", "are", "has", "have", "'s")
_OPENS_A_NOUN = ("a", "an", "the", "its", "our", "their", "'s", "on", "over", "via")


def qualifiers(sentence: Sentence, claimed: Sequence[Candidate], explained: Collection[int]) -> Iterator[Span]:
    passage = sentence.scene.passage
    spans = [span for each in claimed for span in (each.span, *each.scopes)]
    taken = {*explained, *(at for span in spans for at in range(span.start, span.end))}
    values = (use.span for use in sentence.scene.uses if use.term.role == "value")
    known = {at for span in values for at in range(span.start, span.end)}
    known |= sentence.places(n for n, weight in sentence.as_systems.items() if weight >= 1)
    for at in sorted(sentence.places(n for n, piece in enumerate(sentence.pieces) if piece.weight >= 1) - taken):
        word = passage.word(at)
        is_harmless = word in ASIDES or word in STATES or platforms_in([word])
        if not is_harmless and ((at in known and not word.endswith("s")) or _is_no_verb(passage, at, explained)):
            yield Span(at, at + 1)
    if len(claimed) == 1:
        yield from (Span(at, at + 1) for at, word in enumerate(passage.texts) if word == "both")


def _is_no_verb(passage: Passage, at: int, explained: Collection[int]) -> bool:
    """By where it stands: joined on, ahead of a name, or as a part of the system, as in "the carts sidecar has"."""
    word, ahead, behind = (passage.word(at + step) for step in (0, -1, 1))
    is_joined = ahead in _LINKS or behind == "and"
    modifies = at + 1 in explained and not passage.words[at].after and ahead in _OPENS_A_NOUN
    is_bare = at - 1 in explained and not word.endswith(("s", "ed", "ing"))
    is_a_part = is_bare and (behind in _VERBS or at + 1 in explained or at + 2 in explained)
    is_of_all = ahead in ("every", "all")  # "in every region"
    return is_joined or is_of_all or modifies or is_a_part or (at > 0 and passage.said(Span(at, at + 1))[0].isupper())
