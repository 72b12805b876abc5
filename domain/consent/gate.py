"""The one place where speech becomes text that may be shown, released or stored.

| Standing            | Shown to the wearer | Released downstream | Stored as a quote |
|---------------------|---------------------|---------------------|-------------------|
| consented           | verbatim            | scrubbed            | yes               |
| unknown             | verbatim            | never               | yes               |
| declined or revoked | never               | never               | never             |

Speech that is not English cannot be scrubbed, so it is never released either.

The gate works every voice out afresh from the ledger. It trusts no voice that a line or a stored record carries.
"""

from collections.abc import Callable, Iterable
from datetime import datetime

from pydantic import Field

from domain.consent.language import is_foreign
from domain.consent.ledger import Directory, Ledger, Statements
from domain.consent.outline import Outline
from domain.consent.provenance import Provenance
from domain.consent.scrub import Found, Scrubbed
from domain.consent.voices import NOBODY, Origin, Voices, least_consenting, origins
from domain.frozen import Frozen
from domain.speech.excerpt import Excerpt
from domain.speech.heard import Heard
from domain.speech.lines import Conversation, ConversationId, Line, Standing, Voice, Wearer

NOT_ENGLISH = "[withheld: not in English]"
MARKERS = {
    Standing.UNKNOWN: "[withheld: no consent recorded]",
    Standing.DECLINED: "[withheld: consent declined]",
    Standing.REVOKED: "[withheld: consent revoked]",
    Standing.CONSENTED: NOT_ENGLISH,
}


class Shown(str):
    """Text for the wearer's own eyes."""


class Released(str):
    """Text that may go to an agent or a model."""


class Quote(Frozen):
    """Words that may be stored, and where they were said. An erased quote keeps only the where."""

    stored_words: str | None = Field(repr=False)
    origins: tuple[Origin, ...]
    hidden: tuple[Found, ...] | None = None  # what its whole conversation shows must be scrubbed from it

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
    provenance: Provenance | None = None  # of a fact, in place of those lines
    confirmed: bool = False  # the wearer has made a fact their own
    hidden: tuple[Found, ...] | None = ()  # to be scrubbed for a context that is not at hand. None if that is not known

    @classmethod
    def quoted(cls, quote: Quote, *context: Origin) -> "Words":
        heard = None if quote.stored_words is None else Heard(quote.stored_words)
        return cls(heard=heard, origins=(*quote.origins, *context), hidden=quote.hidden)

    @property
    def foreign(self) -> bool:
        by_its_lines = not (self.confirmed or self.provenance) and any(origin.foreign for origin in self.origins)
        return by_its_lines or (self.heard is not None and is_foreign(self.heard.text))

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
        self.people = Directory(ledger.participants)
        self._voices: dict[ConversationId, Voices] = {}
        self._released: dict[Outline, bool] = {}

    def voices(self, id: ConversationId) -> Voices:
        if id not in self._voices:
            self._voices[id] = Voices(self.ledger, self.people, self.statements(id), self.wearer, self._now)
        return self._voices[id]

    def voice(self, of: Iterable[Origin]) -> Voice:
        return least_consenting(self.voices(origin.conversation_id).of(origin) for origin in of)

    def attribute(self, conversation: Conversation) -> Conversation:
        """The conversation with a voice on each line, for matching."""
        voices, placed = self.voices(conversation.id), zip(conversation.lines, origins(conversation), strict=True)
        lines = tuple(line.but(voice=voices.of(origin)) for line, origin in placed)
        return conversation.but(lines=lines)

    def standing(self, words: Words) -> Standing:
        provenance = words.provenance
        if words.confirmed or (provenance and provenance.talk and all(map(self._releases_all, provenance.talk))):
            return Standing.CONSENTED
        if provenance is None:
            return self.voice(words.origins).standing
        order = list(Standing).index
        by_word = (min(map(self._as_a_source, lines), key=lambda v: order(v.standing)) for lines in provenance.words)
        support = list(map(self._as_a_source, provenance.support)) or [NOBODY]
        return least_consenting([*support, *by_word]).standing

    def show(self, words: Words) -> Shown | None:
        return None if words.heard is None or self.standing(words).refused else Shown(words.heard.text)

    def releases(self, words: Words) -> bool:
        return words.heard is not None and self.standing(words) is Standing.CONSENTED and not words.foreign

    def release(self, words: Words, scrubbed: Scrubbed) -> Released | None:
        return Released(scrubbed.text) if self.releases(words) else None

    def turn(self, speaker: str, text: Released) -> Released:
        return Released(f"{speaker}: {text}")

    def quote(self, excerpt: Excerpt, conversation: Conversation, hidden: tuple[Found, ...] | None = None) -> Quote:
        found = tuple(origin for origin in origins(conversation) if excerpt.has(origin.key, origin.label))
        return self.requote(Quote(stored_words=excerpt.heard.text, origins=found, hidden=hidden))

    def requote(self, quote: Quote) -> Quote:
        """The quote as it may be stored now."""
        return Quote(stored_words=None, origins=quote.origins) if self.voice(quote.origins).standing.refused else quote

    def relabel(self, quote: Quote, conversation: Conversation) -> Quote:
        """The quote under the labels that its lines have now. A line is known by its words, or by its time."""
        keys, times = {o.key for o in quote.origins}, {o.spoken_at for o in quote.origins} - {None}
        now = tuple(o for o in origins(conversation) if o.key in keys or o.spoken_at in times)
        return self.requote(quote.but(origins=now or quote.origins))

    def recall(self, quote: Quote) -> Excerpt:
        """A stored quote as speech again, for a receipt whose recording is gone."""
        origin, heard, voice = quote.origin, Heard(quote.stored_words or ""), self.voice(quote.origins)
        line = Line(label=origin.label, spoken_at=origin.spoken_at, at=origin.at, heard=heard, voice=voice)
        return Excerpt(conversation_id=origin.conversation_id, lines=(line,), heard=heard)

    def _as_a_source(self, origin: Origin) -> Voice:
        voice = self.voice([origin])
        return least_consenting([voice, NOBODY]) if origin.foreign else voice

    def _releases_all(self, outline: Outline) -> bool:
        if outline not in self._released:
            statements, start = self.statements(outline.conversation_id), outline.stretch.start
            disowned = (s for s in statements.lines if not s.mine and start <= (s.spoken_at or start) <= outline.until)
            erased = statements.erased_at is not None and statements.erased_at > start
            samples = (origin for label, _ in outline.lines for origin in outline.samples(label))
            self._released[outline] = not (outline.foreign or erased or any(disowned)) and all(
                self.voice([origin]).standing is Standing.CONSENTED for origin in samples
            )
        return self._released[outline]
