"""One module for each language whose words are read, named by its code. Each defines `GRAMMAR`."""

from functools import cache
from importlib import import_module
from pathlib import Path

from bendbook.numerals.grammar import Grammar

LANGUAGES = tuple(sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*.py")))


@cache
def grammar_of(language: str) -> Grammar:
    if language in LANGUAGES:
        return import_module(f"{__name__}.{language}").GRAMMAR
    from bendbook.numerals.languages._digits import DigitsOnly

    return DigitsOnly(language)
