"""Running the assembled models.

Every input runs alone and unpadded, so no answer can depend on its neighbours. On one core a batch gains little,
so several inputs get a core each.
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
from domain.speech.reader import Answer, Odds, Query, Turn, Who
from lambdas.adapters.models.catalogue import EMBEDDER, NER, NER_LABELS, READER, SKETCHER, Model
from lambdas.adapters.models.prompt import LONGEST_QUERY, prompt

LONGEST_EMBEDDED = 96  # tokens; callers pass a sentence or two
WINDOW, MARGIN = 160, 24  # the name model learnt on sentences, and misses more in a longer window
SURROGATE = re.compile("[\ud800-\udfff]")  # JSON can carry half a character, which the tokenizer refuses

KNOWN_ANSWERS = (
    ("I have two dogs and a cat.", "Robin has pets", True),
    # Easy questions survive coarse arithmetic. This one does not.
    ("He is moving.", "Robin is moving", False),
)
KNOWN_LIKENESS = ("I adopted a puppy", "She has a dog", "The invoice is overdue")  # the first two are the closest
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

    def _run(self, ids: Sequence[int]) -> NDArray[np.float32]:
        return cast("NDArray[np.float32]", self._session.run(None, {"input_ids": np.array([ids], np.int64)})[0][0])

    def _probabilities(self, ids: Sequence[int]) -> NDArray[np.float32]:
        logits = self._run(ids)
        odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
        return cast("NDArray[np.float32]", odds / odds.sum(axis=-1, keepdims=True))

    def _expect(self, right: bool) -> None:
        """Quantised arithmetic can overflow silently on some processors, so every load is checked where it runs."""
        if not right:
            raise Unavailable(
                "A local model gives wrong answers to known questions on this machine. "
                "If its file is damaged, `earwitness models` mends it."
            )


class Reader(_Network):
    def __init__(self, folder: Path) -> None:
        super().__init__(READER, folder)
        self._tokenizer.enable_truncation(LONGEST_QUERY)
        for said, statement, asserted in KNOWN_ANSWERS:
            self._expect((self.read(Query((Turn(Who.SAME, said),), statement))[Answer.ASSERTS] > 0.5) is asserted)

    def read(self, query: Query) -> Odds:
        talk, statement = (SURROGATE.sub(" ", text) for text in prompt(query))
        ids = self._tokenizer.encode(talk, statement).ids
        return dict(zip(Answer, self._probabilities(ids).tolist(), strict=True))


class Embedder(_Network):
    def __init__(self, folder: Path) -> None:
        super().__init__(EMBEDDER, folder)
        self._tokenizer.enable_truncation(LONGEST_EMBEDDED)
        text, near, far = map(self.embed, KNOWN_LIKENESS)
        self._expect(float(text @ near) > float(text @ far) + 0.2)

    def embed(self, text: str) -> NDArray[np.float32]:
        mean = self._run(self._tokenizer.encode(SURROGATE.sub(" ", text)).ids).mean(axis=0)
        return cast("NDArray[np.float32]", mean / np.linalg.norm(mean))


class Sketcher(_Network):
    def __init__(self, folder: Path) -> None:
        super().__init__(SKETCHER, folder)
        self._any_word = self._run(range(0, self._tokenizer.get_vocab_size(), 10)).mean(axis=0)

    def sketch(self, text: str) -> NDArray[np.float32]:
        ids = self._tokenizer.encode(SURROGATE.sub(" ", text), add_special_tokens=False).ids
        total = (self._run(ids) - self._any_word).sum(axis=0) if ids else np.zeros_like(self._any_word)
        return cast("NDArray[np.float32]", total / (np.linalg.norm(total) or 1))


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
                edge, kind = NER_LABELS[row.argmax()].split("-")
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
