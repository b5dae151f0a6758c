"""Read a number as an author wrote it, in digits, TeX or words, and compare it with a value.

>>> read("ventitré centesimi", "it").holds(0.2311)
True
>>> read("0.25", "en").advice(0.2311)
'write "0.23"'
"""

from bendbook.numerals.languages import LANGUAGES
from bendbook.numerals.reading import Reading, read
from bendbook.numerals.unbound import unbound_in_maths, unbound_in_prose

__all__ = ["LANGUAGES", "Reading", "read", "unbound_in_maths", "unbound_in_prose"]
