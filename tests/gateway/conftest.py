import json

import pytest

from cli.agents import SCOPES


class Agent:
    """Calls the gateway as Bee's client does."""

    def __init__(self, world, name, scopes):
        self.world, self.token = world, world.api.post("tokens", name=name, scopes=scopes)["token"]

    def send(self, method, path, **body):
        status, text = self.world.http(method, f"/v1/{path}", self.token, body or None)
        return status, json.loads(text)

    def get(self, path):
        return self._ok(self.send("GET", path))

    def post(self, path, **body):
        return self._ok(self.send("POST", path, **body))

    def lines(self, id):
        [transcription] = self.get(f"conversations/{id}")["conversation"]["transcriptions"]
        return [f"{line['speaker']}: {line['text']}" for line in transcription["utterances"]]

    def finds(self, query, where="conversations", **more):
        return [str(hit["id"]) for hit in self.post(f"search/{where}", query=query, **more)["results"]]

    @staticmethod
    def _ok(answer):
        assert answer[0] == 200, answer
        return answer[1]


@pytest.fixture
def agent(world):
    return Agent(world, "plain", [])


@pytest.fixture
def trusted(world):
    return Agent(world, "trusted", SCOPES)
