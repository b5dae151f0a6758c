"""More seeded walks through the small site."""

import pytest

from web.conftest import site  # noqa: F401
from web.test_state import test_a_walk  # noqa: F401


@pytest.fixture(params=range(1, 4))
def seed(request):
    return request.param
