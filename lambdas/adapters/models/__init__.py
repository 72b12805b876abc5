"""The local models: the reader, embeddings to find what it should read, and names for the scrubber.

Importing this package loads no model runtime, so functions that never infer start quickly.
"""

import os
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar, cast

from domain.consent.spans import NameSpan
from domain.errors import Problem, Unavailable
from domain.speech.reader import Odds, Query, Vector
from lambdas.adapters.models.catalogue import cache_folder, complete
from lambdas.adapters.models.checksums import mismatched

__all__ = ["LocalModels", "assemble", "cache_folder", "mend"]

Network = TypeVar("Network")
Given = TypeVar("Given")
Result = TypeVar("Result")
MOST_CORES = 4


def _to_stderr(message: str) -> None:
    print(message, file=sys.stderr)


def assemble(folder: Path, progress: Callable[[str], None] = _to_stderr) -> None:
    """Download, verify, quantise and check the models into `folder`, unless they are there already."""
    if not complete(folder):
        from lambdas.adapters.models.assembly import build

        build(folder, progress)


def mend(folder: Path, progress: Callable[[str], None] = _to_stderr) -> None:
    """As `assemble`, but it first reads the files that are there, and makes them again if one is damaged."""
    if complete(folder):
        try:
            if damaged := mismatched(folder):
                progress(f"Damaged in {folder}: {', '.join(path.name for path in damaged)}. Making the models again.")
            for path in damaged:
                path.unlink(missing_ok=True)
        except OSError as error:
            raise Unavailable(f"The models in {folder} cannot be mended: {error.strerror}.") from None
    assemble(folder, progress)


def _loaded(network: Callable[[Path], Network], folder: Path) -> Network:
    try:
        return network(folder)
    except Problem:
        raise
    except Exception as error:  # onnxruntime and tokenizers share no narrower base
        raise Unavailable(f"The models in {folder} are damaged. `earwitness models` mends them.") from error


class LocalModels:
    """Each model loads on its own first use, after `obtain(folder)` if the files are missing. Threads may share it."""

    def __init__(self, folder: Path, obtain: Callable[[Path], None]) -> None:
        self._folder, self._obtain = folder, obtain
        self._loading = threading.Lock()
        self._loaded: dict[object, object] = {}

    @property
    def ready(self) -> bool:
        return complete(self._folder)

    def read(self, queries: Sequence[Query]) -> list[Odds]:
        from lambdas.adapters.models.networks import Reader

        return _on_several_cores(self._network(Reader).read, queries) if queries else []

    def embed(self, texts: Sequence[str]) -> list[Vector]:
        from lambdas.adapters.models.networks import Embedder

        return _on_several_cores(self._network(Embedder).embed, texts) if texts else []

    def sketch(self, texts: Sequence[str]) -> list[Vector]:
        from lambdas.adapters.models.networks import Sketcher

        return list(map(self._network(Sketcher).sketch, texts)) if texts else []

    def names(self, texts: Sequence[str]) -> list[list[NameSpan]]:
        from lambdas.adapters.models.networks import Names

        return list(map(self._network(Names).find, texts)) if texts else []

    def _network(self, kind: Callable[[Path], Network]) -> Network:
        with self._loading:
            if kind not in self._loaded:
                self._loaded[kind] = self._load(kind)
            return cast("Network", self._loaded[kind])

    def _load(self, network: Callable[[Path], Network]) -> Network:
        if not self.ready:
            self._obtain(self._folder)
        return _loaded(network, self._folder)


def _on_several_cores(run: Callable[[Given], Result], inputs: Sequence[Given]) -> list[Result]:
    """The runtime releases Python's lock while it works, so threads use several cores."""
    cores = min(len(inputs), os.cpu_count() or 1, MOST_CORES)
    if cores == 1:
        return [run(each) for each in inputs]
    with ThreadPoolExecutor(cores) as pool:
        return list(pool.map(run, inputs))
