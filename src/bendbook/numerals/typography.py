"""The many ways to type the same character."""

import unicodedata

Span = tuple[int, int]

MASK = "\ufffc"
"""Stands for what is marked already, or exempt."""
DASHES = "-‐‑‒–—−﹣－"
APOSTROPHES = "'’‘ʼ′´`"
# With combining accents and soft hyphens, which `\w` leaves out.
LETTERS = r"[^\W\d_²³¹¼-¾⁰-₉⅐-⅞ʼºª](?>(?:[^\W\d_²³¹¼-¾⁰-₉⅐-⅞ʼ]|[\u0300-\u036f\u00ad])*)"
SPACE = r"(?:[\s~\u200b\u2060]|\\[,;:! ])"
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺"

_PLAIN = str.maketrans(
    {"ı": "i", "\u00ad": None} | dict.fromkeys(DASHES, "-") | dict.fromkeys(APOSTROPHES, "'")
)


def lower(word: str) -> str:
    """In lower case, with composed accents and one kind of i, dash and apostrophe."""
    return unicodedata.normalize("NFC", word.lower().translate(_PLAIN)).replace("i\u0307", "i")


def unaccented(word: str) -> str:
    parts = unicodedata.normalize("NFD", word)
    return "".join(part for part in parts if not unicodedata.combining(part))
