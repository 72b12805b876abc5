"""Each test drafts from small invented files, and reads the unedited draft back."""

from textwrap import dedent

import pytest

from domain.drift.lookup import Checker
from domain.drift.lookup.verdict import settle_claim
from domain.drift.settle import settle, show
from lambdas.adapters.registry_file import draft_registry, load_registry
from tests.production import TOPIC, sources
from tests.talk import talk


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

    def check(self, sentence, read):
        checker = Checker(self.registry, read)
        claims = checker.hear(talk(checker.as_statement(sentence)).lines[0]).claims
        verdicts = (settle_claim(self.registry, claim, self._door.read).verdict for claim in claims)
        return [f"{c.topic.system}.{c.topic.property} {verdict}" for c, verdict in zip(claims, verdicts, strict=True)]

    def _shown(self, prop):
        readings = self._door.read(prop, TOPIC)
        shown = (each.problem.partition(":")[0] if each.problem else show(prop, each.value) for each in readings)
        return " or ".join(dict.fromkeys(shown))


@pytest.fixture
def draft(tmp_path):
    (tmp_path / "shop").mkdir()
    return lambda files: Drafted(tmp_path / "shop", files)
