"""Resolve every page once, then write and compile each PDF of the edition."""

from collections.abc import Iterator
from pathlib import Path

from docutils import nodes
from filelock import FileLock
from sphinx.builders import Builder
from sphinx.util import logging

from bendbook.press.editions import edition_of
from bendbook.press.pdf.volume import PAGE_MARK, Page, Refusal, Volume

logger = logging.getLogger(__name__)


class PdfBuilder(Builder):
    name = "pdf"
    format = "pdf"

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
        typesetter = Typesetter(Path(self.outdir), edition_of(self.app).strings["pdf"])
        manuscripts = [manuscript(volume) for volume in self._volumes()]
        refusals: list[Refusal] = [each for text in manuscripts for each in text.refusals]
        # Typst fills every core and takes hundreds of megabytes, so the editions take turns.
        with FileLock(Path(self.outdir).parents[1] / "typesetting.lock"):
            for text in manuscripts:
                refusals = refusals or typesetter.typeset(text)
        for refusal in dict.fromkeys(refusals):
            logger.warning(
                "%s", refusal.message, location=refusal.place, type="bendbook", subtype="pdf"
            )

    def _volumes(self) -> Iterator[Volume]:
        edition, root = edition_of(self.app), self.config.root_doc
        pages = [self._page(root, 1), *self._pages_under(root, 1)]
        for level in self.config.bendbook_pdf_levels:
            yield Volume(self.env, edition, pages, None if level == "both" else level)
        sheets = Volume(self.env, edition, pages, only_worksheets=True)
        if any(sheets.worksheets()):
            yield sheets

    def _pages_under(self, parent: str, depth: int) -> Iterator[Page]:
        for docname in self.env.toctree_includes.get(parent, ()):
            if docname in self.env.all_docs:
                yield self._page(docname, depth)
                yield from self._pages_under(docname, depth + 1)

    def _page(self, docname: str, depth: int) -> Page:
        doctree = self.env.get_doctree(docname)
        written = list(doctree.children)
        self.env.apply_post_transforms(doctree, docname)
        # sphinx-thebe appends its scripts to every page, whatever the builder.
        doctree[:] = [
            each for each in doctree.children if each in written or not isinstance(each, nodes.raw)
        ]
        return Page(docname, depth, doctree)
