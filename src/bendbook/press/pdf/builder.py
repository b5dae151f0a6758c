"""Resolve every page once, then write the manuscript of each PDF of the edition."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from docutils import nodes
from sphinx.builders import Builder
from sphinx.util import logging

from bendbook.press.artwork import COVER, artwork
from bendbook.press.current import book_of, edition_of
from bendbook.press.pdf.volume import PAGE_MARK, Page, Volume
from bendbook.press.sphinxext.handouts import handouts_of, levels_to_print, page_handouts

if TYPE_CHECKING:
    from bendbook.press.pdf.typesetter import Typesetter

logger = logging.getLogger(__name__)


class PdfBuilder(Builder):
    name = "pdf"
    format = "pdf"
    typesetter: "Typesetter | None" = None

    def get_outdated_docs(self) -> str:
        return "all pages"

    def get_target_uri(self, docname: str, typ: str | None = None) -> str:
        return PAGE_MARK + docname

    def get_relative_uri(self, from_: str, to: str, typ: str | None = None) -> str:
        return self.get_target_uri(to)

    def write(self, *_: object, **__: object) -> None:
        # Imported here, so that a build of the site alone does not pay for them.
        from bendbook.press.pdf.manuscripts import manuscript
        from bendbook.press.pdf.typesetter import Typesetter

        self.events.emit("write-started", self)
        manuscripts = [manuscript(volume) for volume in self._volumes()]
        words = edition_of(self.app).strings["pdf"]
        self.typesetter = Typesetter(Path(self.outdir), words, manuscripts, book_of(self.app).cache)
        for refusal in dict.fromkeys(each for text in manuscripts for each in text.refusals):
            logger.warning(
                "%s", refusal.message, location=refusal.place, type="bendbook", subtype="pdf"
            )

    def _volumes(self) -> Iterator[Volume]:
        edition, root, site = (
            edition_of(self.app),
            self.config.root_doc,
            book_of(self.app).address(),
        )
        pages = [self._page(root, 1, root), *self._pages_under(root, 1)]
        address, cover = site and f"{site}{edition.language}/", artwork(book_of(self.app), COVER)
        book = Volume(self.env, edition, pages, address, cover)
        for level in levels_to_print(self.app):
            yield replace(book, level=None if level == "both" else level)
        for handout in handouts_of(self.env):
            yield replace(book, handout=handout)
        own = page_handouts(self.env)
        for page in (each for each in pages if each.docname in own):
            yield replace(book, handout=own[page.docname], pages=[replace(page, depth=1)])

    def _pages_under(self, parent: str, depth: int, chapter: str = "") -> Iterator[Page]:
        for docname in self.env.toctree_includes.get(parent, ()):
            if docname in self.env.all_docs:
                yield self._page(docname, depth, chapter or docname)
                yield from self._pages_under(docname, depth + 1, chapter or docname)

    def _page(self, docname: str, depth: int, chapter: str) -> Page:
        doctree = self.env.get_doctree(docname)
        written = list(doctree.children)
        self.env.apply_post_transforms(doctree, docname)
        # sphinx-thebe appends its scripts to every page, whatever the builder.
        doctree[:] = [
            each for each in doctree.children if each in written or not isinstance(each, nodes.raw)
        ]
        return Page(docname, depth, chapter, str(self.env.doc2path(docname)), doctree)
