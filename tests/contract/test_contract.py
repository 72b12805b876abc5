import json

import pytest

from tests.contract import SNAPSHOTS


@pytest.mark.parametrize("file", SNAPSHOTS, ids=lambda file: file.name)
def test_the_committed_copy_is_current(file):
    assert SNAPSHOTS[file]() == json.loads(file.read_text()), "If the change only adds, run `make contract`."
