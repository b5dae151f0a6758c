import re
from contextlib import suppress
from decimal import ROUND_HALF_EVEN, Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bendbook.numerals import LANGUAGES, read, unbound_in_maths, unbound_in_prose
from bendbook.numerals.languages import grammar_of

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=400)
languages = st.sampled_from(LANGUAGES)
PIECES = r"0 1 10 25 000 , . {,} \, ; - + % \% / ^ { } e ⁻ ² … \frac \cdot × ' ( ) ½ İ".split()
floats = st.floats() | st.floats(-1000, 1000) | st.floats(0, 1)
values = st.recursive(
    floats
    | st.integers()
    | st.sampled_from([None, True, "1", 1j])
    | st.builds(pow, st.just(10), st.just(2000)),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)
STYLES = {
    "it": r"0,25|−1{,}5|4.000|7|2,718…|3,0·10⁻²|1{,}9\cdot10^{-4}|il 66%|circa 5 volte"
    r"|\frac35|un quarto|ventitré centesimi|più di dieci volte"
    "|zero virgola sei|due e mezzo|tre per cento",
    "tr": "%66'sı|0,5'tir|binde 4|binde dört|eksi sıfır virgül altı|on dört|yüzde bir|dörtte bir",
    "en": "1.9e-4|10^{-4}|2^{10}|.5|1.5 million|20th|exactly 0.5|a millionth|twelve|0.0, 1.5 and 7",
}
readings = st.sampled_from(
    [(text, language) for language, texts in STYLES.items() for text in texts.split("|")]
).map(lambda pair: (read(*pair), pair[1]))


@st.composite
def near_misses(draw):
    """Jumbles of a language's own words and signs, which get deep into the grammar."""
    language = draw(languages)
    grammar = grammar_of(language)
    hedges = [each.replace("_", "") for group in grammar.hedges.values() for each in group]
    groups = (PIECES, sorted(grammar.vocabulary), sorted(grammar.numbers), hedges)
    piece = st.tuples(st.one_of(*map(st.sampled_from, groups)), st.sampled_from([" ", " ", ""]))
    return "".join(draw(st.lists(piece.map("".join), max_size=6))), language


texts = near_misses() | st.tuples(st.text(), languages)


@seeded
@given(texts, values)
def test_any_text_gives_a_reading_or_a_reason(sample, value):
    try:
        reading = read(*sample)
    except ValueError as error:
        assert type(error) is ValueError and str(error)
    else:
        assert isinstance(reading.holds(value), bool)
        assert reading.advice(value)


@seeded
@given(texts)
def test_unbound_spans_are_in_order_and_inside_the_text(sample):
    for find in (unbound_in_prose, unbound_in_maths):
        edges = [0, *(edge for span in find(*sample) for edge in span), len(sample[0])]
        assert edges == sorted(edges)


@seeded
@given(readings, values)
def test_a_rewrite_holds_and_keeps_the_words(sample, value):
    reading, language = sample
    if (rewritten := reading.rewrite(value)) is not None:
        assert read(rewritten, language).holds(value)
        if re.search("[0-9]", reading.text):
            assert re.findall("[a-zı%]", rewritten) == re.findall("[a-zı%]", reading.text)


@seeded
@given(readings, st.floats(allow_nan=False, allow_infinity=False) | st.floats(-2, 200))
def test_what_advice_says_to_write_holds(sample, number):
    reading, language = sample
    value = number if len(reading.items) == 1 else [number] * len(reading.items)
    advice = reading.advice(value)
    if "percentage" not in advice:
        assert read(re.search('write "(.+)"', advice)[1], language).holds(value)


@seeded
@given(st.floats(-1e6, 1e6), st.integers(1, 6), languages)
def test_rounding_agrees_with_the_decimal_module(value, places, language):
    unit = Decimal(10) ** -places
    rounded = Decimal(repr(value)).quantize(unit, ROUND_HALF_EVEN)
    for offset in (-2, 0, 2):
        text = f"{rounded + offset * unit:f}".replace(".", grammar_of(language).point)
        assert read(text, language).holds(value) == (offset == 0)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "unit",
    [
        "9",
        "1,",
        "1 ",
        "1.000",
        "9^9",
        " ",
        "(0,",
        "a-",
        "_{",
        "\\frac{",
        "bir",
        "cento",
        "uno e ",
        "one in ",
    ],
)
def test_long_repetitions_end(language, unit):
    """A pattern that backtracked would not get through these."""
    for length in (200, 990, 4000):
        text = unit * (length // len(unit)) + "?"
        with pytest.raises(ValueError):
            read(text, language)
        with suppress(ValueError):
            assert not read(text[:-1], language).holds(0.123)
        for find in (unbound_in_prose, unbound_in_maths):
            assert all(end <= len(text) for _, end in find(text, language))
