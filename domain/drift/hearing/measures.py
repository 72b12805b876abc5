"""Claims that give a property an amount, a version or a name.

A value is bound to the property's word that follows it ("six replicas") or comes before it ("the timeout is thirty
seconds"). With no such word, it is bound to the property just spoken of, or to the only one it could be meant for.
A range, a bound, a difference or a denied value is no value.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from domain.drift.hearing import english as en
from domain.drift.hearing.amounts import COUNT, TIMES, UNITS, Amount, Dimension
from domain.drift.hearing.grammar import Context, belongs_elsewhere, has_predicate, is_known
from domain.drift.hearing.places import HOME
from domain.drift.hearing.reading import Finding, Piece, Reading
from domain.drift.hearing.vocabulary import Entry
from domain.drift.registry import Value

INEXACT_BEFORE = en.words(
    "than least near missing under over above below between by from past first next another minus"
)
INEXACT_AFTER = en.words("""
    more extra additional fewer less plus ago earlier later old behind late stale longer shorter higher lower bigger
    faster slower left free spare short something odd minimum rc beta alpha x
""")
# Between a property and a bare number. "Retries on 503" is not among them.
CONNECTORS = en.words("at to of")
REFUSES = en.words("rejects refuses blocks truncates bounces turns")
ON_A_VERSION = en.words("on run runs running use uses using")
RANGES = en.words("or to and of")
EACH = en.words("each apiece per")
INDEFINITE = en.words("a an any")
FRONTED = 25
HOLDS_SIZE = en.words(
    "has have got gets get give gives given capped limited with tops maxes allowed allocated allotted"
)

_INEXACT_ASIDE = re.compile(r" (?:almost|nearly) (?:NUM|an?) | NUM (?:\w+ )?(?:ago|later) | NUM plus (?!NUM)")
_TRAFFIC = re.compile(r" (?:SYS|it) (?:gets|got|does|sees|serves|receives) (?:about |around |like |roughly )?NUM ")
_CHANGES_BY = re.compile(r"uh?k")  # "we added two pods" leaves the total open
_PRESUPPOSED = re.compile(r"(?:Ss|d(?=.g*S))Ng*S?g*[PQ]+g*(?![wyqOP])")  # "the thirty second gateway timeout"
_OF_A_VALUE = re.compile(r"[cj]*(?:dS|d?Ss)g*P+g*p")  # "the gateway timeout of thirty seconds"
_NAMED_AFTER = re.compile(r"p??[gC]*(?:S[gC]*)?(?P<name>[PQ]+)[gPQ]*")
_COUNTS_THINGS = re.compile(r"[yg][wdp]?[PQ]$")  # eight images in parallel, ten emails per batch
_UNTIL = re.compile(r"(?:pd?[Swgz]){0,2}?(?P<when>p)(?:i|d?[Sg])?[hb]?[PQ]")  # … for the bank before it times out
_NAMED_BEFORE = re.compile(r"[PQ](?P<between>[^PQ]{0,9})$")
_COMPOUND = "wyqeOt"
_LINKED = re.compile(r"(?:[gOSCKsdpiujblhkxm]|(?<=[ij]b)t)*(?:pN)?[bl]*p*d?g?")
_ONLY_LINKS = re.compile(r"[cjr]*(?:pd?[Cg])?(?:[iug]|d?g?[SC]s?g*(?:pg)?)?[bsxhlkm]*i?(?:pN)?p*d?")
_VALUE_FIRST = re.compile(r"[cjr]*N(?:b(?:dg?S|Ss|dg*)g*[PQ]+g*(?:pd?[Sg])?|[PQ]i?bod?S[hx])")  # ten is the pool size
_AFTER_THAT = re.compile(r"[cjr]*pNg?[PQ]?d?S[gy]?[mbh]?Q(?:i|d?g)?")  # after ten seconds the gateway times out
_TIME_ALLOWED = re.compile(
    r" (?:has|gets|gives?|allows) .*NUM \w+ (?:to (?:finish|complete|respond|answer|reply)|per (?:job|request|call)) "
    r"| waits? (?:\w+ )?NUM \w+ for (?:the|an?) "
)
_NUMBERED_NAME = re.compile(r"[cjr]*[ug]b?[phQ]SN(?:pg)?")  # we are on Postgres 14
_VERSION_FIRST = re.compile(
    r"[cjr]*(?:P?Nb(?:ob)?|uh+P?Nl?)[tQp]?pd?S(?:pg)?|b[tQ]?pd?S(?:pg)?bN"
)  # 4.12 is live on search
_STOPS_THERE = re.compile(r"[gyN]?(?:c?pd?[CSg]+|nN|ppN)*(?:[cp]d?N.*|pi.*|[cjr]*)$")
_SECOND_VERB = re.compile(r"[gPQC]*(?:pd?[gSCPQ]+)*[bxmh]")


def find(reading: Reading, entry: Entry, context: Context) -> Iterator[Finding]:
    earlier = context.amount if entry.key in context.focus and context.follows else None
    values = [(at, value) for at in reading.valued if (value := _value(reading.pieces[at], entry, earlier)) is not None]
    shape = reading.shape(entry) if values else ""
    if entry.spec.type == "version" and len(context.focus) > 1:  # "how many pods is it running" "six"
        values = [(at, value) for at, value in values if "." in str(value) or entry.key in reading.named]
    for at, value in values:
        distance = None if en.NOT in shape[:at] else _distance(reading, shape, at, entry, context)
        if distance is None or not is_exact(reading, shape, at) or not _fits_rate(reading, at, entry):
            continue
        if distance == FRONTED or _is_presupposed(reading, shape, at) or _is_predicated(reading, shape, at, context):
            yield Finding(entry.key, value, reading.pieces[at], distance)


def _is_predicated(reading: Reading, shape: str, at: int, context: Context) -> bool:
    return (
        is_known(reading, shape, at, context)
        and not _has_second_verb(reading, shape, at)
        and not belongs_elsewhere(reading, shape, at)
    )


def _is_presupposed(reading: Reading, shape: str, at: int) -> bool:
    """Naming a setting by its value states that value, whatever is said of it."""
    amount = reading.pieces[at].amount
    if (
        reading.word(at - 1) == "of"
        and _OF_A_VALUE.fullmatch(shape, 0, at)
        and not INDEFINITE.intersection(reading.words[:2])
    ):
        return True
    if not amount or amount.unit is COUNT or reading.word(at - 1) not in ("the", "our", "'s"):
        return False
    return any(match.start() < at < match.end() for match in _PRESUPPOSED.finditer(shape))


def _has_second_verb(reading: Reading, shape: str, at: int) -> bool:
    """In "two of the pods are down" the amount is a subject, and says nothing of how many there are."""
    match = _SECOND_VERB.match(shape, at + 1)
    return bool(match and not reading.word(match.end() - 1).endswith("ing"))


def is_exact(reading: Reading, shape: str, at: int) -> bool:
    before, after = reading.word(at - 1), reading.word(at + 1)
    if before in ("over", "above", "than") and not REFUSES.isdisjoint(reading.words[:at]):
        return True  # "rejects files over ten megs" gives the limit
    if before in ("of", "a") and reading.word(at - 2) in ("upwards", "north", "south", "excess", "shy", "than"):
        return False
    if before in ("up", "down") and shape[at - 2 : at - 1] in ("b", "s"):
        return False
    if before != "to" and _CHANGES_BY.search(reading.kinds, 0, at):
        return False
    if before == "over" and reading.word(at - 2) in ("spread", "split"):
        return True
    if before in INEXACT_BEFORE or after in INEXACT_AFTER or (before == "last" and reading.word(at - 2) == "the"):
        return False
    return not _INEXACT_ASIDE.search(reading.clause.text) and not _is_in_a_range(reading, shape, at)


def _is_in_a_range(reading: Reading, shape: str, at: int) -> bool:
    """As in "three or four", "three pods or four", "two to ten" and "three, four", but not "raised from two to ten"."""
    before, behind = reading.word(at - 1), shape[max(0, at - 2) : at]
    changed = before == "to" and reading.word(at - 3) == "from" and en.CHANGED in reading.kinds
    if behind.endswith(en.NUMBER) or (behind in ("Nc", "Vc", "Np") and before in RANGES and not changed):
        return True
    if (reading.word(at + 1), shape[at + 2 : at + 3]) == ("in", "N") or (before == "in" and behind == "Np"):
        return reading.pieces[at - 2 * (before == "in")].words == "1"  # "one in ten"
    for ahead in (at + 1, at + 2):
        if reading.word(ahead) == "or" or (reading.word(ahead) in ("to", "out") and "N" in shape[ahead : ahead + 3]):
            return True
    if any(reading.word(match.start()) == "or" for match in re.finditer("cN", shape)):
        return True
    if reading.word(at + 1) in UNITS and reading.word(at + 1).endswith("s") and shape[at + 1] == en.PLURAL:
        return True  # "five minutes seconds I mean"
    following = reading.pieces[at + 1].amount if at + 1 < len(shape) else None
    return bool(following and not following.is_rate and not following.recurs)


def _value(piece: Piece, entry: Entry, earlier: Piece | None) -> Value | None:
    amount = piece.amount
    if not amount:
        return piece.term.choices.get(entry.key)
    if piece.word == "per":
        return None
    if entry.spec.type == "version":
        # After "4.12, no, 13" the whole version was never said.
        mends_a_part = earlier and earlier.amount and "." in (earlier.amount.dotted or "")
        return None if mends_a_part and "." not in (amount.dotted or "") else amount.dotted
    if amount.unit is COUNT and earlier and earlier.amount:  # "thirty seconds, sorry, sixty"
        amount = replace(amount, unit=earlier.amount.unit)
    if entry.spec.type not in ("integer", "number", "duration", "size", "text"):
        return amount.number if amount.unit.dimension not in (Dimension.TIME, Dimension.SIZE) else piece.words
    return entry.gauge.read(amount)


def _distance(reading: Reading, shape: str, at: int, entry: Entry, context: Context) -> float | None:
    """How loosely the value at `at` is tied to the property, or None if it is not."""
    amount = reading.pieces[at].amount
    if amount and amount.is_rate and re.search(r"N[gPQOyw]{0,2}$", shape[:at]):
        return None
    stated = has_predicate(reading, shape, at) or context.follows
    if stated and _is_named_after(reading, shape, at, entry):
        in_use = entry.is_limit and shape[at - 2 : at] in ("bp", "sp") and reading.word(at - 1) == "at"
        follows_another = bool(re.search("Op?$", shape[:at]))  # "a minimum of two workers" is no maximum
        return None if in_use else follows_another / 2
    if entry.spec.type == "version" and amount and "." in (amount.dotted or "") and _VERSION_FIRST.fullmatch(shape):
        return FRONTED
    if _VALUE_FIRST.fullmatch(shape) or (_AFTER_THAT.fullmatch(shape) and reading.word(at - 1) == "after"):
        return FRONTED
    if entry.is_timeout and _TIME_ALLOWED.search(reading.clause.text):
        return 30
    if before := _NAMED_BEFORE.search(shape, 0, at):
        between = before["between"]
        if (stated or not between or reading.word(at - 1) == "after") and _is_named_before(
            reading, shape, at, between, entry
        ):
            return 1 + len(between)
        return None
    if entry.spec.type == "size" and _is_size_of_each(reading, shape, at, context):
        return 30
    if entry.spec.type == "version" and _NUMBERED_NAME.fullmatch(shape) and reading.word(at - 2) in ON_A_VERSION:
        return 30
    if not stated or not _ONLY_LINKS.fullmatch(shape, 0, at) or not _STOPS_THERE.match(shape, at + 1):
        return None
    bare = not amount or amount.unit is COUNT
    if entry.key in context.focus and context.follows and not (bare and shape[at + 1 : at + 2] == en.PLURAL):
        return 20
    return 30 if shape[at + 1 : at + 2] != en.PLURAL and _speaks_for_itself(reading, shape, at, entry) else None


def _is_size_of_each(reading: Reading, shape: str, at: int, context: Context) -> bool:
    """What each of some counted things has: "four pods, two gigs each"."""
    after = [token.word for token in reading.clause.tokens if token.place >= reading.pieces[at].tokens[-1].place]
    counted = re.search("N[gO][pc]?$", shape[:at]) or (context.amount and re.fullmatch("[cp]?", shape[:at]))
    return bool(counted) and not EACH.isdisjoint(after[1:2]) and bool(re.fullmatch("d?|Ng", shape[at + 1 :]))


def _is_named_after(reading: Reading, shape: str, at: int, entry: Entry) -> bool:
    if (until := _UNTIL.match(shape, at + 1)) and reading.word(until.start("when")) in ("before", "to"):
        return reading.word(until.start("when")) == "before" or "out" in reading.pieces[until.end() - 1].words
    if _COUNTS_THINGS.match(shape, at + 1):
        return reading.word(at + 2) in ("per", "a", "at_a_time", "at_once", "in_parallel")
    match = _NAMED_AFTER.match(shape, at + 1)
    if not match or (shape[at + 1] == en.PREPOSITION and reading.word(at + 1) != "of"):
        return False
    amount = reading.pieces[at].amount
    if amount and amount.unit is COUNT and shape[at + 1] == en.PREPOSITION:  # "two of its pods"
        return False
    if entry.spec.type == "version" and amount and "." not in (amount.dotted or ""):
        return False
    end = match.end()
    if end == len(shape) or reading.pieces[end - 1].tokens[-1].pause:
        return True
    if reading.word(end) == "of" and re.match("pd?[wuF]", shape[end:]):  # "six instances of Jira"
        return False
    if reading.word(end) in ("running", "configured", "enabled", "allocated", "wide"):
        return True
    if amount and amount.unit is COUNT and reading.word(end) in ("in", "with") and re.match("pd?[wyq]", shape[end:]):
        return not HOME.isdisjoint(reading.words[end : end + 3])  # or else some of them: "two partitions with lag"
    if reading.word(end) in ("before", "until", "per"):
        return True
    if shape[end] == en.PREPOSITION and shape[end + 1 : end + 2] in ("d", "S", "i"):
        return reading.word(end) != "out"
    return shape[end] not in _COMPOUND and reading.word(end) not in {*INEXACT_AFTER, "down", "out", "stuck"}


def _is_named_before(reading: Reading, shape: str, at: int, between: str, entry: Entry) -> bool:
    name = at - len(between) - 1
    amount, connector, following = reading.pieces[at].amount, reading.word(at - 1), shape[at + 1 : at + 2]
    is_verb = shape[name] == en.PROPERTY_VERB
    if shape[name - 1 : name] == en.NUMBER or (en.NUMBER in between and reading.word(at - 3) != "from"):
        return False  # that word has its value already
    elapsed = {"take", "takes"} if connector == "been" else {"been", "take", "takes"}
    if elapsed.intersection(reading.words[name:at]) and connector != "to":
        return False
    if connector in ("in", "within", "during", "before", "with", "across") and amount:
        return connector in ("in", "within") and is_verb and amount.unit.dimension is Dimension.TIME
    if not amount:
        return following not in ("w", "y") or bool(reading.pieces[at].tokens[-1].pause)
    if entry.spec.type == "version":
        is_product = reading.word(name - 1) == "on" or (
            reading.word(name).endswith("s") and reading.word(name) in entry.spec.words
        )
        plain = amount.is_version or "." in (amount.dotted or "") or not is_verb or is_product
        plain &= reading.word(at + 1) != "of" or bool(re.match("pd?S", shape[at + 1 :]))
        return plain and bool(_LINKED.fullmatch(between)) and following not in ("w", "y", "O", "g")
    if is_verb and entry.gauge.is_interval and not amount.recurs:
        return False
    if amount.unit.dimension is Dimension.SIZE and reading.word(at + 1) == "of" and shape[at + 2 : at + 3] in "wyO":
        return False  # "allows two gigs of swap"
    if not between and reading.word(name - 1) == "on" and "port" not in entry.described:
        return False  # "is on attempt three"
    if amount.unit is not COUNT:
        return is_verb or (bool(_LINKED.fullmatch(between)) and (between != "" or amount.unit != TIMES))
    connects = connector in CONNECTORS or (connector == "on" and "port" in entry.described)
    if not _LINKED.fullmatch(between) or (between[-1:] == en.PREPOSITION and not connects):
        return False
    if following and following in "wyOgqe" and not reading.pieces[at].tokens[-1].pause:
        counted = reading.pieces[at + 1].tokens[0].stem
        return (
            counted in entry.described
            or bool(re.search("[bslp]", between))
            or (is_verb and "retri" not in entry.described)
        )
    return True


def _speaks_for_itself(reading: Reading, shape: str, at: int, entry: Entry) -> bool:
    """A version, a size or a listed name needs no word for its property: "search is on 4.12"."""
    amount, before = reading.pieces[at].amount, reading.word(at - 1)
    if not re.search("[Si]|ub", shape[:at]):
        return False
    if not amount:
        return shape[at - 1] in "hlp"
    if entry.spec.type == "version":
        return (amount.is_version or "." in (amount.dotted or "")) and before in ON_A_VERSION | {"at", "to", "is"}
    holds = HOLDS_SIZE.intersection(reading.word(n) for n in range(at))
    at_most = reading.words[at - 2 : at] == ["up", "to"] and en.HAVE in shape[:at]
    holder = reading.word(at - 2).removesuffix("s") in ("pod", "instance", "container") and shape[at - 1] == en.BE
    return entry.spec.type == "size" and bool(holds or at_most or holder)


def _fits_rate(reading: Reading, at: int, entry: Entry) -> bool:
    """Three retries a day is no retry count, and a limit per minute is not the limit per second."""
    if entry.gauge.is_rate and reading.word(at + 1).startswith("request") and _TRAFFIC.search(reading.clause.text):
        return False
    for ahead in range(at + 1, min(at + 4, len(reading.pieces))):
        piece = reading.pieces[ahead]
        rate: Amount | None = piece.amount
        if rate and (rate.is_rate or rate.recurs) and reading.kinds[ahead - 1] not in "pc":
            period = (rate.number or 1) * rate.unit.worth
            return entry.gauge.is_rate and entry.gauge.period in (None, period)
        if piece.word in ("per", "each") and reading.word(ahead + 1) in ("zone", "region", "shard", "az", "cluster"):
            return reading.word(ahead + 1) in entry.described
    return True
