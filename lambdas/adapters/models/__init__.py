"""The local models: entailment for receipts, and names for the scrubber.

Importing this package loads no model runtime, so functions that never infer start quickly.
"""

import sys
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from domain.consent.spans import NameSpan
from domain.errors import Problem, Unavailable
from domain.receipts.findings import Inference
from lambdas.adapters.models.catalogue import cache_folder, complete

if TYPE_CHECKING:
    from lambdas.adapters.models.networks import Entailment, Names

__all__ = ["LocalModels", "assemble", "cache_folder"]

Network = TypeVar("Network")


def _to_stderr(message: str) -> None:
    print(message, file=sys.stderr)


def assemble(folder: Path, progress: Callable[[str], None] = _to_stderr) -> None:
    """Download, verify, quantise and check the models into `folder`, unless they are there already."""
    if not complete(folder):
        from lambdas.adapters.models.assembly import build

        build(folder, progress)


class LocalModels:
    """Each model loads on its own first use, after `obtain(folder)` if the files are missing. Threads may share it."""

    def __init__(self, folder: Path, obtain: Callable[[Path], None]) -> None:
        self._folder, self._obtain = folder, obtain
        self._loading = threading.Lock()
        self._entailment: Entailment | None = None
        self._names: Names | None = None

    @property
    def ready(self) -> bool:
        return complete(self._folder)

    def infer(self, pairs: Sequence[tuple[str, str]]) -> list[Inference]:
        if not pairs:
            return []
        with self._loading:
            from lambdas.adapters.models.networks import Entailment

            network = self._entailment = self._entailment or self._load(Entailment)
        return [network.infer(premise, hypothesis) for premise, hypothesis in pairs]

    def names(self, texts: Sequence[str]) -> list[list[NameSpan]]:
        if not texts:
            return []
        with self._loading:
            from lambdas.adapters.models.networks import Names

            network = self._names = self._names or self._load(Names)
        return [network.find(text) for text in texts]

    def _load(self, network: Callable[[Path], Network]) -> Network:
        if not self.ready:
            self._obtain(self._folder)
        try:
            return network(self._folder)
        except Problem:
            raise
        except Exception as error:  # onnxruntime and tokenizers share no narrower base
            raise Unavailable(f"The models in {self._folder} are damaged. Delete that folder and try again.") from error
