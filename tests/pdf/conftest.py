from pathlib import Path

import pytest
from PIL import Image

from books import PRESS_ALONE, Book

HOME = """
    # Welcome

    ::::{grid} 1
    :::{grid-item-card} [](specimen.md)
    The card's text.
    :::
    ::::

    ## Take it with you

    Words about downloads.

    ```{downloads}
    ```
"""
BACK = """
    # The second chapter

    :::{glossary}
    bend
      What a straight line lacks.
    :::

    ```{checked-numbers}
    ```

    ```{bibliography}
    ```
"""


def create_specimen(folder):
    page = Path(__file__).with_name("specimen.md").read_text("utf-8")
    book = Book.create(folder, {"index": HOME, "specimen": page, "second": BACK})
    book.write("book/en/_piece.md", "An included piece.\n")
    Image.new("L", (40, 40), 128).save(book.root / "book/en/square.png")
    return book


@pytest.fixture
def extensions():
    return PRESS_ALONE


@pytest.fixture(scope="session")
def specimen(build_once):
    """A small book with every construct that a page may hold, and its PDFs."""
    return Book(build_once("specimen", lambda root: create_specimen(root).run("pdf")), "en")


@pytest.fixture
def fresh_specimen(tmp_path):
    return create_specimen(tmp_path / "başka bir yer")
