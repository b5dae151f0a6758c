import pytest

from bendbook.exhibits import sheets, square, use_language
from bendbook.exhibits.xor import network_figure, trace_table
from bendbook.maths.experiments.xor import CHAIN, GATES, SHEETS, UNCUT


@pytest.fixture(autouse=True)
def turkish():
    use_language("tr")
    yield
    use_language("en")


def test_a_solved_sheet_has_its_decimals_but_whole_answers():
    first_row = trace_table("abcdefg", SHEETS["D"], 3).rows[0]
    assert first_row[1:] == ["−0,500", "−1,500", "−0,462", "−0,905", "−0,057", "0"]


def test_a_blank_sheet_has_the_same_rows_and_gives_nothing_away():
    words = sheets.Words("abcdefg", "wanted", "pqr", "bias", "cut", {})
    blank, solved = words.blank_table(), words.solved_table(SHEETS["A"])
    assert [row[-1] for row in words.blank_table(with_wanted=True).rows] == [0, 1, 1, 0]
    assert [row[0] for row in blank.rows] == [row[0] for row in solved.rows]
    assert {cell for row in blank.rows for cell in row[1:]} == {""}


def test_only_the_wrong_corners_are_boxed():
    panels = square.attempts_figure({"chain": CHAIN, "uncut": UNCUT, "cut": GATES}).axes
    boxed = [panel.lines[-1].get_xydata().tolist() for panel in panels]
    assert boxed == [[[1, 1]], [[0, 0], [1, 1]], []]


def test_a_region_where_the_sum_is_exactly_zero_is_not_shaded():
    panel = square.hidden_space_figure(SHEETS["A"], "ab").axes[0]
    (shaded,) = panel.collections[0].get_paths()
    assert shaded.contains_point((0.5, 0.5))
    assert not shaded.contains_point((-0.2, -0.2))


def test_the_wiring_shows_all_nine_numbers():
    panel = network_figure(SHEETS["A"], "pqr", bias="b", cut="c").axes[0]
    texts = [text.get_text() for text in panel.texts]
    assert [text for text in texts if text[-1].isdecimal()] == [*["1"] * 5, "−2"]
    assert [text for text in texts if "\n" in text] == ["p\nb 0\nc", "q\nb −1\nc", "r\nb 0\nc"]
