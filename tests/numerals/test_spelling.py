"""Integers spelled by an independent library, from the Unicode CLDR's rules."""

import random
from fractions import Fraction

import pytest
from unicode_rbnf import RbnfEngine

from bendbook.numerals import LANGUAGES, read, unbound_in_prose
from bendbook.numerals.languages import grammar_of

_RANDOM = random.Random(0)
INTEGERS = [
    *range(-30, 1200),
    *(10**power for power in range(15)),
    *(_RANDOM.randrange(10**digits) for digits in range(4, 16) for _ in range(40)),
]


@pytest.mark.parametrize("language", LANGUAGES)
def test_reads_what_the_library_spells(language):
    engine = RbnfEngine.for_language(language)
    for number in INTEGERS:
        text = engine.format_number(number).text
        (item,) = read(text, language).items
        assert item.quantity.value == number, text


@pytest.mark.parametrize("language", LANGUAGES)
def test_spells_as_the_library_does(language):
    engine = RbnfEngine.for_language(language)
    for number in range(101):
        expected = engine.format_number(number).text.replace("\N{SOFT HYPHEN}", "")
        assert grammar_of(language).spell(number) == expected


@pytest.mark.parametrize("language", LANGUAGES)
def test_spelled_integers_above_ten_need_a_claim(language):
    engine = RbnfEngine.for_language(language)
    texts = {number: engine.format_number(number).text for number in range(1200)}
    caught = {
        n for n, text in texts.items() if unbound_in_prose(text, language) == [(0, len(text))]
    }
    homonyms = {number for number, text in texts.items() if text in ("venti", "yüz")}
    assert caught == set(range(11, 1200)) - homonyms


@pytest.mark.parametrize(
    ("language", "one", "rules"),
    [("it", "un", "spellout-ordinal-masculine"), ("en", "one", "spellout-ordinal")],
)
def test_the_librarys_ordinals_are_denominators(language, one, rules):
    engine = RbnfEngine.for_language(language)
    for number in range(3, 100):
        ordinal = engine.format_number(number, ruleset_names=[rules]).text
        assert read(f"{one} {ordinal}", language).holds(1 / number), ordinal


@pytest.mark.parametrize("language", LANGUAGES)
def test_reads_the_fractions_that_advice_spells(language):
    for below in (*range(2, 10), *(10**power for power in range(1, 13))):
        for above in range(1, min(below, 30)):
            text = grammar_of(language).spell_fraction(above, below)
            (item,) = read(text, language).items
            assert item.quantity.value == Fraction(above, below), text
