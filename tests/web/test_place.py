"""What is being read stays put, from seeded positions. The audit repeats this on every lesson."""

import random

import pytest
from playwright.sync_api import expect

from browser_fixtures import needs_back_across_pages

BAR = 53
_PARAGRAPHS = "article p:not(:is(figure, table, .cell, .starter, .lab-bench) *)"
_PUT = "(element, y) => scrollBy(0, element.getBoundingClientRect().top - y)"


@pytest.fixture
def lesson():
    return "activations/sigmoid.html"


@pytest.fixture
def tries():
    return 2


@pytest.fixture(params=[360, 1280])
def reading(request, page, site_url, lesson):
    page.set_viewport_size({"width": request.param, "height": 740})
    page.goto(f"{site_url}it/{lesson}?level=advanced")
    page.evaluate("document.fonts.ready")
    return page


def top_of(locator):
    return locator.evaluate("(element) => element.getBoundingClientRect().top")


def sample(locator, tries):
    """Those that are shown, each with a number from 0 to 1 for its position."""
    chance = random.Random(0)
    shown = locator.evaluate_all(
        "(all) => all.flatMap((each, index) => (each.checkVisibility() ? [index] : []))"
    )
    return [(index, chance.random()) for index in chance.sample(shown, min(tries, len(shown)))]


_LEVEL_SWITCHES = """([bar, shares]) => {
  const box = (element) => element.getBoundingClientRect();
  const choose = (level) => document.querySelector(`.level-menu [value=${level}]`).click();
  const sets = [...document.querySelectorAll(".levels")];
  const shared = [...document.querySelectorAll("article :is(h2, p, figure, .sd-tab-label)")]
    .filter((each) => !each.closest(".sd-tab-content"));
  const faults = [];
  for (const [from, to] of [["advanced", "elementary"], ["elementary", "advanced"]]) {
    const lastLines = sets.map((set) => () => box(set).bottom + scrollY - bar - 60);
    const anywhere = shares.map((share) => () => share * document.body.scrollHeight);
    for (const position of [...lastLines, ...anywhere]) {
      choose(from);
      document.querySelector("article").style.padding = "";
      scrollTo(0, position());
      const isInView = (each) => box(each).bottom > bar + 2 && box(each).top < innerHeight / 2;
      const read = shared.find((each) => each.checkVisibility() && isInView(each));
      const inside = sets.find((set) => box(set).top < bar && box(set).bottom > innerHeight / 2);
      const [subject, wanted] = read ? [read, box(read).top] : [inside, bar];
      if (!subject) continue;
      const at = scrollY;
      choose(to);
      const drift = box(subject).top - wanted;
      faults.push(Math.abs(drift) > 2 ? `${from} at ${at}: ${drift}px` : null);
    }
  }
  return faults;
}"""


def test_another_level_keeps_what_is_being_read_or_starts_from_its_beginning(reading, tries):
    chance = random.Random(0)
    outcomes = reading.evaluate(_LEVEL_SWITCHES, [BAR, [chance.random() for _ in range(8 * tries)]])
    assert len(outcomes) > tries and [fault for fault in outcomes if fault] == []


def test_another_language_opens_at_the_same_part_of_the_same_paragraph(reading, tries):
    paragraphs = reading.locator(_PARAGRAPHS)
    for turn, (index, share) in enumerate(sample(paragraphs, tries)):
        paragraph, language = paragraphs.nth(index), ("tr", "en", "it")[turn % 3]
        share = 0.1 + 0.8 * share
        paragraph.evaluate(_PUT, BAR - share * paragraph.bounding_box()["height"])
        is_reached = top_of(paragraph) < BAR and not is_at_end(reading)
        for control in (".languages summary", f".languages a[hreflang={language}]"):
            # With the mouse, since Playwright's own click would scroll the page first.
            box = reading.locator(control).bounding_box()
            reading.mouse.click(box["x"] + 9, box["y"] + 9)
        reading.wait_for_url(f"**/{language}/**")
        reading.evaluate("document.fonts.ready")
        if is_reached and not is_at_end(reading):
            box = paragraph.bounding_box()
            assert box["y"] + share * box["height"] == pytest.approx(BAR, abs=4)
        else:
            expect(paragraph).to_be_in_viewport()


def is_at_end(page):
    return page.evaluate("scrollY + innerHeight > document.documentElement.scrollHeight - 2")


@pytest.mark.parametrize(
    ("start", "link"),
    [
        ("span[data-claims*='#cell-']", ".gloss a[href*='#cell-']"),
        ("span[data-claims*='code/']", ".gloss a[href*='code/']"),
        ("a.code-link", None),
    ],
    ids=["cell", "source", "figure"],
)
def test_back_returns_to_the_link_exactly_and_with_focus(reading, tries, start, link):
    if "code/" in start:
        needs_back_across_pages(reading)
    origins = reading.locator(f"article {start}:not(:is(a, summary, label) *)")
    chosen = sample(origins, tries)
    if not chosen:
        pytest.skip("this page has no such link")
    for index, share in chosen:
        origin = origins.nth(index)
        # On a phone, the note of the last number would cover this one.
        reading.mouse.move(0, 0)
        reading.keyboard.press("Escape")
        reading.evaluate("document.querySelectorAll('.hide').forEach((x) => (x.open = false))")
        origin.evaluate(_PUT, 100 + 400 * share)
        origin.hover()
        before = top_of(origin)
        origin.click()
        if link:
            # Playwright's own click may scroll the page first.
            reading.locator(link).first.evaluate("(link) => link.click()")
        expect(reading.locator(":target")).to_be_in_viewport()
        reading.evaluate("setTimeout(() => history.back())")
        expect(origin).to_be_focused()
        reading.wait_for_timeout(100)  # The browser may yet scroll to its own record.
        assert top_of(origin) == pytest.approx(before, abs=2)


def test_tabbing_through_the_bar_and_the_contents_moves_nothing(reading):
    reading.evaluate("scrollTo(0, 900)")
    before = reading.evaluate("scrollY")
    reading.locator(".skip").evaluate("(link) => link.focus({preventScroll: true})")
    stops = reading.locator(".bar :is(.brand, .tool):visible, #bb-contents a:visible").count()
    for _ in range(stops):
        reading.keyboard.press("Tab")
        assert reading.evaluate("scrollY") == before
