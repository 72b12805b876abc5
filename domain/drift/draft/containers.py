"""What a container is given on any platform: an environment and a command line."""

import re
from collections.abc import Iterator
from typing import Any

from domain.drift.draft.choices import choices
from domain.drift.draft.keys import phrase
from domain.drift.draft.names import short
from domain.drift.draft.setting import File, Setting, Subject, found
from domain.drift.entries import entries

_DATABASES = frozenset(("postgres", "postgresql", "mysql", "mariadb", "mongo", "mongodb"))
_IMAGE_NAME = r"([\w-]+)(?::[\w.-]+)?(?:@.*)?$"
_HEAP, _FIRST_HEAP = r"-Xmx(\d+[kKmMgG])", r"-Xms(\d+[kKmMgG])"


def given(file: File, subject: Subject, raw: Any, path: str, **more: Any) -> Iterator[Setting]:
    """Each variable or flag. `KAFKA_LOG_RETENTION_HOURS` is Kafka's log retention."""
    for key, value in entries(raw).items():
        if isinstance(value, str) and re.search(_HEAP, value):
            yield found(file, subject, "heap size", value, path, entry=key, pattern=_HEAP, **more)
            yield found(file, subject, "initial heap size", value, path, entry=key, pattern=_FIRST_HEAP, **more)
        elif value is not None and not re.fullmatch(r"-\w|--no-.*", key) and "secretKeyRef" not in str(value):
            name = _without_prefix(phrase(key), subject)
            if name != "version":  # of something inside the image, as often as not
                yield found(file, subject, name, value, path, entry=key, **more)


def _without_prefix(key: str, subject: Subject) -> str:
    """Its system's name, which may follow one word for the project."""
    own, words = {name.replace(" ", "") for name in (short(subject.name), *map(phrase, subject.nicknames))}, key.split()
    ends = (end for start in (0, 1) for end in range(start + 1, len(words)) if "".join(words[start:end]) in own)
    end = next(ends, 0)
    return " ".join(words[end:]).removeprefix("cfg ") if end else key


def image(file: File, subject: Subject, raw: Any, path: str, **more: Any) -> Iterator[Setting]:
    """Its version, and for a database its engine."""
    yield found(file, subject, "image", raw, path, **more)
    if any(name in choices("engine", None) for name in image_name(raw)):
        yield found(file, subject, "engine", raw, path, pattern=_IMAGE_NAME, **more)


def role_of(images: tuple[str, ...]) -> tuple[str, ...]:
    return ("database",) if _DATABASES.intersection(images) else ()


def image_name(image: Any) -> tuple[str, ...]:
    """`bitnami/redis:7` gives redis."""
    name = re.split("[:@]", image.rpartition("/")[2])[0] if isinstance(image, str) else ""
    return (name,) if re.fullmatch(r"[a-z][\w-]+", name) else ()
