import shutil

import pytest

from books import PRESS_ALONE, Book
from lesson import create_lesson


@pytest.fixture
def extensions():
    return PRESS_ALONE


@pytest.fixture(scope="session")
def _built_lesson(tmp_path_factory):
    book = create_lesson(tmp_path_factory.mktemp("lesson") / "book", extensions=PRESS_ALONE)
    result = book.run("build", "--no-pdf")
    assert result.returncode == 0, result.stdout
    shutil.copytree(book.root, book.root.with_name("pristine"))
    return book


@pytest.fixture
def lesson(_built_lesson):
    """The lesson just after a good build. It keeps its path, so that every cache is warm."""
    root = _built_lesson.root
    shutil.rmtree(root)
    shutil.copytree(root.with_name("pristine"), root)
    return Book(root, "en")
