"""What to call a cloud resource's attribute, and the unit that its number is in."""

import re
from typing import Any

from domain.drift.draft.keys import Keys, phrase
from domain.drift.draft.kinds import Kind
from domain.drift.draft.meanings import meaning_of
from domain.drift.entries import is_unresolved

DEEPEST = 6
_DYNAMIC = ("dynamic", "content")  # around a Terraform block that may be repeated or left out
_UNSPOKEN = re.compile(  # for the words of all its keys, with a space behind them
    "|".join(
        (
            r"^values |tags (?!to )|labels|dimensions|user data|metadata (?!opt|.*scale)|visibility config",
            r"addons|key schema",
            # Terraform's own arguments
            r"^(count|source|providers?)\b|^lifecycle (?!rule|conf|poli)|depends on|provisioner|for each",
            r"timeouts|^create\b|\b(apply immediately|essential)\b",
            # Permissions, and other documents within a resource
            r"(?<!redrive )(?<!scaling )(?<!retry )(?<!password )(?<!lifecycle )(?<!retention )(?<!instances )"
            r"polic(y|ies) (?!$|password)|^(?!rule ).*statement",
            r"definition (?!\w+ image)|attribute (?!name $)",
            # What is read as a container's or as an environment
            r"\bcontainer definitions|\bvariables\b|^environment (?!compute|image|privileged|type)",
        )
    )
)
IN_SECONDS = re.compile(r"(timeout|ttl|interval|delay|cooldown|grace period|start period|max age|lifetime|warmup)$")
_UNITS = {"memory( size)?": "MiB", "(volume|disk) size|allocated storage": "GiB", "backup retention period": "d"}
_WRAPPERS = re.compile(
    r"\b(properties|config|configuration|options|specification|settings|template|spec|attributes|events)\b"
)


def names_for(kind: Kind, keys: Keys, value: Any, said: list[str]) -> list[tuple[str, str | None]]:
    """What to call an attribute, and its unit. `said` are its keys with the names of the blocks that hold it."""
    whole, named = phrase(*keys), [key for key in keys if isinstance(key, str) and key not in _DYNAMIC]
    said = [key for key in said if key not in _DYNAMIC]
    if not said or not named or ("dynamic" in keys and is_unresolved(value)):
        return []
    if named[-1].lower() == "value" and said[-2:-1] != named[-2:-1]:  # of a pair of a key and a value
        named = said = said[-2:-1]
    block = next((phrase(each) for each in said if each not in named), "")
    return [(f"{block} {name}".strip(), unit) for name, unit in _called(kind, whole, named, value)]


def _called(kind: Kind, whole: str, named: list[str], value: Any) -> list[tuple[str, str | None]]:
    last, last_two = phrase(named[-1]), phrase(*named[-2:])
    if last_two in ("egress from port", "egress to port"):
        return [("outbound port", None)]
    if _UNSPOKEN.search(f"{whole} ") or len(named) > DEEPEST:
        return []
    if last == "delete after":  # of AWS Backup
        return [("backup retention", "d")]
    if last == "database version":  # Cloud SQL's POSTGRES_15
        return [("version", None), ("engine family", None)]
    if "tracing" in (last, whole.removesuffix(" config mode")):
        return [("tracing", None), *[("tracing mode", None)] * isinstance(value, str)]
    if known := kind.attributes.get(last_two) or kind.attributes.get(last):
        return [known]
    if last == "runtime":
        return [(last, None), ("runtime language", None)]
    if last == "location" and re.fullmatch(r"[a-z]+-[a-z]+\d|[a-z]{6,}\d?", str(value)):
        return [("region", None)]
    if last_two in ("limits cpu", "limits memory", "requests cpu", "requests memory"):
        return [(last_two, None)]
    is_plain = meaning_of(last) and last not in ("version", "port") and "index" not in whole
    name = last if is_plain else " ".join(dict.fromkeys(_WRAPPERS.sub("", last_two).split())) or last
    return [(name, usual_unit(name, value))]


def usual_unit(name: str, value: Any) -> str | None:
    """That of most settings with such a name. But nobody waits 120,000 seconds."""
    if IN_SECONDS.search(name):
        is_in_thousands = re.fullmatch(r"\d+000", str(value)) and int(value) >= 5000 and int(value) % 3600
        return None if is_in_thousands else "s"
    return next((unit for ending, unit in _UNITS.items() if re.search(rf"\b({ending})$", name)), None)
