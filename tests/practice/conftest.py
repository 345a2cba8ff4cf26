import pytest

from tests.practice.planting import Club


@pytest.fixture
def club(server):
    return Club(server)
