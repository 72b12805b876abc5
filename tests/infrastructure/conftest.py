import pytest

from tests.infrastructure.template import EVERYTHING, synthesized


@pytest.fixture
def plain():
    """What a bare `cdk deploy` makes."""
    return synthesized()


@pytest.fixture
def full():
    return synthesized(**EVERYTHING)
