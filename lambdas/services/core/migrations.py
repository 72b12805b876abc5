"""Opening what an earlier release stored. An item is migrated as it is read, and rewritten when it next changes."""

from collections.abc import Callable
from typing import Any

FORMAT = 2

Data = dict[str, Any]


def _with_states(kind: str, data: Data) -> Data:
    """Format 1 spread each life cycle over several fields."""
    if kind == "receipt":
        state = "replaced" if data.get("restored_as") is not None else data.get("decision") or "undecided"
        upkeep = (("changed", "current"), ("new", "stale"))[data["stale"]][data["kin_told"]]
        return {**data, "state": state, "upkeep": upkeep}
    if kind == "reminder":
        return {**data, "purpose": "card" if isinstance(data["about"], str) else "fact"}
    if kind == "beliefs":
        return {**data, "beliefs": [{**belief, "status": _status(belief)} for belief in data["beliefs"]]}
    return data


def _status(belief: Data) -> str:
    if belief["dismissed_at"]:
        return "dismissed"
    if belief["raised_at"]:
        return "resolved" if belief["resolution"] else "open"
    return "held" if (belief["settlement"] or {}).get("verdict") == "supported" else "unsettled"


MIGRATIONS: dict[int, Callable[[str, Data], Data]] = {1: _with_states}
"""For each older format, what turns an entity of that (kind, data) into one of the next."""
