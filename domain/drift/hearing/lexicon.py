"""The registry, compiled for listening: the names of systems, and each system's own vocabulary."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from domain.drift.hearing import english as en
from domain.drift.hearing.amounts import UNITS, Gauge, gauge
from domain.drift.hearing.idioms import FAMILIES, PLACES, spelled_out
from domain.drift.hearing.tokens import Pause, Phrases, Token, tokenise
from domain.drift.registry import Property, Registry, System

Stems = tuple[str, ...]
ARTICLES = ("the", "our")
PARTICLES = ("out", "off", "up", "again")
OBJECTS = ("you", "it", "them", "us", "people", "users", "jobs", "requests", "things")
AUDIENCES = ("customers", "users", "region", "market", "traffic", "shoppers")
ENVIRONMENTS = en.words("""
    staging stage dev development qa uat sandbox preprod nonprod canary local locally localhost preview demo
    test testing testnet beta perf
""")


def stems(phrase: str) -> Stems:
    return tuple(token.stem for token in tokenise([(0, phrase)]))


def _listed(table: str) -> list[str]:
    return [" ".join(words) for words in spelled_out(table)]


def _spoken(phrases: Iterable[str]) -> Iterator[Stems]:
    """Each phrase as listed, and as it may come: "time out" as one word or as "times you out", "TTL" as three."""
    for phrase in phrases:
        yield stems(phrase)
        if phrase.endswith(("u", "i")):  # the stemmer leaves "CPUs" and "APIs" alone
            yield stems(f"{phrase}s")
        parts = phrase.replace("-", " ").split()
        if len(parts) == 2 and parts[0] not in ARTICLES:
            yield stems("".join(parts))
        if len(parts) == 2 and parts[1] in PARTICLES:
            yield from (stems(f"{parts[0]} {whom} {parts[1]}") for whom in OBJECTS)
        if phrase.isalpha() and 2 < len(phrase) < 5 and not set(phrase.casefold()) & set("aeiouy"):
            yield stems(" ".join(phrase))


_FAMILIES = [(set(_spoken(_listed(heads))), set(_spoken(_listed(looser)))) for heads, looser in FAMILIES.items()]
_PLACES = [en.words(place) for place in en.phrases(PLACES)]
_STATES = {stems(word) for word in (*en.ON, *en.OFF, "rolled out", "turned on", "switched on")}


@dataclass(slots=True)
class Term:
    """All that one phrase can mean within a system, by property."""

    names: set[str] = field(default_factory=set)
    scopes: dict[str, tuple[str, str]] = field(default_factory=dict)
    columns: dict[str, str] = field(default_factory=dict)
    choices: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Entry:
    """One property, as the grammar needs it."""

    key: str
    spec: Property
    described: frozenset[str]  # the stems of its key, label and unit, which may stand beside its words
    gauge: Gauge
    is_toggle: bool  # the system itself is what is on or off
    is_limit: bool  # so how much is in use says nothing of it
    is_timeout: bool
    is_inverted: bool  # true means off, as in "writes paused"


class Vocabulary:
    """What may be said of one system. The property `widened` also answers to the words of its key and label."""

    def __init__(self, key: str, system: System, widened: str | None = None) -> None:
        self.system = key
        self.entries = {name: _entry(name, spec) for name, spec in system.properties.items()}
        self.toggles = [name for name, entry in self.entries.items() if entry.is_toggle]
        self.timeouts = [name for name, entry in self.entries.items() if entry.is_timeout]
        self.sizes = [name for name, spec in system.properties.items() if spec.type == "size"]
        self.versions = [name for name, spec in system.properties.items() if spec.type == "version"]
        terms: dict[Stems, Term] = defaultdict(Term)
        for name, spec in system.properties.items():
            for phrase in _spoken(spec.words):
                terms[phrase].names.add(name)
            for dimension, scopes in spec.scopes.items():
                for phrase, scope in _options(scopes):
                    terms[phrase].scopes[name] = (dimension, scope)
            for phrase, column in _options(spec.columns):
                terms[phrase].columns[name] = column
            for phrase, choice in _options(spec.values):
                terms[phrase].choices[name] = choice
        listed = set(terms)
        for unlisted in (self._close_words, self._loose_words):  # a word goes to the properties it is closest to
            taken = set(terms)
            for name in system.properties:
                for phrase in unlisted(name) - taken:
                    terms[phrase].names.add(name)
        if widened:
            own_names = {stem for name in (key, system.label, *system.aliases) for stem in stems(name)}
            for token in tokenise([(0, f"{widened} {system.properties[widened].label}")]):
                if token.stem not in own_names and token.kind in "wygqehlt":
                    terms[(token.stem,)].names.add(widened)
        self.terms = Phrases(dict(terms))
        self.stems = frozenset(stem for phrase in terms for stem in phrase)
        self.own_phrases = frozenset({*listed, *((stem,) for phrase in listed for stem in phrase)})

    def _close_words(self, name: str) -> set[Stems]:
        """The property's key, as it is written in a sentence to check, and the usual names of its kind of setting."""
        entry = self.entries[name]
        key = set() if entry.is_toggle or entry.spec.type == "column" else {stems(name)}
        return key.union(*(heads for heads, _ in _families(entry.spec)))

    def _loose_words(self, name: str) -> set[Stems]:
        return {phrase for _, looser in _families(self.entries[name].spec) for phrase in looser}


def _options(options: dict[str, tuple[str, ...]]) -> Iterator[tuple[Stems, str]]:
    for option, phrases in options.items():
        bare = [phrase.removeprefix("the ") for phrase in phrases]
        said = {option, *bare} | ({"america"} if option == "us" else set())
        akin = [word for place in _PLACES if said & place for word in place]
        for phrase in _spoken((option, *phrases, *bare, *akin, *(f"{option} {people}" for people in AUDIENCES))):
            # Alone, a scope called "us" or "in" is far more often the small word.
            if len(phrase) != 1 or en.KINDS.get(phrase[0], en.GLUE) not in "bcdijnpu":
                yield phrase, option


def _families(spec: Property) -> list[tuple[set[Stems], set[Stems]]]:
    own = {stems(word) for word in spec.words}
    return [(heads, looser) for heads, looser in _FAMILIES if own & heads]


def _entry(key: str, spec: Property) -> Entry:
    description = f"{key} {spec.label} {spec.unit or ''}"
    said = {token.word for token in tokenise([(0, description)])}
    return Entry(
        key=key,
        spec=spec,
        described=frozenset(stems(description)),
        gauge=gauge(spec, [token.word for token in tokenise([(0, " ".join((description, *spec.words)))])]),
        is_toggle=spec.type == "boolean" and any(stems(word) in _STATES for word in spec.words),
        is_limit=spec.type == "size" or bool(said & en.words("limit pool cap quota connections")),
        is_timeout=spec.type == "duration" and bool(said & en.words("timeout deadline")),
        is_inverted=bool(said & (en.OFF - {"dark", "off"})),
    )


_COMPLETE = re.compile(r"(?:^p|[bheqkl]p*d|zp+d)(?:[dgwyqN]|p(?=.))*$")


def _begins_a_clause(tokens: list[Token], start: int, end: int) -> bool:
    """A verb follows, and the words before cannot be its subject: "I opened the dashboard search has six pods"."""
    kinds = ""
    for token in reversed(tokens[max(0, start - 10) : start]):
        if token.pause or token.kind in "cjr":
            break
        kinds = token.kind + kinds
    after = "".join(token.kind for token in tokens[end : end + 4]).replace(en.ASIDE, "")
    return bool(re.match("[bhlxy]", after) and _COMPLETE.search(kinds.replace(en.ASIDE, "").replace(en.INSIDE, "")))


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
            return False  # "a long search"
        if len(before) > 1 and before[0].word in ("job", "file", "people") and before[1].word in ("the", "my", "our"):
            return False
        if not before or before[0].kind not in en.UNKNOWN + en.ONGOING:
            return True
        if self._is_theirs(before[0], name) or (before[0].word in UNITS and before[:2][-1].kind in "Nd"):
            return True
        if _begins_a_clause(tokens, start, end):
            return True
        earlier = before[1].kind if len(before) > 1 else "."
        # After "is", "we" or "to", the unknown word is an adjective or a verb.
        return earlier in "bsuimnx" or (earlier != en.DETERMINER and end - start > 1) or before[-1].word == "to"
