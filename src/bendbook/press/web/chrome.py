"""What surrounds a page's text: its words, its other editions and its source."""

from pathlib import Path
from typing import Any
from urllib.parse import quote

from sphinx.application import Sphinx

from bendbook.press.editions import book_of, edition_of, page_name, published_editions
from bendbook.press.web.downloads import downloads


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _describe_page, priority=600)


def _describe_page(app: Sphinx, docname: str, _: str, context: dict[str, Any], *__: Any) -> None:
    edition = edition_of(app)
    site = "../" * (docname.count("/") + 1)
    context["edition"] = edition
    context["words"] = edition.strings["web"]
    context["alternates"] = [
        (other, f"{site}{other.language}/{quote(docname)}.html")
        for other in published_editions(app)
    ]
    context["downloads"] = downloads(app, docname)
    context["edit_url"] = _edit_url(app, docname)


def _edit_url(app: Sphinx, docname: str) -> str | None:
    book = book_of(app)
    repository, source = book.repository(), book.source(edition_of(app), page_name(app, docname))
    if not repository or not source:
        return None
    path = Path(repository.branch, repository.folder, source.relative_to(book.root))
    return f"{repository.url.rstrip('/')}/edit/{quote(path.as_posix())}"
