"""Installed outside the checkout, as a user would: from a built wheel, and from a git URL."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.accuracy import export
from fixtures import sample_account
from fixtures.bee_account import BeeAccount
from tests.serving import caught_up, signed_in

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")

pytestmark = pytest.mark.ship


def run(*command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, **options).stdout


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    if request.param == "wheel":
        run(UV, "build", "--quiet", "--out-dir", folder, ROOT)  # by way of the source archive
    source = next(folder.glob("*.whl"), f"git+{ROOT.as_uri()}")
    run(UV, "venv", "--quiet", "--python", sys.executable, folder / "venv")
    run(UV, "pip", "install", "--quiet", "--python", folder / "venv", source)
    return folder / "venv" / "bin" / "earwitness"


@pytest.fixture
def exported(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("EARWITNESS_HOME", str(tmp_path))
    sample_account.fill(account := BeeAccount(), account.clock())
    (tmp_path / "export.json").write_text(export(account))
    return "export.json"


def test_it_brings_no_deployment_or_test_tools(installed):
    names = {
        each["name"] for each in json.loads(run(UV, "pip", "list", "--format=json", "--python", installed.parents[1]))
    }
    assert "onnxruntime" in names and not names & {"aws-cdk-lib", "moto", "torch", "pytest"}


def test_the_demo_serves_the_page_receipts_and_a_card(installed, exported):
    with signed_in(installed, "demo") as http:
        assert "<title>" in http.get("/").text
        caught_up(http)
        assert len({receipt["verdict"] for receipt in http.get("api/receipts").json()["receipts"]}) == 6
        assert [card["verdict"] for card in http.get("api/drift").json()["cards"]] == ["drifted"]


def test_audit_works(installed, exported):
    receipts = json.loads(run(installed, "audit", exported, "--json"))["receipts"]
    assert (receipts[-1]["fact"], receipts[-1]["verdict"]) == ("Robin is a criminal lawyer", "likely-tv")


def test_offline_a_missing_model_gets_a_clear_message(installed, exported, tmp_path):
    empty = dict.fromkeys(("XDG_CACHE_HOME", "HF_HOME", "HF_HUB_CACHE", "HOME"), str(tmp_path))
    environment = os.environ | empty | {"HF_HUB_OFFLINE": "1"}
    done = subprocess.run([installed, "audit", exported], env=environment, capture_output=True, text=True)
    assert done.returncode == 1 and "could not be downloaded" in done.stderr and "Traceback" not in done.stderr
