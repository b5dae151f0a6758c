"""Unsigned numbers in digits, typed or in TeX: reading them, and writing others in their style."""

import math
import re
from dataclasses import dataclass
from fractions import Fraction

from bendbook.numerals.typography import DASHES, SPACE, SUPERSCRIPTS

LARGEST_EXPONENT = 1100  # float64 ends at 2^-1074
_MOST_DIGITS = 100

_MARK = r"(?:[.,]|\{[.,]\})"
_EXPONENT = rf"[{DASHES}+]?[0-9]++|[⁻⁺]?[⁰¹²³⁴-⁹]++"
_RAISED = r"(?:\s?\^\s?(?P<brace>\{\s?)?|(?=[⁻⁺⁰¹²³⁴-⁹]))"
_TIMES = r"(?:[·⋅∙×*x]|\\cdot|\\times|\{\\(?:cdot|times)\})"
NUMERAL = (
    rf"(?P<mantissa>(?:[0-9]++|(?<![\w.])\.[0-9]++)"
    rf"(?>(?:{_MARK}[0-9]++|{SPACE}[0-9]{{3}}(?![0-9]))*))"
    rf"(?P<dots>{SPACE}?(?:…|\.\.\.|\\[lc]?dots(?:\{{\}})?))?"
    rf"(?:(?:(?P<tens>[eE]|{SPACE}{{0,3}}{_TIMES}{SPACE}{{0,3}}10(?=\s?[\^{SUPERSCRIPTS}]))"
    rf"|(?=\s?[\^{SUPERSCRIPTS}]))(?:{_RAISED}|(?<=[eE]))"
    rf"(?P<exponent>{_EXPONENT})(?(brace)\s?\}}))?"
)
_BARE_FRACTION = re.compile(r"frac\s*$")
_SEPARATOR = re.compile(r"([^0-9]+)")
_LOWERED = str.maketrans(SUPERSCRIPTS + DASHES, "0123456789-+" + "-" * len(DASHES))
_LIFTED = str.maketrans("0123456789-+", SUPERSCRIPTS)


@dataclass(frozen=True)
class Numeral:
    match: re.Match[str]
    value: Fraction
    step: Fraction | None
    """One unit of the last place; None for an integer or an exact power."""
    places: int
    point: str
    grouping: str
    """The decimal and thousands separators as they were typed, or empty."""

    @property
    def truncated(self) -> bool:
        return bool(self.match["dots"])

    def restyled(self, size: Fraction) -> str:
        """The nearest number to `size` that has this one's places and notation."""
        match = self.match
        text, exponent = match["mantissa"], 0
        if match["tens"]:
            exponent = int(match["exponent"].translate(_LOWERED))
            if size and self.value:
                # As many digits before the point as there were.
                lead = magnitude(self.value) - exponent
                exponent = magnitude(size) - lead
                if self._units(size, exponent) >= Fraction(10) ** (lead + 1 + self.places):
                    exponent += 1
        elif match["exponent"] and size and text == "10":
            exponent = magnitude(2 * size)
        elif match["exponent"]:
            return match[0]
        if match["tens"] or not match["exponent"]:
            digits = write(self._units(size, exponent), self.places, self.point, self.grouping)
            text = digits.removeprefix("0") if text.startswith(".") else digits
        if (
            len(text) > 1
            and len(match[0]) == 1
            and _BARE_FRACTION.search(match.string, 0, match.start())
        ):
            return f"{{{text}}}"
        if not match["exponent"]:
            return text + match.string[match.end("mantissa") : match.end()]
        between = match.string[match.end("mantissa") : match.start("exponent")]
        after = match.string[match.end("exponent") : match.end()]
        return text + between + self._exponent(exponent, unbraced=between.endswith("^")) + after

    def _units(self, size: Fraction, exponent: int) -> int:
        units = size * Fraction(10) ** (self.places - exponent)
        return math.floor(units) if self.truncated else nearest(units)

    def _exponent(self, exponent: int, unbraced: bool) -> str:
        old = self.match["exponent"]
        if old[-1] in SUPERSCRIPTS:
            return raised(exponent)
        sign, digits = (old[0], old[1:]) if not old[0].isdigit() else ("", old)
        minus = sign if sign not in ("", "+") else "-"
        width = len(digits) if digits.startswith("0") else 1
        new = (minus if exponent < 0 else sign.strip(DASHES)) + str(abs(exponent)).zfill(width)
        # TeX raises only one character unless it is braced.
        return f"{{{new}}}" if unbraced and len(old) == 1 < len(new) else new


def read_numeral(match: re.Match[str], point: str, thousands: str) -> Numeral:
    """From a match of `NUMERAL`, in a language with these two separators."""
    mantissa = match["mantissa"]
    if len(mantissa) > _MOST_DIGITS:
        raise ValueError(f"it has more than {_MOST_DIGITS} digits. Quote fewer")
    whole, decimals, typed_point, grouping = _take_apart(mantissa, point, thousands)
    value = Fraction(int(whole + decimals), 10 ** len(decimals))
    step = Fraction(1, 10 ** len(decimals)) if decimals else None
    if match["exponent"]:
        written = match["exponent"].translate(_LOWERED)
        if len(written) > 6 or abs(exponent := int(written)) > LARGEST_EXPONENT:
            raise ValueError(f"its exponent is beyond ±{LARGEST_EXPONENT}")
        if match["tens"]:
            scale = Fraction(10) ** exponent
            value, step = value * scale, (step or 1) * scale
        elif match["dots"] or len(whole + decimals) > 4 or not value:
            raise ValueError("a power needs a short, exact base other than zero")
        else:
            value = value**exponent
            step = value if mantissa == "10" and exponent < 0 else None
    if match["dots"] and step is None:
        step = Fraction(1)
    return Numeral(match, value, step, len(decimals), typed_point, grouping)


def _take_apart(mantissa: str, point: str, thousands: str) -> tuple[str, str, str, str]:
    """The digits before and after the point, then the two separators as typed."""
    parts = _SEPARATOR.split(mantissa)
    groups, marks = parts[::2], parts[1::2]
    kinds = [mark.strip("{}") if mark.strip("{}") in (".", ",") else " " for mark in marks]
    cut = kinds.index(point) if point in kinds else len(marks)
    whole, decimals = groups[: cut + 1], groups[cut + 1 :]
    in_thousands = len(whole) == 1 or (
        set(kinds[:cut]) in ({thousands}, {" "})
        and re.fullmatch("[1-9][0-9]{0,2}", whole[0])
        and all(len(group) == 3 for group in whole[1:])
    )
    spaced = all(kind == " " for kind in kinds[cut + 1 :]) and len(decimals[:-1]) == sum(
        len(group) == 3 for group in decimals[:-1]
    )
    if not in_thousands or not spaced:
        raise ValueError(
            f'in this language the decimal separator is "{point}" (0{point}25), thousands come '
            "in groups of three, and a list has a space after each comma"
        )
    if re.match("0[0-9]", whole[0]):
        raise ValueError("it starts with a zero that means nothing. Remove it")
    typed_point = marks[cut] if decimals else ""
    return "".join(whole), "".join(decimals), typed_point, marks[0] if cut else ""


def write(units: int, places: int, point: str, grouping: str = "") -> str:
    """The digits of `units` / 10^`places`."""
    whole, rest = divmod(units, 10**places)
    text = f"{whole:,}".replace(",", grouping)
    return f"{text}{point}{rest:0{places}}" if places else text


def raised(exponent: int) -> str:
    return str(exponent).translate(_LIFTED)


def nearest(number: Fraction) -> int:
    """Halves go up, as at school."""
    return math.floor(number + Fraction(1, 2))


def magnitude(size: Fraction) -> int:
    """The power of ten of the leading digit."""
    power = math.floor(math.log10(size.numerator) - math.log10(size.denominator)) + 1
    while Fraction(10) ** power > size:
        power -= 1
    return power


def is_power_of_ten(number: Fraction) -> bool:
    return number >= 10 and number == 10 ** magnitude(number)
