"""Where a statement holds. No list names every place that is not production, so an unknown place is taken for one."""

import re

from domain.drift.hearing import english as en
from domain.drift.hearing.amounts import UNITS
from domain.drift.hearing.reading import NO_TERM, Reading

# Where production runs or is configured, and the occasions on which a setting applies.
HOME = en.TALK | en.words("""
    aws azure gcp cloud kubernetes k8s ecs eks fargate ec2 docker redis memcached memory disk region zone zones pool
    helm chart values terraform manifest appconfig console repo master source schema database db postgres table queue
    loop rotation sequence succession front place play use operation effect force case cases event order turn fact short
    theory practice truth other particular paper top average purpose load balancer background path way wire network
    backend frontend api worker workers node nodes machine machines timeout timeouts crash exception exceptions
    payment payments write writes read reads insert startup boot restart deploy miss misses hit hits try go
""")
_PLACE = re.compile(r"p(?:d|[wi]s)(?:[gwyqeN]s?){0,3}[gwyq](?![gwyqes])")
_PLACE_NOUNS = en.words("cluster deployment config server servers box instance host app service mode fleet")


def is_elsewhere(reading: Reading) -> bool:
    """Whether the clause says "in the workshop" or "on Noor's cluster". "On a bad response" is only an occasion."""
    for match in _PLACE.finditer(reading.kinds):
        preposition, article, *rest = reading.pieces[match.start() : match.end()]
        head = rest[-1]
        is_occasion = article.word in ("any", "each", "every", "all") or (preposition.word, article.word[0]) == (
            "on",
            "a",
        )
        if preposition.word not in ("in", "on") or is_occasion:
            continue
        if head.word in HOME or head.word in UNITS or (head.kind == en.GLUE and head.word not in _PLACE_NOUNS):
            continue
        unknown = any(piece.kind in "wyq" and piece.term is NO_TERM for piece in (article, *rest))
        if unknown and not any(piece.word in ("prod", "production", "live") for piece in rest):
            return True
    return False
