"""`connect` finds the token where `bee login` put it. keyring's own backends run, above stand-ins for the system."""

from types import SimpleNamespace

import pytest
from keyring.backends import SecretService, Windows, fail

from fixtures.bee import SimulatedBee


def linux(token):
    def search_items(attributes):
        item = SimpleNamespace(is_locked=lambda: False, get_secret=token.encode)
        return [item] if attributes == {"service": "bee-cli", "account": "token:prod"} else []

    backend = SecretService.Keyring()
    collection = SimpleNamespace(connection=SimpleNamespace(close=lambda: None), search_items=search_items)
    backend.get_preferred_collection = lambda: collection
    return backend


def windows(token):
    backend, stored = Windows.WinVaultKeyring(), Windows.DecodingCredential(CredentialBlob=token.encode())
    backend._read_credential = {"bee-cli/token:prod": stored}.get
    return backend


@pytest.fixture
def connect(earwitness, monkeypatch, tmp_path):
    def connect(token, backend, **environment):
        monkeypatch.setattr("keyring.get_keyring", lambda: backend)
        with SimulatedBee(token) as bee:
            return earwitness("connect", BEE_API_URL=bee.url, BEE_CONFIG_DIR=str(tmp_path), **environment)

    return connect


@pytest.mark.parametrize("token", ["even-token", "odd-token"])
@pytest.mark.parametrize("system", [linux, windows])
def test_in_the_keychain(connect, system, token):
    ran = connect(token, SimpleNamespace(backends=[fail.Keyring(), system(token)]))
    assert (ran.code, ran.err) == (0, "")


def test_in_bees_own_folder(connect, tmp_path):
    assert str(tmp_path / "token-prod") in connect("filed", fail.Keyring()).err
    (tmp_path / "token-prod").write_text("filed\n")
    assert connect("filed", fail.Keyring()).code == 0
    assert connect("filed", linux("stale"), BEE_FORCE_FILE_STORE="1").code == 0
