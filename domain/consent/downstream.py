"""The gate's side that faces agents and models.

Theory of operation. Text is scrubbed in its whole context, and only then cut. A page is cut from a scrubbed passage. A
quote or a fact is stored with the places that its conversation showed must go, and is scrubbed again by itself at each
read, for names that the ledger has gained. Every removal is noted for the audit trail.

Finding what must go is the slow part. Its result is offsets, remembered under a digest of all that they depend on.
Who may be heard is never remembered: the gate decides that at each read.
"""

import hashlib
import re
from bisect import bisect_right
from collections.abc import Callable, Collection, Container, Iterable, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from domain.consent.gate import MARKERS, Gate, Quote, Released, Words
from domain.consent.labels import RESERVED, fold, is_name
from domain.consent.scrub import FindNames, Found, Names, Placeholders, Scrubbed, locate, replace
from domain.consent.scrub.lexicon import Kind
from domain.consent.scrub.passage import Passage, line_starts
from domain.consent.spans import NameSpan
from domain.consent.trail import Cut
from domain.consent.voices import WEARER
from domain.speech.excerpt import Excerpt
from domain.speech.lines import Conversation, ConversationId

MOST_MODELLED = 1500  # lines that the name model reads for one answer: it has to fit in an API call
MOST_MENTIONS = 12  # other lines that it reads for the sake of a quote, a fact or a summary
STORED_PARTS = ("transcript", "summary")
_WORD = re.compile(r"[^\s…]+")
_ANY_NUMBER = re.compile(r"\d(?:[ .-]?\d){3,}")


class Place(NamedTuple):
    """A part of a conversation whose removals are worth storing."""

    conversation_id: ConversationId
    part: str


Remember = Callable[[Place | None, str, Callable[[], list[Found]]], Sequence[Found]]
"""The removals known under a digest, or else those that the function finds."""


class Downstream:
    def __init__(
        self,
        gate: Gate,
        find_names: FindNames,
        things: Sequence[str] = (),
        remember: Remember = lambda place, digest, find: find(),
    ) -> None:
        """`things` are words that name no person: the registry's, and the wearer's own list."""
        self.gate, self._find_names, self._things, self._remember = gate, find_names, things, remember
        self.cuts: list[Cut] = []
        self._placeholders: dict[ConversationId | None, Placeholders] = {}

    def call(self, name: str, within: ConversationId | None) -> str:
        """A person's placeholder. The wearer keeps their name, and a label that names nobody stays as it is."""
        return self._placeholders.setdefault(within, Placeholders()).person(name) if self._is_other(name) else name

    def release(
        self, passage: Sequence[Words], part: str, within: ConversationId | None, page: slice = slice(None)
    ) -> list[Released | None]:
        """A page of consecutive texts, with None for each that is withheld. If scrubbing fails, so does this."""
        wanted, texts = range(len(passage))[page], _texts(passage)
        free = {index for index, words in enumerate(passage) if self.gate.releases(words)}
        names = self.names(passage, within)
        visible = [text if index in free else " " * len(text) for index, text in enumerate(texts)]
        found = self._on_page(passage, names, wanted, free, part, within) if free.intersection(wanted) else []
        scrubbed = replace(visible, found, names.known, self._placeholders.setdefault(within, Placeholders()))
        starts = line_starts(texts)
        for index in wanted:
            words, text = passage[index], texts[index]
            for removal in scrubbed[index].removals if index in free else ():
                where = (within, part, starts[index] + removal.start)
                self._cut(removal.category, removal.token, words, text[removal.start : removal.end], *where)
            if index not in free and words.heard is not None:
                self._cut("suppressed", MARKERS[self.gate.standing(words)], words, text, within, part, starts[index])
        return [self.gate.release(passage[index], scrubbed[index]) for index in wanted]

    def quote(self, excerpt: Excerpt, conversation: Conversation) -> Quote:
        """To be stored, with what its conversation shows must be scrubbed from it."""
        spoken = Words.spoken(conversation)
        quoted = [n for n, words in enumerate(spoken) if excerpt.has(words.origins[0].key, words.origins[0].label)]
        found = self._for_the_sake_of(spoken, self.names(spoken, conversation.id), quoted)
        whole = "\n".join(_texts(spoken))
        start = line_starts(_texts(spoken))[quoted[0]]
        return self.gate.quote(excerpt, conversation, _carried_over(found, whole, start, excerpt.heard.text))

    def hidden_in(
        self, derived: Words, context: Sequence[Words], within: ConversationId | None, place: Place | None = None
    ) -> tuple[Found, ...]:
        """What the talk behind a fact shows must be scrubbed from it."""
        passage = [*context, derived.but(confirmed=True)]
        names, start, length = self.names(passage, within), line_starts(_texts(passage))[-1], len(_texts(passage)[-1])

        def find() -> list[Found]:
            found = self._for_the_sake_of(passage, names, [len(context)])
            return list(filter(None, (span.within(start, length) for span in found)))

        return tuple(self._remember(place, _digest("derived", passage, names, self._withheld(passage)), find))

    def scrub(self, texts: Sequence[str], also_own: Iterable[str] = ()) -> list[Scrubbed]:
        """Text that is not Bee's, with the ledger's names. This alone releases nothing."""
        names = self.names([], None, also_own)
        found = locate(texts, self._find_names, names)
        return replace(texts, found, names.known, self._placeholders.setdefault(None, Placeholders()))

    def names(self, passage: Sequence[Words], within: ConversationId | None, also_own: Iterable[str] = ()) -> Names:
        stretches = dict.fromkeys(origin.stretch.labels for words in passage for origin in words.origins)
        labels = dict.fromkeys(label for stretch in stretches for label in stretch)
        for label in labels:  # in the order they first speak, so that a quote and its transcript agree
            self.call(label, within)
        ledger, wearer = self.gate.ledger, self.gate.wearer
        rostered = [n for roster in self.gate.statements(within).rosters for n in roster.names] if within else []
        own = [name for name in (wearer.full_name, wearer.first_name, *ledger.own_labels, *also_own) if name]
        return Names(own, [*filter(self._is_other, (*labels, *rostered)), *self._enrolled], self._things)

    @cached_property
    def _enrolled(self) -> list[str]:
        return [name for p in self.gate.ledger.participants for name in (p.name, *p.labels) if self._is_other(name)]

    def _is_other(self, name: str) -> bool:
        return is_name(name) and fold(name) not in RESERVED and not self.gate.ledger.is_wearer(name, self.gate.wearer)

    def _withheld(self, passage: Sequence[Words]) -> set[int]:
        return {index for index, words in enumerate(passage) if not self.gate.releases(words)}

    def _on_page(
        self,
        passage: Sequence[Words],
        names: Names,
        wanted: range,
        free: set[int],
        part: str,
        within: ConversationId | None,
    ) -> list[Found]:
        """The name model reads the same blocks of lines wherever a page is cut, so that each is read only once."""
        withheld, starts, found = set(range(len(passage))) - free, line_starts(_texts(passage)), list[Found]()

        def find(first: int) -> list[Found]:
            spans = self._locate(passage, names, range(first, first + MOST_MODELLED), withheld)
            # Where a withheld line holds a number is nobody's business, so it is not kept.
            lines = (range(bisect_right(starts, s.start) - 1, bisect_right(starts, s.end - 1)) for s in spans)
            return [span for span, touched in zip(spans, lines, strict=True) if free.intersection(touched)]

        for block in range(wanted[0] // MOST_MODELLED, wanted[-1] // MOST_MODELLED + 1):
            first = max(0, min(block * MOST_MODELLED, len(passage) - MOST_MODELLED))
            place = Place(within, f"{part} {block}") if within is not None and part in STORED_PARTS else None
            found += self._remember(place, _digest(first, passage, names, withheld), partial(find, first))
        return found

    def _for_the_sake_of(self, passage: Sequence[Words], names: Names, wanted: Sequence[int]) -> list[Found]:
        """The name model reads only the lines that can bear on the `wanted` ones."""
        withheld = self._withheld(passage)
        modelled = set(_mentioning(_texts(passage), wanted, withheld))
        near = {index + step for index in (*modelled, *wanted) for step in (-1, 0, 1)}
        far = set(range(len(passage))) - near  # no other line has a say in their names
        return self._locate(passage, names, modelled, withheld | far)

    def _locate(
        self, passage: Sequence[Words], names: Names, modelled: Container[int], withheld: Container[int]
    ) -> list[Found]:
        """Rules read all of the passage. The name model, which is slow, reads the `modelled` lines."""
        texts = _texts(passage)

        def find_names(lines: Sequence[str]) -> list[list[NameSpan]]:
            asked = [n for n, line in enumerate(lines) if n in modelled and line.strip()]
            answers = dict(zip(asked, self._find_names([lines[n] for n in asked]), strict=True))
            return [answers.get(n, []) for n in range(len(lines))]

        carried = zip(passage, texts, line_starts(texts), strict=True)
        stored = (span.moved(start) for words, text, start in carried for span in _hidden(words, text))
        return [*locate(texts, find_names, names, withheld), *stored]

    def _cut(
        self, category: str, token: str, of: Words, text: str, within: ConversationId | None, part: str, start: int
    ) -> None:
        voice = self.gate.voice(of.origins)
        nameless = [] if voice.people else ["wearer" if voice == WEARER else voice.whose.value]
        cut = Cut(
            category=category,
            conversation_id=within,
            part=part,
            voice=", ".join(nameless or voice.people),
            placeholder=", ".join(nameless or [self.call(name, within) for name in voice.people]),
            start=start,
            end=start + len(text),
            characters=len(text),
            words=len(text.split()),
            token=token,
        )
        if self.cuts and (run := self.cuts[-1].extended_by(cut)):
            self.cuts[-1] = run
        else:
            self.cuts.append(cut)


def _texts(passage: Sequence[Words]) -> list[str]:
    return [words.heard.text if words.heard else "" for words in passage]


def _digest(purpose: object, passage: Sequence[Words], names: Names, withheld: Collection[int]) -> str:
    given = (purpose, _texts(passage), [words.hidden for words in passage], names, sorted(withheld))
    return hashlib.blake2s(ascii(given).encode(), digest_size=16).hexdigest()


def _hidden(words: Words, text: str) -> Iterable[Found]:
    """With its context unknown, any number may be the one that the line before announced."""
    unknown = (Found(*match.span(), "number") for match in _ANY_NUMBER.finditer(text))
    return unknown if words.hidden is None else words.hidden


def _mentioning(texts: Sequence[str], wanted: Sequence[int], withheld: Container[int]) -> list[int]:
    """The nearest released lines, the wanted ones included, that share with those a word that could be a name."""
    said = Passage([texts[n] for n in wanted if n not in withheld]).words
    doubtful = {word.folded for word in said if word.kind is not Kind.WORD}
    sharing = (n for n, text in enumerate(texts) if doubtful & set(re.findall(r"[^\W\d_]+", text.casefold())))
    released = [n for n in sharing if n not in withheld] if doubtful else []
    return sorted(released, key=lambda n: abs(n - wanted[0]))[:MOST_MENTIONS]


def _carried_over(found: Sequence[Found], whole: str, start: int, quote: str) -> tuple[Found, ...] | None:
    """Spans of a conversation, by their offsets in a quote that was cut from it at `start` or later."""
    spoken, quoted = list(_WORD.finditer(whole, start)), list(_WORD.finditer(quote))
    said, wanted = ([word.group() for word in words] for words in (spoken, quoted))
    first = next((n for n in range(len(said)) if said[n : n + len(wanted)] == wanted), None)
    if first is None:
        return None
    pairs, hidden = list(zip(quoted, spoken[first:], strict=False)), []
    for span in found:
        parts = ((ours, span.within(theirs.start(), len(theirs.group()))) for ours, theirs in pairs)
        if pieces := [part.moved(ours.start()) for ours, part in parts if part]:
            hidden.append(Found(pieces[0].start, pieces[-1].end, span.category))
    return tuple(hidden)
