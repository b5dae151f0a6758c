"""Read a number as an author wrote it, in digits, TeX or words, and compare it with a value.

>>> read("ventitré centesimi", "it").holds(0.2311)
True
>>> read("0.25", "en").advice(0.2311)
'write "0.23"'
"""

from bendbook.numerals.formulas import unbound_in_maths, widen_in_maths
from bendbook.numerals.languages import LANGUAGES
from bendbook.numerals.neighbours import whole_range, widen
from bendbook.numerals.reading import Reading, read
from bendbook.numerals.unbound import unbound_in_prose
from bendbook.numerals.uncomputed import pointers

__all__ = [
    "LANGUAGES",
    "Reading",
    "pointers",
    "read",
    "unbound_in_maths",
    "unbound_in_prose",
    "whole_range",
    "widen",
    "widen_in_maths",
]
