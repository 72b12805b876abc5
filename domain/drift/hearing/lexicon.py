"""The registry, compiled for listening, and where its systems are named."""

import re
from collections import defaultdict
from dataclasses import dataclass

from domain.drift.hearing import english as en
from domain.drift.hearing.amounts import UNITS
from domain.drift.hearing.clauses import Clause
from domain.drift.hearing.reading import Reading
from domain.drift.hearing.tokens import Pause, Phrases, Token, tokenise, words_in
from domain.drift.hearing.vocabulary import ARTICLES, ENVIRONMENTS, Vocabulary
from domain.drift.registry import Registry
from domain.speech.numbers import CARDINALS

_NO_MODIFIERS = en.REMARKS - {"old", "new", "next", "different", "similar", "big", "small"}
_BARE_SETTING = re.compile(r"d?g?[PQ]+g*[bs](?:lp)?[NtV]")
_COMPLETE = re.compile(r"^p|[heqklz].|i[bsy].|uw.")


@dataclass(slots=True)
class _Name:
    systems: tuple[str, ...] = ()
    needs_property: bool = True  # "the webhook timeout" names "webhooks"
    needs_article: bool = True  # "the worker" names a system, and "a worker" does not


class Lexicon:
    def __init__(self, registry: Registry) -> None:
        self.vocabularies = {key: Vocabulary(key, system) for key, system in registry.systems.items()}
        names: dict[tuple[str, ...], _Name] = defaultdict(_Name)
        for key, system in registry.systems.items():
            keyed = [key] if not system.aliases or not key.isalnum() else []
            spoken = [tuple(t.word for t in tokenise([(0, name)])) for name in (*system.aliases, system.label, *keyed)]
            for words in filter(None, spoken):
                article = len(words) > 1 and words[0] in ARTICLES
                bare = words[article:]
                forms = {bare, (*bare[:-1], f"{bare[-1]}s"), ("".join(bare),)}
                for form in {*forms, (*bare[:-1], bare[-1].removesuffix("s"))}:
                    name = names[form]
                    name.systems = tuple(dict.fromkeys((*name.systems, key)))
                    name.needs_article &= article
                    name.needs_property &= form not in forms
        self._names = Phrases(dict(names))
        self._signs = {max(form, key=lambda word: (not word[:1].isdigit(), len(word))) for form in names}
        if any(sign[:1].isdigit() for sign in self._signs):  # a name of figures alone may be said in words
            self._signs.update(CARDINALS)

    def may_name_a_system(self, text: str) -> bool:
        return not self._signs.isdisjoint(words_in(text))

    def owners(self, text: str) -> list[str]:
        """For a bare setting and its value, the systems with such a property. Any other word may name another owner."""
        tokens = tokenise([(0, text)])
        self.mark_systems(tokens)
        if not tokens or any(token.kind == en.SYSTEM for token in tokens):
            return []
        readings = [Reading(Clause(tokens, 0, ""), vocabulary) for vocabulary in self.vocabularies.values()]
        return [
            reading.vocabulary.system
            for reading in readings
            if any(_BARE_SETTING.fullmatch(reading.shape(reading.vocabulary.entries[key])) for key in reading.named)
        ]

    def mark_systems(self, tokens: list[Token]) -> None:
        for start, end, name in self._names.among([token.word for token in tokens]):
            broken = any(token.pause in (Pause.COMMA, Pause.STOP, Pause.QUESTION) for token in tokens[start : end - 1])
            if not broken and self._stands_alone(tokens, start, end, name):
                for token in tokens[start:end]:
                    token.kind = en.INSIDE
                tokens[start].kind, tokens[start].systems = en.SYSTEM, name.systems

    def _is_theirs(self, token: Token, name: _Name) -> bool:
        return any(token.stem in self.vocabularies[system].stems for system in name.systems)

    def _stands_alone(self, tokens: list[Token], start: int, end: int, name: _Name) -> bool:
        """False for the end of a longer name: "git checkout", "the thumbnail worker"."""
        if name.needs_property and not (end < len(tokens) and self._is_theirs(tokens[end], name)):
            return False
        before: list[Token] = []
        for token in reversed(tokens[max(0, start - 3) : start]):
            if token.pause and token.kind != en.DETERMINER:
                break
            if token.word not in ENVIRONMENTS and token.word not in ("prod", "production", "whole", "main"):
                before.append(token)
        if before and before[0].word in ("their", "his", "her"):
            return False
        if name.needs_article:
            return bool(before) and before[0].word in (*ARTICLES, "that", "this", "each", "every")
        noun_follows = end < len(tokens) and not tokens[end - 1].pause and tokens[end].kind in "wgy"
        if not noun_follows and any(token.word in ("a", "an") for token in before[:2]) and before[0].kind in "dgw":
            return _begins_a_clause(tokens, start, end)  # not "a long search"
        if len(before) > 1 and before[0].word in ("job", "file", "people") and before[1].word in ("the", "my", "our"):
            return False
        if not before or before[0].kind not in en.UNKNOWN + en.ONGOING or before[0].word in en.TAKES_A_CLAUSE:
            return True
        if self._is_theirs(before[0], name) or (before[0].word in UNITS and before[:2][-1].kind in "Nd"):
            return True
        if _begins_a_clause(tokens, start, end):
            return True
        earlier = before[1].kind if len(before) > 1 else "."
        # After "is", "we" or "to", the unknown word is an adjective or a verb.
        return earlier in "bsuimnx" or (earlier != en.DETERMINER and end - start > 1) or before[-1].word == "to"


def _begins_a_clause(tokens: list[Token], start: int, end: int) -> bool:
    """A verb follows, and the words before cannot be its subject: "I opened the dashboard search has six pods"."""
    kinds = ""
    for token in reversed(tokens[max(0, start - 10) : start]):
        if token.pause or token.kind in "cjro" or token.word in en.TAKES_A_CLAUSE:
            break
        kinds = token.kind + kinds if token.kind not in "a_" else kinds
    after = "".join(token.kind for token in tokens[end : end + 4]).replace(en.ASIDE, "")
    is_remark = len(kinds) == 1 and tokens[start - 1].word in _NO_MODIFIERS
    is_whole = _COMPLETE.search(kinds) and not re.search("[^i]bd?[gw]*$", kinds)
    return bool(not tokens[end - 1].pause and re.match("[bhlxy]", after) and (is_remark or is_whole))
