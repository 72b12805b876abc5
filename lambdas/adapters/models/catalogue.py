"""The models, pinned to the byte."""

import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

RECIPE = 5  # raise it when assembly changes what it writes


class Model(NamedTuple):
    name: str
    repository: str
    revision: str
    weights_sha256: str
    tokenizer_sha256: str
    adapter: Path | None = None  # our own training, which assembly adds to the published weights

    @property
    def graph(self) -> Path:
        """Committed without weights; scripts/export_graphs.py writes it."""
        return Path(__file__).with_name("graphs") / f"{self.name}.onnx"

    @property
    def downloads(self) -> Mapping[str, str]:
        return {"model.safetensors": self.weights_sha256, "tokenizer.json": self.tokenizer_sha256}

    def network(self, folder: Path) -> Path:
        return folder / f"{self.name}.onnx"

    def tokenizer(self, folder: Path) -> Path:
        return folder / f"{self.name}.tokenizer.json"


READER = Model(
    name="reader",
    repository="MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",  # MIT
    revision="6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    weights_sha256="06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707",
    tokenizer_sha256="05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202",
    adapter=Path(__file__).with_name("reader.safetensors"),
)
EMBEDDER = Model(
    name="embedder",
    repository="sentence-transformers/all-MiniLM-L6-v2",  # Apache-2.0
    revision="1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    weights_sha256="53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
    tokenizer_sha256="be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
)
SKETCHER = EMBEDDER._replace(name="sketcher")  # its table of words alone
NER = Model(
    name="ner",
    repository="dslim/distilbert-NER",  # Apache-2.0
    revision="dfa2838a127384aabb82ed7719e16dab84c42a2a",
    weights_sha256="235ecd699f650ca36513b122d11ce5a80339be1388f06c33c2278368b99914e1",
    tokenizer_sha256="cb26b43c98e8266ae3e99c2a583cf8315d73b33a17e6b20b4df7ff1f22392d34",
)
NER_LABELS = ("O", "B-PER", "I-PER", "B-ORG", "I-ORG", "B-LOC", "I-LOC", "B-MISC", "I-MISC")
MODELS = (READER, NER, EMBEDDER, SKETCHER)


def cache_folder() -> Path:
    """Where this user's models are kept. Another revision or adapter gets another folder."""
    return user_cache_path("earwitness", appauthor=False) / f"models-{version()}"


@cache
def version() -> str:
    digest = hashlib.sha256(str(RECIPE).encode())
    for model in MODELS:
        digest.update(model.revision.encode() + (model.adapter.read_bytes() if model.adapter else b""))
    return digest.hexdigest()[:12]


def files(folder: Path) -> list[Path]:
    return [path for model in MODELS for path in (model.network(folder), model.tokenizer(folder))]


def complete(folder: Path) -> bool:
    return all(path.is_file() for path in files(folder))
