"""What people call each system: "cart" for `cartservice`, and "the database" if there is only one."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from domain.drift.draft.keys import phrase
from domain.drift.draft.setting import Subject

Identity = tuple[str, str]  # its owner, where several have one of this name, and its name without spaces

_GENERIC = "service|svc|server|deployment|function|func|fn|lambda|app|chart"
ROLES = "api|worker|generator|gateway|catalog|collector|manager|controller|scheduler|consumer|exporter|proxy|cache"
ROLES += "|queue|broker|database|db|processor|assistant"
_RUN_TOGETHER = re.compile(rf"(\w{{2,}}?)(?<!ob)(?<!^micro)(service|server|svc|{ROLES.replace('|db', '')})\b")
_SAME = ("db database", "postgres postgresql", "mongo mongodb", "k8s kubernetes", "auth authentication")


def spoken(name: str) -> str:
    """`productcatalogservice` as "product catalog service"."""
    return _RUN_TOGETHER.sub(r"\1 \2", _RUN_TOGETHER.sub(r"\1 \2", phrase(name))) or "system"


def short(name: str) -> str:
    return re.sub(rf"( ({_GENERIC}))+$", "", spoken(name))


def identities(subjects: Iterable[Subject]) -> dict[Subject, Identity]:
    """`cartservice` in a manifest and `cartService` in a chart's values are one system."""
    names = {subject: _key(_in_one_word(short(subject.name))) for subject in subjects}
    owners: dict[str, set[str]] = defaultdict(set)
    for subject, name in names.items():
        owners[name] |= {short(subject.owner)} if subject.owner else set()

    def owner(subject: Subject, name: str) -> str:
        return short(subject.owner) if subject.owner and len(owners[name]) > 1 else ""

    found = {subject: (owner(subject, name), name) for subject, name in names.items()}
    # The `mongodb` in the settings of `account` is the `account-mongodb` of the Compose file.
    return {each: ("", _key(a + b)) if _key(a + b) in owners else (a, b) for each, (a, b) in found.items()}


def title(identity: Identity, subjects: Sequence[Subject]) -> str:
    name = max((spoken(each.name).removesuffix(" chart") for each in subjects), key=lambda name: name.count(" "))
    return name if name.startswith(identity[0]) else f"{identity[0]} {name}"


def aliases(systems: Mapping[Identity, Sequence[Subject]], taken: Collection[str]) -> dict[Identity, list[str]]:
    """A system keeps its own name. It gets another only if no other system or property's word could be meant."""
    titles = {identity: title(identity, subjects) for identity, subjects in systems.items()}
    prefix = _shared_prefix(list(titles.values()))
    own = {identity: [name, short(name)] for identity, name in titles.items()}
    likely = {identity: _likely(subjects, prefix) for identity, subjects in systems.items()}
    loose = {identity: _loose(subjects) for identity, subjects in systems.items()}
    given = {_key(name) for names in own.values() for name in names}
    holders = Counter(key for name in titles.values() for key in {_key(word) for word in name.split()})
    shared = {name for names in loose.values() for name in names if holders[_key(name)] > 1}
    for offers, barred in ((likely, ()), (loose, {*taken, *shared})):
        wanted = Counter(key for names in offers.values() for key in set(map(_key, names)))
        for identity, names in offers.items():
            own[identity] += [n for n in names if wanted[_key(n)] == 1 and _key(n) not in given and n not in barred]
        given |= set(wanted)
    return {identity: list(dict.fromkeys(names)) for identity, names in own.items()}


def _in_one_word(name: str) -> str:
    """The `orders-db` of a Compose file is the orders database, and nobody would tell the two apart."""
    return re.sub(r" (db|rds)$", " database", re.sub(r" redis$", " cache", name))


def _likely(subjects: Sequence[Subject], prefix: str) -> list[str]:
    names = []
    for subject in subjects:
        name, base = short(subject.name), _base(subject)
        names += [spoken(subject.name), name, name.removeprefix(prefix), *map(spoken, subject.nicknames[:1])]
        for stem in (
            dict.fromkeys((base, re.sub(r"(?<![cfisu])(?<!gre)s$", "", base), base.removeprefix(prefix)))
            if base
            else ()
        ):
            names += [f"{stem} {noun}" for noun in subject.nouns or ("service",)]
        if subject.owner and (owner := short(subject.owner)) not in name:
            names += [f"{owner} {name}", *(f"{owner} {base} {noun}".replace("  ", " ") for noun in subject.nouns[:5])]
            names += [f"{name} {owner}"] if " " not in name and subject.nouns[:1] == ("function",) else []
        if subject.nouns and base.count(" ") == 1:  # "the orders table" for OrdersDataTable
            names += [f"{base.split()[0]} {subject.nouns[0]}"] if base.endswith(" data") else []
        if len(words := name.split()) == 2 and words[0] in ("redis", "postgres", "mysql", "db", "worker", "queue"):
            names.append(f"{words[1]} {words[0]}")
    for one, other in map(str.split, _SAME):
        swaps = [(one, other), (other, one)]
        names += [
            re.sub(rf"\b{a}\b", b, name)
            for name in names
            for a, b in swaps
            if a in name.split() and b not in name.split()
        ]
    return names


def _loose(subjects: Sequence[Subject]) -> list[str]:
    names = []
    for subject in subjects:
        last = short(subject.name).split()[-1]
        names += [_base(subject), *(() if subject.is_a_call else subject.nouns), *map(spoken, subject.nicknames[1:])]
        names += [last] if re.fullmatch(ROLES, last) else []
    return [name for name in names if len(name) > 1 and not re.fullmatch(_GENERIC, name)]


def _base(subject: Subject) -> str:
    name = short(subject.name)
    return name.removesuffix(subject.nouns[0]).strip() if subject.nouns else name


def _shared_prefix(names: Sequence[str]) -> str:
    """The project's name, where most systems begin with it."""
    prefixes = Counter(" ".join(name.split()[:n]) + " " for name in names for n in range(1, len(name.split())))
    return max((each for each, count in prefixes.items() if count > max(1, len(names) / 2)), key=len, default="")


def _key(name: str) -> str:
    """Names are heard without their spaces, and with or without an s."""
    return name.replace(" ", "").removesuffix("s")
