"""Rules that bar a line from supporting a fact, whatever a model thinks of it.

The model is weak wherever the words are right and one detail is not. Each rule compares the claim with the words that
the speaker plainly stated, and is named for what it finds.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise

from domain.receipts.claim import BETWEEN, Claim
from domain.receipts.findings import Subject
from domain.receipts.idioms import only_figurative
from domain.receipts.polarity import opposed
from domain.receipts.subjects import RELATIONS, TIMES
from domain.receipts.topics import topics_of
from domain.speech import vocabulary as v
from domain.speech.acts import Act, phrases
from domain.speech.words import Word, plain, stem, stems

Said = Sequence[Word]

COMPARING = v.table("to over than")
ADDRESSING = stems(v.table("assure reassure encourage advise urge congratulate praise compliment comfort console"))
COUNTING = {stem(word): "#2" for word in ("pair", "couple", "both", "twin")} | {"dozen": "#12"}
POSSESSING = v.table("have own live")
EPISODE = phrases(
    r"i (?:am|was) (?:just )?\w+ing (?:(?!i |my )\w+ ){0,5}"
    r"(?:today|tonight|tomorrow|yesterday|(?:this|last|next) \w+|on \w+day)"
)
HABIT = phrases(r"always|usually|every|most|again|as usual|never|since|years")
MUTUAL = stems(v.table("marry meet date live work know play share engaged friend neighbour colleague cousin partner"))
KIN_WORDS = {
    stem(general): stems(v.table(particular))
    for general, particular in {
        "child": "son daughter baby toddler twin boy girl eldest youngest",
        "parent": "mother father son daughter child baby",
        "mother": "son daughter child baby",
        "father": "son daughter child baby",
        "sibling": "brother sister twin child",
        "spouse": "wife husband",
        "partner": "wife husband girlfriend boyfriend fiance fiancee",
        "son": "boy",
        "daughter": "girl",
        "grandparent": "grandmother grandfather grandson granddaughter grandchild",
        "grandchild": "grandson granddaughter",
        "dog": "puppy",
        "cat": "kitten",
    }.items()
}
# After a noun, these leave it the thing it was: jazz records are jazz, but a python script is no python.
SAME_THING = stems(
    v.table(
        "music food film book novel record class lesson session practice team club fan lover player person owner game "
        "match called named back straight full part fluently professionally mate love thank cheers remember mind kind "
        "sort poor bless like first together alone myself long ever proper bad big good great fine true"
    )
)


def _stems(said: Said) -> set[str]:
    return {word.stem for word in said}


def wrong_number(claim: Claim, said: Said) -> bool:
    heard = {word.stem if word.is_number else COUNTING.get(word.stem) for word in said}
    for word, counted in zip(claim.words, [*claim.words[1:], None], strict=True):
        if not word.is_number:
            continue
        counts = {a.stem for a, b in pairwise(said) if a.is_number and counted and b.stem == counted.stem}
        if counts and counted and counted.is_content and word.stem not in counts:
            return True
        if word.stem not in heard and word.text != "one":
            return True
    return False


def wrong_name(claim: Claim, said: Said) -> bool:
    """Names match on their opening, so that Italy is heard in "Italian" and Mel in "Melanie"."""
    heard = {word.stem for word in said if word.is_content}
    initials = "".join(word.text[0] for word in said)
    missing = {name for name in claim.names if not any(name[:4] == each[:4] for each in heard)}
    return claim.brief and any(len(name) > 3 or name not in initials for name in missing)


def wrong_relation(claim: Claim, said: Said) -> bool:
    """Neither "my neighbour is an architect" nor "I am one" says anything of a sister."""
    if "only child" in claim.sentence:
        return False
    heard = _stems(said)
    missing = [key for key in claim.keys & RELATIONS if key not in heard and not heard & KIN_WORDS.get(key, set())]
    if claim.brief and missing and ((heard & RELATIONS) - claim.keys or claim.subject is Subject.RELATION):
        return True
    # "My sister's husband" is neither my sister nor my husband.
    owners = {
        after.stem: owner.stem
        for owner, mark, after in zip(said, said[1:], said[2:], strict=False)
        if mark.text == "'s"
    }
    theirs = [key for key in claim.keys & owners.keys() if owners[key] in RELATIONS and owners[key] not in claim.keys]
    between = [
        key for key, owner in owners.items() if owner in claim.keys & RELATIONS and key in RELATIONS - claim.keys
    ]
    return claim.brief and bool(theirs or between) and not any(word.text.endswith("law") for word in claim.words)


def swapped_roles(claim: Claim, said: Said) -> bool:
    return (
        _compared_backwards(claim.words, said)
        or _other_direction(claim.words, said)
        or _of_oneself(claim, said)
        or any(
            {_role(claim.words, key, claim.people), _role(said, key, claim.people)} == {"doer", "done to"}
            for key in claim.keys - claim.names - MUTUAL
        )
    )


def _of_oneself(claim: Claim, said: Said) -> bool:
    """ "I will get through it" does not assure Ada that she will."""
    spoken = {word.text for word in said}
    addressed = (after for verb, after in pairwise(claim.words) if verb.stem in ADDRESSING and not verb.after)
    to_another = any(word.capital or word.text in ("him", "her", "them") for word in addressed)
    return not claim.brief and to_another and "i" in spoken and "you" not in spoken


def _compared_backwards(claimed: Said, said: Said) -> bool:
    def sides(words: Said) -> list[tuple[set[str], set[str]]]:
        parts = ["i" if w.text in ("i", "me") else w.stem if w.is_content else "" for w in words]
        cuts = [at for at, word in enumerate(words) if word.text in COMPARING]
        halves = [(set(parts[max(0, at - 6) : at]) - {""}, set(parts[at + 1 : at + 5]) - {""}) for at in cuts]
        return [(left - right, right - left) for left, right in halves]

    return any(a & d and b & c for a, b in sides(claimed) for c, d in sides(said))


def _other_direction(claimed: Said, said: Said) -> bool:
    """Renting a room from Ada is not renting one to her."""

    def ways(words: Said) -> set[tuple[str, str]]:
        telling = [word for word in words if word.is_content or word.text in ("to", "from")]
        return {(way.text, end.stem) for way, end in pairwise(telling) if not way.is_content}

    ours, theirs = ways(claimed), ways(said)
    return any(("from" if way == "to" else "to", end) in theirs for way, end in ours - theirs)


def _role(words: Said, key: str, people: frozenset[str]) -> str | None:
    """The speaker's part in the word `key`, when one of `people` has the other part."""
    at = next((n for n, word in enumerate(words) if word.stem == key), None)
    others = [n for n, word in enumerate(words) if word.stem in people and word.stem != key]
    if at is None or not others:
        return None
    before = [word.text for word in words[max(0, at - 4) : at]]
    after = [word.text for word in words[at + 1 : at + 4]]
    other_before, other_after = any(0 < at - n <= 4 for n in others), any(0 < n - at <= 4 for n in others)
    if before[-1:] == ["my"] or before[-2:] == ["my", "line"]:  # "Dev is my manager"
        return "done to"
    if other_before and before[-1:] == ["'s"] and "am" in before:  # "I am Dev's manager"
        return "doer"
    if v.DETERMINERS.intersection(before[-1:]):
        return None
    passive = "by" in after
    if other_after and "i" in before:
        return "done to" if passive else "doer"
    if other_before and "me" in after:
        return "doer" if passive else "done to"
    return None


def opposite(claim: Claim, said: Said) -> bool:
    return claim.brief and opposed(claim.words, said, claim.core)


def in_the_past(claim: Claim, said: Said) -> bool:
    """ "I played rugby" is not "plays rugby", though "I have played for years" is."""
    verb = claim.verb
    if not verb or verb.is_past or Act.USED_TO in claim.acts or not claim.brief:
        return False
    tenses = []
    for at, word in enumerate(said):
        earlier = [each.text for each in said[max(0, at - 3) : at] if each.text not in BETWEEN]
        same = word.stem == verb.stem or {word.text, verb.text} <= v.BE
        if (
            same
            and not v.DETERMINERS.intersection(earlier[-1:])
            and (word.is_content or claim.core & _stems(said[at + 1 : at + 5]))
        ):
            past = word.is_past and not {"have", "has", "am", "is", "are"}.intersection(earlier[-1:])
            tenses.append(past or earlier[-1:] in (["was"], ["were"]))
    since = {"since", "still", "born", "diagnosed", "found", "always", "never"} & {word.text for word in said}
    return bool(tenses) and all(tenses) and not since


def one_off(claim: Claim, said: Said) -> bool:
    """ "I am flying to Oslo on Monday" says nothing of what one is, or does as a rule."""
    verb, text = claim.verb, plain(said)
    if not claim.terse or not verb or verb.is_past or claim.acts or claim.core <= _stems(said):
        return False
    standing = claim.words[0].text == "i" and not claim.keys & (RELATIONS | TIMES) and verb.text not in POSSESSING
    ongoing = any(word.text.endswith("ing") for word in claim.words[1:3])
    return standing and not ongoing and bool(EPISODE.search(text)) and not HABIT.search(text)


def other_sense(claim: Claim, said: Said) -> bool:
    """The claim's last word only leads to another in the line: "a python script", "juggling a few clients"."""
    if claim.brief and only_figurative(claim.words, said, claim.core):
        return True
    last = claim.words[-1]
    places = [at for at, word in enumerate(said) if word.stem == last.stem]
    if (
        len(claim.keys) > 3
        or not claim.core <= _stems(said)
        or not last.is_content
        or last.is_number
        or last.capital
        or last.stem in TIMES
    ):
        return False
    if plain(claim.words[:3]) in ("i am a", "i am an") and places and all(_is_somewhere(said, at) for at in places):
        return True
    if any(_is_subject(said[at + 1 : at + 3]) for at in places):
        return False
    doing = last.text.endswith("ing") or last is claim.verb
    return bool(places) and all(_leads_on(said[at], said[at + 1 : at + 5], doing=doing) for at in places)


def _is_subject(ahead: Said) -> bool:
    """Whether the next word can only be a verb: "moths terrify me", "coriander tastes like soap"."""
    texts = [word.text for word in ahead]
    return len(texts) == 2 and (texts[1] in ("me", "us") or (texts[0].endswith("s") and texts[1] in ("like", "my")))


def _is_somewhere(said: Said, at: int) -> bool:
    """ "I am on the coach" does not make one a coach."""
    before = [word.text for word in said[max(0, at - 2) : at]]
    return len(before) == 2 and before[0] in v.PREPOSITIONS - {"as", "of", "like"} and before[1] in v.DETERMINERS


def _leads_on(word: Word, ahead: Said, *, doing: bool) -> bool:
    if word.after.strip("-") or not ahead:
        return False
    thing = ahead[0]
    if doing and thing.text in v.DETERMINERS - {"every", "each", "all", "that", "this"}:
        things = [each for each in ahead if each.is_content and not each.is_number and each.text != "few"]
        if not things or ahead[1].text in ("lot", "bit") or things[0].stem in TIMES:
            return False
        thing = things[0]
    elif (
        thing.is_verb or not thing.is_content or thing.is_number or thing.capital or thing.text.endswith(("ly", "ing"))
    ):
        return False
    return thing.stem not in TIMES | SAME_THING and not topics_of([word]) & topics_of([thing])


OBJECTIONS: dict[str, Callable[[Claim, Said], bool]] = {
    "opposite": opposite,
    "wrong-number": wrong_number,
    "swapped-roles": swapped_roles,
    "wrong-relation": wrong_relation,
    "wrong-name": wrong_name,
    Act.USED_TO: in_the_past,
    "one-off": one_off,
    "other-sense": other_sense,
}


def objection(claim: Claim, said: Said) -> str | None:
    return next((str(name) for name, applies in OBJECTIONS.items() if applies(claim, said)), None)
