"""What can be wrong with a registry whose every entry has the right shape."""

import math
from collections.abc import Iterator

from domain.drift.aws import ATTRIBUTES
from domain.drift.patterns import MOST_REPEATS, is_a_pattern, repeats
from domain.drift.registry import Property, Registry
from domain.drift.sources import (
    PLACEHOLDER,
    AppConfigSource,
    AwsSource,
    FileSelection,
    GitHubDocument,
    Place,
    Selection,
    SentrySource,
)
from domain.drift.units import CORES, MEASURES, UNITS_OF

Where = tuple[str | int, ...]
Fault = tuple[Where, str]

MOST_SCOPES = 200  # a claim that names no scope reads them all
MOST_READINGS = 50_000  # over all properties, scopes, columns and sources


def properties(registry: Registry) -> Iterator[tuple[Where, Property]]:
    for system_name, system in registry.systems.items():
        for name, prop in system.properties.items():
            yield ("systems", system_name, "properties", name), prop


def places(prop: Property) -> Iterator[tuple[Where, Place]]:
    if prop.source:
        yield ("source",), prop.source
    yield from ((("sources", index), source) for index, source in enumerate(prop.several))
    if prop.history:
        yield ("history",), prop.history
    yield from ((("documents", index), document) for index, document in enumerate(prop.documents))


def faults(registry: Registry) -> Iterator[Fault]:
    if sum(_readings(prop) for _, prop in properties(registry)) > MOST_READINGS:
        yield ("systems",), f"make more than {MOST_READINGS:,} values to read, counting each scope, column and source"
    for where, prop in properties(registry):
        yield from (((*where, key), message) for broken, key, message in _property_rules(prop) if broken)
        for inner, place in places(prop):
            rules = _place_rules(prop, place, is_history=inner == ("history",))
            yield from (((*where, *inner, key), message) for broken, key, message in rules if broken)


def _readings(prop: Property) -> int:
    scopes = min(MOST_SCOPES, math.prod(len(values) for values in prop.scopes.values()))
    return scopes * max(1, len(prop.columns)) * len(list(places(prop)))


def _property_rules(prop: Property) -> Iterator[tuple[object, str, str]]:
    units = MEASURES.get(prop.type)
    scopes = math.prod(len(values) for values in prop.scopes.values())
    branches = {(each.repo, each.ref) for each in prop.documents if isinstance(each, GitHubDocument)}
    yield not prop.sources, "source", "is missing"
    yield prop.source and prop.several, "sources", "cannot stand beside source; list them all under sources"
    yield not prop.words, "words", "needs at least one word"
    yield units and prop.unit not in units, "unit", f"must be one of {', '.join(units or ())} for a {prop.type}"
    yield prop.type == "cpu" and CORES.get(prop.unit or "cores") != 1, "unit", "has no use here: a cpu is in cores"
    yield prop.type == "column" and not prop.columns, "columns", "is missing"
    yield prop.type != "column" and prop.columns, "columns", "belongs to the type column"
    yield prop.match != "all" and prop.scopes, "match", f"cannot be {prop.match} where there are scopes"
    yield scopes == 0, "scopes", "has a dimension with no values"
    yield scopes > MOST_SCOPES, "scopes", f"makes more than {MOST_SCOPES} combinations"
    yield len(branches) > len(dict(branches)), "documents", "must use one ref in each repository"


def _place_rules(prop: Property, place: Place, *, is_history: bool) -> Iterator[tuple[object, str, str]]:
    for key, value in place:
        for name in PLACEHOLDER.findall(value) if isinstance(value, str) else ():
            yield name not in prop.scopes, key, f"uses ${{{name}}}, which is not under scopes"
    if isinstance(place, SentrySource):
        yield prop.supported and prop.type not in ("version", "text"), "kind", "gives a release: use the type version"
    if isinstance(place, Selection) and place.unit:
        units = UNITS_OF.get(prop.type, {})
        yield place.unit not in units, "unit", f"must be one of {', '.join(units)}" if units else "has no use here"
    if isinstance(place, Selection):
        yield place.invert and prop.type != "boolean", "invert", "belongs to the type boolean"
        yield place.pattern and not is_a_pattern(place.pattern), "pattern", "is not a regular expression"
        yield place.pattern and repeats(place.pattern) > MOST_REPEATS, "pattern", "repeats too many times"
    if isinstance(place, AwsSource):
        known = ATTRIBUTES[place.service]
        yield place.attribute not in known, "attribute", f"must be one of {', '.join(known)}"
        yield place.attribute == "environment" and not place.entry, "entry", "is missing: name the variable"
        yield place.path and place.service != "ssm", "path", "belongs to an SSM parameter; use attribute"
    if isinstance(place, AppConfigSource):
        yield bool(place.path) == bool(place.flag), "path", "or flag is needed, and only one of them"
        yield place.attribute and not place.flag, "attribute", "needs a flag"
    if isinstance(place, FileSelection):
        inherits = is_history and not place.path and not place.table
        yield not inherits and bool(place.path) == bool(place.table), "path", "or table is needed, and only one of them"
        yield place.table and prop.supported and prop.type != "column", "table", "belongs to the type column"
