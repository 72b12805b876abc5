"""Noting what a fact may have come from, while the talk is at hand."""

from collections.abc import Iterator
from functools import lru_cache

from domain.consent.gate import Words
from domain.consent.outline import Outline, outlines
from domain.consent.provenance import Provenance, context_needed, speakers_of_a_word
from domain.consent.voices import Origin
from domain.receipts.findings import Match, Stance
from domain.receipts.recall import keywords
from domain.receipts.receipt import CLOCK_SLACK, ERASED
from domain.speech.lines import Conversation, Voice, Wearer
from lambdas.services.receipts.search import Looking

MOST_CONTEXT = 8  # lines


def provenance(looking: Looking, match: Match | None) -> Provenance:
    wanted = sorted(keywords(looking.fact.text, looking.moment.wearer))
    read = [(each, _index(each, looking.moment.wearer)) for each, _ in looking.read.values()]
    words = (
        speakers_of_a_word(said for each, index in read for said in _said(each, index.get(word))) for word in wanted
    )
    support = _support(looking, match) if match else ()
    return Provenance(talk=_talk(looking), support=support, words=tuple(dict.fromkeys(filter(None, words))))


def context(looking: Looking) -> list[Words]:
    """What a fact is scrubbed beside: the lines that say its rarest words, each with the talk around it."""
    wearer, read = looking.moment.wearer, [conversation for conversation, _ in looking.read.values()]
    indexes = [_index(conversation, wearer) for conversation in read]
    words = sorted(keywords(looking.fact.text, wearer))
    by_word = ([(c, n) for c, index in enumerate(indexes) for n in index.get(word, ())] for word in words)
    rarest = [place for places in sorted(by_word, key=len) for place in places][:MOST_CONTEXT]
    around = sorted({(c, n + step) for c, n in rarest for step in (-2, -1, 0, 1)})
    spoken = {c: _spoken(read[c]) for c, _ in rarest}
    return [spoken[c][n] for c, n in around if 0 <= n < len(read[c].lines)]


def _talk(looking: Looking) -> tuple[Outline, ...]:
    """Of a conversation that Bee has deleted, our own outline is left. One that we never read may hold anything."""
    deleted = looking.deleted()
    if looking.failures or ERASED in looking.notes or any(not seen.stretches for seen in deleted):
        return ()
    until = looking.fact.created_at + CLOCK_SLACK
    read = (outline for conversation, _ in looking.read.values() for outline in outlines(conversation, until))
    return (*read, *(outline for seen in deleted for outline in seen.stretches))


def _support(looking: Looking, match: Match) -> tuple[Origin, ...]:
    """A near miss supports nothing. A line about someone else does only if the fact adds no word to it."""
    wearer = looking.moment.wearer
    adds = keywords(looking.fact.text, wearer) - keywords(match.excerpt.heard, wearer)
    if match.stance is not Stance.ASSERTS and (match.stance is not Stance.ABOUT_OTHER or adds):
        return ()

    def holds(some: Conversation) -> bool:
        found = looking.find([some])
        return found is not None and found.stance is match.stance

    conversation, _ = looking.read[match.excerpt.conversation_id]
    quoted = looking.moment.gate.quote(match.excerpt, conversation).origins
    return (*quoted, *context_needed(match.excerpt, conversation, holds))


def _said(conversation: Conversation, places: list[int] | None) -> Iterator[tuple[Voice, Origin]]:
    if places:
        spoken = _spoken(conversation)
        yield from ((conversation.lines[n].voice, spoken[n].origins[0]) for n in places)


@lru_cache(maxsize=48)
def _index(conversation: Conversation, wearer: Wearer) -> dict[str, list[int]]:
    index: dict[str, list[int]] = {}
    for n, line in enumerate(conversation.lines):
        for word in keywords(line.heard, wearer):
            index.setdefault(word, []).append(n)
    return index


_spoken = lru_cache(maxsize=48)(Words.spoken)
