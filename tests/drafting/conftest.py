"""Each test drafts from small invented files, and reads the unedited draft back."""

from textwrap import dedent

import pytest

from domain.drift.lookup import Checker
from domain.drift.settle import settle, show
from lambdas.adapters.registry_file import draft_registry, load_registry
from tests.production import TOPIC, sources


class Drafted:
    def __init__(self, folder, files):
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(dedent(text))
        self.notices = []
        self.text = draft_registry(folder, folder=folder, notify=self.notices.append)
        (folder / "registry.yaml").write_text(self.text)
        self.registry, self._door = load_registry(folder / "registry.yaml"), sources(folder)
        self.systems = self.registry.systems

    def of(self, system):
        return {name: self._shown(prop) for name, prop in self.systems[system].properties.items()}

    def verdict(self, system, name, stated):
        prop = self.systems[system].properties[name]
        return settle(prop, stated, self._door.read(prop, TOPIC)).verdict

    def claims(self, sentence, read):
        statement = Checker(self.registry, read).look_up(sentence)
        outcome = statement.outcome(self._door.read)
        return outcome.claims, statement.left_over(outcome.claims, outcome.dropped)

    def check(self, sentence, read):
        return [f"{c.topic.system}.{c.topic.property} {c.settlement.verdict}" for c in self.claims(sentence, read)[0]]

    def _shown(self, prop):
        readings = self._door.read(prop, TOPIC)
        shown = (each.problem.partition(":")[0] if each.problem else show(prop, each.value) for each in readings)
        return " or ".join(dict.fromkeys(shown))


@pytest.fixture
def draft(tmp_path):
    (tmp_path / "shop").mkdir()
    return lambda files: Drafted(tmp_path / "shop", files)
