"""Bee's private root certificate."""

from pathlib import Path

import certifi
import pytest

from domain.errors import BadInput
from infrastructure import bundle
from infrastructure.bee_root import carried_root
from infrastructure.options import Options
from tests.infrastructure.template import synthesized


def test_every_function_is_told_where_it_is_in_the_bundle(tmp_path):
    stack = synthesized(beeCaFile=certifi.where())
    [place] = {stack.environment(module)["BEE_CA_FILE"] for module in stack.functions}
    bundle.copy_code(carried_root(Options.read({"beeCaFile": certifi.where()})), tmp_path)
    assert (tmp_path / place).read_bytes() == Path(certifi.where()).read_bytes()


def test_a_file_that_is_not_just_certificates_is_refused(tmp_path):
    (tmp_path / "prose").write_text("No certificate")
    key = b"-----BEGIN PRIVATE KEY-----\nAAAA\n-----END PRIVATE KEY-----\n"
    (tmp_path / "keyed").write_bytes(Path(certifi.where()).read_bytes() + key)
    for name in ("missing", "prose", "keyed"):
        with pytest.raises(BadInput, match=name):
            carried_root(Options.read({"beeCaFile": tmp_path / name}))
