"""Find what an author could write instead, as near as possible to what was written."""

import re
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
from bendbook.numerals.statement import Item, parse
from bendbook.numerals.units import CURRENCIES

_LARGEST = Fraction(10) ** LARGEST_EXPONENT
_LARGEST_SPELLED = 10**12
_MOST_SPELLED_PLACES = 6


def restyle(quantity: Quantity, number: Fraction) -> str:
    """The quantity's digits, changed to state the size of the number."""
    assert quantity.numeral
    size = abs(number) / quantity.unit
    return quantity.numeral.restyled(size) if _is_writable(size) else quantity.numeral.match[0]


def suggest(item: Item, number: Fraction, grammar: Grammar, tex: bool, plainly: bool) -> str | None:
    """The first candidate that, read back, is true of the number. `plainly` asks for digits."""
    quantity = item.quantity
    if not _is_writable(abs(number)):
        return None
    for text, is_spelled, is_rough in _candidates(quantity, abs(number), grammar, tex, plainly):
        text = text if plainly else _with_unit(text, item, grammar, tex)
        if number < 0:
            text = grammar.fill(grammar.negative[0] if is_spelled else "-_" if tex else "−_", text)
        if quantity.times:
            in_words = bool(grammar.times) and not tex
            text = grammar.fill(grammar.times[0] if in_words else r"_\times" if tex else "_×", text)
        if is_rough:
            in_words = bool(grammar.hedges) and not tex
            sign = r"\approx _" if tex else "≈ _"
            text = grammar.fill(grammar.hedges[Hedge.ABOUT][0] if in_words else sign, text)
        if _says(text, number, grammar):
            return text
    return None


def _candidates(
    quantity: Quantity, size: Fraction, grammar: Grammar, tex: bool, plainly: bool
) -> Iterator[tuple[str, bool, bool]]:
    """Each text, whether it is in words, and whether it needs "about"."""
    is_rough = quantity.hedge is Hedge.ABOUT and bool(size) and not plainly
    if not quantity.numeral and not plainly:
        for text in _in_words(quantity, _round_figure(size) if is_rough else size, grammar):
            yield text, True, is_rough
            # Who wrote "five" would rather have "about a hundred" than "a hundred point three".
            if quantity.form is Form.INTEGER and not is_rough and size < _LARGEST_SPELLED:
                yield grammar.spell(nearest(_round_figure(size))), True, True
    for text in _in_digits(quantity, _round_figure(size) if is_rough else size, grammar, tex):
        yield text, False, is_rough


def _round_figure(size: Fraction) -> Fraction:
    """Two significant digits, which is all that "about" can promise."""
    unit = Fraction(10) ** (magnitude(size) - 1) if size else Fraction(1)
    return nearest(size / unit) * unit


def _with_unit(text: str, item: Item, grammar: Grammar, tex: bool) -> str:
    for at, token in enumerate(item.phrase):
        if isinstance(token, str) and token in grammar.unit_words:
            if token in CURRENCIES:
                sign = r"\$" if tex and token == "$" else token
                is_last = at + 1 == len(item.phrase)
                return f"{text} {sign}" if is_last else f"{sign}{text}"
            # Tokens have lost their case and accents, which the typed text still has.
            numeral = item.quantity.numeral
            typed = re.findall(r"°?[^\W\d]+", numeral.match.string if numeral else "")
            return f"{text} {next((w for w in typed if grammar.words(w) == (token,)), token)}"
    return text


def _says(text: str, number: Fraction, grammar: Grammar) -> bool:
    try:
        first, *others = parse(text, grammar).items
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
        yield grammar.fill(grammar.percent[0], percent)
    elif quantity.form is Form.DECIMAL and step:
        yield _spell_decimal(size, _places(step), grammar)
    elif step and is_power_of_ten(1 / step) and size < 1 and 1 / step <= _LARGEST_SPELLED:
        count, parts = nearest(size / step), int(1 / step)
        # "Two tenths", not "twenty hundredths".
        while count and count % 10 == 0 and parts > 10:
            count, parts = count // 10, parts // 10
        yield grammar.spell_fraction(count, parts)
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
    return grammar.fill(
        grammar.decimal[0], grammar.spell(int(whole)), grammar.spell_decimals(decimals)
    )


def _in_digits(quantity: Quantity, size: Fraction, grammar: Grammar, tex: bool) -> Iterator[str]:
    point = "{,}" if tex and grammar.point == "," else grammar.point
    step = quantity.step
    if quantity.form is Form.PERCENTAGE and size < _LARGEST_SPELLED:
        places = _places(step * 100) if step else 0
        digits = write(nearest(size * 10 ** (places + 2)), places, point)
        yield grammar.fill(grammar.percent_sign.replace("%", "\\%" if tex else "%"), digits)
    if quantity.numeral and quantity.unit >= 1000 and size >= quantity.unit / 10:
        scale = re.match(
            r"\s*[^\W\d]+", quantity.numeral.match.string[quantity.numeral.match.end() :]
        )
        yield restyle(quantity, size) + (scale[0] if scale else "")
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
