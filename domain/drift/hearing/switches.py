"""Claims that something is on or off, there or not: booleans and columns.

A feature is given a state ("the DLQ is off"), is had ("checkout has no DLQ"), or is done ("it doesn't compress").
Nothing may follow that narrows the claim, since "off for refunds" does not say that it is off.
"""

import re
from collections.abc import Iterator

from domain.drift.hearing import english as en
from domain.drift.hearing.grammar import Context, has_predicate, is_known
from domain.drift.hearing.reading import Finding, Piece, Reading
from domain.drift.hearing.vocabulary import Entry

NOT_POSSESSION = en.words("take takes make makes wait waits handle handles rejects refuses blocks truncates")
NOT_A_SWITCH = en.words("gone missing absent present mandatory required enforced optional set in")
RECEIVES = en.words("get gets getting got has have see sees seeing on use uses using")
ROLLED_OUT = ("rolled", "out")
TRUTHS = ("true", "false")  # "that's true" agrees, and switches nothing on
PRESENT = en.words("present exists available")
ABSENT = en.words("gone missing absent")

_OFF = en.OFF | en.SWITCHED_OFF | {"hidden"}
_WHERE = r"(?:c?p+d?[CSgiO]|cd?C|[CSgO])*"
_CLEAN = re.compile(rf"l?{_WHERE}[cjr]*$")
_FEATURE = re.compile(r"[PQ][PQg]*")
_STATED = re.compile(rf"{_WHERE}s?[bhlxnk]*(?P<state>t)t?")
_HAD = re.compile(r"(?:[hlx]|u[bs]|[bs]n?(?=n)|k|t)n?(?:d?[gwyeqi]{1,3}p|d?S|i)?p*n?d*(?:Ss?|is)?g*$")
_IS = re.compile(r"[bs]n?l?$|^bd?S$")
_DONE = re.compile(r"[SiugyC][bsxh]*n?b?$")
_TOGGLED = re.compile(r"[Si]g*(?:pd?C)?s?[bhlxnk]*(?P<state>t)t?|Cg*bn?tpd?S|u[hn]*(?P<change>[tk])p?d?(?:S|i)g*t?")
_REACHES = re.compile(r"Cg*d?[xbmhs]?n?(?P<verb>[hzyqp])(?:d?S|i)")
# A rollout told without a state word: each frame, and the words that may fill its group.
_ARRIVALS = (
    (re.compile(r"[cj]*(?:uh?kd?Cg?|d?Cg?[hbs]+k)p?(p)d?S"), en.words("to onto")),  # we moved Europe over to it
    (re.compile(r"[cj]*d?S[bsh]n?([wep])p?d?Cg?"), en.words("out in reached visible open hidden")),
    (re.compile(r"[cj]*u[bh]?n?([heq])p?d?Sp?pd?Cg?"), en.words("serving showing opened exposed")),
)
_FRAGMENT = re.compile(r"[cjr]*(?:p?d?C)?(?:i[bsx]|[bs]|uh?ki)?n?(?P<state>t)?(?:p?d?C(?:cp?d?C)*)?g?$")
_COLUMNS = re.compile(r"K[gPQ]*(?:c?d?K[gPQ]*)*")
_MORE_COLUMNS = re.compile(rf"[cjr]*(?:(?<=r)ib)?n?d?{_COLUMNS.pattern}{_CLEAN.pattern}")  # … but not the user agent
_COLUMN_IS = re.compile(r"(?:pd?S)?(?:[bsxhl]+|(?=t))n?(?:[hlQPtk]|(?:Np)?d[gPQ])*(?:pd?[Si]|$)")


def is_on(piece: Piece) -> bool:
    return not any(token.word in _OFF for token in piece.tokens)


def find_boolean(reading: Reading, entry: Entry, context: Context) -> Iterator[Finding]:
    # A state word is a state here, even where the registry lists it as the property's word.
    pairs = zip(reading.shape(entry), reading.kinds, strict=True)
    shape = "".join(en.STATE if plain == en.STATE and kind != en.SCOPE else kind for kind, plain in pairs)
    if feature := _FEATURE.search(shape):
        found, distance = _feature(reading, shape, feature, entry, context), 0
    elif entry.is_toggle and (found := _toggle(reading, shape, context)):
        distance = 5 if entry.key in reading.named else 10
    else:
        yield from _fragment(reading, shape, entry, context)
        return
    if found:
        at, end = found
        on = (is_on(reading.pieces[at]) or shape[at] in "PQ") == (shape.count(en.NOT, 0, end) % 2 == 0)
        inverted = entry.is_inverted and shape[at] == en.STATE
        yield Finding(entry.key, on != inverted, reading.pieces[at], distance)


def _feature(
    reading: Reading, shape: str, feature: re.Match[str], entry: Entry, context: Context
) -> tuple[int, int] | None:
    """The piece that gives the state, and where the claim ends."""
    start, end = feature.span()
    if not is_known(reading, shape, start + 1, context) or en.NUMBER in shape[max(0, start - 2) : start]:
        return None
    if stated := _STATED.match(shape, end):
        if start == 1 and reading.word(0) == "no":  # with a comma after it, this would say the opposite
            return None
        whole = has_predicate(reading, shape, stated.end()) or context.follows or shape == "SPt"
        return (stated.start("state"), stated.end()) if whole and _CLEAN.match(shape, stated.end()) else None
    has_purpose = reading.word(end) == "to" and re.match("p[whz][diu]", shape[end:]) and en.NOT not in shape
    clean = bool(has_purpose or _CLEAN.match(shape, end))
    if had := _HAD.search(shape, 0, start):
        verb = reading.pieces[had.start()]
        changed = verb.kind in en.CHANGED + en.STATE
        if changed and verb.kind == en.CHANGED and verb.word not in en.SWITCHED_ON | en.SWITCHED_OFF:
            return None
        # In "what it can't handle goes to the DLQ", another verb is denied.
        if clean and verb.word not in NOT_POSSESSION and not re.search("n[hg]l", shape[:start]):
            return (had.start() if changed else start), end
    if clean and re.search("[bs]n?pd$", shape[:start]) and reading.word(start - 2) == "behind":
        return start, end
    if clean and (_IS.search(shape, 0, start) or (context.follows and re.fullmatch("[cjr]*(?:nd?|d)", shape[:start]))):
        return (start, end) if shape[start - 1] != en.APOSTROPHE or shape[start] == en.PROPERTY_VERB else None
    if shape[start] == en.PROPERTY_VERB and _DONE.search(shape, 0, start) and "before" not in reading.words[:start]:
        # Without an object or a denial, "the app logs" is as likely a noun.
        acts = re.fullmatch(r"(?:d|is)?[gwyeqi]{1,2}(?:pd?[gSCw]+)?", shape[start + 1 :])
        if acts or (clean and (shape[start - 1] in "nxu" or reading.word(start) not in entry.spec.words)):
            return start, end
    return None


def _toggle(reading: Reading, shape: str, context: Context) -> tuple[int, int] | None:
    if (reaches := _REACHES.search(shape)) and is_known(reading, shape, reaches.start() + 1, context):
        verb = reaches.start("verb")
        if reading.word(verb) in RECEIVES and _CLEAN.match(shape, reaches.end()):
            return verb, reaches.end()
    for frame, tellers in _ARRIVALS:
        if (arrival := frame.fullmatch(shape)) and reading.word(arrival.start(1)) in tellers:
            return arrival.start(1), arrival.end()
    match = _TOGGLED.search(shape)
    if not match or not is_known(reading, shape, match.start() + 1, context) or not _CLEAN.match(shape, match.end()):
        return None
    if en.OTHER_PROPERTY in shape or not (
        has_predicate(reading, shape, match.end()) or match["change"] or en.SCOPE in shape
    ):
        return None
    at = shape.rfind(en.STATE, 0, match.end())
    if reading.word(at) in NOT_A_SWITCH and not reading.pieces[at].term.names:
        return None
    if reading.word(at - 1) in ("moved", "went") and reading.word(at) in ("on", "off"):
        return None
    if reading.word(at) in TRUTHS and en.SYSTEM not in shape:
        return None
    change = reading.word(match.start("change"))
    if at < 0 and change not in en.SWITCHED_ON | en.SWITCHED_OFF and (change, reading.word(match.end())) != ROLLED_OUT:
        return None
    return (at if at >= 0 else match.start("change")), match.end()


def _fragment(reading: Reading, shape: str, entry: Entry, context: Context) -> Iterator[Finding]:
    """What is left when the rest was just said: "no, it's off", "but not in the US"."""
    match = _FRAGMENT.match(shape)
    if not match or not context.follows or entry.key not in context.focus or reading.words[-1] in TRUTHS:
        return
    denied = en.NOT in shape
    if match["state"]:
        piece = reading.pieces[match.start("state")]
        yield Finding(entry.key, (is_on(piece) != denied) != entry.is_inverted, piece, 3)
    elif en.SCOPE in shape and context.state is not None and (context.state or not denied):
        contrast = reading.word(0) == "but"
        if (not contrast or denied) and not (denied and en.REPAIR in shape):  # "no, not Europe" only takes it back
            yield Finding(entry.key, context.state and not denied, reading.pieces[shape.index(en.SCOPE)], 3)


def find_columns(reading: Reading, entry: Entry, context: Context) -> Iterator[Finding]:
    shape = reading.shape(entry)
    columns = _COLUMNS.search(shape)
    if not columns or not is_known(reading, shape, columns.start() + 1, context):
        return
    start, end = columns.span()
    verbs = shape[:start].replace("P", "h").replace("Q", "h")
    exists: bool | None = None
    if had := _HAD.search(verbs):
        verb = reading.pieces[had.start()]
        sensible = verb.kind != en.CHANGED or verb.word in en.SWITCHED_ON | en.SWITCHED_OFF
        sensible &= not re.search("dwp", had[0])  # "has an index on"
        if sensible and verb.word not in NOT_POSSESSION and not re.match(r"[wyqe]|.*[bF]", shape[end:]):
            elsewhere = not re.search("[Si]", shape[:start]) and not _CLEAN.match(shape, end)
            exists = None if elsewhere else is_on(verb) == (shape.count(en.NOT, 0, start) % 2 == 0)
    elif (stated := _COLUMN_IS.match(shape, end)) and _CLEAN.match(shape, stated.end()):
        states = [piece for piece in reading.pieces[end:] if piece.kind in en.STATE + en.CHANGED]
        if all(piece.word in ABSENT | en.SWITCHED_ON | en.SWITCHED_OFF | PRESENT for piece in states):
            exists = all(map(is_on, states)) == (shape.count(en.NOT) % 2 == 0)
    elif context.follows and context.state is not None and _MORE_COLUMNS.match(shape):
        exists = context.state and en.NOT not in shape
    if exists is not None:
        for piece in reading.pieces[start:end]:
            if column := piece.term.columns.get(entry.key):
                yield Finding(entry.key, exists, piece, column=column)
