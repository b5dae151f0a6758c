"""A link shows its own work, apart from the reader's, and nothing that the reader typed is lost."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from bendbook.maths.experiments.xor import SHEETS

SOLVED = [f"{each:g}" for each in SHEETS["A"].trace.ravel()]
BEGUN = ["7", "8", "9", *[""] * 21]
BLANK = [""] * 24
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("blocked", "SecurityError"); },
})"""


def answers(lab):
    return lab.locator(".lab-sheet input").evaluate_all("all => all.map((each) => each.value)")


def write(lab, texts):
    for box, text in zip(lab.locator(".lab-sheet input").all(), texts, strict=False):
        box.fill(text)


def button(lab, name):
    return lab.get_by_role("button", name=name)


def stored(page):
    return page.evaluate("Object.keys(localStorage).filter((key) => key.includes('work'))")


def test_each_link_shows_its_own_answers_and_none_is_stored(open_lab, page):
    lab = open_lab("a", answers=SOLVED)
    assert lab.locator(".lab-met").count() == 1
    open_lab("a", answers=BEGUN)
    page.reload()
    assert answers(lab) == BEGUN
    assert lab.locator(".lab-met").count() == 0
    expect(lab.locator(".work-notice")).to_contain_text("link")
    expect(lab.locator("input").first).not_to_be_editable()
    expect(button(lab, "Ricomincia")).to_be_disabled()
    page.go_back()
    assert answers(lab) == SOLVED
    assert stored(page) == []
    assert answers(open_lab("a")) == BLANK


def test_adopting_and_resetting_can_be_undone(open_lab, page):
    write(open_lab("a"), BEGUN[:3])
    lab = open_lab("a", answers=SOLVED)
    lab.locator(".work-close").click()
    assert answers(lab) == BEGUN
    page.go_back()
    lab.locator(".work-adopt").click()
    page.reload()
    button(lab, "Ricomincia").click()
    assert answers(lab) == BLANK
    button(lab, "Annulla").click()
    assert answers(lab) == SOLVED
    lab.locator(".work-versions summary").click()
    lab.locator(".work-restore").click()
    assert answers(lab) == BEGUN


def test_undo_never_takes_the_place_of_newer_answers(open_lab):
    lab = open_lab("a")
    write(lab, ["5"])
    button(lab, "Ricomincia").click()
    write(lab, BEGUN[:3])
    expect(button(lab, "Annulla")).to_be_disabled()
    lab.locator(".work-versions summary").click()
    lab.locator(".work-restore").click()
    assert answers(lab)[:2] == ["5", ""]
    button(lab, "Annulla").click()
    assert answers(lab) == BEGUN


def test_what_format_2_stored_still_opens(page, lab_site, serve):
    address = serve(lab_site)
    page.goto(f"{address}index.html")
    saved = {"texts": SOLVED, "isTyped": False, "isFromLink": True, "earlier": [BEGUN]}
    key = f"bendbook-work:{urlsplit(address).path.removesuffix('sub-path/')}:lab-a"
    page.evaluate("stored => Object.assign(localStorage, stored)", {key: json.dumps(saved)})
    page.goto(f"{address}sheets.html")
    lab = page.locator("#lab-a")
    assert answers(lab) == SOLVED
    expect(lab.locator(".work-notice")).to_contain_text("link")
    lab.locator(".work-versions summary").click()
    lab.locator(".work-restore").click()
    assert answers(lab) == BEGUN


def test_a_link_holds_one_sheet_and_opens_at_its_first_row(open_lab, page):
    open_lab("a", answers=SOLVED)
    lab = page.locator("#lab-d")
    write(lab, ["−0,462"] * 3)
    page.evaluate("delete Navigator.prototype.clipboard")
    button(lab, "Copia").click()
    link = lab.locator(".lab-copied input").input_value()
    assert "lab-a" not in link
    page.goto(link)
    expect(lab.locator(".work-notice")).to_be_in_viewport(ratio=1)
    for box in lab.locator(".lab-sheet input").all()[:3]:
        expect(box).to_be_in_viewport(ratio=1)
        assert box.evaluate("box => box.scrollWidth <= box.clientWidth")


def test_blocked_storage_is_reported_with_a_link_too(open_lab, page):
    page.add_init_script(BLOCK_STORAGE)
    lab = open_lab("a", answers=BEGUN)
    expect(lab.locator(".work-notice")).to_contain_text("non salva")
    lab.locator(".work-adopt").click()
    expect(lab.locator(".work-notice")).to_contain_text("non salva")
    assert answers(lab) == BEGUN


@pytest.mark.parametrize("leave", ["preset", "reset"])
def test_the_readers_xor_networks_stay_in_the_menu(open_lab, page, leave):
    lab = open_lab("xor")
    menu, weight = lab.locator("select").first, lab.get_by_role("textbox").first
    for own in ("7", "8"):
        weight.fill(own)
        menu.select_option(index=0) if leave == "preset" else button(lab, "Ricomincia").click()
        expect(weight).not_to_have_value(own)
    page.reload()
    for label, own in (("La tua 1", "7"), ("La tua 2", "8")):
        menu.select_option(label=label)
        expect(weight).to_have_value(own)
