"""Any other configuration. A section, or a prefix that variables share, is a system unless it is a facet of one."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from domain.drift.draft.keys import Keys, leaves, mapping, phrase, spoken_keys, words_of
from domain.drift.draft.names import ROLES, short
from domain.drift.draft.setting import File, Setting, Subject, found, telling
from domain.drift.privacy import holds_secrets

DEEPEST = 7
_FACETS = re.compile(
    r"retry|retries|timeouts?|limits?|rate( limit\w*)?|log|logs|logging|features?|flags|feature flags|pool|resources"
    r"|max|min|num|enable|disable|use|default|batch|request|connection|health ?check|autoscaling|backoff|retention|cpu"
    r"|memory|image|access|refresh|session|http|tls|ssl|allow|is"
)
_WRAPPERS = re.compile(
    r"config|settings|app|application|general|main|default|spring|production|prod|env|vars|tool|data|cloud|global"
)
_GROUPS = re.compile(r"services|apps|workers|queues|jobs|databases|functions|components|systems")
_OTHER_ENVIRONMENTS = re.compile(r"dev|development|test|testing|staging|local|qa|sandbox")
_PRODUCTS = re.compile(rf"{ROLES}|redis|postgres|mysql|mongo|kafka|rabbitmq|smtp|mail|mailer|email|elasticsearch")


def settings(file: File) -> Iterator[Setting]:
    owner = telling(file.stem) if not file.name.rpartition("/")[2].startswith(".env") else ""
    owner = owner or file.folder
    found_here = list(_settings(file))
    prefixes = Counter(_parts(said)[0] for said, _, _ in found_here)
    for said, keys, value in found_here:
        parts = _parts(said)
        if parts[0] in ("environments", "envs", "stages") and parts[2:]:
            if parts[1] not in ("production", "prod"):
                continue
            del parts[0]
        if any(_OTHER_ENVIRONMENTS.fullmatch(part) for part in parts[:-1][:2]) or (
            parts == ["version"] and "." not in str(value)
        ):
            continue
        is_production = parts[0] in ("production", "prod") and len(parts) > 1
        while len(parts) > 1 and (_WRAPPERS.fullmatch(parts[0]) or (_GROUPS.fullmatch(parts[0]) and len(parts) > 2)):
            del parts[0]
        if len(parts) > 2 and short(parts[1]) == short(owner):  # under the company's name
            del parts[0]
        first, *rest = parts
        is_named = len(said) > 1 or prefixes[first] > 1 or _PRODUCTS.fullmatch(first)
        if rest and short(first) == short(owner):
            subject, parts = Subject(owner), rest
        elif rest and first == "server":  # the application itself, whose server it is
            subject, parts = Subject(owner, nicknames=(f"{owner} server", "web server")), rest
        elif rest and is_named and not _FACETS.fullmatch(first):
            subject, parts = Subject(first, owner=owner), rest
        else:
            subject = Subject(owner)
        # Java counts in milliseconds, and nobody waits a round thousand seconds.
        in_ms = "resources" in file.folders and parts[-1].endswith("timeout") and re.fullmatch(r"\d+000", str(value))
        setting = found(file, subject, " ".join(parts), value, keys, "ms" if in_ms else None)
        yield replace(setting, rank=setting.rank + is_production)


def _settings(file: File) -> Iterator[tuple[list[str], Keys, Any]]:
    """Each value with its keys, as said and as written. Of Spring's documents, the first holds for every profile."""
    is_several = isinstance(file.document, list) and file.stem.startswith(("application", "bootstrap"))
    document = file.document[:1] if is_several else mapping(file.document)
    for keys, value in leaves(document, lists=not file.name.endswith(".json")):  # in JSON, a list is data
        said = spoken_keys(file.document, keys)
        is_named = len(said) == len(keys) - is_several  # an item with no name of its own is data
        if (
            said
            and is_named
            and not holds_secrets(phrase(file.stem, *file.folders[-1:], *said))
            and len(said) <= DEEPEST
        ):
            yield said, keys, value


def _parts(keys: list[str]) -> list[str]:
    """A flat key is taken apart as sections would be: `REDIS_PORT`, or `mail.smtp.port`."""
    if len(keys) == 1 and (key := str(keys[0])).isupper():
        return words_of(key) or [""]
    parts = str(keys[0]).split(".") if len(keys) == 1 else keys
    return [phrase(part) for part in parts if phrase(part)] or [""]
