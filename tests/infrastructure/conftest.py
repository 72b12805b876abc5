import shutil

import pytest

if not shutil.which("node"):
    pytest.skip("CDK needs Node.js", allow_module_level=True)

from tests.infrastructure.template import EVERYTHING, synthesized


@pytest.fixture
def plain():
    """What a bare `cdk deploy` makes."""
    return synthesized()


@pytest.fixture
def full():
    return synthesized(**EVERYTHING)
