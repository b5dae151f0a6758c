"""A PDF as a reader, a search and a screen reader meet it."""

import re
from functools import cache, cached_property

from pypdf import PdfReader
from pypdfium2 import PdfDocument


def squeezed(text):
    """Without the spaces and soft hyphens that depend on where lines break."""
    return re.sub(r"[\s\u00ad]", "", text)


class Pdf:
    def __init__(self, path):
        self.path, self.reader = path, PdfReader(path)
        self.root = self.reader.root_object

    @cached_property
    def pages(self):
        with PdfDocument(self.path) as document:
            texts = [page.get_textpage().get_text_range() for page in document]
        # PDFium's marks for the end of a line, and for a hyphen that ends one.
        return [text.replace("\r\n", "\n").replace("\ufffe", "\u00ad\n") for text in texts]

    @cached_property
    def text(self):
        return "\n".join(self.pages)

    @cached_property
    def _squeezed(self):
        return squeezed(self.text)

    def __contains__(self, phrase):
        return squeezed(phrase) in self._squeezed

    def pages_with(self, phrase):
        return [n for n, page in enumerate(self.pages, 1) if squeezed(phrase) in squeezed(page)]

    @cached_property
    def tags(self):
        """Every element of the structure tree, in reading order."""

        def walk(item):
            item = item.get_object()
            if isinstance(item, list):
                for child in item:
                    yield from walk(child)
            elif isinstance(item, dict):
                yield from [item] if "/S" in item else []
                yield from walk(item["/K"]) if "/K" in item else []

        return list(walk(self.root["/StructTreeRoot"]))

    def bookmarks(self, items=None):
        for item in self.reader.outline if items is None else items:
            if isinstance(item, list):
                yield from self.bookmarks(item)
            else:
                yield item.title, self.reader.get_destination_page_number(item) + 1

    def links(self, page):
        """Where each link of a page leads: a web address, or a page's number."""
        numbers = {each.indirect_reference.idnum: n for n, each in enumerate(self.reader.pages, 1)}
        for link in (each.get_object() for each in self.reader.pages[page - 1].get("/Annots", ())):
            if "/Dest" not in link:
                yield link["/A"]["/URI"]
            elif isinstance(link["/Dest"], str):
                yield numbers[self.reader.named_destinations[link["/Dest"]].page.idnum]
            else:
                yield numbers[link["/Dest"][0].idnum]

    def fonts(self):
        for page in self.reader.pages:
            for font in page["/Resources"]["/Font"].values():
                yield font.get_object()["/DescendantFonts"][0].get_object()["/FontDescriptor"]


@cache
def download(site, name):
    return Pdf(site / "downloads" / f"{name}.pdf")
