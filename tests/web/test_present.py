"""A teacher's way through the view that fills the screen."""

import io
from urllib.parse import parse_qs, urlsplit

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from books import Book
from browser_fixtures import needs_back_across_pages

LESSON = "en/activations/sigmoid.html"


def query(page):
    return {
        name: text
        for name, (text,) in parse_qs(urlsplit(page.evaluate("location.href")).query).items()
    }


def expect_shown(page, selector):
    expect(page.locator(f"{selector}.presented")).to_be_in_viewport()
    expect(page.locator("h1")).to_be_hidden()


@pytest.mark.parametrize("way_out", ["Escape", "Back"])
def test_a_button_fills_the_screen_arrows_step_and_the_page_is_as_it_was(page, site_url, way_out):
    page.goto(site_url + LESSON)
    fetched = "performance.getEntriesByType('resource').map((each) => each.name).join()"
    assert "present.js" in page.evaluate(fetched) and "presenting" not in page.evaluate(fetched)
    button, picture = page.locator("#fig-line .present"), page.locator("#fig-line svg")
    button.hover()
    before = picture.bounding_box()
    button.click()
    expect_shown(page, "#fig-line")
    assert picture.bounding_box()["width"] > 1.5 * before["width"]
    assert "qrcode" not in page.evaluate(fetched)
    page.keyboard.press("ArrowRight")
    expect_shown(page, ".predict")
    assert query(page)["present"] == "predict-1"
    size = "(text) => parseFloat(getComputedStyle(text).fontSize)"
    assert page.locator(".predict p").last.evaluate(size) > 36
    page.keyboard.press("Escape") if way_out == "Escape" else page.evaluate("history.back()")
    expect(button).to_be_focused()
    page.wait_for_function("!location.search.includes('present') && !document.fullscreenElement")
    page.wait_for_timeout(100)  # The browser may yet scroll to its own record.
    assert picture.bounding_box() == pytest.approx(before, abs=2)
    page.evaluate("history.forward()")
    expect_shown(page, ".predict")


def test_a_lab_keeps_its_keys_and_its_state_through_reload_language_and_escape(page, site_url):
    page.goto(site_url + "en/index.html")
    page.get_by_role("link", name="Look").click()
    expect_shown(page, "#lab-saturation")
    slider = page.locator("#lab-saturation input[type=range]").last
    start = int(slider.input_value())
    slider.press("ArrowLeft")
    page.reload()
    expect_shown(page, "#lab-saturation")
    page.click(".languages summary")
    page.click(".languages a[hreflang=tr]")
    page.wait_for_url("**/tr/**")
    expect_shown(page, "#lab-saturation")
    page.keyboard.press("Escape")
    expect(page.locator("h1")).to_be_visible()
    expect(page.locator("#lab-saturation")).to_be_in_viewport()
    assert int(slider.input_value()) == start - 1 and "present" not in query(page)


def test_an_address_opens_its_level_and_another_level_shows_its_own_item(page, site_url):
    page.goto(site_url + "en/pitfalls.html?present=table-2")
    expect(page.locator(".presented")).to_contain_text("Beware")
    expect(page.locator(".presenter-count")).to_have_text("1 / 1")
    page.click(".level-menu summary")
    page.click(".level-menu [value=elementary]")
    expect(page.locator(".presented")).to_contain_text("Mind")
    assert query(page) == {"present": "table-1", "level": "elementary"}
    page.goto(site_url + "en/pitfalls.html?present=gone")
    page.wait_for_function("!location.search.includes('present')")
    expect(page.locator("h1")).to_be_in_viewport()


def test_a_link_leads_out_of_the_view_and_back_leads_in(page, site_url):
    needs_back_across_pages(page)
    page.goto(f"{site_url}{LESSON}?present=predict-1")
    page.click(".presented a")
    expect(page.locator("html:not(.presenting) #fig-line")).to_be_in_viewport()
    page.evaluate("setTimeout(() => history.back())")
    expect_shown(page, ".predict")


def test_the_qr_code_holds_the_address_of_what_is_shown_and_nothing_else(page, site_url):
    wanted = f"{site_url}{LESSON}?present=lab-saturation&lab-saturation.layers=7&level=advanced"
    page.goto(wanted + "&code.cell-mine=secret")
    page.get_by_role("button", name="QR code").click()
    expect(page.locator(".presenter-card a")).to_have_text(wanted)
    assert zxingcpp.read_barcode(Image.open(io.BytesIO(page.screenshot()))).text == wanted
    page.keyboard.press("Escape")
    expect(page.locator(".presenter-card")).to_be_hidden()
    expect_shown(page, "#lab-saturation")


def test_the_build_refuses_a_link_to_what_cannot_be_presented(tmp_path):
    text = "(top)=\n# Home\n\n{present}`A <top>`\n\n{present}`B <fig-gone>`\n\n{present}`top`\n"
    result = Book.create(tmp_path, {"index": text}, "en").run("build", "--no-pdf")
    assert result.returncode != 0
    for told in ("index.md:4: top cannot be presented", "index.md:6:", "index.md:8:"):
        assert told in result.stdout
