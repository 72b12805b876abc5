"""Any other configuration. A section, or a prefix that variables share, is a system unless it is a facet of one."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from domain.drift.draft.names import ROLES, short
from domain.drift.draft.setting import File, Keys, Setting, Subject, found, leaves, phrase, telling, words_of

DEEPEST = 5
_FACETS = re.compile(
    r"retry|retries|timeouts?|limits?|rate( limit\w*)?|log|logs|logging|features?|flags|feature flags|pool|resources"
    r"|max|min|num|enable|disable|use|default|batch|request|connection|health ?check|autoscaling|backoff|retention|cpu"
    r"|memory|image|access|refresh|session|http|tls|ssl|allow|is"
)
_WRAPPERS = re.compile(r"config|settings|app|application|general|main|default|spring|production|prod|env|vars|tool")
_GROUPS = re.compile(r"services|apps|workers|queues|jobs|databases|functions|components|systems")
_OTHER_ENVIRONMENTS = re.compile(r"dev|development|test|testing|staging|local|qa|sandbox")
_PRODUCTS = re.compile(rf"{ROLES}|redis|postgres|mysql|mongo|kafka|rabbitmq|smtp|mail|mailer|email|elasticsearch")


def settings(file: File) -> Iterator[Setting]:
    owner = telling(file.stem) if not file.name.rpartition("/")[2].startswith(".env") else ""
    owner = owner or file.folder
    found_here = [(keys, value) for keys, value in leaves(file.document) if len(keys) <= DEEPEST]
    prefixes = Counter(_parts(keys)[0] for keys, _ in found_here)
    for keys, value in found_here:
        parts = _parts(keys)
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
        is_named = len(keys) > 1 or prefixes[first] > 1 or _PRODUCTS.fullmatch(first)
        if rest and short(first) == short(owner):
            subject, parts = Subject(owner), rest
        elif rest and first == "server":  # the application itself, whose server it is
            subject, parts = Subject(owner, nicknames=(f"{owner} server", "web server")), rest
        elif rest and is_named and not _FACETS.fullmatch(first):
            subject, parts = Subject(first, owner=owner), rest
        else:
            subject = Subject(owner)
        setting = found(file, subject, " ".join(parts), value, keys)
        yield replace(setting, rank=setting.rank + is_production)


def _parts(keys: Keys) -> list[str]:
    """A flat key is taken apart as sections would be: `REDIS_PORT`, or `mail.smtp.port`."""
    if len(keys) == 1 and (key := str(keys[0])).isupper():
        return words_of(key) or [""]
    parts = str(keys[0]).split(".") if len(keys) == 1 else keys
    return [phrase(part) for part in parts if phrase(part)] or [""]
