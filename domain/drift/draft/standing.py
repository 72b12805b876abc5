"""Of the files that state one setting: which count, and which is taken for production where they differ."""

from collections.abc import Iterable

from domain.drift.draft.describe import Description
from domain.drift.draft.setting import ASIDE, Setting
from domain.drift.platforms import DEPLOYED, precedence
from domain.drift.units import MEASURES

MOST_SOURCES = 6

Statement = tuple[Setting, Description]
Stated = list[Statement]


def standing(stated: Stated, *, any_of: bool) -> Stated:
    """Those that nothing overrides, the foremost first. One file overrides another only within a platform."""
    main = [each for each in stated if each[0].rank > -ASIDE / 2] or stated
    top = {_platform(each): each[0].rank for each in sorted(main, key=lambda each: each[0].rank)}
    kept = {str(each[0].source): each for each in main if any_of or each[0].rank == top[_platform(each)]}
    found = sorted(kept.values(), key=_place)
    if any_of:
        return _one_of_each([each for each in found if each[1].value is not None] or found)
    first = found[0]
    found = [x for x in found if x[1].type == first[1].type and (x[1].value is not None or _place(x) == _place(first))]
    return found if len(found) <= MOST_SOURCES else _one_of_each(found)[:MOST_SOURCES]


def differ(stated: Iterable[Statement]) -> bool:
    return len({_comparable(found) for _, found in stated}) > 1


def has_a_clear_first(stated: Stated) -> bool:
    """Whether most deployments agree with the first. Compose and plain files count only where there is no other."""
    deployed = [each for each in stated if _platform(each) < DEPLOYED] or stated
    agreeing = [each for each in deployed if not differ((stated[0], each))]
    return len(agreeing) > len(deployed) / 2 and not differ(x for x in stated if _place(x) == _place(stated[0]))


def _one_of_each(stated: Stated) -> Stated:
    """One for each value on each platform is enough to show that they differ."""
    firsts = {(_comparable(each[1]), _platform(each)): each for each in reversed(stated)}
    return sorted(firsts.values(), key=stated.index)


def _platform(statement: Statement) -> int:
    return precedence(" ".join(filter(None, map(statement[0].source.get, ("file", "resource", "path", "entry")))))


def _place(statement: Statement) -> tuple[int, int]:
    return _platform(statement), statement[0].source.get("file", "").count("/")


def _comparable(found: Description) -> object:
    if found.type in MEASURES and found.unit and isinstance(found.value, int | float):
        return round(found.value * MEASURES[found.type][found.unit], 6)
    return str(found.value).lower()
