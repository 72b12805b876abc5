"""What Bee's speaker labels can and cannot tell us."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from domain.errors import BadInput

ME = "me"
BROADCAST = "broadcast"
VOICE_NOTE = "voice note"
RESERVED = (ME, BROADCAST, VOICE_NOTE)

_CLUSTER = re.compile(r"(?:speaker[ _-]?)?0*(\d+)")
_NOBODY = re.compile(r"|unknown(?: speaker)?")


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """One spelling for a name, whatever its letter case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def is_nobody(label: str) -> bool:
    return bool(_NOBODY.fullmatch(fold(label)))


def cluster(label: str) -> str | None:
    """`SPEAKER_01`, `Speaker 1` and `1` are all the cluster `speaker 1`."""
    match = _CLUSTER.fullmatch(fold(label))
    return f"speaker {match[1]}" if match else None


def is_name(label: str) -> bool:
    return not is_nobody(label) and cluster(label) is None


def may_be(label: str, name: str) -> bool:
    """Whether "Jose" may be "José Ruiz". Enough to honour a refusal, never to find consent."""
    one, other = _bare(label), _bare(name)
    return bool(one and other) and one[0] == other[0] and (set(one) <= set(other) or set(other) <= set(one))


def first_word(name: str) -> tuple[str, ...]:
    """Two names share it if they are the same, or if one may be the other."""
    return _bare(name)[:1]


@lru_cache(maxsize=8192)
def _bare(name: str) -> tuple[str, ...]:
    letters = (c for c in unicodedata.normalize("NFKD", fold(name)) if not unicodedata.combining(c))
    return tuple(re.findall(r"\w+", "".join(letters)))


def check_people(names: Iterable[str]) -> None:
    if not all(map(is_name, names)):
        raise BadInput("Name people, `me` or `broadcast`. Unknown and clusters are labels, not people.")
