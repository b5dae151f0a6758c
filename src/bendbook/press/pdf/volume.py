"""What goes into one PDF, and what comes of writing it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from docutils import nodes
from sphinx.environment import BuildEnvironment

from bendbook.press.editions import Edition
from bendbook.press.sphinxext.notation.nodes import worksheet

PAGE_MARK = "%"
"""Starts the address of a page of the book, as opposed to one on the web."""


@dataclass(frozen=True)
class Page:
    docname: str
    depth: int
    """1 for a chapter, 2 for a page listed under one."""
    doctree: nodes.document


@dataclass(frozen=True)
class Volume:
    env: BuildEnvironment
    edition: Edition
    pages: list[Page]
    level: str | None = None
    """None for both."""
    only_worksheets: bool = False

    @property
    def name(self) -> str:
        kind = "worksheets" if self.only_worksheets else "bendbook"
        return "-".join(filter(None, [kind, self.edition.language, self.level]))

    def worksheets(self) -> Iterator[tuple[Page, worksheet]]:
        return ((page, sheet) for page in self.pages for sheet in page.doctree.findall(worksheet))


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
