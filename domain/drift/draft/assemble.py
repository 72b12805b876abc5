"""Settings to a registry's systems. Where several files state one setting, all are its sources."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from domain.drift.draft import names
from domain.drift.draft.choices import choices
from domain.drift.draft.describe import describe
from domain.drift.draft.keys import phrase
from domain.drift.draft.meanings import MEANINGS
from domain.drift.draft.setting import Setting, Subject
from domain.drift.draft.standing import Stated, Statement, differ, has_a_clear_first, standing
from domain.drift.draft.variants import OTHER_WORDS, variants
from domain.drift.draft.wording import hints, words_for
from domain.drift.sources import PLACEHOLDER

MOST_PROPERTIES = 3000
_VARIABLE = re.compile(r"\$\.(?:variable\.|Parameters\.)?(\w+)(?:\.[vV]alue|\.[dD]efault)?")
_SIDES = ("published port", "container port")


@dataclass
class Draft:
    systems: dict[str, Any] = field(default_factory=dict)
    disputed: list[str] = field(default_factory=list)  # the labels of properties whose files differ
    left_out: int = 0  # for want of room


def assemble(settings: Iterable[Setting], most: int = MOST_PROPERTIES) -> Draft:
    draft = Draft()
    addressable = (each for each in settings if not PLACEHOLDER.search(str(each.source)))  # it would ask for a scope
    described = [(setting, found) for setting in addressable if (found := describe(setting))]
    identity = names.identities(setting.subject for setting, _ in described)
    deployed = {identity[each.subject] for each, _ in described if not each.variant or each.subject.is_a_stack}
    described = [each for each in described if identity[each[0].subject] in deployed]
    systems: dict[names.Identity, dict[str, Stated]] = defaultdict(dict)
    subjects: dict[names.Identity, dict[Subject, None]] = defaultdict(dict)
    wanted = dict.fromkeys((identity[each.subject], found.name) for each, found in sorted(described, key=_obscurity))
    admitted, draft.left_out = set(islice(wanted, most)), max(0, len(wanted) - most)
    for setting, found in described:
        if (system := identity[setting.subject], found.name) in admitted:
            systems[system].setdefault(found.name, []).append((setting, found))
            subjects[system][setting.subject] = None
    entries = {system: _properties(stated, list(subjects[system])) for system, stated in systems.items()}
    said = (word for each in entries.values() for entry, _ in each.values() for word in entry.get("values", ()))
    aliases = names.aliases({system: list(each) for system, each in subjects.items()}, set(said))
    for system, properties in entries.items():
        title = aliases[system][0]
        words = hints(list(subjects[system]), [found for each in systems[system].values() for _, found in each])
        about: dict[str, Any] = {"label": title.capitalize(), "aliases": aliases[system]}
        about |= {"words": [each for each in words if each not in aliases[system]], "properties": {}}
        for name, (entry, is_disputed) in properties.items():
            label = f"{title.capitalize()} {name.replace('cpu', 'CPU')}"
            about["properties"][name.replace(" ", "-")] = {"label": label, **entry}
            draft.disputed += [label] * is_disputed
        key = names.short(title).replace(" ", "-")
        draft.systems[f"{key}-{len(draft.systems)}" if key in draft.systems else key] = about
    return draft


def systems_for_tables(tables: Mapping[str, list[str] | None], source: dict[str, str]) -> dict[str, Any]:
    systems = {}
    for table, columns in tables.items():
        name = phrase(table.removeprefix("public."), "table")
        if said := {column: [phrase(column)] for column in columns or () if phrase(column)}:
            entry = {
                "label": f"{name.capitalize()} columns",
                "type": "column",
                "words": ["column", "field", "has", "store"],
            }
            properties = {"columns": entry | {"columns": said, "source": source | {"table": table}}}
            systems[name.replace(" ", "-")] = {"label": name.capitalize(), "aliases": [name], "properties": properties}
    return systems


def _obscurity(statement: Statement) -> tuple[bool, ...]:
    """Where there is no room for all, every system keeps what people most often state."""
    setting, found = statement
    return (
        bool(setting.variant),
        found.name not in MEANINGS,
        "default" in setting.source,
        found.type in ("text", "boolean"),
    )


def _properties(stated: dict[str, Stated], subjects: list[Subject]) -> dict[str, tuple[dict[str, Any], bool]]:
    """Each property's entry, and whether its sources differ."""
    stated = _with_ports(stated)
    own = {name: [each for each in all_ if not each[0].variant] for name, all_ in stated.items()}
    kept = {name: standing(each, any_of=_is_of_any(name, each)) for name, each in own.items() if each}
    products = [name for subject in subjects for name in subject.products]
    words = words_for({name: kept.get(name, each)[0][1] for name, each in stated.items()}, products)
    entries = {name: _entry(name, each, words[name]) for name, each in kept.items()}
    for name in stated:
        for word, each in variants(stated[name], kept.get(name, [])).items():
            is_of_any = _is_of_any(name, each)
            adds = is_of_any and each[0][0].source["path"].startswith("$.services")  # Compose joins lists of ports
            entry, _ = _entry(name, standing(each, any_of=is_of_any) + kept.get(name, []) * adds, words[name])
            entries.setdefault(f"{word} {name}", ({"only_with": [word, *OTHER_WORDS.get(word, ())], **entry}, False))
    return entries


def _is_of_any(name: str, stated: Stated) -> bool:
    """A workload may have several ports, and several services."""
    services = {setting.source.get("resource") for setting, _ in stated} - {None}
    return name in ("port", *_SIDES) or (name == "service type" and len(services) > 1)


def _with_ports(stated: dict[str, Stated]) -> dict[str, Stated]:
    """A plain "port" is any of them. Each side is a property of its own only where it has fewer."""
    others = stated.get("port", [])
    sides = {side: stated[side] for side in _SIDES if side in stated}
    if not sides:
        return stated
    every = [each for side in sides.values() for each in side] + others
    if "published port" in sides:  # a Kubernetes Service publishes a port too, and a variable does not
        sides["published port"] = sides["published port"] + [each for each in others if "entry" not in each[0].source]
    values = {found.value for _, found in every}
    narrower = {side: each for side, each in sides.items() if {found.value for _, found in each} != values}
    return {name: each for name, each in stated.items() if name not in _SIDES} | narrower | {"port": every}


def _entry(name: str, stated: Stated, words: list[str]) -> tuple[dict[str, Any], bool]:
    first = stated[0][1]
    keys = (phrase(_key(each.source)) for each, _ in stated if "pattern" not in each.source)
    words = list(dict.fromkeys((*words, *(key for key in keys if " " in key))))
    entry: dict[str, Any] = {"type": first.type, **({"unit": first.unit} if first.unit else {}), "words": words}
    present = None if first.value is None else str(first.value)
    if first.type == "text" and (values := choices(name, present, stated[0][0].allowed)):
        entry["values"] = values
    sources = [setting.source | found.reading for setting, found in stated]
    for source in sources:
        if source.get("unit") == first.unit:
            source.pop("unit", None)
    if len(sources) == 1:
        return entry | {"source": sources[0]}, False
    if _is_of_any(name, stated):
        return entry | {"match": "any", "sources": sources}, False
    is_disputed = differ(stated)
    match = {"match": "first" if has_a_clear_first(stated) else "either"} if is_disputed else {}
    return entry | match | {"sources": sources}, is_disputed


def _key(source: Mapping[str, Any]) -> str:
    """The name of a variable, which people may say as it is written."""
    variable = _VARIABLE.fullmatch(source.get("path", ""))
    return source.get("entry") or (variable[1] if variable else "")
