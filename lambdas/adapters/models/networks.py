"""Running the assembled models.

Every input runs alone and unpadded, so no answer can depend on its neighbours. On one core a batch gains little.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import cast

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from domain.consent.spans import NameKind, NameSpan
from domain.errors import Unavailable
from domain.receipts.findings import Inference
from lambdas.adapters.models.catalogue import NER, NLI, Model

LONGEST_PAIR = 256  # tokens; callers pass a sentence or two
WINDOW, MARGIN = 160, 24  # the name model learnt on sentences, and misses more in a longer window
SURROGATE = re.compile("[\ud800-\udfff]")  # JSON can carry half a character, which the tokenizer refuses

KNOWN_PAIRS = (
    ("I have two dogs and a cat.", "I have pets.", "entailment"),
    ("I have never eaten meat.", "I eat steak every day.", "contradiction"),
    ("I took the train to work.", "My sister is a famous painter.", "neutral"),
    # Easy pairs survive coarse arithmetic. This one does not.
    ("I am staying positive and I am sure we will make it.", "I am considering going into policymaking.", "neutral"),
)
KNOWN_NAMES = ("Yesterday Maria Lopez flew to Berlin.", [("Maria Lopez", "PER"), ("Berlin", "LOC")])


class _Network:
    def __init__(self, model: Model, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(model.network(folder), options, ["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(model.tokenizer(folder)))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._tokenizer.encode_special_tokens = True  # "[SEP]" in speech is only text

    def _probabilities(self, ids: Sequence[int]) -> NDArray[np.float32]:
        logits = self._session.run(None, {"input_ids": np.array([ids], dtype=np.int64)})[0][0]
        odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
        return cast("NDArray[np.float32]", odds / odds.sum(axis=-1, keepdims=True))

    def _expect(self, right: bool) -> None:
        """Quantised arithmetic can overflow silently on some processors, so every load is checked where it runs."""
        if not right:
            raise Unavailable("A local model gives wrong answers to known questions on this machine.")


class Entailment(_Network):
    def __init__(self, folder: Path) -> None:
        super().__init__(NLI, folder)
        self._tokenizer.enable_truncation(LONGEST_PAIR)
        self._expect(all(getattr(self.infer(*pair), label) > 0.5 for *pair, label in KNOWN_PAIRS))

    def infer(self, premise: str, hypothesis: str) -> Inference:
        ids = self._tokenizer.encode(SURROGATE.sub(" ", premise), SURROGATE.sub(" ", hypothesis)).ids
        return Inference(**dict(zip(NLI.labels, self._probabilities(ids).tolist(), strict=True)))


class Names(_Network):
    def __init__(self, folder: Path) -> None:
        super().__init__(NER, folder)
        text, names = KNOWN_NAMES
        self._expect([(text[span.start : span.end], span.kind) for span in self.find(text)] == names)

    def find(self, text: str) -> list[NameSpan]:
        tokens = self._tokenizer.encode(SURROGATE.sub(" ", text), add_special_tokens=False)
        pieces = zip(tokens.word_ids, tokens.offsets, self._rows(tokens.ids), strict=True)
        spans: list[NameSpan] = []
        inside = False
        for _, group in groupby(pieces, key=lambda piece: piece[0]):
            _, offsets, rows = zip(*group, strict=True)
            # A word is a name if any of its pieces is: half a name left in a text is still a leak.
            row = next((row for row in rows if row.argmax()), None)
            if row is not None:
                edge, kind = NER.labels[row.argmax()].split("-")
                span = NameSpan(offsets[0][0], offsets[-1][1], cast("NameKind", kind), 1 - float(row[0]))
                if inside and spans[-1].kind == kind and (edge == "I" or spans[-1].end == span.start):
                    earlier = spans.pop()
                    span = earlier._replace(end=span.end, score=max(earlier.score, span.score))
                spans.append(span)
            inside = row is not None
        return spans

    def _rows(self, ids: list[int]) -> Iterator[NDArray[np.float32]]:
        """Each token's label probabilities, from a window that shows the model both its sides."""
        opening, closing = self._tokenizer.encode("").ids
        for start in range(0, len(ids), WINDOW):
            before = min(start, MARGIN)
            rows = self._probabilities([opening, *ids[start - before : start + WINDOW + MARGIN], closing])
            yield from rows[1:-1][before : before + WINDOW]
