"""Reading, the reader's place and the Present view: the tests that depend most on the engine."""

import pytest

from browser_fixtures import launched
from web.test_place import *  # noqa: F403
from web.test_present import *  # noqa: F403
from web.test_reading import *  # noqa: F403


@pytest.fixture(scope="module")
def browser():
    with launched("firefox") as started:
        yield started
