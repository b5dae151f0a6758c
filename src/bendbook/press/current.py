"""The book and the edition that the current Sphinx build is making."""

from pathlib import Path
from typing import TYPE_CHECKING

from bendbook.claims.checker import checker_of
from bendbook.execution.cache import Cache
from bendbook.press.book import Book
from bendbook.press.edition import Edition

if TYPE_CHECKING:
    from sphinx.application import Sphinx


def book_of(app: "Sphinx") -> Book:
    if not hasattr(app, "bendbook_book"):
        root = Path(app.config.bendbook_root or app.srcdir).resolve()
        app.bendbook_book = Book(root)  # type: ignore[attr-defined]
    return app.bendbook_book  # type: ignore[attr-defined]


def cache_of(app: "Sphinx") -> Cache:
    """The one that holds the pages' runs."""
    return checker_of(app).runner.cache


def edition_of(app: "Sphinx") -> Edition:
    return book_of(app).editions[app.config.language]


def published_editions(app: "Sphinx") -> list[Edition]:
    """The editions of the site that is being built. `jupyter-book build` has none."""
    return [book_of(app).editions[language] for language in app.config.bendbook_editions]


def page_name(app: "Sphinx", docname: str) -> str:
    """The page's path inside its edition. Under `jupyter-book build`, a docname is longer."""
    return docname.removeprefix(docname_prefix(app))


def docname_prefix(app: "Sphinx") -> str:
    return "".join(f"{part}/" for part in edition_of(app).folder.relative_to(app.srcdir).parts)
