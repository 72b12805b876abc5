"""The fixtures that several folders share."""

import io
import sys
from typing import NamedTuple
from unittest.mock import patch

import pytest

from cli.main import main
from fixtures.bedrock import SimulatedBedrock
from fixtures.sample_production import SAMPLE_REGISTRY, sample_production
from lambdas.adapters.bedrock import Converse
from tests.world import REMEMBERING, World

REGISTRY = """
version: 1
systems:
  checkout:
    label: Checkout
    aliases: [checkout]
    properties:
      retries: {label: Retries, type: integer, words: [retries], source: {kind: file, file: live.json, path: $.retries}}
"""


class Ran(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def world():
    """An empty account whose first pass has run."""
    world = World()
    world.settle()
    return world


@pytest.fixture
def production(world):
    """Turns drift on. Checkout retried three times until 40 days ago, and retries once now."""
    with sample_production(world.now) as production:
        world.follow(SAMPLE_REGISTRY, **vars(production))
        yield production


@pytest.fixture(scope="session", autouse=True)
def models_that_remember():
    """For every host in this process, so that the sample account is put to the models only once."""
    with patch("lambdas.bootstrap.local_models", lambda: REMEMBERING):
        yield


@pytest.fixture
def registry(tmp_path):
    (tmp_path / "live.json").write_text('{"retries": 1}')
    (file := tmp_path / "registry.yaml").write_text(REGISTRY)
    return file


@pytest.fixture
def bedrock(world, monkeypatch):
    with SimulatedBedrock() as bedrock:
        monkeypatch.setenv("AWS_ENDPOINT_URL", bedrock.url)
        world.rebuild(bedrock=Converse("a-model"))
        yield bedrock


@pytest.fixture
def earwitness(capsys, monkeypatch, tmp_path):
    """Runs the command in this process, with a data folder of its own."""
    monkeypatch.setenv("EARWITNESS_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("cli.terminal.QUIET_FOR", float("inf"))  # or a slow machine would add lines of progress

    def run(*args, stdin=b"", **environment):
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as ending:
            for name, value in environment.items():
                patch.setenv(name, value)
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
            main([str(arg) for arg in args])
        return Ran(int(ending.value.code or 0), *capsys.readouterr())

    return run


@pytest.fixture
def moto(monkeypatch):
    """AWS in this process: moto answers every boto3 call before it reaches a socket."""
    from moto import mock_aws

    with mock_aws():
        monkeypatch.delenv("AWS_ENDPOINT_URL")
        yield
