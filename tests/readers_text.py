"""The words that a reader of one edition sees, each with its file and line."""

import ast
import io
import re
import tokenize
from dataclasses import dataclass
from pathlib import Path

import yaml
from myst_parser.config.main import MdParserConfig

from bendbook.claims.markdown import Walker, create_parser
from bendbook.claims.source import read_text

PARSER = create_parser(MdParserConfig(enable_extensions={"colon_fence", "deflist", "dollarmath"}))

# Stands for what is not a word. It is a digit, so an ending that touches it is passed over too.
GAP = "0"
WORD = re.compile(r"\w+(?:['’]\w+)*['’]?")
NOT_WORDS = re.compile(r"\$[^$]*\$|\{[^{}]*\}|%\(?\w+\)?s?|`[^`]*`|<[^<>]*>|\S+://\S+|\w+\.\w\S*")
TAKE_NO_WORDS = ("use_language", "np.errstate")
KEY = re.compile(r"(fig|tab|lab)-[\w{}-]*")


@dataclass(frozen=True)
class Word:
    path: Path
    line: int
    text: str


def words_of(folder):
    for path in sorted(folder.rglob("*.md")):
        for piece in Walker(PARSER, path, folder).walk(read_text(path), path, 1):
            if piece.kind == "prose":
                shown = "".join(map(shown_text, piece.tokens))
                yield from located(shown, piece.text, piece.path, piece.line)
            elif piece.kind == "alt":
                yield from located(piece.text, piece.text, piece.path, piece.line)
            elif piece.kind == "cell":
                yield from cell_words(piece)
    for path in folder.glob("strings.yml"):
        yield from string_words(yaml.compose(read_text(path)), path)


def shown_text(token):
    if token.type == "myst_role":
        return role_text(token.meta["name"], token.content)
    if token.type in ("text", "image"):
        return token.content
    if token.type in ("math_inline", "code_inline"):
        return GAP
    return "" if token.nesting else " "


def role_text(role, content):
    titled = re.fullmatch(r"(.+?)\s*<.*>", content, re.DOTALL)
    if titled and role != "lang":
        return titled[1]
    return content if role in ("given", "term") else GAP


def cell_words(piece):
    """A cell's labels and comments. Its options become blank lines, and its keys are left out."""
    code = re.sub(r"(?m)^[:%!].*", "", piece.text)
    tree = ast.parse(code)
    names = {id(node.slice) for node in ast.walk(tree) if isinstance(node, ast.Subscript)}
    for node in ast.walk(tree):
        is_wordless = isinstance(node, ast.Call) and ast.unparse(node.func) in TAKE_NO_WORDS
        is_key = isinstance(node, ast.JoinedStr) and KEY.fullmatch(ast.unparse(node)[2:-1])
        if is_wordless or is_key:
            names.update(map(id, ast.walk(node)))
        is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
        if is_text and id(node) not in names and not KEY.fullmatch(node.value):
            yield from plain_words(node.value, piece.path, piece.line + node.lineno)
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        if token.type == tokenize.COMMENT:
            yield from plain_words(token.string, piece.path, piece.line + token.start[0])


def string_words(node, path):
    if isinstance(node, yaml.ScalarNode):
        lines = read_text(path).split("\n")[node.start_mark.line : node.end_mark.line + 1]
        shown = NOT_WORDS.sub(GAP, node.value)
        yield from located(shown, "\n".join(lines), path, node.start_mark.line + 1)
    else:
        for child in node.value:
            yield from string_words(child[1] if isinstance(child, tuple) else child, path)


def plain_words(text, path, line):
    return located(NOT_WORDS.sub(GAP, text), "", path, line)


def located(shown, source, path, first_line):
    """Each word of `shown`, on the line of `source` where it first stands."""
    for word in WORD.findall(shown):
        if not re.search(r"[\d_]", word):
            found = re.search(rf"(?<!\w){re.escape(word)}(?!\w)", source)
            yield Word(
                path, first_line + source.count("\n", 0, found.start() if found else 0), word
            )
