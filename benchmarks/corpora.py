"""The corpus. Every line in it is invented, and model-labelled."""

import json
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).with_name("corpus")

Case = dict[str, Any]


def cases(name: str) -> list[Case]:
    return [json.loads(line) for line in (FOLDER / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]
