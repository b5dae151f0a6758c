import pytest

from bendbook.maths.experiments.xor import SHEETS


def sheet_of(page, name):
    return page.locator(".lab-sheet").nth("ABCD".index(name))


@pytest.mark.parametrize("name", SHEETS)
def test_the_solved_table_is_marked_right(open_lab, page, name):
    lab = open_lab(name.lower())
    cells = sheet_of(page, name).locator("input").all()
    for index, (cell, answer) in enumerate(zip(cells, SHEETS[name].trace.ravel(), strict=True)):
        text = f"{round(answer, 3):g}"
        cell.fill(text.replace(".", ",").replace("-", "−") if index // 6 % 2 else text)
    assert not lab.locator(".lab-met").count()
    cells[-1].press("Enter")
    assert lab.get_by_role("status").inner_text() == "Tutte le caselle sono giuste."


@pytest.mark.parametrize(
    ("index", "text", "verdict"),
    [
        (0, "–,5", "giusto"),
        (0, "0,5", "sbagliato"),
        (0, "-0.5001", "sbagliato"),
        (2, "-0,46", "sbagliato"),
        (4, "-0,058", "sbagliato"),
        (4, "-0,06", "sbagliato"),
        (5, "zero", "non è un numero"),
    ],
)
def test_a_cell_is_marked_when_it_is_left(open_lab, page, index, text, verdict):
    open_lab("d")
    cell = sheet_of(page, "D").locator("input").nth(index)
    cell.fill(text)
    assert cell.get_attribute("aria-label") == f"Riga 1, {'abcdef'[index]}"
    cell.press("Tab")
    assert cell.get_attribute("aria-label").endswith(f": {verdict}")


def test_answers_are_kept_until_a_reset(open_lab, page):
    lab = open_lab("c")
    cell = sheet_of(page, "C").locator("input").first
    cell.fill("−0,5")
    page.reload()
    assert cell.input_value() == "−0,5"
    open_lab("c")
    assert cell.input_value() == "−0,5"
    assert sheet_of(page, "A").locator("input").first.input_value() == ""
    lab.get_by_role("button", name="Ricomincia").click()
    open_lab("c")
    assert cell.input_value() == ""


def test_a_phone_shows_a_whole_row_without_scrolling(open_lab, page):
    open_lab("c")
    boxes = [each.bounding_box() for each in sheet_of(page, "C").locator("input").all()]
    assert max(box["x"] + box["width"] for box in boxes) <= page.viewport_size["width"]
