"""One module a language, named by its code. Each defines `GRAMMAR`."""

from importlib import import_module
from pathlib import Path

from bendbook.numerals.grammar import Grammar

LANGUAGES = tuple(sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*.py")))


def grammar_of(language: str) -> Grammar:
    if language not in LANGUAGES:
        raise ValueError(f'there is no grammar for "{language}". Use {", ".join(LANGUAGES)}')
    return import_module(f"{__name__}.{language}").GRAMMAR
