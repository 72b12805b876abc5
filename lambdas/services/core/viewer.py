"""One reader's pass through the gate. What goes downstream is in the audit trail before it is handed over."""

import re
from collections.abc import Sequence
from typing import Self

from domain.consent.downstream import Downstream
from domain.consent.gate import Released, Shown, Words
from domain.consent.trail import Cut
from domain.drift.registry import Registry
from domain.errors import Conflict
from domain.receipts.findings import Signal
from domain.speech.lines import ConversationId, Standing
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.logs import Release

CUTS_PER_ITEM = 80  # each may need a pointer, and a transaction holds 100 writes

WHY_WITHHELD = {
    Standing.UNKNOWN: "These words come from a voice with no recorded consent. Only the wearer may read them.",
    Standing.DECLINED: "These words come from someone who declined to be heard.",
    Standing.REVOKED: "These words come from someone who revoked their consent.",
    Standing.CONSENTED: "These words were erased.",
}
NOT_ENGLISH = "These words are not in English, so they cannot be scrubbed. Only the wearer may read them."


def downstream(engine: Engine, moment: Moment) -> Downstream:
    return Downstream(moment.gate, engine.models.names, [*moment.settings.keep_words, *_vocabulary(engine.registry)])


def _vocabulary(registry: Registry | None) -> list[str]:
    """What its systems, properties and values are called."""
    found: list[str] = []
    for key, system in registry.systems.items() if registry else ():
        found += [key, system.label, *system.aliases]
        for prop in system.properties.values():
            named = (prop.values, prop.columns, *prop.scopes.values())
            found += [*prop.words, *(word for each in named for name, said in each.items() for word in (name, *said))]
    return found


class Viewer:
    def __init__(self, engine: Engine, caller: Caller) -> None:
        self.engine, self.caller, self.moment = engine, caller, engine.moment()
        self.gate = self.moment.gate
        self.downstream = downstream(engine, self.moment)

    @classmethod
    def for_bedrock(cls, engine: Engine) -> Self:
        return cls(engine, Caller(name="Amazon Bedrock", downstream=True))

    def passage(
        self, words: Sequence[Words], part: str, within: ConversationId | None, page: slice = slice(None)
    ) -> Sequence[Shown | Released | None]:
        if self.caller.downstream:
            return self.downstream.release(words, part, within, page)
        return [self.gate.show(each) for each in words[page]]

    def text(self, words: Words, part: str, within: ConversationId | None) -> Shown | Released | None:
        return self.passage([words], part, within)[0]

    def searchable(self, words: Words) -> str:
        """What a search may match: only what this reader would get. Nothing is handed over, so nothing is logged."""
        if not self.caller.downstream:
            return self.gate.show(words) or ""
        within = words.origins[0].conversation_id if words.origins else None
        [text] = downstream(self.engine, self.moment).release([words], "search", within)
        return re.sub(r"\[[A-Z_]+\d*\]", ",", text or "")

    def signal(self, signal: Signal, withheld: bool) -> Signal:
        """An exact score would tell which words were said."""
        rough = withheld and self.caller.downstream
        return signal.but(score=float(signal.likely)) if rough else signal

    def may_read(self, words: Words) -> bool:
        return self.gate.releases(words) if self.caller.downstream else self.gate.show(words) is not None

    def why_withheld(self, words: Words) -> str | None:
        if self.may_read(words):
            return None
        standing = self.gate.standing(words)
        if words.heard and standing is Standing.CONSENTED:
            return NOT_ENGLISH
        return WHY_WITHHELD[standing if words.heard or standing.refused else Standing.CONSENTED]

    def name(self, name: str, within: ConversationId | None) -> str:
        return self.downstream.call(name, within) if self.caller.downstream else name

    def link(self, route: str) -> str:
        return f"{self.caller.page}#/{route}"

    def release(
        self, words: Sequence[Words], what: str, within: ConversationId | None, page: slice = slice(None)
    ) -> list[Released]:
        """All of the page, for a model, or an error."""
        released = [text for text in self.downstream.release(words, what, within, page) if text is not None]
        if len(released) < len(words[page]):
            raise Conflict("Some of those words may not be released.")
        self.log(what)
        return released

    def release_turns(self, lines: Sequence[Words], what: str, within: ConversationId, page: slice) -> list[Released]:
        released = zip(lines[page], self.release(lines, what, within, page), strict=True)
        return [self.gate.turn(self.name(words.origins[0].label, within), text) for words, text in released]

    def log(self, what: str) -> list[Cut]:
        """`what` names things by id. It never holds a query, which may be someone's words."""
        cuts, self.downstream.cuts = self.downstream.cuts, []
        if self.caller.downstream and self.engine.account().revision:
            head = Release(at=self.moment.now, reader=self.caller.name, what=what)
            for start in range(0, len(cuts) or 1, CUTS_PER_ITEM):
                nonce = f"{head.nonce}.{start:06d}" if start else head.nonce
                self.engine.records.save(head.but(nonce=nonce, cuts=tuple(cuts[start : start + CUTS_PER_ITEM])))
        return cuts
