import pytest

from bendbook.exhibits import number, percent, use_language
from bendbook.exhibits.notation import grouped, scientific


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use_language("en")


@pytest.mark.parametrize(
    ("value", "decimals", "written"),
    [
        (0.25, None, "0,25"),
        (-3.0, None, "−3"),
        (2 / 3, 3, "0,667"),
        (0.5, 2, "0,50"),
        (-0.001, 2, "0,00"),
        (-0.0, None, "0"),
        (-1.9e-7, None, "−1,9·10⁻⁷"),
        (2.5e12, None, "2,5·10¹²"),
        (float("-inf"), None, "−∞"),
    ],
)
def test_number(value, decimals, written):
    use_language("it")
    assert number(value, decimals) == written


@pytest.mark.parametrize(
    ("value", "written"),
    [(0.00019, "1.9·10⁻⁴"), (9.96, "1.0·10¹"), (0.0, "0"), (float("inf"), "∞")],
)
def test_scientific(value, written):
    use_language("en")
    assert scientific(value) == written


@pytest.mark.parametrize(
    ("language", "written"), [("en", "65.9%"), ("it", "65,9%"), ("tr", "%65,9")]
)
def test_percent_follows_the_language(language, written):
    use_language(language)
    assert percent(0.659, 1) == written


@pytest.mark.parametrize(
    ("language", "written"),
    [("en", "1,048,576"), ("it", "1.048.576"), ("tr", "1.048.576"), ("fr", "1\u202f048\u202f576")],
)
def test_thousands_follow_the_language(language, written):
    use_language(language)
    assert (grouped(2**20), grouped(-512)) == (written, "−512")
