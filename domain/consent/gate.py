"""The one place where speech becomes text that may be shown, released or stored.

| Standing            | Shown to the wearer | Released downstream | Stored as a quote |
|---------------------|---------------------|---------------------|-------------------|
| consented           | verbatim            | scrubbed            | yes               |
| unknown             | verbatim            | never               | yes               |
| declined or revoked | never               | never               | never             |

The gate works every voice out afresh from the ledger. It trusts no voice that a line or a stored record carries.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from itertools import accumulate

from pydantic import Field

from domain.consent.labels import RESERVED, fold, is_name
from domain.consent.ledger import Ledger, Statements
from domain.consent.scrub import FindNames, Placeholders, Scrubbed, scrub
from domain.consent.trail import Cut
from domain.consent.voices import WEARER, Origin, Voices, least_consenting, origins
from domain.frozen import Frozen
from domain.speech.excerpt import Excerpt
from domain.speech.heard import Heard
from domain.speech.lines import Conversation, ConversationId, Line, Standing, Voice, Wearer

MARKERS = {
    Standing.UNKNOWN: "[withheld: no consent recorded]",
    Standing.DECLINED: "[withheld: consent declined]",
    Standing.REVOKED: "[withheld: consent revoked]",
}


class Shown(str):
    """Text for the wearer's own eyes."""


class Released(str):
    """Text that may go to an agent or a model."""


class Quote(Frozen):
    """Words that may be stored, and where they were said. An erased quote keeps only the where."""

    stored_words: str | None = Field(repr=False)
    origins: tuple[Origin, ...]

    @property
    def origin(self) -> Origin:
        return self.origins[0]

    @property
    def erased(self) -> bool:
        return self.stored_words is None

    @property
    def cut(self) -> bool:
        """Whether its lines hold more than it shows."""
        return self.stored_words is None or "…" in self.stored_words


class Words(Frozen):
    """Speech, or text that derives from it, with the lines that it follows. With none, it is nobody's."""

    heard: Heard | None
    origins: tuple[Origin, ...] = ()
    confirmed: bool = False  # the wearer has made a fact their own

    @classmethod
    def quoted(cls, quote: Quote) -> "Words":
        return cls(heard=None if quote.stored_words is None else Heard(quote.stored_words), origins=quote.origins)

    @classmethod
    def spoken(cls, conversation: Conversation) -> list["Words"]:
        placed = zip(conversation.lines, origins(conversation), strict=True)
        return [cls(heard=line.heard, origins=(origin,)) for line, origin in placed]

    @classmethod
    def summary(cls, conversation: Conversation) -> "Words":
        return cls(heard=conversation.summary, origins=tuple(origins(conversation)))


class Gate:
    def __init__(
        self, ledger: Ledger, statements: Callable[[ConversationId], Statements], wearer: Wearer, now: datetime
    ) -> None:
        self.ledger, self.statements, self.wearer, self._now = ledger, statements, wearer, now
        self._voices: dict[ConversationId, Voices] = {}

    def voices(self, id: ConversationId) -> Voices:
        if id not in self._voices:
            self._voices[id] = Voices(self.ledger, self.statements(id), self.wearer, self._now)
        return self._voices[id]

    def voice(self, of: Iterable[Origin]) -> Voice:
        return least_consenting(self.voices(origin.conversation_id).of(origin) for origin in of)

    def attribute(self, conversation: Conversation) -> Conversation:
        """The conversation with a voice on each line, for matching."""
        voices, placed = self.voices(conversation.id), zip(conversation.lines, origins(conversation), strict=True)
        lines = tuple(line.model_copy(update={"voice": voices.of(origin)}) for line, origin in placed)
        return conversation.model_copy(update={"lines": lines})

    def standing(self, words: Words) -> Standing:
        return Standing.CONSENTED if words.confirmed else self.voice(words.origins).standing

    def show(self, words: Words) -> Shown | None:
        return None if words.heard is None or self.standing(words).refused else Shown(words.heard.text)

    def releases(self, words: Words) -> bool:
        return words.heard is not None and self.standing(words) is Standing.CONSENTED

    def quote(self, excerpt: Excerpt, conversation: Conversation) -> Quote:
        wanted = {(line.key, line.label) for line in excerpt.lines}
        found = tuple(origin for origin in origins(conversation) if (origin.key, origin.label) in wanted)
        return self.requote(Quote(stored_words=excerpt.heard.text, origins=found))

    def requote(self, quote: Quote) -> Quote:
        """The quote as it may be stored now."""
        return Quote(stored_words=None, origins=quote.origins) if self.voice(quote.origins).standing.refused else quote

    def recall(self, quote: Quote) -> Excerpt:
        """A stored quote as speech again, for a receipt whose recording is gone."""
        origin, heard, voice = quote.origin, Heard(quote.stored_words or ""), self.voice(quote.origins)
        line = Line(label=origin.label, spoken_at=origin.spoken_at, at=origin.at, heard=heard, voice=voice)
        return Excerpt(conversation_id=origin.conversation_id, lines=(line,), heard=heard)


class Downstream:
    """The gate's side that faces agents and models. It notes every cut, for the audit trail."""

    def __init__(self, gate: Gate, find_names: FindNames) -> None:
        self.gate, self._find_names = gate, find_names
        self.cuts: list[Cut] = []
        self._placeholders: dict[ConversationId | None, Placeholders] = {}

    def call(self, name: str, within: ConversationId | None) -> str:
        """A person's placeholder. The wearer keeps their name, and a label that names nobody stays as it is."""
        if not is_name(name) or fold(name) in RESERVED or self.gate.ledger.is_wearer(name, self.gate.wearer):
            return name
        return self._placeholders.setdefault(within, Placeholders()).person(name)

    def release(self, passage: Sequence[Words], part: str, within: ConversationId | None) -> list[Released | None]:
        """Consecutive texts, scrubbed, with None for each that is withheld. If scrubbing fails, so does this."""
        stretches = dict.fromkeys(origin.stretch.labels for words in passage for origin in words.origins)
        labels = dict.fromkeys(label for stretch in stretches for label in stretch)
        for label in labels:  # in the order they first speak, so that a quote and its transcript agree
            self.call(label, within)
        texts = [words.heard.text if words.heard else "" for words in passage]
        starts = [0, *accumulate(len(text) + 1 for text in texts)]
        free = [index for index, words in enumerate(passage) if self.gate.releases(words)]
        results = dict(zip(free, self.scrub([texts[i] for i in free], labels, within), strict=True))
        for index, (words, text) in enumerate(zip(passage, texts, strict=True)):
            if index in results:
                for removal in results[index].removals:
                    where = (within, part, starts[index] + removal.start)
                    self._cut(removal.category, removal.token, words, text[removal.start : removal.end], *where)
            elif words.heard is not None:
                self._cut("suppressed", MARKERS[self.gate.standing(words)], words, text, within, part, starts[index])
        return [Released(results[index].text) if index in results else None for index in range(len(passage))]

    def turn(self, origin: Origin, text: Released) -> Released:
        """A released line under its speaker's placeholder."""
        return Released(f"{self.call(origin.label, origin.conversation_id)}: {text}")

    def scrub(
        self,
        texts: list[str],
        labels: Iterable[str] = (),
        within: ConversationId | None = None,
        also_keep: Iterable[str] = (),
    ) -> list[Scrubbed]:
        """With the ledger's names. This alone releases nothing."""
        ledger, wearer = self.gate.ledger, self.gate.wearer
        rostered = [n for roster in self.gate.statements(within).rosters for n in roster.names] if within else []
        named = [*labels, *rostered, *(name for p in ledger.participants for name in (p.name, *p.labels))]
        known = [n for n in named if is_name(n) and fold(n) not in RESERVED and not ledger.is_wearer(n, wearer)]
        keep = [name for name in (wearer.full_name, wearer.first_name, *ledger.own_labels, *also_keep) if name]
        placeholders = self._placeholders.setdefault(within, Placeholders())
        return scrub(texts, self._find_names, keep=keep, known=known, placeholders=placeholders) if texts else []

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
