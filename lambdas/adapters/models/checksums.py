"""The assembled files' checksums. A damaged model may still load, and even pass its known answers."""

import hashlib
from pathlib import Path

from lambdas.adapters.models.catalogue import files

LIST = "SHA256SUMS"


def write_checksums(folder: Path) -> Path:
    (folder / LIST).write_text("".join(f"{_line(path)}\n" for path in files(folder)))
    return folder / LIST


def mismatched(folder: Path) -> list[Path]:
    listed = (folder / LIST).read_text(errors="replace").splitlines() if (folder / LIST).exists() else []
    return [path for path in files(folder) if _line(path) not in listed]


def _line(path: Path) -> str:
    with path.open("rb") as file:
        return f"{hashlib.file_digest(file, 'sha256').hexdigest()}  {path.name}"
