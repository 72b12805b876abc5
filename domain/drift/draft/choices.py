"""The values that a text setting is known to take, and other words for each."""

import re

# By how a setting's name ends: its values, with semicolons between them and commas between the words for one.
_CHOICES = {
    "engine": "postgres, postgresql, aurora-postgresql, aurora postgres; mysql, aurora-mysql; mariadb; oracle; "
    "sqlserver; redis; valkey; memcached; rabbitmq; activemq; mongodb, mongo; sqlite",
    "language": "python; nodejs, node; java; dotnet; ruby; go, golang",
    "level": "trace; debug; info, information; warn, warning; error; fatal, critical",
    "billing mode": "pay_per_request, on demand; provisioned",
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
    "tracing": "Active; PassThrough",
    "mutability": "mutable; immutable",
    "stream view type": "KEYS_ONLY; NEW_IMAGE; OLD_IMAGE; NEW_AND_OLD_IMAGES",
    "starting position": "LATEST; TRIM_HORIZON",
    "endpoint": "regional; edge, edge-optimized; private",
    "region": "us-east-1, virginia; us-east-2, ohio; us-west-2, oregon; eu-west-1, ireland; eu-west-2, london; "
    "eu-central-1, frankfurt; ap-northeast-1, tokyo; ap-southeast-1, singapore; ap-southeast-2, sydney",
}


def choices(name: str, value: str | None) -> dict[str, list[str]]:
    """The values to listen for: those usual for such a setting if the present one is among them, or else it alone."""
    is_named = (each for ending, each in _CHOICES.items() if re.search(rf"\b{ending}( type|s)?$", name))
    usual = next(is_named, _CHOICES["level"] if "log level" in name else "")
    groups = [group.split(", ") for group in usual.split("; ") if group]
    if value is None or any(value.lower() == word.lower() for group in groups for word in group):
        return {first: others for first, *others in groups}
    short = re.sub(r"^(db|cache|mq|kafka)\.|\.search$", "", value.lower())  # as in "a t3.micro"
    return {value: [short] if short != value.lower() else []}
