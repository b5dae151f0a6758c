"""Find what an author could write instead, as near as possible to what was written."""

from collections.abc import Iterator
from fractions import Fraction

from bendbook.numerals.digits import (
    LARGEST_EXPONENT,
    is_power_of_ten,
    magnitude,
    nearest,
    raised,
    write,
)
from bendbook.numerals.grammar import Grammar
from bendbook.numerals.quantity import Form, Hedge, Quantity
from bendbook.numerals.statement import parse

_LARGEST = Fraction(10) ** LARGEST_EXPONENT
_LARGEST_SPELLED = 10**12
_MOST_SPELLED_PLACES = 6


def restyle(quantity: Quantity, number: Fraction) -> str:
    """The quantity's digits, changed to state the size of the number."""
    assert quantity.numeral
    size = abs(number) / quantity.unit
    return quantity.numeral.restyled(size) if _is_writable(size) else quantity.numeral.match[0]


def suggest(quantity: Quantity, number: Fraction, grammar: Grammar, in_tex: bool) -> str | None:
    """The first candidate that, read back, is true of the number."""
    size = abs(number)
    if not _is_writable(size):
        return None
    spelled = [] if quantity.numeral else list(_in_words(quantity, size, grammar))
    for text in (*spelled, *_in_digits(quantity, size, grammar, in_tex)):
        is_spelled = text in spelled
        if number < 0:
            text = _fill(grammar.negative[0] if is_spelled else "-_" if in_tex else "−_", text)
        if quantity.times:
            text = _fill(grammar.times[0], text)
        if _says(text, number, grammar):
            return text
        # Who wrote "five" would rather have "about five" than "five point zero".
        about = _fill(grammar.hedges[Hedge.ABOUT][0], text)
        if is_spelled and quantity.form is Form.INTEGER and _says(about, number, grammar):
            return about
    return None


def _says(text: str, number: Fraction, grammar: Grammar) -> bool:
    try:
        first, *others = parse(text, grammar)
    except ValueError:
        return False
    rounded_away = number and first.quantity.step and not first.quantity.size
    return not others and not rounded_away and first.quantity.holds(number)


def _in_words(quantity: Quantity, size: Fraction, grammar: Grammar) -> Iterator[str]:
    if size >= _LARGEST_SPELLED:
        return
    step = quantity.step
    if quantity.form is Form.PERCENTAGE:
        percent = _spell_decimal(size * 100, _places(step * 100) if step else 0, grammar)
        yield _fill(grammar.percent[0], percent)
    elif quantity.form is Form.DECIMAL and step:
        yield _spell_decimal(size, _places(step), grammar)
    elif step and is_power_of_ten(1 / step) and size < 1 and 1 / step <= _LARGEST_SPELLED:
        yield grammar.spell_fraction(nearest(size / step), int(1 / step))
    simple = size.limit_denominator(10)
    if quantity.form is Form.FRACTION and 1 < simple.denominator < 10 and simple < 1:
        yield grammar.spell_fraction(simple.numerator, simple.denominator)
    if quantity.form is Form.INTEGER or simple.denominator == 1:
        yield grammar.spell(nearest(size))
    places = max(1, 1 - magnitude(size)) if size else 0
    if places <= _MOST_SPELLED_PLACES:
        if quantity.form is Form.FRACTION and size < 1:
            yield grammar.spell_fraction(nearest(size * 10**places), 10**places)
        yield _spell_decimal(size, places, grammar)


def _spell_decimal(size: Fraction, places: int, grammar: Grammar) -> str:
    whole, _, decimals = write(nearest(size * 10**places), places, ".").partition(".")
    if not decimals:
        return grammar.spell(int(whole))
    return _fill(grammar.decimal[0], grammar.spell(int(whole)), grammar.spell_decimals(decimals))


def _in_digits(quantity: Quantity, size: Fraction, grammar: Grammar, tex: bool) -> Iterator[str]:
    point = "{,}" if tex and grammar.point == "," else grammar.point
    step = quantity.step
    if quantity.form is Form.PERCENTAGE and size < _LARGEST_SPELLED:
        places = _places(step * 100) if step else 0
        digits = write(nearest(size * 10 ** (places + 2)), places, point)
        yield _fill(grammar.percent_sign.replace("%", "\\%" if tex else "%"), digits)
    power = magnitude(size) if size else 0
    if -5 < power < 15:
        if step and quantity.form is Form.DECIMAL:
            yield write(nearest(size * 10 ** _places(step)), _places(step), point)
        yield str(nearest(size))
        places = max(1, 2 - power)
        yield write(nearest(size * 10**places), places, point).rstrip("0").removesuffix(point)
        yield write(nearest(size * 10**places), places, point)
    mantissa = write(nearest(size * Fraction(10) ** (2 - power)), 2, point)
    yield rf"{mantissa}\cdot10^{{{power}}}" if tex else f"{mantissa}·10{raised(power)}"


def _places(step: Fraction) -> int:
    return min(max(0, -magnitude(step)), 20)


def _is_writable(size: Fraction) -> bool:
    return not size or 1 / _LARGEST < size < _LARGEST


def _fill(pattern: str, *parts: str) -> str:
    for part in parts:
        pattern = pattern.replace("_", part, 1)
    return pattern
