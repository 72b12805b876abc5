from pathlib import Path
from typing import NamedTuple

import yaml

ROOT = Path(__file__).parents[2]


class Guard(NamedTuple):
    name: str
    file: str
    tests: str
    code: str
    broken: str


def guards():
    groups = yaml.safe_load(Path(__file__).with_name("guards.yaml").read_text())
    return [Guard(name, g["file"], g["tests"], *change) for g in groups for name, change in g["guards"].items()]
