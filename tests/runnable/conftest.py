import os

import pytest

from bendbook.runnable import runtime


@pytest.fixture(scope="session")
def fetched():
    if not runtime.HOME.is_dir():
        advice = "The browser's Python is not fetched. Install npm, and run `make runtime`."
        pytest.fail(advice) if os.environ.get("CI") else pytest.skip(advice)
