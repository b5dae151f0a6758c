import gc
import os
import shutil
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from bendbook.common.fetching import is_whole
from bendbook.runnable import runtime
from books import EXTENSIONS, REPOSITORY, Book, kernel_servers, run
from browser_fixtures import browser, serve  # noqa: F401
from kernel_fixtures import _clean_python, clean_kernel  # noqa: F401
from small_site import create_small_site

# Whatever builds a book or runs a page needs a folder for it.
_SLOW_FIXTURES = {"browser", "tmp_path_factory"}


def pytest_collection_modifyitems(items):
    for item in items:
        if _SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)
    # Quick files last, so that no worker is left alone with a long one.
    slow = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: item.path not in slow)


def pytest_sessionfinish():
    kernel_servers.close()


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call():
    # It differs in each test, and a changed environment gets a new server of kernels.
    os.environ["PYTEST_CURRENT_TEST"] = "a test"


@pytest.fixture(scope="module", autouse=True)
def _old_objects_set_aside():
    """Parsed pages pile up, and each build in this process searches all that is not frozen."""
    gc.collect()
    gc.freeze()


@pytest.fixture
def extensions():
    return EXTENSIONS


@pytest.fixture
def make_book(tmp_path, extensions):
    return lambda pages, language="en": Book.create(tmp_path / "book", pages, language, extensions)


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """The same for all the processes that share this run's tests."""
    base = tmp_path_factory.getbasetemp()
    return base.parent if "PYTEST_XDIST_WORKER" in os.environ else base


@pytest.fixture(scope="session")
def build_once(shared_folder):
    """`build_once(name, build)` gives the folder in which `build` ran, in whichever process."""

    def build_once(name, build):
        folder, marker = shared_folder / name, shared_folder / f"{name}.built"
        with FileLock(f"{marker}.lock"):
            if not marker.exists():
                result = build(folder)
                assert result.returncode == 0, result.stdout
                marker.touch()
        return folder

    return build_once


@pytest.fixture(scope="session")
def real_site(build_once):
    """The whole book; BENDBOOK_TEST_SITE names a site that is built already.

    Outside the audit, ask of it only what any text that the build accepts would give.
    """
    if "BENDBOOK_TEST_SITE" in os.environ:
        return Path(os.environ["BENDBOOK_TEST_SITE"]).resolve()
    build_once("real", lambda _: run([sys.executable, "-m", "bendbook"], "build", cwd=REPOSITORY))
    return REPOSITORY / "_build" / "site"


@pytest.fixture(scope="session")
def small_site(build_once):
    root = build_once("small-site", lambda root: create_small_site(root).run("build", "--no-pdf"))
    return root / "_build" / "site"


@pytest.fixture(scope="session")
def fetched():
    if not is_whole(runtime.HOME):
        advice = "The browser's Python is not fetched. Install npm, and run `make runtime`."
        pytest.fail(advice) if os.environ.get("CI") else pytest.skip(advice)


@pytest.fixture(scope="module")
def book_copy(tmp_path_factory):
    """The real book with its code, to change freely."""
    root = tmp_path_factory.mktemp("copy")
    for name in ("book", "src"):
        shutil.copytree(REPOSITORY / name, root / name)
    for name in ("_config.yml", "_toc.yml"):
        shutil.copy(REPOSITORY / name, root)
    return Book(root, "en")
