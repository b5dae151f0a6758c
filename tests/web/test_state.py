"""Seeded walks through what a reader does. After each step, nothing is lost and nothing lies."""

import random
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

CELLS = 24
THEIRS = ["9"] * CELLS
_SHEET = "#sheet-a .lab-sheet input"
_ON_SCREEN = """() => ({
  tab: document.querySelector(".levels > input:checked + label")?.dataset.syncId,
  bar: document.documentElement.dataset.level,
  theme: document.documentElement.dataset.theme,
  answers: [...document.querySelectorAll("#sheet-a .lab-sheet input")].map((each) => each.value),
})"""


def follow(page, link):
    """Until another page has loaded. A change of this page's query is a navigation too."""
    path = urlsplit(page.url).path
    page.click(link)
    page.wait_for_url(lambda url: urlsplit(url).path != path)


class Reader:
    def __init__(self, context, site, seed):
        self.context, self.site, self.random = context, site, random.Random(seed)
        self.answers, self.theme = [""] * CELLS, "light"
        self.tabs, self.bookmarks = [], []
        self.open_tab()

    @property
    def page(self):
        return self.tabs[-1]

    def open_tab(self):
        self.tabs = [*self.tabs[-1:], self.context.new_page()]
        self.page.goto(f"{self.site}en/worksheets.html")

    def change_tab(self):
        self.tabs.reverse()

    def write(self):
        if "worksheets" not in self.page.url or self.is_viewing():
            self.page.goto(f"{self.site}it/worksheets.html")
        index = self.random.randrange(CELLS)
        self.answers[index] = str(self.random.randrange(9))
        self.page.locator(_SHEET).nth(index).fill(self.answers[index])

    def clear_and_undo(self):
        self.write()
        buttons = self.page.locator("#lab-sheet-a button:visible")
        buttons.nth(0).click()
        assert not any(self.page.evaluate(_ON_SCREEN)["answers"])
        buttons.nth(1).click()

    def choose_level(self):
        level = self.random.choice(["elementary", "advanced"])
        self.page.click(".level-menu summary")
        self.page.click(f".level-menu button[value={level}]")
        assert self.level() == level

    def change_theme(self):
        self.page.click(".dark-mode")
        self.theme = "dark" if self.theme == "light" else "light"

    def turn_page(self):
        self._follow("a[rel=next]" if "pitfalls" in self.page.url else "a[rel=prev]")

    def change_language(self):
        self.page.click(".languages summary")
        self._follow(".languages a:not([aria-current]) >> nth=0")

    def _follow(self, link):
        level = self.level()
        follow(self.page, link)
        assert self.level() == level

    def back(self):
        self.page.go_back()
        if not self.page.url.startswith(self.site):
            self.page.go_forward()

    def forward(self):
        self.page.go_forward()

    def reload(self):
        self.page.reload()

    def bookmark(self):
        self.bookmarks.append((self.page.url, self.level()))

    def open_bookmark(self):
        if self.bookmarks:
            url, level = self.random.choice(self.bookmarks)
            self.page.goto("about:blank")
            self.page.goto(url)
            assert self.level() == level

    def open_teachers_link(self):
        self.write()
        self.page.goto(f"{self.site}tr/worksheets.html?lab-sheet-a.answers={'_'.join(THEIRS)}")
        self.verify()
        self.change_language()
        assert self.is_viewing()

    def is_viewing(self):
        return "lab-sheet-a.answers" in self.page.evaluate("location.search")

    def level(self):
        return parse_qs(urlsplit(self.page.evaluate("location.href")).query)["level"][0]

    def verify(self):
        answers = THEIRS if self.is_viewing() else self.answers
        wanted = f"""() => {{
          const {{ theme, answers }} = ({_ON_SCREEN})();
          const isKept = ["", "{"_".join(answers)}"].includes(answers.join("_"));
          return document.readyState === "complete" && isKept && theme === "{self.theme}";
        }}"""
        self.page.wait_for_function(wanted, timeout=5000)
        shown = self.page.evaluate(_ON_SCREEN)
        assert shown["bar"] == self.level() == shown.get("tab") or not shown.get("tab")
        assert self.page.locator(".work-adopt").count() == self.is_viewing()
        assert len(shown["answers"]) == CELLS * ("worksheets" in self.page.url)


STEPS = (
    "open_tab change_tab write write clear_and_undo choose_level change_theme turn_page "
    "change_language back back forward reload bookmark open_bookmark open_teachers_link"
).split()


@pytest.fixture
def seed():
    """The audit takes more walks."""
    return 0


def test_a_walk(browser, site_url, seed):
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        reader = Reader(context, site_url, seed)
        for step in reader.random.sample(STEPS, len(STEPS)):
            print(step)
            getattr(reader, step)()
            reader.verify()


def test_with_storage_blocked_answers_follow_the_reader_to_another_language(page, site_url):
    page.add_init_script('Object.defineProperty(window, "localStorage", { get: () => undefined })')
    page.goto(f"{site_url}en/worksheets.html")
    page.locator(_SHEET).first.fill("7")
    page.click(".languages summary")
    follow(page, ".languages a:not([aria-current]) >> nth=0")
    expect(page.locator(_SHEET).first).to_have_value("7")
    expect(page.locator(_SHEET).first).to_be_editable()


def test_what_format_1_stored_still_opens(page, site_url):
    answers = ["0", "−1", *[""] * (CELLS - 3), "0"]
    page.goto(site_url + "index.html")
    stored = {
        "bendbook-level": "advanced",
        "bendbook-theme": "dark",
        f"bendbook:{urlsplit(site_url).path}it/worksheets.html:lab-sheet-a": "_".join(answers),
    }
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    for language in ("it", "en"):
        page.goto(f"{site_url}{language}/worksheets.html")
        shown = page.evaluate(_ON_SCREEN)
        assert shown == {"tab": "advanced", "bar": "advanced", "theme": "dark", "answers": answers}
