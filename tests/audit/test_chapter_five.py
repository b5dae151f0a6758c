"""Chapter 5's pages keep their promises."""

import re

import pytest

from site_pages import BOOK, COMPLETE

CHAPTERS = [BOOK.editions[language].folder / "activations" for language in COMPLETE]
in_every_edition = pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda path: path.parent.name)


@in_every_edition
def test_the_three_classic_functions_are_the_tenth_figure(chapter):
    pages = [chapter / f"{name}.md" for name in ("index", "nonlinearity", "slopes")]
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    assert re.findall(r"^:name: (fig-\S+)", text, re.M).index("fig-5-10") == 9


@in_every_edition
def test_the_code_in_a_solution_is_code_that_the_page_runs(chapter):
    text = (chapter / "practice.md").read_text(encoding="utf-8")
    cells = "".join(re.findall(r"^```\{code-cell\}.*?^```", text, re.M | re.S))
    listings = re.findall(r"^```python\n(.*?)^```", text, re.M | re.S)
    assert listings
    assert [listing for listing in listings if listing not in cells] == []
