"""A reader's ways through a site."""

import json
import zipfile

import pytest
from playwright.sync_api import expect

SIGMOID = "it/activations/sigmoid.html"


def tabs(page, level):
    return page.locator(f".levels > label[data-sync-id={level}]")


def open_levels(page):
    checked = page.locator(".levels > input:checked + label")
    return set(checked.evaluate_all("labels => labels.map((label) => label.dataset.syncId)"))


def test_one_choice_holds_across_the_page_the_site_reloads_and_languages(page, site_url):
    page.goto(site_url + SIGMOID)
    assert open_levels(page) == {"elementary"}
    tabs(page, "advanced").first.click()
    assert open_levels(page) == {"advanced"} and "level=advanced" in page.url
    page.reload()
    assert open_levels(page) == {"advanced"}
    page.goto(site_url + "it/pitfalls.html")
    assert open_levels(page) == {"advanced"}
    page.click(".languages summary")
    page.click(".languages a[hreflang=tr]")
    page.wait_for_url("**/tr/pitfalls.html*")
    assert open_levels(page) == {"advanced"}
    page.goto(site_url + SIGMOID + "?level=elementary")
    assert open_levels(page) == {"elementary"}


@pytest.mark.parametrize("width", [360, 1280])
def test_the_clicked_tab_stays_where_it_is(page, site_url, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(site_url + SIGMOID)
    assert tabs(page, "advanced").count() > 1
    for index in range(tabs(page, "advanced").count()):
        for level in ("advanced", "elementary"):
            tab = tabs(page, level).nth(index)
            tab.evaluate("tab => tab.scrollIntoView({block: 'center'})")
            before = tab.bounding_box()["y"]
            tab.click()
            assert open_levels(page) == {level}
            assert abs(tab.bounding_box()["y"] - before) < 5


def test_arrow_keys_switch_the_level(page, site_url):
    page.goto(site_url + SIGMOID)
    page.get_by_role("radio", name="Elementare").first.focus()
    page.keyboard.press("ArrowRight")
    assert open_levels(page) == {"advanced"}


@pytest.mark.parametrize("place", ["", ".solution"])
def test_a_link_into_the_other_level_opens_it(page, site_url, place):
    name = "en/activations/sigmoid.html"
    page.goto(f"{site_url}{name}?level=elementary")
    number = f"[data-sync-id=advanced] + div {place} [data-claims][id]"
    anchor = page.locator(number).last.get_attribute("id")
    page.goto(site_url + "en/index.html")
    page.goto(f"{site_url}{name}#{anchor}")
    expect(page.locator(f"#{anchor}")).to_be_in_viewport()
    assert open_levels(page) == {"advanced"}


def test_a_checked_number_explains_itself_on_hover_and_on_tap(browser, page, site_url):
    page.goto(site_url + "en/index.html")
    page.locator("[data-claims]").first.hover()
    expect(page.locator(".gloss")).to_contain_text("sigmoid(1) - sigmoid(0) = 0.23105857863")
    page.keyboard.press("Escape")
    expect(page.locator(".gloss")).to_be_empty()

    with browser.new_page(viewport={"width": 360, "height": 700}, has_touch=True) as phone:
        phone.goto(site_url + "en/index.html")
        number = phone.locator("[data-claims]").first
        number.evaluate("number => number.scrollIntoView({block: 'end'})")
        number.click()
        expect(phone.locator(".gloss")).to_be_in_viewport(ratio=0.99)
        assert phone.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_keyboard_reaches_every_number_from_a_few_stops(page, site_url):
    page.goto(site_url + SIGMOID)
    expect(page.locator(".legend")).to_be_visible()
    stops = page.locator("[data-claims][tabindex='0']:visible")
    assert 0 < 4 * stops.count() < page.locator("[data-claims]:visible").count()
    stops.first.focus()
    page.keyboard.press("ArrowRight")
    second = page.locator("[data-claims]:visible").nth(1)
    expect(second).to_be_focused()
    expect(page.locator(".gloss")).to_contain_text(
        json.loads(second.get_attribute("data-claims"))[0][0]
    )


@pytest.mark.parametrize(
    ("link", "told"),
    [("a[href$='#term-saturation']", "flat tail"), ("a[href$='#cite-bengio1994']", "Long-term")],
)
def test_a_term_or_a_citation_is_read_in_place(page, site_url, link, told):
    page.goto(site_url + "en/activations/sigmoid.html?level=advanced")
    page.locator(f"article {link}:visible").first.click()
    expect(page.locator(".gloss")).to_contain_text(told, ignore_case=True)
    assert "sigmoid.html" in page.url


def test_the_bar_shows_the_level_and_changes_it(page, site_url):
    page.goto(site_url + SIGMOID)
    page.click(".level-menu summary")
    page.click(".level-menu button[value=advanced]")
    assert open_levels(page) == {"advanced"}
    assert page.locator(".level-menu b:visible").all_inner_texts() == ["Superiore"]


def test_another_language_opens_at_the_same_place_and_lab(page, site_url):
    page.goto(site_url + "en/activations/sigmoid.html?lab-saturation.layers=7")
    expect(page.locator("#lab-saturation")).to_be_in_viewport()
    page.click(".languages summary")
    page.click(".languages a[hreflang=tr]")
    page.wait_for_url("**/tr/activations/sigmoid.html*")
    expect(page.locator("#lab-saturation")).to_be_in_viewport()
    assert "lab-saturation.layers=7" in page.url


@pytest.mark.parametrize("scripts", [True, False])
def test_menus_levels_and_maths_work_on_a_phone_with_or_without_scripts(browser, site_url, scripts):
    phone = {"viewport": {"width": 360, "height": 700}, "has_touch": True}
    with browser.new_page(**phone, java_script_enabled=scripts) as page:
        page.goto(site_url + "it/index.html")
        page.locator(".download-menu summary").click()
        expect(page.locator(".menu a:visible").first).to_be_in_viewport(ratio=1)
        page.click(".opens-contents")
        page.click("#bb-contents a[href$='sigmoid.html']")
        page.wait_for_url("**/sigmoid.html*")
        advanced = page.locator("[data-sync-id=advanced] + div math").first
        expect(advanced).to_be_hidden()
        tabs(page, "advanced").first.click()
        expect(advanced).to_be_visible()


def test_the_contents_open_and_close_in_a_browser_with_no_popovers(page, site_url):
    """As in Safari on iOS 16, which ignores their attributes."""
    page.set_viewport_size({"width": 360, "height": 700})
    page.add_init_script("delete HTMLElement.prototype.togglePopover")
    page.goto(site_url + SIGMOID)
    for name in ("popovertarget", "popover"):
        page.locator(f"[{name}]").evaluate_all(
            "(all, name) => all.forEach((each) => each.removeAttribute(name))", name
        )
    contents = page.locator("#bb-contents")
    for close in (lambda: page.click(".closes-contents"), lambda: page.mouse.click(338, 400)):
        expect(contents).to_be_hidden()
        page.click(".opens-contents")
        expect(contents.locator("a.current").first).to_be_in_viewport()
        close()
    expect(contents).to_be_hidden()


def test_dark_mode_recolours_figures_and_is_remembered(page, site_url):
    def ink():
        return page.locator(".exhibit text").first.evaluate("text => getComputedStyle(text).fill")

    page.goto(site_url + SIGMOID)
    light = ink()
    page.click(".dark-mode")
    page.reload()
    assert ink() != light


def test_the_zip_works_from_disk_with_no_network(browser, site, tmp_path):
    with zipfile.ZipFile(site / "downloads/bendbook-site.zip") as archive:
        archive.extractall(tmp_path)
    with browser.new_page(offline=True) as page:
        faults = []
        page.on("requestfailed", lambda request: faults.append(request.url))
        page.on("pageerror", lambda each: faults.append(each))
        page.goto((tmp_path / "bendbook/index.html").as_uri())
        page.click("a[hreflang=tr]")
        page.click(".bar a[href*=search]")
        page.fill(".search input", "sigmoid")
        page.locator(".search-hits a[href*='sigmoid.html']").first.click()
        page.wait_for_url("**/sigmoid.html*")
        tabs(page, "advanced").first.click()
        expect(page.locator("[data-sync-id=advanced] + div math").first).to_be_visible()
        assert page.evaluate("document.fonts.load('1em \"Book Maths\"').then((f) => f.length)")
        assert page.locator("svg.exhibit").count() and not page.locator(".site-zip").count()
        assert faults == []


_STRANDED_PUNCTUATION = """() => [...document.querySelectorAll("span.math")].filter((span) => {
  const [formula, after] = [span.firstChild, span.firstChild.nextSibling ?? span.nextSibling];
  if (!/^[.,;:]/.test(after?.data ?? "")) return false;
  const mark = new Range();
  mark.setStart(after, 0);
  mark.setEnd(after, 1);
  return mark.getBoundingClientRect().left < formula.getBoundingClientRect().left;
}).map((span) => span.textContent)"""


def test_no_line_starts_with_the_punctuation_of_a_formula(page, site_url):
    page.goto(f"{site_url}en/activations/sigmoid.html?level=advanced")
    at_every_width = f"""() => Array.from({{ length: 60 }}, (_, step) => {{
      document.querySelector("article").style.width = `${{300 + 6 * step}}px`;
      return ({_STRANDED_PUNCTUATION})();
    }}).flat()"""
    assert page.evaluate(at_every_width) == []
    # The page has formulas that would strand theirs, but for this rule.
    page.add_style_tag(content="span.math { white-space: normal !important }")
    assert page.evaluate(at_every_width) != []
