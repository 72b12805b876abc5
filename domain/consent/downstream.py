"""The gate's side that faces agents and models.

Theory of operation. Text is scrubbed in its whole context, and only then cut. A page is cut from a scrubbed passage. A
quote or a fact is stored with the places that its conversation showed must go, and is scrubbed again by itself at each
read, for names that the ledger has gained. Every removal is noted for the audit trail.
"""

import re
from collections.abc import Collection, Container, Iterable, Sequence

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
_WORD = re.compile(r"[^\s…]+")
_ANY_NUMBER = re.compile(r"\d(?:[ .-]?\d){3,}")


class Downstream:
    def __init__(self, gate: Gate, find_names: FindNames, things: Sequence[str] = ()) -> None:
        """`things` are words that name no person: the registry's, and the wearer's own list."""
        self.gate, self._find_names, self._things = gate, find_names, things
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
        found = self._locate(passage, names, wanted) if free.intersection(wanted) else []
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
        found = self._locate(spoken, self.names(spoken, conversation.id), quoted, own_lines=False)
        whole = "\n".join(_texts(spoken))
        start = line_starts(_texts(spoken))[quoted[0]]
        return self.gate.quote(excerpt, conversation, _carried_over(found, whole, start, excerpt.heard.text))

    def hidden_in(self, derived: Words, context: Sequence[Words], within: ConversationId | None) -> tuple[Found, ...]:
        """What the talk behind a fact shows must be scrubbed from it."""
        passage = [*context, derived.but(confirmed=True)]
        found = self._locate(passage, self.names(passage, within), [len(context)], own_lines=False)
        start, length = line_starts(_texts(passage))[-1], len(_texts(passage)[-1])
        return tuple(filter(None, (span.within(start, length) for span in found)))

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
        named = [*labels, *rostered, *(name for p in ledger.participants for name in (p.name, *p.labels))]
        own = [name for name in (wearer.full_name, wearer.first_name, *ledger.own_labels, *also_own) if name]
        return Names(own, list(filter(self._is_other, named)), self._things)

    def _is_other(self, name: str) -> bool:
        return is_name(name) and fold(name) not in RESERVED and not self.gate.ledger.is_wearer(name, self.gate.wearer)

    def _locate(
        self, passage: Sequence[Words], names: Names, wanted: Sequence[int], own_lines: bool = True
    ) -> list[Found]:
        """Rules read all of the passage. The name model, which is slow, reads what can bear on the `wanted` lines."""
        texts = _texts(passage)
        withheld = {index for index, words in enumerate(passage) if not self.gate.releases(words)}
        if len(wanted) > 1 and own_lines:
            first = max(0, min(wanted[0], len(texts) - MOST_MODELLED))
            modelled: Collection[int] = range(first, first + MOST_MODELLED)
        else:
            modelled = {*(wanted if own_lines else ()), *_mentioning(texts, wanted, withheld)}
            near = {index + step for index in (*modelled, *wanted) for step in (-1, 0, 1)}
            withheld |= set(range(len(texts))) - near  # no other line has a say in their names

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
