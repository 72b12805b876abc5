"""Settling a claim that may say which deployment it is about: "in Compose", "in the multi-node setup", "by default"."""

from collections.abc import Sequence
from functools import lru_cache

from domain.drift.draft.keys import words_of
from domain.drift.evidence import DriftVerdict, Reading, Settlement
from domain.drift.platforms import may_be_on, platforms_in
from domain.drift.registry import Property, Value
from domain.drift.settle import settle
from domain.drift.sources import FileSelection, Source
from domain.speech.vocabulary import FUNCTION_WORDS


def settle_as_said(
    words: Sequence[str], prop: Property, values: Sequence[Value], readings: Sequence[Reading]
) -> Settlement:
    """`words` are the rest of the sentence. Any of the `values` may agree."""
    platforms = platforms_in(words)
    own = [each for each in readings if not platforms or may_be_on(each.locator, platforms)]
    if readings and not own:
        return unsettled(f"The registry has no source in {' or '.join(platforms)} for {prop.label}.", readings)
    if prop.match in ("first", "either"):
        own = _in_files_named(words, own)
    settled = [_settle(prop, value, own) for value in values]
    found = next((each for each in settled if each.verdict is DriftVerdict.SUPPORTED), settled[0])
    is_of_defaults = not {"default", "defaults"}.isdisjoint(words)
    if found.verdict is DriftVerdict.DRIFTED and is_of_defaults and _path(own[0]) & {"prod", "production"} - {*words}:
        return unsettled(f"It speaks of a default, and the registry reads only production's file. {found.reason}", own)
    return found


def without_overrides(prop: Property) -> Property | None:
    """The property as its variables' defaults alone would make it, if any file may override those."""

    def plain(source: Source) -> Source:
        if not isinstance(source, FileSelection):
            return source
        declaring = tuple(each for each in source.variables if not each.endswith((".tfvars", ".hcl", ".toml")))
        return source.model_copy(update={"variables": declaring})

    sources = tuple(map(plain, prop.sources))
    return None if prop.only_with or sources == prop.sources else prop.but(source=None, several=sources)


def _settle(prop: Property, value: Value, readings: Sequence[Reading]) -> Settlement:
    """What agrees with no deployment is wrong, whichever of them is production."""
    if prop.match == "either":
        with_any = settle(prop.but(match="any"), value, readings)
        if with_any.verdict is DriftVerdict.DRIFTED:
            return with_any
    return settle(prop, value, readings)


def _in_files_named(words: Sequence[str], readings: Sequence[Reading]) -> list[Reading]:
    """Those whose paths hold most of the words that tell the files apart."""
    telling = set(words) - FUNCTION_WORDS - {"values", "deployment", "deploy", "config", "service"}
    most = max((len(telling & _path(each)) for each in readings), default=0)
    return [each for each in readings if len(telling & _path(each)) == most]


def _path(reading: Reading) -> frozenset[str]:
    return words_in_path(reading.locator.partition(" ")[0])


@lru_cache(maxsize=4096)
def words_in_path(file: str) -> frozenset[str]:
    return frozenset(words_of(file))


def unsettled(reason: str, readings: Sequence[Reading]) -> Settlement:
    return Settlement(verdict=DriftVerdict.INCONCLUSIVE, reason=reason, evidence=tuple(readings))
