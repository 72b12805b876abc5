"""The settings that every platform has, under one name each."""

import re
from functools import lru_cache
from typing import NamedTuple


class Meaning(NamedTuple):
    keys: str  # a pattern for the words of a key
    type: str
    words: str  # with commas between them


_COUNT = "(replicas?|replica count|instances|instance count|nodes|node count|pods|tasks|task count)"
_SCALING = "((autoscaling|auto scaling|hpa|scaling) )?"
_CHECK = "health ?check"


def _resource(what: str, key: str, type: str) -> dict[str, Meaning]:
    limit = f"{what} limit, {what} cap, max {what}, limit, limited to, capped at"
    request = f"{what} request, {what} reservation, requests, reserves, asks for"
    return {
        f"{what} limit": Meaning(f"(resources )?limits? {key}|{key} limit|max {key}", type, limit),
        f"{what} request": Meaning(
            f"(resources )?(requests?|reservations?) {key}|{key} (request|reservation)", type, request
        ),
    }


MEANINGS: dict[str, Meaning] = {
    "replicas": Meaning(
        f"{_COUNT}|desired (count|size|capacity|tasks)|num(ber of)? (cache |broker )?(nodes|replicas|clusters)",
        "integer",
        "replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity",
    ),
    "maximum replicas": Meaning(
        f"{_SCALING}max(imum)? {_COUNT}",
        "integer",
        "max replicas, maximum replicas, max pods, max instances, max size, scales up to, scales out to, scales to, "
        "up to, at most, maximum, max",
    ),
    "minimum replicas": Meaning(
        f"{_SCALING}min(imum)? {_COUNT}",
        "integer",
        "min replicas, minimum replicas, min pods, min instances, min size, scales down to, at least, minimum",
    ),
    "cpu target": Meaning(
        f"{_SCALING}(target cpu( utilization)?( percentage)?|cpu threshold)",
        "integer",
        "cpu target, target cpu, cpu utilization, target cpu utilization, cpu threshold, targets",
    ),
    **_resource("cpu", "cpus?", "cpu"),
    **_resource("memory", "mem(ory)?", "size"),
    **_resource("ephemeral storage", "ephemeral storage", "size"),
    "cpu": Meaning("v?cpus?|cores|cpu core count", "cpu", "cpu, cores, vcpus"),
    "memory": Meaning("mem(ory)?( size)?", "size", "memory, ram, memory size, memory limit"),
    "shared memory": Meaning("shm size", "size", "shared memory, shm size, shm"),
    "storage": Meaning(
        "(allocated )?storage( size)?|(disk|volume|persistence|persistent volume( claim)?) size",
        "size",
        "storage, disk, volume, disk size, volume size",
    ),
    "port": Meaning("(server |service |http |listen |app )?port", "integer", "port, listens on, exposed on"),
    "published port": Meaning(
        "published port",
        "integer",
        "published port, host port, published on, published on port, published at, published at port, "
        "published as, published as port",
    ),
    "container port": Meaning(
        "(service )?(container|target) port",
        "integer",
        "container port, target port, container listens on, container listens on port",
    ),
    "version": Meaning(
        "((app )?image|image tag|(engine |app )?version)", "version", "version, release, image, tag, app version"
    ),
    "runtime": Meaning("runtime", "version", "runtime, version"),
    "language": Meaning("runtime language", "text", "language, written in"),
    "engine": Meaning("engine( type| family)?", "text", "engine"),
    "instance type": Meaning(
        "(db |host |cache )?(instance (types?|class)|node type)|machine type|vm size",
        "text",
        "instance type, instance class, instance size, machine type, node type, instance",
    ),
    "database name": Meaning("(db|database)( name)?", "text", "database name, db name, database"),
    "pull policy": Meaning("(image )?pull policy", "text", "pull policy, image pull policy"),
    "service type": Meaning("services? type", "text", "service type"),
    "region": Meaning("(aws |gcp )?(default )?region", "text", "region"),
    "log level": Meaning(
        "log(ging|ger|4 ?j)? ?(root )?(log )?level( root| default)?", "text", "log level, logging level, logs at"
    ),
    "grace period": Meaning("(termination|stop) grace period", "duration", "grace period, termination grace period"),
    "health check retries": Meaning(f"{_CHECK} retries", "integer", "health check retries, health check"),
    "max receive count": Meaning("max receive count", "integer", "max receive count, receives, attempts, tries"),
    "backoff limit": Meaning("backoff limit", "integer", "backoff limit, retries"),
    "partition key": Meaning("(hash|partition) key", "text", "partition key, hash key, primary key, keyed on"),
    "sort key": Meaning("(range|sort) key", "text", "sort key, range key"),
    "open files": Meaning("ulimits nofile( soft)?", "integer", "open files, open file limit, nofile"),
    "multi az": Meaning("(db )?multi az", "boolean", "multi az"),
    "encryption": Meaning("(storage |sse )?(encrypted|encryption)|sse", "boolean", "encryption, encrypted"),
}

# Other words for the last word of a key.
SYNONYMS = {
    "retention": ("keeps", "kept", "retained"),
    "ttl": ("time to live", "expires"),
    "expiry": ("expires",),
    "expiration": ("expires",),
    "interval": ("every",),
    "profiler": ("profiling",),
    "concurrency": ("concurrent",),
    "autoscaling": ("autoscaler", "hpa"),
}


@lru_cache(maxsize=10_000)
def meaning_of(key: str) -> str | None:
    return next((name for name, meaning in MEANINGS.items() if re.fullmatch(meaning.keys, key)), None)


def ending_of(key: str) -> tuple[str, str | None]:
    """`worker cpu limit` is the CPU limit of the worker. The longest ending that has a meaning counts."""
    words = key.split()
    splits = ((" ".join(words[:n]), meaning_of(" ".join(words[n:]))) for n in range(1, len(words)))
    return next((each for each in splits if each[1]), (key, None))
