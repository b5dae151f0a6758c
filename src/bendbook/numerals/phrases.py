"""Every meaning that a phrase can have as one number. The same rules serve all languages."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from bendbook.numerals.digits import Numeral, is_power_of_ten
from bendbook.numerals.grammar import Grammar, Phrase
from bendbook.numerals.quantity import Form, Hedge, Quantity
from bendbook.numerals.units import CURRENCIES, SCALE_LETTERS

_LONGEST_PHRASE = 48
_HALF = Fraction(1, 2)
_ONE = Quantity(Fraction(1), Form.INTEGER)
_HEDGE_SIGNS = {
    Hedge.ABOUT: "≈ _",
    Hedge.MORE_THAN: "> _",
    Hedge.LESS_THAN: "< _",
    Hedge.AT_LEAST: "≥ _",
    Hedge.AT_MOST: "≤ _",
}


def meanings(phrase: Phrase, grammar: Grammar) -> list[Quantity]:
    """More than one means that the phrase is ambiguous."""
    if len(phrase) > _LONGEST_PHRASE:
        return []
    found: dict[object, Quantity] = {}
    for bare in unpadded(phrase, grammar):
        for quantity in _hedged(bare, grammar):
            found.setdefault(quantity.meaning, quantity)
    return list(found.values())


def unhedged(phrase: Phrase, grammar: Grammar) -> Iterator[Quantity]:
    for bare in unpadded(phrase, grammar):
        yield from _signed(bare, grammar)
        for (inside,) in grammar.match((*grammar.times, "_ ×", "_ x"), bare):
            yield from (replace(each, times=True) for each in _signed(inside, grammar))


def unpadded(phrase: Phrase, grammar: Grammar) -> list[Phrase]:
    return [phrase, *(inside for (inside,) in grammar.match(grammar.padding, phrase))]


def hedge_patterns(hedge: Hedge, grammar: Grammar) -> list[str]:
    return [
        *grammar.hedges.get(hedge, ()),
        *([_HEDGE_SIGNS[hedge]] if hedge in _HEDGE_SIGNS else []),
    ]


def _hedged(phrase: Phrase, grammar: Grammar) -> Iterator[Quantity]:
    yield from unhedged(phrase, grammar)
    for (inside,) in grammar.match(grammar.position, phrase):
        yield from (each for each in _plain(inside, grammar) if each.form is Form.INTEGER)
    for hedge in Hedge:
        for (inside,) in grammar.match(hedge_patterns(hedge, grammar), phrase):
            yield from (replace(each, hedge=hedge) for each in unhedged(inside, grammar))


def _signed(phrase: Phrase, grammar: Grammar) -> Iterator[Quantity]:
    yield from _unsigned(phrase, grammar)
    for (inside,) in grammar.match((*grammar.positive, "+ _"), phrase):
        yield from _unsigned(inside, grammar)
    for (inside,) in grammar.match((*grammar.negative, "- _"), phrase):
        yield from (replace(each, negative=True) for each in _unsigned(inside, grammar))
    # Where the percent sign comes first, the minus may follow it.
    for (inside,) in grammar.match(("% - _",), phrase):
        yield from (replace(each, negative=True) for each in _unsigned(("%", *inside), grammar))


def _unsigned(phrase: Phrase, grammar: Grammar) -> Iterator[Quantity]:
    for patterns, whole in (
        ((*grammar.percent, grammar.percent_sign, "_%"), 100),
        ((*grammar.per_mille, "_ ‰"), 1000),
    ):
        for (inside,) in grammar.match(patterns, phrase):
            for count in _amount(inside, grammar):
                share = _over(count, Fraction(whole))
                yield replace(share, form=Form.PERCENTAGE) if whole == 100 else share
    yield from _amount(phrase, grammar)
    if len(phrase) > 1 and phrase[0] in CURRENCIES:
        yield from _amount(phrase[1:], grammar)
    elif len(phrase) > 1 and phrase[-1] in grammar.unit_words:
        yield from _amount(phrase[:-1], grammar)


def _amount(phrase: Phrase, grammar: Grammar) -> Iterator[Quantity]:
    yield from _measure(phrase, grammar)
    yield from _multiple(phrase, grammar)
    yield from _fraction(phrase, grammar)


def _multiple(phrase: Phrase, grammar: Grammar) -> Iterator[Quantity]:
    """As in "1.5 million", "10k" and "two and a half thousand"."""
    word = phrase[-1] if isinstance(phrase[-1], str) else ""
    scale = SCALE_LETTERS.get(word[1:], 0) if word[:1] == "×" else grammar.numbers.get(word, 0)
    if scale >= 1000 and len(phrase) > 1:
        for count in _measure(phrase[:-1], grammar):
            if count.numeral:
                # "6 billion" is as precise as its last digit.
                yield replace(count, step=count.step or Fraction(1)).scaled(Fraction(scale))
            elif count.form is not Form.INTEGER:
                yield count.scaled(Fraction(scale))


def _measure(phrase: Phrase, grammar: Grammar) -> Iterator[Quantity]:
    yield from _plain(phrase, grammar)
    yield from _named(phrase, grammar)
    for (left,) in grammar.match(grammar.and_a_half, phrase):
        if whole := _whole(left, grammar):
            yield Quantity(whole + _HALF, Form.FRACTION)
    for left, right in grammar.match(grammar.mixed, phrase):
        if whole := _whole(left, grammar):
            # The half in "a million and a half" is half a million.
            last = grammar.numbers.get(str(left[-1]), 1)
            scale = Fraction(last if last >= 10**6 else 1)
            for part in (*_named(right, grammar), *_fraction(right, grammar)):
                if 0 < part.size < 1 and not part.numeral:
                    part = part.scaled(scale)
                    yield replace(part, size=whole + part.size)


def _whole(phrase: Phrase, grammar: Grammar) -> Fraction | None:
    integers = (each.size for each in _plain(phrase, grammar) if each.form is Form.INTEGER)
    return next(integers, None)


def _named(phrase: Phrase, grammar: Grammar) -> Iterator[Quantity]:
    if size := grammar.named_phrases.get(phrase):
        yield Quantity(size, Form.INTEGER if size.denominator == 1 else Form.FRACTION)


def _plain(phrase: Phrase, grammar: Grammar) -> Iterator[Quantity]:
    if len(phrase) == 1 and isinstance(numeral := phrase[0], Numeral):
        integer = numeral.step is None and numeral.value.denominator == 1
        form = Form.INTEGER if integer else Form.DECIMAL
        yield Quantity(numeral.value, form, numeral.step, numeral)
    elif (number := grammar.cardinal(phrase)) is not None:
        yield Quantity(Fraction(number), Form.INTEGER)
    for left, right in grammar.match(grammar.decimal, phrase):
        whole, decimals = grammar.cardinal(left), _decimals(right, grammar)
        if whole is not None and decimals:
            step = Fraction(1, 10 ** len(decimals))
            yield Quantity(whole + int(decimals) * step, Form.DECIMAL, step)


def _decimals(phrase: Phrase, grammar: Grammar) -> str | None:
    """Said one digit at a time, or as zeros and then an integer."""
    digits = [grammar.cardinal((word,)) for word in phrase]
    if all(digit is not None and digit < 10 for digit in digits):
        return "".join(map(str, digits))
    zeros = next(index for index, digit in enumerate(digits) if digit != 0)
    rest = grammar.cardinal(phrase[zeros:])
    return "0" * zeros + str(rest) if rest and rest < 10**6 else None


def _fraction(phrase: Phrase, grammar: Grammar) -> Iterator[Quantity]:
    for cut in range(max(1, len(phrase) - 2), len(phrase)):
        words = tuple(word for word in phrase[cut:] if isinstance(word, str))
        if len(words) == len(phrase) - cut and (parts := grammar.denominator(words)):
            below, plural = parts
            article = cut == 1 and phrase[0] in grammar.indefinite_articles
            for count in [_ONE] if article else _plain(phrase[:cut], grammar):
                if plural == (count.size != 1) or count.numeral:
                    yield _over(count, Fraction(below))
    ratios = list(grammar.match((*grammar.ratio, "_ / _"), phrase))
    ratios += [pair[::-1] for pair in grammar.match(grammar.inverse_ratio, phrase)]
    for top, bottom in ratios:
        if whole := _divisor(bottom, grammar):
            yield from (_over(count, whole) for count in _plain(top, grammar))


def _divisor(phrase: Phrase, grammar: Grammar) -> Fraction | None:
    if len(phrase) == 1 and isinstance(numeral := phrase[0], Numeral):
        return None if numeral.truncated else numeral.value
    if multiple := next(_multiple(phrase, grammar), None):
        return multiple.size
    number = grammar.bare_cardinal(phrase)
    return Fraction(number) if number and number > 1 else None


def _over(count: Quantity, whole: Fraction) -> Quantity:
    """Over a power of ten a number is a rounded one; over anything else it is exact."""
    step = None
    if is_power_of_ten(whole):
        # "Two and a half per cent" is as precise as 2.5%.
        step = count.step or {1: Fraction(1), 2: Fraction(1, 10)}.get(count.size.denominator)
    return replace(count, form=Form.FRACTION, step=step).scaled(1 / whole)
