"""Which figures and tables float, and where to. None keeps one in its place."""

import re
from pathlib import Path

from docutils import nodes

from bendbook.press.pdf.syntax import Code
from bendbook.press.pdf.writer import Writer

_SVG_HEIGHT = re.compile(rb'<svg[^>]* height="([\d.]+)pt"')
_TALL = 220  # points
_HALF_A_PAGE = 1800  # characters


def figure_placement(writer: Writer, node: nodes.figure) -> Code | None:
    """Floating fills the pages, but should not carry a figure into another section."""
    if not isinstance(node.parent, nodes.section):
        return None
    tall = _is_tall(writer, node)
    # Typst sends a float up when its middle would be in the upper half of the page.
    clears_heading = writer.prose_length > (_HALF_A_PAGE / 3 if tall else _HALF_A_PAGE)
    if clears_heading and _prose_in(_siblings(node)[0]):
        return Code("auto")
    floats = tall or writer.page.depth > 1 or _prose_in(_siblings(node)[1]) > _HALF_A_PAGE
    return Code("bottom") if floats else None


def table_placement(writer: Writer, node: nodes.table) -> Code | None:
    """One that follows a floating figure goes with it: the two seldom fit the rest of a page."""
    earlier, later = _siblings(node)
    could_be_overtaken = any(isinstance(each, nodes.table) for each in later)
    if earlier and isinstance(earlier[-1], nodes.figure) and node["ids"] and not could_be_overtaken:
        return figure_placement(writer, earlier[-1]) and Code("auto")
    return None


def _siblings(node: nodes.Element) -> tuple[list[nodes.Node], list[nodes.Node]]:
    """Those before it and those after it, as far as the next heading."""
    blocks, at = node.parent.children, node.parent.index(node)
    return blocks[:at], [each for each in blocks[at + 1 :] if not isinstance(each, nodes.section)]


def _prose_in(blocks: list[nodes.Node]) -> int:
    return sum(len(each.astext()) for block in blocks for each in block.findall(nodes.paragraph))


def _is_tall(writer: Writer, node: nodes.figure) -> bool:
    """Such a plot would leave a large gap on a page that has no room for it."""
    paths = (Path(writer.volume.env.srcdir, each["uri"]) for each in node.findall(nodes.image))
    heights = (_SVG_HEIGHT.search(path.read_bytes()) for path in paths if path.is_file())
    return any(height and float(height[1]) > _TALL for height in heights)
