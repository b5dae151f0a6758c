"""A small book around the page that holds every construct."""

from PIL import Image

from books import REPOSITORY, Book

HOME = """
    # Welcome

    ::::{grid} 1
    :::{grid-item-card} The card's title
    :link: specimen
    :link-type: doc

    The card's text.
    :::
    ::::
"""
SECOND = """
    # The second chapter

    :::{glossary}
    bend
      What a straight line lacks.
    :::

    ```{bibliography}
    ```
"""


def create_specimen(folder):
    specimen = (REPOSITORY / "tests/pdf/specimen.md").read_text("utf-8")
    book = Book.create(folder, {"index": HOME, "specimen": specimen, "second": SECOND})
    book.write("book/en/_piece.md", "An included piece.\n")
    Image.new("L", (40, 40), 128).save(book.root / "book/en/square.png")
    return book
