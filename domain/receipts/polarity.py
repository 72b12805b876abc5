"""Whether a word is said or unsaid, clause by clause: "I love camping when it isn't wet" is for camping."""

from collections.abc import Sequence

from domain.speech import vocabulary as v
from domain.speech.acts import phrases
from domain.speech.clauses import clauses
from domain.speech.words import Word, plain

AGAINST = phrases(
    *v.NEGATORS - {"no"},
    r"(?<!^)no(?! i| we| my| sorry| wait| thanks)|non|hat(?:e|es|ed)|dislik\w+|detests?|loathes?|despises?|avoid\w*"
    r"|quit|stopped|skips?",
    r"(?:gave|given|giving|give) up|cut out|(?:gone|am|went) off|steer clear|refuses?|sold|rid of|instead of"
    r"|rather than",
    r"(?:stay|stays|keep|keeps) (?:away from|off)|ditched|deleted|cancell?ed|unable|far from|anything but|sick of|zero",
)
ONLY_SOUNDS_NEGATIVE = phrases(
    r"not (?:\w+ ){0,3}without|not (?:get enough|stop|wait|resist|beat|help|only|just|believe|laugh|worry|lie|forget)",
    r"(?:never|not|rarely) (?:\w+ )?(?:miss\w*|skip|tire\w*|say no|stop\w*|give up|giving up|gave up|been happier)"
    r"|not going to lie",
    r"(?:nothing|nowhere|no place) (?:else )?i would rather|never (?:\w+ )?(?:happier|better|more)",
    r"nothing (?:\w+ ){0,2}(?:beats|better|more|happier|like|but)|no (?:wonder|doubt|matter|need|problem|worries|joke)",
)
# "Olives, I can't stand them": the olives may be negated too, and the model is left to say.
NOT_FOR_ME = phrases(r"for me|my (?:thing|scene|cup of tea|strong \w+)|agrees? with me|(?:interest|suit|appeal to) me")
OF_WHAT_CAME_BEFORE = phrases(r"it|them|that|those|one|the stuff|not me", NOT_FOR_ME.pattern)


def negated(words: Sequence[Word]) -> dict[str, set[bool]]:
    """For each content stem, whether it is negated, at each place where it stands."""
    found: dict[str, set[bool]] = {}
    earlier: list[str] = []
    for clause in clauses(words):
        text = ONLY_SOUNDS_NEGATIVE.sub(lambda hit: " ".join("_" for _ in hit.group().split()), plain(clause))
        flips = [text.count(" ", 0, hit.end()) for hit in AGAINST.finditer(text)]
        flips = [at for at in flips if not (clause[at].text == "no" and (clause[at].after or _opening(clause, at)))]
        for at, word in enumerate(clause):
            if word.is_content and at not in flips:
                found.setdefault(word.stem, set()).add(any(flip < at for flip in flips))
        if flips and OF_WHAT_CAME_BEFORE.search(text):
            for key in found if NOT_FOR_ME.search(text) else earlier:
                found[key].add(True)
        earlier = list(found)
    return found


def is_negative(words: Sequence[Word]) -> bool:
    return bool(AGAINST.search(ONLY_SOUNDS_NEGATIVE.sub("_", plain(words))))


def opposed(claimed: Sequence[Word], said: Sequence[Word], keys: frozenset[str]) -> bool:
    """Whether most of the `keys` that both have are affirmed in one and negated in the other."""
    ours, theirs = negated(claimed), negated(said)
    clashes = [not ours[key] & theirs[key] for key in keys if key in ours and key in theirs]
    return 2 * sum(clashes) >= len(clashes) > 0


def _opening(clause: Sequence[Word], at: int) -> bool:
    """A "no" that answers, and negates nothing after it."""
    return not any(word.is_content or word.text in v.AUXILIARIES | {"i", "we"} for word in clause[:at])
