"""Which texts are a choice among a few, the values that each is known to take, and other words for those."""

import re
from collections.abc import Sequence

from domain.drift.hearing.unlisted import SHAPES

# By how a setting's name ends: its values, with semicolons between them and commas between the words for one.
_CHOICES = {
    "engine": "postgres, postgresql, aurora-postgresql, aurora postgres; mysql, aurora-mysql; mariadb; oracle; "
    "sqlserver; redis; valkey; memcached; rabbitmq; activemq; mongodb, mongo; sqlite",
    "language": "python; nodejs, node; java; dotnet; ruby; go, golang",
    "level": "trace; debug; info, information; warn, warning; error; fatal, critical",
    "billing mode": "pay_per_request, on demand, per request; provisioned",
    "architecture": "arm64, arm, graviton; x86_64, x86, amd64, intel",
    "launch type": "fargate; ec2",
    "service type": "ClusterIP; NodePort; LoadBalancer; ExternalName",
    "pull policy": "Always; IfNotPresent; Never",
    "restart policy": "always; unless-stopped; on-failure; never, no",
    "strategy": "RollingUpdate; Recreate; OnDelete",
    "access mode": "ReadWriteOnce, rwo; ReadWriteMany, rwx; ReadOnlyMany",
    "protocol": "http; https; tcp; udp; grpc; websocket",
    "scheme": "http; https",
    "network mode": "host; bridge; awsvpc",
    "availability": "regional; zonal",
    "validation method": "DNS; email",
    "tracing mode": "Active; PassThrough",
    "compression|compression format": "gzip; snappy; zip; zstd; lz4; uncompressed",
    "sku|sku name|tier": "free; basic; standard; premium",
    "sse algorithm": "AES256, sse-s3; aws:kms, kms, sse-kms",
    "target type": "ip; instance; lambda",
    "branch|branch name": "main; master; develop",
    "capacity type|purchase mode|market type": "spot; on-demand",
    "capacity provider|capacity provider strategy": "FARGATE; FARGATE_SPOT",
    "allocation strategy": "lowest-price; capacity-optimized; price-capacity-optimized; diversified",
    "endpoint type": "Gateway; Interface",
    "protocol policy": "redirect-to-https; https-only; http-only; allow-all; match-viewer",
    "performance mode": "generalPurpose; maxIO",
    "throughput mode": "bursting; provisioned; elastic",
    "statistic": "Average; Sum; Maximum; Minimum; SampleCount",
    "volume type|storage type": "gp2; gp3; io1; io2; st1; sc1",
    "management policy": "OrderedReady; Parallel",
    "deletion policy|reclaim policy": "Retain; Delete; Snapshot; abandon",
    "environment|env|stage|stage name": "production, prod; staging; development, dev; test",
    "size": "small; medium; large; xlarge",
    "executor": "CeleryExecutor; KubernetesExecutor; LocalExecutor; SequentialExecutor",
    "mutability": "mutable; immutable",
    "stream view type": "KEYS_ONLY; NEW_IMAGE; OLD_IMAGE; NEW_AND_OLD_IMAGES, new and old, old and new",
    "starting position": "LATEST; TRIM_HORIZON",
    "endpoint": "regional; edge, edge-optimized; private",
    "region": "us-east-1, virginia; us-east-2, ohio; us-west-2, oregon; eu-west-1, ireland; eu-west-2, london; "
    "eu-central-1, frankfurt; ap-northeast-1, tokyo; ap-southeast-1, singapore; ap-southeast-2, sydney",
}
_ENDS_A_CHOICE = re.compile(  # by the last word of a key. Under any other of an application's own, it may be anything
    r"\b(?:level|modes?|provider|backend|driver|strategy|policy|tier|class|sku|type|kind|method|protocols?|scheme"
    r"|architecture|engine|region|zone|currency|timezone|tz|locale|lang|language|algorithm|format|model|platform"
    r"|storage|store|compression|codec|encoding|charset|env|environment|profiles?|active|channel|branch|theme"
    r"|host|hostname|server|domain|addr|address|url|uri|endpoint|path|\w*dir|directory|folder|cidr|cidr block"
    r"|(?:media|static|app|data|web) root|namespace|database|db|bucket|topic|queue|exchange|subject|vhost|registry"
    r"|exporter|ssl ?mode|acks|receiver|service|authentication|label|severity|window|time|executor|slug|samesite"
    r"|selector|variant|option|impl|adapter|transport|scope|stage|edition|preference|work ?group|flavou?r|\w+ name"
    r"|termination|algo|sampler|distribution|credits|model id|handler|state|location|vm size|tier|cidrs?)$"
    r"|\blog level\b"
)
_ENDS_A_FREE_TEXT = re.compile(
    r"\b(?:description|comment|message|summary|title|file ?name|source|role|uri|prefix|suffix|value|expression"
    r"|^name|(?:function|alarm|display|container|group|policy|rule|metric|resource|target|step|filter) name)$"
)
_USUAL = re.compile(  # a text that is no secret, whatever its key
    r"production|development|staging|json|text|console|stdout|https?|grpc|tcp|udp|redis|memcached|memory|file(system)?"
    r"|s3|gcs|azure|aws|local|postgres(ql)?|mysql|sqlite|kubernetes|docker|none|auto|always|never|default|internal"
    r"|external|public|private|debug|info|warn(ing)?|error|utc|smtp|starttls|ssl|tls|standalone|cluster|(/[a-z_-]+)+/?"
    r"|small|medium|large|(10|172|192)(\.\d+){3}/\d+"
)


def is_a_choice(name: str, text: str, *, is_documented: bool) -> bool:
    is_usual = _USUAL.fullmatch(text) or any(shape.fullmatch(text) for shape in SHAPES)
    return bool(is_documented or is_usual or names_a_choice(name)) and not _ENDS_A_FREE_TEXT.search(name)


def names_a_choice(name: str) -> bool:
    return bool(_ENDS_A_CHOICE.search(name))


def choices(name: str, value: str | None, allowed: Sequence[str] = ()) -> dict[str, list[str]]:
    """The values to listen for: those usual for such a setting if the present one is among them, or else it alone."""
    usual = [each for ending, each in _CHOICES.items() if re.search(rf"\b({ending})( type|s)?$", name)]
    for listed in (*usual, _CHOICES["level"] * ("log level" in name), "; ".join(allowed)):
        groups = [group.split(", ") for group in listed.split("; ") if group]
        if groups and (value is None or any(value.lower() == word.lower() for group in groups for word in group)):
            return {first: others for first, *others in groups}
    if value is None:
        return {}
    short = re.sub(r"^(db|cache|mq|kafka|ml)\.|\.(elastic)?search$", "", value.lower())  # as in "a t3.micro"
    return {value: [short] if short != value.lower() else []}
