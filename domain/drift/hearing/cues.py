"""The few plain signs of no claim that the reader misses, and is sure that it has not.

Each looks only at the words near the value or at the opening of its line. Anything subtler is the reader's job.
"""

from itertools import dropwhile, pairwise, takewhile

from domain.drift.claims import Reason
from domain.drift.hearing.candidates import Candidate
from domain.drift.hearing.passage import Passage, Span
from domain.drift.hearing.quantities import is_port
from domain.drift.hearing.scene import Scene
from domain.speech.vocabulary import table

GUESSES = table("maybe perhaps possibly")
OPENERS = table("so and but ok okay wait well now then right sorry please just hey oh")
ASKS = table("is are does do did has have was were")
ORDERS = table("set enable disable turn switch flip bump raise lower increase reduce scale give make let")
SUBJECTS = table("the our there we")
MEASURING = table(
    "showing using holding seeing hit hitting peaked peaking spiked spiking hovering eating burning "
    "steady flat p latency usage averaging took taking"  # the p of p99
)
MOVING = table("climbing rising growing falling dropping counting going used")
LIMITS = table("limit limited max maximum cap capped allowed")
JOINS = table("and but because so it since though")
FRAMES = {
    **dict.fromkeys(table("staging sandbox laptop locally dev qa uat preprod"), Reason.OTHER_ENVIRONMENT),
    **dict.fromkeys(table("says said claims according reckons insists"), Reason.REPORTED),
    **dict.fromkeys(table("should ought ideally"), Reason.OPINION),
    **dict.fromkeys(table("suppose supposing imagine assuming pretend"), Reason.HYPOTHESIS),
}
ENDS_A_FRAME = JOINS - {"it"} | table("prod production live actually really whereas while now")
SHORT_CLAUSE = 8  # words


def cue(scene: Scene, candidate: Candidate) -> Reason | None:
    passage, kind = scene.passage, scene.registry.property(candidate.topic).type
    line = scene.span_of(passage.line(candidate.span))
    if _is_a_guess(passage, candidate):
        return Reason.HYPOTHESIS
    naming = candidate.naming.span if candidate.naming and candidate.named else Span(0, 0)
    is_its_name = (
        bool(MEASURING.intersection(passage.texts[naming.start : naming.end])) and naming.end - naming.start > 2
    )
    if (
        candidate.value is not True
        and kind not in ("text", "version")
        and not is_its_name
        and not any(passage.word(at) in MEASURING for at in candidate.names)  # as in "the latency alarm"
        and not is_port(scene.registry.property(candidate.topic))  # "hit it on 8080"
        and _is_a_reading(passage, candidate.span, line, is_resource=kind in ("size", "cpu"))
    ):
        return Reason.READING
    if framed := _frame(scene, candidate, line):
        return framed
    # The opening governs the value only if nothing between them could start another clause.
    lead = list(dropwhile(lambda word: word.text in OPENERS, passage.words[line.start : candidate.span.start]))
    if not lead or len(lead) > SHORT_CLAUSE or any(word.after.strip("-") or word.text in JOINS for word in lead):
        return None
    if any(word.text in ASKS for word in lead[1:]):
        return None
    following = candidate.span.start - len(lead) + 1
    names = (candidate.system, *([candidate.naming.span] if candidate.naming else []))
    if passage.word(following) not in SUBJECTS and all(name.start != following for name in names):
        return None
    if lead[0].text in ORDERS and all(name.start != following - 1 for name in names):
        return Reason.DIRECTIVE
    goes_on = line.start > 0 and passage.line(candidate.system) < passage.line(line)  # "the timeout" … "is the …"
    return Reason.QUESTION if lead[0].text in ASKS and not goes_on else None


def _frame(scene: Scene, candidate: Candidate, line: Span) -> Reason | None:
    """A word in the value's own clause that puts it in another place, or in another's mouth. A name is none."""
    passage, value = scene.passage, candidate.span
    named = candidate.names.union(range(value.start, value.end))
    if scene.registry.property(candidate.topic).type == "size":  # "the database claims 50Gi"
        named |= {at for at in range(line.start, line.end) if passage.word(at) == "claims" and value.start - at < 3}
    frames = {at: FRAMES[passage.word(at)] for at in range(line.start, line.end) if passage.word(at) in FRAMES}
    # Nor is "like I said" or "I suppose".
    frames = {at: why for at, why in frames.items() if at not in named and passage.word(at - 1) != "i"}
    elsewhere = [at for at, why in frames.items() if why is Reason.OTHER_ENVIRONMENT]
    opens = passage.word(line.start) in ("in", "on") and any(at < min(line.start + 3, value.start) for at in elsewhere)
    if opens and ENDS_A_FRAME.isdisjoint(passage.texts[line.start : value.end + 3]):  # "In staging, …"
        return Reason.OTHER_ENVIRONMENT
    for at in range(value.start - 1, max(line.start, value.start - SHORT_CLAUSE - 2) - 1, -1):
        if passage.word(at) in ENDS_A_FRAME or passage.words[at].after.strip("-"):
            break
        if at in frames:
            return frames[at]
    behind = takewhile(lambda at: passage.word(at) not in ENDS_A_FRAME, range(value.end, value.end + 4))
    places = (at for ahead, at in pairwise(behind) if passage.word(ahead) in ("in", "on", "my"))
    return Reason.OTHER_ENVIRONMENT if any(at in elsewhere for at in places) else None


def _is_a_guess(passage: Passage, candidate: Candidate) -> bool:
    """The word opens the statement, stands just ahead of its value, or ends the line behind it."""
    value, words = candidate.span, passage.words
    names = (candidate.system, *([candidate.naming.span] if candidate.naming else []))
    start = min(span.start for span in (value, *names) if span.distance(value) <= SHORT_CLAUSE)
    for at in range(max(0, start - 2), min(len(words), value.end + 4)):
        if words[at].text in GUESSES and words[at].line == passage.line(value):
            if at >= value.end:
                return "\n" in words[at].after and not any("." in word.after for word in words[value.end - 1 : at])
            if not any(word.after.strip("-") for word in words[at + 1 : value.start]):
                return True
    return False


def _is_a_reading(passage: Passage, value: Span, line: Span, *, is_resource: bool) -> bool:
    """As in "is using about 90 megs" and "110 megs and climbing", but not "hitting its limit of 512 megs"."""
    ahead = passage.texts[max(line.start, value.start - 3) : value.start]
    behind = passage.texts[value.end : min(line.end, value.end + 3)]
    moving = MOVING.intersection(behind[1:2] if behind[:1] == ["and"] else behind[:1])
    is_at = ahead[-1:] == ["at"] and ahead[-2:-1] in (["is"], ["'s"], ["sitting"]) and is_resource
    return bool(moving or is_at or MEASURING.intersection(ahead)) and not LIMITS.intersection(ahead + behind[:2])
