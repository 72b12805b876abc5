"""What people call each property of one system, and what else they may say of the system."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from domain.drift.draft.choices import choices
from domain.drift.draft.describe import Description
from domain.drift.draft.keys import phrase
from domain.drift.draft.meanings import MEANINGS, SYNONYMS, ending_of
from domain.drift.draft.names import ROLES
from domain.drift.draft.setting import Subject

_FILLER = {"max", "maximum", "num", "count", "default", "value", "of", "config", "feature", "features", "flags"}
_IN_FULL = {"conn": "connections", "conns": "connections", "msg": "message", "req": "request", "max": "maximum"}
# A key's last word that people use alone, where no other property of the system ends in it.
_HEADS = {"timeout", "retention", "retries", "attempts", "concurrency", "ttl", "workers", "threads", "connections"}
_HEADS |= {"interval", "delay", "users", "partitions", "provider", "expiry", "expiration", "shards"}
_PROBES = ("health check", "healthcheck", "probe")
_ROLES = {
    r"postgres|pg|mysql|mariadb|mongo|mssql|couchdb|cassandra|timescale": ("database",),
    r"postgis|pgvector|timescale": ("postgres",),
    r"redis|valkey|memcached": ("cache",),
    r"valkey": ("redis",),
    r"rabbitmq|kafka|nats|activemq": ("message broker", "queue"),
    r"nginx|traefik|haproxy|caddy|envoy": ("reverse proxy",),
    r"elasticsearch|opensearch|solr": ("search",),
    r"target group|listener": ("load balancer", "alb"),
    r"scaling policy|auto scaling group": ("autoscaling",),
    r"events? rule": ("schedule", "eventbridge"),
    r"azurerm kubernetes": ("aks",),
    r"minio": ("object storage", "s3"),
}
_TELLING = ("engine", "launch type", "language")


def hints(subjects: Sequence[Subject], described: Sequence[Description]) -> list[str]:
    """Its kind, its owner and what it runs."""
    said = [
        phrase(name)
        for each in subjects
        for name in (each.owner, *each.nouns, *each.nicknames, *each.products, *each.hints)
    ]
    said += [phrase(str(each.value)) for each in described if each.name in _TELLING and each.value]
    products = " ".join((*said, *(each.name for each in subjects)))
    roles = [role for pattern, own in _ROLES.items() if re.search(rf"\b({pattern})", products) for role in own]
    return list(dict.fromkeys(filter(None, (*said, *roles))))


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
    return {name: list(dict.fromkeys(filter(None, each))) for name, each in words.items()}


def _exact(name: str, described: Description) -> list[str]:
    if name in MEANINGS and MEANINGS[name].type == described.type:
        return MEANINGS[name].words.split(", ")
    if name == "enabled":
        return ["enabled", "on", "off"]
    whose, ending = ending_of(name)
    others = MEANINGS[ending].words.split(", ")[:3] if ending and MEANINGS[ending].type == described.type else []
    in_full = " ".join(_IN_FULL.get(word, word) for word in name.split())
    return [name, in_full, name.replace(" probe", ""), *(f"{whose} {each}" for each in others)]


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
