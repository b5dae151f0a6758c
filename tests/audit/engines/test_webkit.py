"""Safari's engine: a page, a lab, the Present view, and Python in the page."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import WebDriverWait

from browser_fixtures import launched_webkit

LESSON = "en/activations/sigmoid.html?level=advanced"


@pytest.fixture(scope="module")
def browser():
    with launched_webkit() as started:
        yield started


@pytest.fixture
def lesson(browser, site_url):
    browser.get(site_url + LESSON)
    browser.execute_script("return document.fonts.ready.then(() => null)")
    return browser


def find(browser, selector, seconds=30):
    return WebDriverWait(browser, seconds, 0.1).until(
        lambda _: browser.find_element("css selector", selector)
    )


def press(browser, selector):
    control = find(browser, selector)
    browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", control)
    control.click()


@pytest.mark.parametrize("link", ["a:has(> .std-term)", ".code-block pre a"])
def test_terms_and_linked_names_have_a_dotted_underline(lesson, link):
    styles = map(
        find(lesson, link).value_of_css_property, ["text-decoration-line", "text-decoration-style"]
    )
    assert list(styles) == ["underline", "dotted"]


_FORMULAS = """return [...document.querySelectorAll(".formula")].map((formula) => {
  const box = (element) => element.getBoundingClientRect();
  const spills = (part) => box(part).right > box(part.closest("mtd")).right + 1;
  return {
    scrolls: formula.scrollWidth > formula.clientWidth,
    overlaps: [...formula.querySelectorAll("mtd *")].some(spills),
  };
})"""


def test_a_formula_that_fits_neither_scrolls_nor_overlaps_itself(lesson):
    assert lesson.execute_script(_FORMULAS) == [{"scrolls": False, "overlaps": False}] * 2


def test_a_lab_is_presented_follows_its_slider_and_the_page_returns(lesson):
    press(lesson, "#lab-saturation .present")
    status = find(lesson, ".presented .lab-status")
    before = status.text
    find(lesson, ".presented input[type=range]").send_keys(Keys.ARROW_RIGHT)
    assert before and status.text != before
    ActionChains(lesson).send_keys(Keys.ESCAPE).perform()
    button = find(lesson, "html:not(.presenting) #lab-saturation .present:focus")
    middle = "return arguments[0].getBoundingClientRect().top / innerHeight"
    WebDriverWait(lesson, 10, 0.1).until(
        lambda _: 0.4 < lesson.execute_script(middle, button) < 0.6
    )
    assert "lab-saturation.x=" in lesson.current_url


def test_python_runs_in_the_page(fetched, browser, site_url):
    browser.get(site_url + "en/running.html")
    press(browser, ".code-run")
    assert find(browser, ".code-output pre", seconds=240).text == "0.5"
