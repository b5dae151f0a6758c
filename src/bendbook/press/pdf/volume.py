"""What goes into one PDF, and what comes of writing it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from docutils import nodes
from sphinx.environment import BuildEnvironment

from bendbook.press.edition import Edition
from bendbook.press.sphinxext.notation.nodes import solution

PAGE_MARK = "%"
"""Starts the address of a page of the book, as opposed to one on the web."""
MARK = re.compile(r"/\*@(\d+)\*/")


@dataclass(frozen=True)
class Page:
    docname: str
    depth: int
    """1 for a chapter, 2 for a page listed under one."""
    chapter: str
    """The docname of the page that opens its chapter."""
    path: str
    doctree: nodes.document

    @cached_property
    def elements(self) -> list[nodes.Element]:
        return list(self.doctree.findall(nodes.Element))

    @cached_property
    def solutions(self) -> list[nodes.Element]:
        return [each for each in self.elements if isinstance(each, solution)]


@dataclass(frozen=True)
class Volume:
    env: BuildEnvironment
    edition: Edition
    pages: list[Page]
    address: str | None
    """The address of this edition's site, ending in a slash."""
    cover: Path | None = None
    """The picture on the title page."""
    level: str | None = None
    """The one level that the volume holds, or None for both."""
    handout: str | None = None
    """The name of the handout, or None for the book itself."""

    @property
    def name(self) -> str:
        kind = self.handout or "bendbook"
        return "-".join(filter(None, [kind, self.edition.language, self.level]))

    def find(self, *kinds: type[nodes.Element]) -> Iterator[tuple[Page, nodes.Element]]:
        for page in self.pages:
            yield from ((page, node) for node in page.elements if isinstance(node, kinds))

    @cached_property
    def terms(self) -> dict[str, str]:
        """The words of the glossary, by their anchors."""
        objects = self.env.domaindata["std"]["objects"].items()
        return {"#".join(place): name for (kind, name), place in objects if kind == "term"}


@dataclass(frozen=True)
class Refusal:
    """Something that cannot be printed."""

    place: str
    message: str


@dataclass(frozen=True)
class Picture:
    path: Path
    place: str


@dataclass(frozen=True)
class Manuscript:
    name: str
    source: str
    """Typst. A comment such as /*@7*/ says that what follows came from `places[7]`."""
    places: list[str]
    pictures: dict[str, Picture]
    """By the name under which the source asks for them."""
    refusals: list[Refusal]
