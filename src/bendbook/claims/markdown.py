"""Walk a page's Markdown, into directives and included files, keeping exact line numbers.

Sphinx cannot serve here: it parses a directive's body only after the cells have run.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from myst_parser.config.main import MdParserConfig
from myst_parser.parsers.mdit import create_md_parser

from bendbook.claims.problem import BookError
from bendbook.claims.source import read_text, refuse_if_too_long

# Directives whose body is not prose, and those whose first line is.
_CODE = frozenset(
    "autoclass autofunction automodule autosummary bibliography code code-block digraph eval"
    " eval-rst glue glue:any glue:math glue:md graph graphviz index literalinclude mermaid"
    " raw sourcecode toctree".split()
)
_TITLED = frozenset(
    "admonition attention card caution csv-table danger dropdown epigraph error exercise"
    " grid-item-card hint important list-table margin note prf:definition prf:example prf:lemma"
    " prf:theorem rubric seealso sidebar solution tab-item table tip topic warning"
    " worksheet".split()
)
_DIRECTIVE = re.compile(r"\s*\{([^\s{}]+)\}\s*(.*)")
_OPTION = re.compile(r"\s*:([\w-]+):(.*)")
_YAML_OPTION = re.compile(r"\s*([\w-]+):(.*)")


@dataclass(frozen=True)
class Piece:
    """A stretch of a file that begins on `line`."""

    kind: Literal["prose", "maths", "alt", "cell", "misplaced cell", "open fence"]
    path: Path
    line: int
    text: str = ""
    tokens: list[Token] = field(default_factory=list)
    """For prose, its inline tokens; `meta["span"]` says where each is in the text."""

    def line_at(self, offset: int) -> int:
        return self.line + self.text.count("\n", 0, offset)


def create_parser(config: MdParserConfig) -> MarkdownIt:
    parser = create_md_parser(config, RendererHTML)
    for rule in parser.inline.ruler.__rules__:
        if rule.name not in ("text", "newline", "emphasis"):
            parser.inline.ruler.at(rule.name, _noting_span(rule.fn))
    return parser


def _noting_span(rule: Callable[[StateInline, bool], bool]) -> Callable[[StateInline, bool], bool]:
    def noting(state: StateInline, silent: bool) -> bool:
        start, count = state.pos, len(state.tokens)
        matched = rule(state, silent)
        if matched and not silent:
            for token in state.tokens[count:]:
                if token.type != "text":
                    token.meta.setdefault("span", (start, state.pos))
        return matched

    return noting


class Walker:
    def __init__(self, parser: MarkdownIt, page: Path, source_root: Path) -> None:
        self.parser, self.page, self.source_root = parser, page, source_root
        self.included: list[Path] = []
        self._including = [page]
        self._references: dict[str, Any] = {}

    def walk(self, text: str, path: Path, first_line: int, nested: bool = False) -> Iterator[Piece]:
        line = first_line
        for token in self.parser.parse(text, self._references):
            if token.map:
                line = first_line + token.map[0]
            if token.type == "inline":
                yield Piece("prose", path, line, token.content, token.children or [])
            elif token.type in ("math_block", "math_block_label", "amsmath"):
                yield Piece("maths", path, line, token.content)
            elif token.type in ("fence", "colon_fence"):
                yield from self._fence(token, path, line, nested or token.level > 0)

    def _fence(self, token: Token, path: Path, line: int, nested: bool) -> Iterator[Piece]:
        directive = _DIRECTIVE.match(token.info)
        if not directive:
            if token.type == "colon_fence":
                yield from self.walk(token.content, path, line + 1, nested=True)
            return
        name, argument = directive.groups()
        assert token.map
        if token.map[1] - token.map[0] < len(token.content.splitlines()) + 2 and not nested:
            yield Piece("open fence", path, line, token.markup)
        if name in ("code-cell", "raw-cell"):
            if nested or token.type == "colon_fence":
                yield Piece("misplaced cell", path, line)
            elif name == "code-cell":
                yield Piece("cell", path, line, token.content)
            return
        options, body = _split_options(token.content)
        if name in _TITLED:
            yield self._prose(argument, path, line)
        for key, (offset, value) in options.items():
            if key == "caption":
                yield self._prose(value, path, line + 1 + offset)
            elif key == "alt":
                yield Piece("alt", path, line + 1 + offset, value)
        if name == "include":
            settings = {key: value.strip("\"'") for key, (_, value) in options.items()}
            yield from self._include(argument.strip(), settings, path, line)
        elif name == "math":
            yield Piece("maths", path, line, f"{argument}\n{body}")
        elif name == "glossary":
            # Its definitions are indented, which Markdown would take for code.
            flush = re.sub(r"(?m)^[ \t]+", "", body)
            yield from self.walk(flush, path, line + 1, nested=True)
        elif name not in _CODE:
            yield from self.walk(body, path, line + 1, nested=True)

    def _prose(self, text: str, path: Path, line: int) -> Piece:
        (token,) = self.parser.parseInline(text, self._references)
        return Piece("prose", path, line, text, token.children or [])

    def _include(
        self, name: str, options: dict[str, str], path: Path, line: int
    ) -> Iterator[Piece]:
        # Like Sphinx, resolve the name from the page, even inside another included file.
        base = self.source_root if name.startswith("/") else self.page.parent
        target = (base / name.lstrip("/")).resolve()
        self.included.append(target)
        if "literal" in options or "code" in options:
            return
        if not target.is_file():
            raise BookError(path, line, f"there is no file {name} to include. Mend its name.")
        if target in self._including:
            raise BookError(path, line, f"{name} ends up including itself. Remove this include.")
        text = read_text(target)
        refuse_if_too_long(target, len(text))
        self._including.append(target)
        text, first_line = _excerpt(text, options)
        yield from self.walk(text, target, first_line, nested=True)
        self._including.pop()


def _split_options(content: str) -> tuple[dict[str, tuple[int, str]], str]:
    """A directive's options with their line offsets, and its body with their lines blanked."""
    lines = content.split("\n")
    if content.startswith("---"):
        ends = (i for i, text in enumerate(lines) if i and text.startswith("---"))
        count, pattern = next(ends, len(lines) - 1) + 1, _YAML_OPTION
    else:
        ends = (i for i, text in enumerate(lines) if not re.match(r"\s*:(?!::)", text))
        count, pattern = next(ends, len(lines)), _OPTION
    matches = ((offset, pattern.match(text)) for offset, text in enumerate(lines[:count]))
    options = {match[1]: (offset, match[2].strip()) for offset, match in matches if match}
    return options, "\n" * count + "\n".join(lines[count:])


def _excerpt(text: str, options: dict[str, str]) -> tuple[str, int]:
    """The part of an included file that the options select, and the line it starts on."""
    lines = text.splitlines()
    bounds = (options.get(key, "") for key in ("start-line", "end-line"))
    chosen = slice(*(int(each) if re.fullmatch(r"-?\d+", each) else None for each in bounds))
    first_line = chosen.indices(len(lines))[0] + 1
    text = "\n".join(lines[chosen])
    if options.get("start-after"):
        skipped, marker, text = text.partition(options["start-after"])
        first_line += (skipped + marker).count("\n")
    if options.get("end-before"):
        text = text.partition(options["end-before"])[0]
    return text, first_line
