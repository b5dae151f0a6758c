"""Any other language: digits alone, with the separators that Babel knows for it."""

from typing import NoReturn

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol, get_group_symbol

from bendbook.numerals.grammar import Grammar, Words


class DigitsOnly(Grammar):
    def __init__(self, language: str) -> None:
        try:
            locale = Locale.parse(language.replace("-", "_"))
        except (UnknownLocaleError, ValueError):
            raise ValueError(f'"{language}" is no language code. Use one such as de') from None
        self.point, self.thousands = get_decimal_symbol(locale), get_group_symbol(locale)
        self.percent_sign = "%_" if locale.percent_formats[None].pattern[0] == "%" else "_%"

    def split(self, word: str) -> Words:
        return (word,)

    def spell(self, number: int) -> str:
        return str(number)

    def spell_fraction(self, numerator: int, denominator: int) -> NoReturn:
        raise NotImplementedError("only a number that was written in words is mended in words")
