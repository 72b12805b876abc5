"""A stack's own settings: its variables, parameters and tables. People often know a setting by one of these."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from domain.drift.draft.attributes import usual_unit
from domain.drift.draft.keys import Keys, leaves, phrase, spoken_keys
from domain.drift.draft.setting import File, Setting, Subject, found
from domain.drift.draft.variants import DEFAULT
from domain.drift.entries import is_unresolved
from domain.drift.privacy import is_hidden

DEEPEST = 3  # keys, as in a table of sizes: sizes.large.replicas
MOST_ALLOWED = 12


def variable(file: File, name: str, value: Any, where: Keys) -> Iterator[Setting]:
    """Only if it has a value."""
    for keys, each in leaves(declared := {name: value}, lists=True):
        said = spoken_keys(declared, keys)
        if said and not is_unresolved(each) and not keys[DEEPEST:]:
            unit = usual_unit(phrase(*said), each)
            yield found(file, Subject(f"{file.owner} stack"), phrase(*said), each, (*where, *keys[1:]), unit)


def declared(
    file: File, where: tuple[str, str], body: dict[str, Any], keys: tuple[str, str], allowed: Sequence[Any]
) -> Iterator[Setting]:
    """`keys` are those of its value and of its default. A default that may be overridden is a variant."""
    value, default = map(body.get, keys)
    texts = tuple(each for each in allowed if each and isinstance(each, str)) if not allowed[MOST_ALLOWED:] else ()
    own = list(variable(file, where[1], value, (*where, keys[0])))
    if not is_hidden(where[1], body, default):
        kept = {each.name: str(each.value) for each in own}
        defaults = variable(file, where[1], default, (*where, keys[1]))
        own += [replace(each, variant=DEFAULT) for each in defaults if kept.get(each.name) != str(each.value)]
    return (replace(each, allowed=texts) for each in own)
