"""A written number, ready to be compared with a value."""

from dataclasses import dataclass
from fractions import Fraction

from bendbook.numerals.corrections import restyle, suggest
from bendbook.numerals.grammar import Grammar
from bendbook.numerals.languages import grammar_of
from bendbook.numerals.quantity import Form, Hedge, as_fraction
from bendbook.numerals.statement import Item, parse

_REWRITABLE = (None, Hedge.EXACTLY, Hedge.ABOUT)


@dataclass(frozen=True)
class Reading:
    text: str
    grammar: Grammar
    items: tuple[Item, ...]

    def holds(self, value: object) -> bool:
        """Whether the text is true of the value. Never raises."""
        pairs = self._pair(value)
        return bool(pairs) and all(item.quantity.holds(each) for item, each in pairs)

    def rewrite(self, value: object) -> str | None:
        """The text with only its digits changed so that it holds; None if that takes a person."""
        text = self.text
        # From the right, so that the positions of the earlier items stay valid.
        for item, each in reversed(self._pair(value)):
            if item.quantity.holds(each):
                continue
            number, numeral = as_fraction(each), item.quantity.numeral
            if number is None or numeral is None or item.quantity.hedge not in _REWRITABLE:
                return None
            if numeral.match.string != self.text:  # "½" has no digits to change
                return None
            start, end = numeral.match.span()
            text = text[:start] + restyle(item.quantity, number) + text[end:]
        try:
            new = Reading(text, self.grammar, parse(text, self.grammar))
        except ValueError:
            return None
        if not new.holds(value) or self._is_out_by_a_hundred(value):
            return None
        changes = zip(self.items, new._pair(value), strict=True)
        return text if all(self._is_minor(old, *pair) for old, pair in changes) else None

    def advice(self, value: object) -> str:
        """What to do about a value that the text does not fit, as a clause."""
        if rewritten := self.rewrite(value):
            return f'write "{rewritten}"'
        if self._is_out_by_a_hundred(value):
            return "a percentage stands for a fraction, so divide the expression by 100"
        pairs = self._pair(value)
        if not pairs:
            return self._wrong_shape(_plain(value))
        in_tex = "\\" in self.text or "{" in self.text
        suggestions = []
        for item, each in pairs:
            number = as_fraction(each)
            if number is None:
                return _not_a_number(each)
            suggestion = suggest(item.quantity, number, self.grammar, in_tex)
            if suggestion is None:
                return "make the expression give a number of ordinary size, such as its logarithm"
            suggestions.append(suggestion)
        advice = f'write "{", ".join(suggestions)}"'
        if any(item.quantity.hedge not in _REWRITABLE for item in self.items):
            return f"reword the comparison, or {advice}"
        return advice

    def _pair(self, value: object) -> list[tuple[Item, object]]:
        """Empty when the value has another shape."""
        value = _plain(value)
        if not isinstance(value, list):
            return [(self.items[0], value)] if len(self.items) == 1 else []
        if len(value) != len(self.items) or len(value) == 1:
            return []
        return [(item, _plain(each)) for item, each in zip(self.items, value, strict=True)]

    def _is_minor(self, old: Item, new: Item, value: object) -> bool:
        """The words around the digits still fit, and no value was rounded away to zero."""
        if value and old.quantity.size and new.quantity.step and not new.quantity.size:
            return False
        agreement = self.grammar.agreement
        return agreement(old.phrase, old.quantity) == agreement(new.phrase, new.quantity)

    def _is_out_by_a_hundred(self, value: object) -> bool:
        return any(
            item.quantity.form is Form.PERCENTAGE
            and not item.quantity.holds(each)
            and item.quantity.scaled(Fraction(100)).holds(each)
            for item, each in self._pair(value)
        )

    def _wrong_shape(self, value: object) -> str:
        if not isinstance(value, list):
            return f"the text lists {len(self.items)} numbers, so the expression must give as many"
        if len(self.items) == 1:
            return "the text is one number, so pick one item, or write a list with commas"
        return f"the text lists {len(self.items)} numbers, but the expression gives {len(value)}"


def read(text: str, language: str) -> Reading:
    """Raises a ValueError that says why, unless the whole text has exactly one meaning."""
    grammar = grammar_of(language)
    return Reading(text, grammar, parse(text, grammar))


def _plain(value: object) -> object:
    """Without NumPy's types, and with every sequence a list."""
    if hasattr(value, "tolist") and not isinstance(value, type):
        value = value.tolist()
    return list(value) if isinstance(value, tuple) else value


def _not_a_number(value: object) -> str:
    if isinstance(value, bool):
        return "make the expression give the number itself, not a test of it"
    if isinstance(value, list):
        return "make the expression give a flat list of numbers"
    return "make the expression give a finite number"
