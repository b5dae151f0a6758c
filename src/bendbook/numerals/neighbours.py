"""The signs, scales and hedges that touch a number in prose, and so are part of what it says."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from bendbook.numerals.grammar import Grammar
from bendbook.numerals.languages import grammar_of
from bendbook.numerals.quantity import Form
from bendbook.numerals.statement import Shape, Statement, parse
from bendbook.numerals.typography import APOSTROPHES, LETTERS, MASK, SUPERSCRIPTS, lower

_MOST_PIECES = 7
_REACH = 80
_PIECE = re.compile(rf"[{APOSTROPHES}]?{LETTERS}|[.,]?[0-9]+|[{SUPERSCRIPTS}]+|\S")
_MINUS_SIGNS = "-‐‑‒–−﹣－"
_SIGNS = set(f"{_MINUS_SIGNS}+±%‰/⁄×·⋅^≈≃~∼<>≤≥…$€£₺¥")
_OPERAND = rf"[0-9{MASK})\]%²³₀-₉]"


def widen(before: str, written: str, after: str, language: str) -> tuple[str, str]:
    """The end of `before` and the start of `after` that change what `written` says.

    The caller has replaced whatever is marked already by `MASK`.
    """
    grammar = grammar_of(language)
    sides = list(product(_lefts(before[-_REACH:], grammar), _rights(after[:_REACH], grammar)))
    if len(sides) == 1:
        return "", ""
    # A minus before a negative number makes no number, and is a neighbour all the same.
    return _widest(sides, written, grammar) or _widest(sides, "3", grammar, written) or ("", "")


def whole_range(before: str, written: str, after: str, language: str) -> tuple[str, str]:
    """As `widen`, but for a number with no mark, which may be one end of a range."""
    grammar = grammar_of(language)
    sides = product(_lefts(before[-_REACH:], grammar), _rights(after[:_REACH], grammar))
    for left, right in sorted(sides, key=lambda side: -len("".join(side))):
        whole = _statement(left + written + right, grammar)
        if whole and whole.shape is not Shape.LIST:
            return left, right
    return widen(before, written, after, language)


def _widest(
    sides: list[tuple[str, str]], written: str, grammar: Grammar, stands_for: str = ""
) -> tuple[str, str] | None:
    alone = _statement(written, grammar)
    if not alone:
        return None
    found: dict[object, tuple[str, str]] = {}
    for left, right in sorted(sides, key=lambda side: len("".join(side))):
        whole = _statement(left + written + right, grammar)
        if not whole or (whole.shape, len(whole.items)) != (alone.shape, len(alone.items)):
            continue
        if _is_coincidence(alone, whole, grammar, bool(stands_for), comes_last=not right):
            continue
        if not (stands_for and _statement(left + stands_for + right, grammar)):
            # Of the ways to say the same thing, the shortest.
            found.setdefault(tuple(whole.meaning), (left, right))
    found.pop(tuple(alone.meaning), None)
    return max(found.values(), key=lambda side: len("".join(side)), default=None)


def _is_coincidence(
    alone: Statement, whole: Statement, grammar: Grammar, stands_in: bool, comes_last: bool
) -> bool:
    """As in "it climbs to five in two steps", and in a number that is squared."""
    old, new = alone.items[-1], whole.items[-1]
    numeral = new.quantity.numeral
    if numeral and numeral.match["exponent"] and not numeral.match["tens"]:
        was_a_power = old.quantity.numeral and old.quantity.numeral.match["exponent"]
        return not was_a_power and numeral.match["mantissa"] != "10"
    if new.quantity.form is not Form.FRACTION or old.quantity.form is Form.FRACTION:
        return False
    ratios = (*grammar.ratio, *grammar.inverse_ratio)
    in_words = any(grammar.match(ratios, new.phrase))
    is_a_count = (comes_last or old.quantity.form is Form.INTEGER) and new.quantity.size < 1
    return stands_in or (in_words and not is_a_count)


@lru_cache(maxsize=4096)
def _statement(text: str, grammar: Grammar) -> Statement | None:
    try:
        return parse(text, grammar)
    except ValueError:
        return None


def _lefts(before: str, grammar: Grammar) -> Iterator[str]:
    yield ""
    for count, piece in enumerate(reversed(list(_PIECE.finditer(before)))):
        is_point = piece[0] in ".," and not count and re.search(r"[0-9][.,]\Z", before)
        if count == _MOST_PIECES or not (is_point or _belongs(piece[0], grammar)):
            return
        if not count and _is_no_sign(piece, grammar):
            return
        two_words = lower(" ".join(before[: piece.end()].split()[-2:]))
        if is_point or grammar.lookalikes.fullmatch(two_words):
            continue
        yield before[piece.start() :]


def _rights(after: str, grammar: Grammar) -> Iterator[str]:
    yield ""
    for count, piece in enumerate(_PIECE.finditer(after)):
        if count == _MOST_PIECES or not _belongs(piece[0], grammar):
            return
        yield after[: piece.end()]


def _belongs(piece: str, grammar: Grammar) -> bool:
    if piece in _SIGNS or piece[-1].isdigit() or piece in ("k", "M", "B", "bn", "e", "x"):
        return True
    if piece in APOSTROPHES:
        return True
    words = grammar.words(piece)
    is_word = piece[-1].isalpha() and not grammar.lookalikes.fullmatch(lower(piece))
    return bool(is_word and words) and all(map(grammar.knows, words))


def _is_no_sign(piece: re.Match[str], grammar: Grammar) -> bool:
    """A minus that subtracts, or a dash that joins words or marks a pause."""
    earlier, touches = piece.string[: piece.start()], piece.end() == len(piece.string)
    last = grammar.words(earlier.split()[-1]) if earlier.strip() else ()
    subtracts = bool(re.search(rf"{_OPERAND}\s*\Z", earlier)) or (
        bool(last) and last[-1] in grammar.numbers
    )
    if piece[0] not in _MINUS_SIGNS:
        return subtracts and any(grammar.match(grammar.negative, (*grammar.words(piece[0]), "")))
    if touches:
        return bool(re.search(rf"(?:\w|{_OPERAND})\Z", earlier))
    return piece[0] != "−" or subtracts or bool(re.search(r"\b\w\s*\Z", earlier))
