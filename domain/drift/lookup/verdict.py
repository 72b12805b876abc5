"""Settling a claim whose words could mean several things.

If a sentence is taken for the wrong property, production will nearly always differ from it. So agreement is a sign
that it was understood, and a difference is not. Drift therefore needs a sure reading, and no plausible rival that
production agrees with.
"""

from collections.abc import Callable, Collection, Sequence

from domain.drift.claims import Claim, Meaning, WrittenClaim
from domain.drift.evidence import DriftVerdict, Reading, Settlement
from domain.drift.platforms import platform_of
from domain.drift.registry import Property, Registry, Topic
from domain.drift.settle import settle

Read = Callable[[Property, Topic], Sequence[Reading]]


def settle_claim(registry: Registry, claim: Claim, read: Read) -> Settlement:
    if not isinstance(claim, WrittenClaim):
        return settle(prop := registry.property(claim.topic), claim.value, read(prop, claim.topic))
    own, *rivals = claim.meanings
    found = _settle(registry, own, claim.platforms, read)
    if found.verdict is DriftVerdict.DRIFTED and not claim.is_sure:
        return _in_doubt(f"It is not clear which property it is about. {found.reason}", found)
    if found.verdict not in (DriftVerdict.DRIFTED, DriftVerdict.SUPPORTED):
        return found
    for rival in (each for each in rivals if each.is_close or found.verdict is DriftVerdict.DRIFTED):
        other = _settle(registry, rival, claim.platforms, read)
        if {found.verdict, other.verdict} == {DriftVerdict.DRIFTED, DriftVerdict.SUPPORTED}:
            return _in_doubt(f"It could mean either of two things. {found.reason} {other.reason}", found)
    return found


def _settle(registry: Registry, meaning: Meaning, platforms: Collection[str], read: Read) -> Settlement:
    """Where the claim names a way of deploying, the others have no say in it."""
    prop = registry.property(meaning.topic)
    readings = read(prop, meaning.topic)
    own = [each for each in readings if not platforms or platform_of(each.locator) in (None, *platforms)]
    if readings and not own:
        reason = f"The registry has no source in {' or '.join(platforms)} for {prop.label}."
        return Settlement(verdict=DriftVerdict.INCONCLUSIVE, reason=reason, evidence=tuple(readings))
    found = [settle(prop, value, own) for value in meaning.values]
    return next((each for each in found if each.verdict is DriftVerdict.SUPPORTED), found[0])


def _in_doubt(reason: str, found: Settlement) -> Settlement:
    return Settlement(verdict=DriftVerdict.INCONCLUSIVE, reason=reason, evidence=found.evidence)
