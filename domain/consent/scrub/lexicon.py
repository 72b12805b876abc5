"""What kind of word a word is, whatever its case. `scripts/build_lexicon.py` makes the list, and NOTICE credits it."""

import gzip
import json
import re
import unicodedata
from enum import StrEnum
from functools import cache
from pathlib import Path

from domain.consent.scrub.corrections import CORRECTIONS

LEXICON = Path(__file__).parent / "words" / "lexicon.json.gz"


class Kind(StrEnum):
    GIVEN = "given"  # priya, john
    FAMILY = "family"  # okafor
    GIVEN_OR_WORD = "given-or-word"  # mark, grace
    FAMILY_OR_WORD = "family-or-word"  # baker
    WORD_OR_GIVEN = "word-or-given"  # sunny, precious: far more often the word
    SELDOM_A_NAME = "seldom-a-name"  # goldsmith, and any rare word
    WORD = "word"
    PROPER = "proper"  # a place, a people, a brand or somebody famous
    PRODUCT = "product"  # software that is named like a person
    UNLISTED = "unlisted"

    @property
    def is_name(self) -> bool:
        return self in (Kind.GIVEN, Kind.FAMILY)

    @property
    def is_word(self) -> bool:
        return self in (Kind.GIVEN_OR_WORD, Kind.FAMILY_OR_WORD, Kind.WORD_OR_GIVEN, Kind.SELDOM_A_NAME, Kind.WORD)


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


def either(phrases: str) -> str:
    """A pattern for any of the phrases. White space parts them, and `_` is the space inside one."""
    return "(?:" + "|".join(phrases.split()).replace("_", r"\s") + ")"


DETERMINERS = vocabulary("a an the my your his her its our their this that these those some any no every each another")
PRONOUNS = vocabulary("i you he she it we they me him us them who what which there")
PREPOSITIONS = vocabulary(
    """to of in on at by for from with without about into onto over under up down off out via per before after until
    till since near past behind opposite between through against during"""
)
GLUE = (DETERMINERS | PRONOUNS | PREPOSITIONS) | vocabulary(
    """and or but so if as than then when where why how because while not is are was were be been am do does did have
    has had would can could shall should must might just also too very yes yeah ok okay oh um uh er well please here
    now again more all both 's 't 'd 'm 'll 're 've"""
)
TITLES = vocabulary(
    """mr mister mrs ms miss mx dr doctor prof professor sir dame rev reverend aunt auntie aunty uncle grandma grandpa
    granny nurse officer judge justice captain sergeant senator president coach pastor rabbi imam councillor
    chief speaker chairman congressman mayor governor secretary honor honour madam madame mme monsieur inspector"""
)
PARTICLES = vocabulary("van von der den de del della di da dos du la le al el bin ibn ben ter st mc mac")
UNITS = vocabulary(
    """dollars pounds euros bucks quid yen rupees cents percent thousand million billion k people users customers rows
    records requests messages events items views bytes kb mb gb ms milliseconds seconds minutes hours days weeks months
    years miles km kilometres kilometers metres meters feet times points steps words lines tokens am pm o'clock"""
)
CALENDAR = vocabulary("january february march april may june july august september october november december")
SEASONS = vocabulary("spring summer autumn winter dawn")

# Endings that tell what an unlisted word is.
_SURNAME = re.compile(
    r"...(?:[oe]va?|[oe]vich|vic|[sc]k[iay]|czyk|enko|escu|oglu|poulos|akis|shvili|dze|sson|sen|dottir|elli|stein)$"
)
_MEDICINE = re.compile(r"..(?:statin|pril|olol|sartan|dipine|mycin|cillin|azole|oxetine|pram|mab|profen|glutide)$")


def fold(word: str) -> str:
    """Without case or accents, since a transcript may spell one name several ways."""
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFKD", word.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def _kinds() -> dict[str, Kind]:
    listed = json.loads(gzip.decompress(LEXICON.read_bytes()))
    kinds = {word: kind for kind in Kind for word in listed.get(kind, ())}
    kinds |= {word: Kind(kind) for kind, words in CORRECTIONS.items() for word in words.split()}
    return kinds | dict.fromkeys(GLUE | TITLES, Kind.WORD)


def kind_of(folded: str) -> Kind:
    if folded.startswith(("o'", "d'", "mc")) and len(folded) > 4 and folded != "o'clock":
        return Kind.FAMILY
    if len(folded) < 2 or folded.isdigit() or "'" in folded:
        return Kind.WORD
    if listed := _kinds().get(folded):
        return listed
    if _MEDICINE.search(folded):
        return Kind.WORD
    return Kind.FAMILY if _SURNAME.search(folded) else Kind.UNLISTED
