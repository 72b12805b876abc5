"""Why two statements about one person cannot both be true.

The model calls any two different likings a contradiction, so it is believed only where a rule here gives a reason:
one negates the other, they count differently, they fill a slot that takes one value, or they are opposite states.
"""

import re
from collections.abc import Sequence

from domain.receipts.claim import Claim
from domain.receipts.objections import swapped_roles, wrong_number
from domain.receipts.polarity import is_negative, opposed
from domain.receipts.subjects import RELATIONS, TIMES
from domain.speech.acts import phrases
from domain.speech.vocabulary import table
from domain.speech.words import Word, plain, read_words, stems

JOBS = (
    "nurse|doctor|teacher|lawyer|solicitor|barrister|accountant|engineer|developer|programmer|designer|architect|chef|"
    "dentist|pilot|plumber|electrician|carpenter|mechanic|journalist|pharmacist|surgeon|midwife|paramedic|vet|analyst|"
    "firefighter|officer|librarian|professor|lecturer|scientist|therapist|physiotherapist|farmer|driver|barista|banker|"
    "florist|baker|butcher|hairdresser|barber|builder|decorator|roofer|welder|cleaner|cashier|receptionist|secretary|"
    "waiter|waitress|bartender|postman|soldier|consultant|recruiter|salesperson|surveyor|translator|interpreter|editor|"
    "optician|radiographer|psychologist|psychiatrist|physician|attorney|auditor|researcher|technician|worker|agent"
)
SOON = r"(?:\w+ ){0,2}"
# Each pattern ends where the value begins. A group names which of several such slots it is.
SLOTS = {
    "residence": phrases(rf"(?:lives?|living|resides?|based|settled) {SOON}in|(?:moved|relocated) {SOON}to|home is in"),
    "employer": phrases(
        rf"(?:works?|working|job) {SOON}(?:at|for)(?! home| night| the weekend)|employed (?:by|at)|employer is"
    ),
    "job": phrases(
        rf"works? {SOON}as|job is|(?:am|is) an?(?! volunteer| amateur| former| retired| good"
        rf"| bad)(?= {SOON}(?:{JOBS})\b)"
    ),
    "school": phrases(r"(?:study|studies|studying|student) (?:\w+ )?at(?! home| night)|goes to school (?:at|in)"),
    "birthplace": phrases(r"born (?:and raised )?in(?! \d)"),
    "birth": phrases(r"born (?:in|on)(?= \d)|birthday is(?: in| on)?"),
    "upbringing": phrases(r"grew up in|raised in|(?:am|is|comes?) (?:originally )?from|hometown is"),
    "favourite": phrases(r"favou?rite ((?:\w+ ){1,2})is"),
    "name": phrases(r"(wife|husband|partner|mother|father|boss|manager|dog|cat) (?:'s name is|is (?:called|named))"),
    "car": phrases(r"drives? an?|car is an?"),
    "bank": phrases(r"banks? with"),
    "team": phrases(r"supports?(?= (?!the |my |a ))|favou?rite (?:football )?(?:team|club) is"),
    "blood": phrases(r"blood (?:type|group) is"),
    "phone": phrases(r"phone is an?|(?:uses?|has|have) an?(?= iphone| android)"),
}
MEAT = r"meat|beef|pork|chicken|steaks?|bacon|lamb|burgers?|sausages?|ham|ribs"
EATS = r"(?:eats?|loves?|enjoys?|likes?|favou?rite \w+ is) (?:\w+ ){0,2}"
# On each row, a person is on at most one side.
STATES = (
    (r"single(?! parent| mother| father| malt)|unmarried", r"married|engaged|wife|husband|girlfriend|boyfriend"),
    (r"divorced|widow(?:ed|er)?", r"married"),
    (r"vegan|vegetarian|pescatarian", rf"{EATS}(?:{MEAT})|meat eater"),
    (r"vegan|vegetarian", rf"{EATS}(?:fish|seafood|salmon|tuna)|pescatarian"),
    (r"vegan", rf"{EATS}(?:cheese|eggs|dairy)"),
    (
        r"teetotal\w*|sober|(?:not|never) drinks?(?: alcohol|$)",
        r"(?:drinks?|enjoys?|loves?) (?:\w+ ){0,3}(?:wine|beer|whiske?y|gin|alcohol)",
    ),
    (r"non smoker", r"smokes?|a smoker"),
    (r"only child|no siblings", r"brothers?|sisters?|twin"),
    (r"childless|no (?:children|kids)|not have (?:any )?(?:children|kids)", r"sons?|daughters?|\d+ (?:children|kids)"),
    (r"no pets|not (?:have|own) (?:any |a )?pets?", r"(?:has|have|owns?) (?:a|\d+) (?:dog|cat|rabbit|puppy|kitten)s?"),
    (r"lives? alone|on my own", r"lives? with"),
    (r"unemployed|retired|out of work", r"works? (?:\w+ ){0,2}(?:at|for|as)|employed|full time"),
    (r"self employed|freelancer?", r"full time employee"),
    (r"rents?|renter|tenant", r"homeowner|owns? (?:\w+ ){1,2}(?:home|house|flat|apartment)"),
    (r"works? (?:\w+ )?(?:from home|remotely)", r"(?:in|at|from) (?:the|an) office (?:every day|full time|5 days)"),
    (r"morning person|early (?:riser|bird)|(?:wakes?|gets?) up early", r"night owl|late riser|sleeps? (?:in|late)"),
    (r"atheist", r"christian|catholic|believes? in god", r"muslim", r"hindu", r"buddhist"),
    (r"introvert\w*|shy", r"extr[oa]vert\w*|outgoing"),
    (r"dead|died|passed away", r"alive"),
    tuple(f"{colour} eye[sd]|eyes are {colour}" for colour in ("blue", "brown", "green", "grey", "hazel")),
    (r"left handed", r"right handed"),
    (r"full time", r"part time"),
)
ANTONYMS = (
    "early|late, tall|short, tidy neat organised|messy untidy disorganised, optimist optimistic|pessimist pessimistic, "
    "good great excellent strong|bad terrible poor awful hopeless weak, light|heavy deep, older eldest "
    "oldest|younger youngest, "
    "always|never, easy|hard difficult, love like enjoy|afraid scared fear terrified allergy, eat drink|allergy "
    "intolerant, "
    "fluent|beginner, punctual|late, patient|impatient, fast quick|slow, hot warm|cold, win|lose, pass|fail, "
    "support|oppose, boring|interesting exciting, confident calm|nervous anxious, spicy|mild, indoor|outdoor, "
    "city|countryside"
)
SIDES = [[phrases(side) for side in row] for row in STATES]
OPPOSITES = [[stems(table(side)) for side in row.split("|")] for row in ANTONYMS.split(",")]
VALUE_ENDS = re.compile(r" (?:and|but|with|as|since|because|now|so|i|on|for|at|in) .*")


def aspects(words: Sequence[Word]) -> set[str]:
    """The slots and states that the words touch, as index terms."""
    text = plain(words)
    slots = {f"={name}" for name, slot in SLOTS.items() if slot.search(text)}
    return slots | {f"={STATES[n][0][:5]}" for n, row in enumerate(SIDES) if any(side.search(text) for side in row)}


def conflict(claim: Claim, said: Sequence[Word]) -> bool:
    heard = {word.stem for word in said if word.is_content}
    uncounted = {key for key in claim.core if not key.startswith("#")}
    if uncounted <= heard and (opposed(claim.words, said, claim.core) or swapped_roles(claim, said)):
        return not _narrower(claim, said)
    if uncounted <= heard and any(word.is_number for word in said) and wrong_number(claim, said):
        return True
    ours, theirs = plain(claim.words), plain(said)
    if is_negative(claim.words) or is_negative(said):
        return _opposite_states(ours, theirs, negative=True)
    same_people = _whose(claim.words) == _whose(said)
    return same_people and (_rival_values(ours, theirs) or _opposite_states(ours, theirs) or _antonyms(claim, heard))


def _whose(words: Sequence[Word]) -> set[str]:
    return {word.stem for word in words[1:3] if words[0].text == "my"} & RELATIONS


def _narrower(claim: Claim, said: Sequence[Word]) -> bool:
    """ "I don't work on Fridays" does not deny "works"."""
    return is_negative(said) and any(word.stem in TIMES - claim.keys for word in said[-2:] if word.text.endswith("s"))


def _rival_values(ours: str, theirs: str) -> bool:
    for slot in SLOTS.values():
        a, b = slot.search(ours), slot.search(theirs)
        if a and b and [_keys(group) for group in a.groups()] == [_keys(group) for group in b.groups()]:
            one, other = (_keys(VALUE_ENDS.sub("", hit.string[hit.end() :])) for hit in (a, b))
            if one and other and not (one <= other or other <= one):
                return True
    return False


def _keys(text: str) -> set[str]:
    """A blood type can be "a"."""
    return {word.stem for word in read_words(text) if word.is_content} or set(text.split())


def _opposite_states(ours: str, theirs: str, *, negative: bool = False) -> bool:
    for row in SIDES:
        a, b = ({n for n, side in enumerate(row) if _holds(side, text, negative)} for text in (ours, theirs))
        if a and b and not a & b:
            return True
    return False


def _holds(side: re.Pattern[str], text: str, negative: bool) -> bool:
    hit = side.search(text)
    return hit is not None and not (negative and is_negative(read_words(text[: hit.start()])))


def _antonyms(claim: Claim, heard: set[str]) -> bool:
    for one, other in OPPOSITES:
        if (claim.keys & one and heard & other) or (claim.keys & other and heard & one):
            rest, rest_heard = claim.core - one - other, heard - one - other
            if rest <= rest_heard or (rest_heard and rest_heard <= rest):
                return True
    return False
