"""Cut a written number into words, numerals and signs."""

import re
import unicodedata
from collections.abc import Iterator

from bendbook.numerals.digits import NUMERAL, read_numeral
from bendbook.numerals.grammar import Grammar, Phrase, Token
from bendbook.numerals.typography import APOSTROPHES, DASHES, LETTERS, SPACE
from bendbook.numerals.units import CURRENCIES, SCALE_LETTERS

_ARGUMENT = r"\{(?>(?:[^{}]|\{[^{}]*\})*)\}|[0-9]"
_TOKEN = re.compile(
    rf"(?P<numeral>{NUMERAL})"
    rf"|(?<=[0-9])(?P<scale>{'|'.join(SCALE_LETTERS)})\b"
    r"|(?P<degrees>°[CF])\b"
    r"|(?P<about>^\s*~)"
    rf"|\\[tdc]?frac\s*(?P<above>{_ARGUMENT})\s*(?P<below>{_ARGUMENT})"
    r"|(?P<vulgar>[¼-¾⅐-⅞])"
    rf"|(?P<word>[{APOSTROPHES}]?{LETTERS}(?>(?:[{DASHES}{APOSTROPHES}]{LETTERS})*)[{APOSTROPHES}]?)"
    rf"|(?P<comma>(?:;|,(?={SPACE})))"
    rf"|{SPACE}"
    r"|(?P<symbol>\\[A-Za-z]+|\\[%$]|[<>]=|\+/?-|.)",
    re.DOTALL,
)
_SYMBOLS = dict.fromkeys(DASHES, "-") | {
    typed: symbol
    for symbol, others in {
        "+": "",
        "%": r"\%",
        "‰": "",
        "/": "⁄ ∕",
        "×": r"\times",
        "°": "º ª",
        "(": "[",
        ")": "]",
        "±": r"\pm +/- +-",
        **{sign: f"\\{sign}" for sign in CURRENCIES},
        "≈": r"≃ ≅ ∼ \approx \simeq \sim",
        "<": r"\lt",
        ">": r"\gt",
        "≤": r"<= \le \leq",
        "≥": r">= \ge \geq",
    }.items()
    for typed in (symbol, *others.split())
}


def tokenise(text: str, grammar: Grammar) -> Phrase:
    return tuple(_tokens(text, 0, len(text), grammar))


def _tokens(text: str, start: int, end: int, grammar: Grammar) -> Iterator[Token]:
    for match in _TOKEN.finditer(text, start, end):
        if match["numeral"]:
            yield read_numeral(match, grammar.point, grammar.thousands)
        elif match["scale"]:
            yield f"×{match[0]}"
        elif match["degrees"]:
            yield match[0].lower()
        elif match["about"]:
            yield "≈"
        elif match["above"]:
            yield from _argument(match, "above", grammar)
            yield "/"
            yield from _argument(match, "below", grammar)
        elif match["vulgar"]:
            above, below = unicodedata.normalize("NFKD", match[0]).split("⁄")
            yield from tokenise(f"{above}/{below}", grammar)
        elif match["word"]:
            yield from grammar.words(match[0])
        elif match["comma"]:
            yield ","
        elif match[0] in _SYMBOLS:
            yield _SYMBOLS[match[0]]
        elif match["symbol"]:
            raise ValueError(f'"{match[0]}" is no part of a number. Move it out of the claim')


def _argument(match: re.Match[str], name: str, grammar: Grammar) -> Phrase:
    start, end = match.span(name)
    braces = match[name].startswith("{")
    tokens = tuple(_tokens(match.string, start + braces, end - braces, grammar))
    unsigned = tokens[1:] if tokens[:1] == ("-",) else tokens
    if len(unsigned) != 1 or isinstance(unsigned[0], str):
        raise ValueError(r"\frac needs one number above and one below")
    return tokens
