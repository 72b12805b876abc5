"""What people call each property of one system."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from domain.drift.draft.choices import choices
from domain.drift.draft.describe import Description
from domain.drift.draft.meanings import MEANINGS, SYNONYMS
from domain.drift.draft.names import ROLES

_FILLER = {"max", "maximum", "num", "count", "default", "value", "of", "config", "feature", "features", "flags"}
_IN_FULL = {"conn": "connections", "conns": "connections", "msg": "message", "req": "request", "max": "maximum"}
# A key's last word that people use alone, where no other property of the system ends in it.
_HEADS = {"timeout", "retention", "retries", "attempts", "concurrency", "ttl", "workers", "threads", "connections"}
_HEADS |= {"interval", "delay", "users", "partitions", "provider", "expiry", "expiration", "shards"}
_PROBES = ("health check", "healthcheck", "probe")


def words_for(described: Mapping[str, Description], products: Sequence[str]) -> dict[str, list[str]]:
    """`products` are what the system is an instance of, as in "is on Postgres 15"."""
    loose = {name: _shortened(name, each) for name, each in described.items()}
    exact = {name: _exact(name, each) for name, each in described.items()}
    uses = Counter(word for name in described for word in {*loose[name], *exact[name]})
    words = {name: exact[name] + [word for word in loose[name] if uses[word] == 1] for name in described}
    if "version" in words:
        engine = described["engine"].value if "engine" in described else None
        names = [[first, *others] for first, others in choices("engine", None).items()]
        words["version"] += [
            *(name for name in products if not re.fullmatch(ROLES, name)),  # "worker" says nothing of a version
            *(name for group in names if str(engine).lower() in group for name in group[:2]),
        ]
    if "runtime" in words and "language" in described:
        language = str(described["language"].value)
        words["runtime"] += (
            [language, *choices("language", None).get(language, ())] if described["language"].value else []
        )
    if "container port" not in words and "port" in words:
        words["port"] += ["container port"]
    if "published port" not in words and "port" in words:
        words["port"] += ["published on"]
    return {name: list(dict.fromkeys(each)) for name, each in words.items()}


def _exact(name: str, described: Description) -> list[str]:
    if name in MEANINGS and MEANINGS[name].type == described.type:
        return MEANINGS[name].words.split(", ")
    if name == "enabled":
        return ["enabled", "on", "off"]
    words = name.split()
    return [name, " ".join(_IN_FULL.get(word, word) for word in words), name.replace(" probe", "")]


def _shortened(name: str, described: Description) -> list[str]:
    words = [word for word in name.split() if word not in _FILLER]
    if name in MEANINGS or not words:
        return []
    if any(probe in name for probe in _PROBES):  # "the timeout" is never a probe's
        return [" ".join(words[-2:])] if words[-1] in ("delay", "threshold") else []
    words = [_IN_FULL.get(word, word) for word in words]
    if "per" in words[1:]:
        return [" ".join(words[: words.index("per")]), " ".join(words[words.index("per") :])]
    forms = [" ".join(words), " ".join(words[-2:]), *SYNONYMS.get(words[-1], ())]
    if len(words) == 2 and words[1] in ("size", "limit") and described.type == "integer":
        forms.append(words[0])  # "batches of 50"
    return forms + [word for word in words[-1:] if word in _HEADS]
