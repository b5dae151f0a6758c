"""The words in HTML and in reStructuredText, each left on its own line."""

import re
from html.parser import HTMLParser

from bendbook.numerals.typography import MASK

_CODE_ELEMENTS = ("script", "style", "pre", "code", "kbd", "svg", "math")
_RST_OPENING = re.compile(r"(\s*)\.\. (?:([\w:-]+)::)?(.*)")
_RST_PROSE = re.compile(
    r"admonition|attention|caution|danger|error|hint|important|note|tip|warning|seealso|topic"
    r"|sidebar|rubric|epigraph|(?:list-|csv-)?table|dropdown|card|tab-item|margin"
)
_RST_NAMED = re.compile(r"figure|container|only|tab-set|grid.*|glossary|math")
_RST_INLINE = re.compile(
    r"``.+?``|:(?!math:|su[bp]:|emphasis:|strong:)[\w:-]+:`.+?`|<\S+>`_|\[\w+\]_"
)


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.text, self.in_code = "", 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.in_code += tag in _CODE_ELEMENTS
        shown = (value for name, value in attrs if value and name in ("alt", "title"))
        self.handle_data(" ".join(f" {' '.join(shown)} ".split("\n")))

    def handle_endtag(self, tag: str) -> None:
        self.in_code -= bool(self.in_code) and tag in _CODE_ELEMENTS

    def handle_data(self, data: str) -> None:
        if not self.in_code:
            self.text += "\n" * (self.getpos()[0] - 1 - self.text.count("\n")) + data


def words_in_html(html: str) -> str:
    parser = _Words()
    parser.feed(html)
    parser.close()
    return parser.text


def words_in_rst(rst: str) -> str:
    lines, skipped_below = [], None
    for line in rst.split("\n"):
        indent = len(line) - len(line.lstrip())
        if skipped_below is not None and (indent > skipped_below or not line.strip()):
            lines.append("")
            continue
        skipped_below = None
        if opening := _RST_OPENING.fullmatch(line):
            name = opening[2] or ""
            line = opening[3] if _RST_PROSE.fullmatch(name) or name == "math" else ""
            if not _RST_PROSE.fullmatch(name) and not _RST_NAMED.fullmatch(name):
                skipped_below = indent
        elif line.rstrip().endswith("::"):
            skipped_below = indent
        line = re.sub(r"^\s*(?::[\w-]+:(?:\s.*|$)|[0-9]+[.)]\s)", "", line)
        lines.append(_RST_INLINE.sub(MASK, line))
    return "\n".join(lines)
