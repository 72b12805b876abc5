"""What people say for the words of configuration. These only help to find a property: the reader decides."""

from collections import defaultdict

from domain.speech.vocabulary import table
from domain.speech.words import split_words, stem

# Each row: words of a key or a name, then what may be said for any of them. They may be said for one another too.
_ROWS = """
    max maximum limit: cap, capped, ceiling, tops out, top out, at most, up to, more than, beyond, past, exceed, go over
    max maximum: scale out, scale up, scale to, largest, biggest, grow
    max maximum limit: above, over
    limit: oom, oomkilled, throttled, burst
    min minimum: at least, below, under, floor, fewer than, less than, scale down, scale in, smallest
    request reservation: asks for, ask for, reserve, guaranteed
    interval period frequency: every, hourly, daily, poll
    schedule: every, hourly, daily, nightly, weekly
    delay: wait, before its first, before the first
    timeout deadline: gives up, give up, cut off, killed, wait, drop
    retention expiration expiry expire ttl lifetime: keep, hold, retain, last, delete, purge, cleaned up, valid, stay
    grace: shut down, shutdown, sigterm, drain, terminate
    threshold: fire, trigger, goes off, go off, trip, above, over, below, under, more than, fewer than, less than
    failure unhealthy: failed, unready
    retry attempt: try
    receive: dlq, dead letter, redrive
    probe: check, ping
    healthcheck: probe, check, ping
    alarm alert: page
    concurrency: concurrent, parallel, at once, at a time, simultaneous
    batch: at a time
    count num number: how many
    memory mem ram: oom, oomkilled
    storage volume disk persistence: pvc, ebs
    port: listen, exposed, reachable, serve
    version tag release: pinned
    region location: deployed, hosted, live
    type class kind:
    name: called
    path: hit, endpoint, route
    host hostname server addr address url endpoint: points at, points to, talks to, connects to
    encryption encrypted sse: at rest, unencrypted
    ssl tls https: in transit
    mail email smtp mailer:
    log logging logger:
    auth authentication:
    autoscaling autoscaler hpa: autoscale
    connection conn conns:
    message msg:
    environment env:
    filesystem fs:
    nofile: open file, file descriptor
    user uid:
    group gid:
    timezone tz:
    directory dir folder:
    repository repo:
    certificate cert:
    generator gen:
    gateway gw:
    apigateway apigw:
    management mgmt:
    shm: shared memory
    loadgenerator loadgen:
    database db: rds, sql
    postgres postgresql pg:
    mongo mongodb:
    mysql mysqld mariadb:
    kubernetes k8s:
    function lambda fn:
    distribution cloudfront cdn:
    alb elb lb loadbalancer:
    statistics stats:
    asg autoscalinggroup:
    dlq deadletter:
    bucket s3:
    queue sqs:
    table dynamodb dynamo:
    cache elasticache memorystore:
    frontend ui fe:
    web: frontend
    dev development local: locally
    cidr: range, address space
    vnet vpc network:
    ha highavailability:
    write: wcu
    read: rcu
    capacity: wcu, rcu, acu
    high above:
    low below:
    compression: compress
    global: every, all, default
    adjustment: step, adds
    sku tier:
    warn warning:
    transition: move
    tracing trace: xray
    execute exec:
    public publicly: internet
    suspend: pause
    visibility: invisible, hidden
    deregistration delay: drain
    stickiness sticky: affinity
    signup registration: register
    heap: jvm, xmx
    rotation: rotate
    otel opentelemetry otlp:
    timeout deadline: times out, time out
"""
# So common in names, or in sentences, that they say little of which one is meant.
LIGHT = frozenset(
    map(
        stem,
        table(
            "service server container pod app application instance default config configuration setting value enabled "
            "enable disabled set run use type size count number num time name mode policy resource aws main prod"
        ),
    )
)


def _synonyms() -> dict[str, set[str]]:
    found: dict[str, set[str]] = defaultdict(set)
    for row in _ROWS.strip().splitlines():
        keys, _, others = row.partition(":")
        for said in filter(str.strip, (*keys.split(), *others.split(","))):
            for form in ("".join(word.stem for word in split_words(said)), said.replace(" ", "")):
                found[form].update(keys.split(), map(stem, keys.split()))
    return dict(found)


SYNONYMS = _synonyms()
