"""A fact in its scene: its line, the lines around it, and what "mine" would record."""

from collections.abc import Sequence

from domain.consent.gate import MARKERS, Words
from domain.consent.labels import cluster, is_name
from domain.consent.voices import Origin
from domain.frozen import Frozen
from domain.receipts.findings import Subject
from domain.receipts.subjects import FIRST_PERSON
from domain.speech.words import read_words
from lambdas.services.consent.amendments import opens_among
from lambdas.services.consent.opening import Opening
from lambdas.services.consent.speakers import BLOCK, claim_lines
from lambdas.services.core.engine import Moment
from lambdas.services.core.viewer import Viewer
from lambdas.services.receipts.records import StoredReceipt
from lambdas.services.receipts.views import ReceiptView, view

BEFORE, AFTER = 2, 1  # lines around the fact's own
NEARBY = 30  # words of each of those


class NearLine(Frozen):
    speaker: str
    text: str  # a marker where the turn is withheld
    withheld: bool
    quoted: bool  # the fact rests on it


class FactInScene(Frozen):
    receipt: ReceiptView
    lines: list[NearLine]  # empty if it has no line, or the recording cannot be read
    keys: list[str]  # the lines that "mine" records as the wearer's. With none, it only keeps the fact
    opens: Opening


def fact_in_scene(viewer: Viewer, receipt: StoredReceipt, spoken: Sequence[Words]) -> FactInScene:
    """`spoken` is its whole conversation, or empty."""
    shown, moment = view(viewer, receipt), viewer.moment
    evidence = receipt.evidence if shown.evidence else None
    quoted = {(origin.key, origin.label) for origin in evidence.quote.origins} if evidence else set()
    places = [n for n, words in enumerate(spoken) if (words.origins[0].key, words.origins[0].label) in quoted]
    own = [spoken[n] for n in places]
    theirs = evidence is None or evidence.subject is Subject.SECOND_PERSON
    claimed = [] if theirs else claimable(moment, own)
    every = [words.origins[0] for words in spoken]
    return FactInScene(
        receipt=shown,
        lines=_around(viewer, spoken, places),
        keys=[origin.key for origin in claimed],
        opens=opens_among(every, moment, claim_lines(claimed)) if claimed else Opening(),
    )


def claimable(moment: Moment, lines: Sequence[Words]) -> list[Origin]:
    """One tap may claim only what the wearer can read in full, and what nobody has called someone else's."""
    origins = [words.origins[0] for words in lines]
    shown = [moment.gate.show(words) for words in lines]
    if not all(shown) or sum(len(str(text).split()) for text in shown) > BLOCK:
        return []
    if any(_said_to_someone(str(text)) for text in shown):
        return []
    voices = [(moment.gate.voices(origin.conversation_id), origin) for origin in origins]
    if any(each.stated(origin) is False or _named(moment, origin) for each, origin in voices):
        return []
    return [origin for each, origin in voices if not each.stated(origin)]


def _said_to_someone(text: str) -> bool:
    """A line like "You live in Bristol" may be true of the wearer, and still be someone else's."""
    said = {word.text for word in read_words(text)}
    return bool(said & {"you", "your"}) and not said & FIRST_PERSON


def _named(moment: Moment, origin: Origin) -> bool:
    """By Bee's label, or as a cluster that the wearer has identified. A voice note is the wearer's already."""
    id = origin.conversation_id
    if isinstance(id, str) or is_name(origin.label):
        return True
    return moment.statements(id).cluster(cluster(origin.label) or "") is not None


def _around(viewer: Viewer, spoken: Sequence[Words], places: Sequence[int]) -> list[NearLine]:
    if not places:
        return []
    stretch, lines = spoken[places[0]].origins[0].stretch, []
    for n in range(max(0, places[0] - BEFORE), min(len(spoken), places[-1] + AFTER + 1)):
        origin, text = spoken[n].origins[0], viewer.gate.show(spoken[n])
        if origin.stretch == stretch and text != "" and origin.at >= viewer.moment.floor(origin.conversation_id):
            marker = MARKERS[viewer.gate.standing(spoken[n])]
            cut = marker if text is None else _cut(text, BLOCK if n in places else NEARBY, n < places[0])
            lines.append(NearLine(speaker=origin.label, text=cut, withheld=text is None, quoted=n in places))
    return lines


def _cut(text: str, most: int, keep_the_end: bool) -> str:
    words = text.split()
    if len(words) <= most:
        return text
    return f"…{' '.join(words[-most:])}" if keep_the_end else f"{' '.join(words[:most])}…"
