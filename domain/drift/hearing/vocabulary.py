"""Each system's own vocabulary: the registry's words for its properties, scopes, columns and values."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from domain.drift.hearing import english as en
from domain.drift.hearing.amounts import Gauge, gauge
from domain.drift.hearing.idioms import FAMILIES, PLACES, spelled_out
from domain.drift.hearing.tokens import Phrases, tokenise
from domain.drift.registry import Property, System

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
        people = [f"{place} {audience}" for place in (option, *phrases) for audience in AUDIENCES]
        akin = [word for place in _PLACES if said & place for word in place]
        for phrase in _spoken((option, *phrases, *bare, *akin, *people)):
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
