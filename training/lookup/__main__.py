"""Print new weights for domain/drift/lookup/weights.py, from sentences about repositories."""

import argparse
import json
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from domain.drift.lookup import Checker
from domain.drift.lookup.weights import WEIGHTS
from domain.speech.reader import Read
from lambdas.adapters.models import LocalModels, assemble, cache_folder
from lambdas.adapters.registry_file import draft_registry, load_registry
from lambdas.adapters.sources.registry_sources import RegistrySources
from training.lookup.answers import cases_in
from training.lookup.examples import Example, examples, with_others
from training.lookup.regression import fitted

DRAFT = ".earwitness-draft.yaml"


def examples_of(sentences: Path, checkout: Path, read: Read) -> Iterator[Example]:
    (checkout / DRAFT).write_text(draft_registry(checkout, folder=checkout), encoding="utf-8")
    registry = load_registry(checkout / DRAFT)
    (checkout / DRAFT).unlink()
    checker, sources = (
        Checker(registry, read),
        RegistrySources(checkout, lambda: datetime.now(UTC), secret=lambda _: None),
    )
    for case in with_others(cases_in(sentences), checkout / "README.md"):
        yield from examples(case, checker, registry, sources.read)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sentences", type=Path, help="a folder with NAME.txt for each repository")
    parser.add_argument("checkouts", type=Path, help="a folder with a checkout called NAME for each")
    args, read = parser.parse_args(), LocalModels(cache_folder(), assemble).read
    if not (files := sorted(args.sentences.glob("*.txt"))):
        parser.error(f"{args.sentences} has no .txt file")
    found = [each for file in files for each in examples_of(file, args.checkouts / file.stem, read)]
    print("WEIGHTS =", json.dumps(fitted(found, WEIGHTS), indent=4))


if __name__ == "__main__":
    main()
