"""Rebuild the scrubber's word list, `domain/consent/scrub/words/lexicon.json.gz`. NOTICE, beside it, credits the sources.

    pip install faker && apt-get install wamerican wbritish
    python scripts/build_lexicon.py /usr/share/dict/american-english /usr/share/dict/british-english

Faker says what is a name, and SCOWL what is a word. For one that is both, BERT's cased vocabulary, which is in order of
frequency, says which spelling people write more: "John" far more than "john", but "will" more than "Will".
"""

import gzip
import json
import pkgutil
import re
import sys
from collections import defaultdict
from importlib import import_module
from pathlib import Path

from huggingface_hub import hf_hub_download

from domain.consent.scrub.lexicon import LEXICON, Kind, fold

PEOPLE = "faker.providers.person"
ENGLISH = ("en_US", "en_GB")
MOSTLY_A_NAME = 4  # times rarer in lower case
EVERYDAY_RANK = 2000  # "day", "long" and "love" are surnames too, but not after every "tell sarah"
UNLISTED = 60_000


def names(part: str, locales: tuple[str, ...] = ()) -> set[str]:
    found: set[str] = set()
    for locale in locales or [module.name for module in pkgutil.iter_modules(import_module(PEOPLE).__path__)]:
        for attribute, values in vars(import_module(f"{PEOPLE}.{locale}").Provider).items():
            if part in attribute and isinstance(values, tuple | list | dict):
                found.update(fold(word) for name in values if isinstance(name, str) for word in name.split())
    return {name for name in found if re.fullmatch("[a-z]{2,}", name)}


def main(dictionaries: list[str]) -> None:
    entries = {word for path in dictionaries for word in Path(path).read_text("utf-8").split() if "'" not in word}
    words = {fold(word) for word in entries if word.islower()}
    tokenizer = Path(hf_hub_download("dslim/distilbert-NER", "tokenizer.json"))
    rank = defaultdict(lambda: UNLISTED, json.loads(tokenizer.read_text("utf-8"))["model"]["vocab"])
    given, family = names("first_"), names("last_")
    english_given, english_family = names("first_", ENGLISH), names("last_", ENGLISH)

    def kind(word: str) -> Kind:
        if word in words:
            if word in english_given:
                mostly_name = rank[word.title()] * MOSTLY_A_NAME < rank[word] == UNLISTED
                return Kind.GIVEN if mostly_name else Kind.GIVEN_OR_WORD
            if word in english_family and rank[word] > EVERYDAY_RANK:
                return Kind.FAMILY_OR_WORD
            return Kind.WORD
        if rank[word] < rank[word.title()]:
            return Kind.WORD
        return Kind.GIVEN if word in given else Kind.FAMILY if word in family else Kind.PROPER

    lexicon = defaultdict(list)
    for word in sorted(given | family | {fold(word) for word in entries}):
        lexicon[kind(word).value].append(word)
    LEXICON.write_bytes(gzip.compress(json.dumps(lexicon, indent=0).encode(), mtime=0))


if __name__ == "__main__":
    main(sys.argv[1:])
