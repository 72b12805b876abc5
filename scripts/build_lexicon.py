"""Rebuild the scrubber's word list, domain/consent/scrub/words/lexicon.json.gz. NOTICE, beside it, credits the sources.

    pip install faker && apt-get install wamerican wbritish wamerican-large wbritish-large
    python -m scripts.build_lexicon /usr/share/dict

Faker says what is a name, and SCOWL what is a word. For one that is both, BERT's cased vocabulary, which is in order of
frequency, says which spelling people write more: "John" far more than "john", but "will" more than "Will". The
name model picks the surnames out of SCOWL's other proper nouns.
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
from lambdas.adapters.models import LocalModels, assemble, cache_folder
from lambdas.adapters.models.catalogue import NER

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


def entries(folder: Path, size: str) -> tuple[set[str], set[str]]:
    """The dictionaries' lower-case words, and their capitalised ones."""
    files = (folder / f"{spelling}-english{size}" for spelling in ("american", "british"))
    listed = {word for file in files for word in file.read_text("utf-8").split() if "'" not in word}
    return {fold(word) for word in listed if word.islower()}, {fold(word) for word in listed if not word.islower()}


def main(folder: Path) -> None:
    (words, proper), (rare_words, rare_proper) = entries(folder, ""), entries(folder, "-large")
    tokenizer = Path(hf_hub_download(NER.repository, "tokenizer.json", revision=NER.revision))
    rank = defaultdict(lambda: UNLISTED, json.loads(tokenizer.read_text("utf-8"))["model"]["vocab"])
    given, family = names("first_"), names("last_")
    english_given, english_family = names("first_", ENGLISH), names("last_", ENGLISH)
    models = LocalModels(cache_folder(), assemble)

    def is_a_surname(word: str) -> bool:
        """In sentences that would suit a place or a firm as well."""
        found = models.names([f"We read about {word.title()} today.", f"{word.title()} is famous."])
        return len(word) > 3 and all([span.kind for span in spans] == ["PER"] for spans in found)

    def kind(word: str) -> Kind:
        if word in words:
            if word in english_given:
                mostly_name = rank[word.title()] * MOSTLY_A_NAME < rank[word] == UNLISTED
                return Kind.GIVEN if mostly_name else Kind.GIVEN_OR_WORD
            if word in english_family and rank[word] > EVERYDAY_RANK:
                return Kind.FAMILY_OR_WORD
            named = word in given or word in family or word in proper
            return Kind.SELDOM_A_NAME if named and rank[word] == UNLISTED else Kind.WORD
        if rank[word] < rank[word.title()]:
            return Kind.WORD
        if word in english_given or (word in given and word not in english_family):
            return Kind.GIVEN
        if word in family:
            return Kind.FAMILY
        if word in rare_words:
            return Kind.SELDOM_A_NAME
        return Kind.FAMILY if is_a_surname(word) else Kind.PROPER

    lexicon = defaultdict(list)
    for word in sorted(given | family | words | proper | rare_words | rare_proper):
        lexicon[kind(word).value].append(word)
    LEXICON.write_bytes(gzip.compress(json.dumps(lexicon, indent=0).encode(), mtime=0))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
