import re

import pytest

from books import Book

FIGURE = """
```{code-cell} python
from bendbook.exhibits import show
from bendbook.exhibits.style import canvas
half = 0.5
show("fig-%(name)s", canvas()[0])  # %(word)s
```

:::{glue:figure} fig-%(name)s
:name: fig-%(name)s
:alt: %(word)s

%(word)s
:::
"""


def page(title, name, rest=""):
    return f"# {title}\n" + FIGURE % {"name": name, "word": title} + rest


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    italian = {
        "index": "# Inizio\n",
        "one": page("Primo", "one"),
        "two": page("Secondo", "two", "\nVale {num}`0,5 <half>`.\n:::{level} advanced\nSì.\n:::\n"),
    }
    book = Book.create(tmp_path_factory.mktemp("editions"), italian, "it")
    book.write("book/tr/strings.yml", "book: {title: Küçük kitap}\n")
    book.write("book/tr/index.md", "# Giriş\n\n[İlk](one.md) sayfa ve {numref}`fig-one`.\n")
    book.write("book/tr/two.md", page("İkinci", "two"))
    result = book.run("build", "--no-pdf")
    assert result.returncode == 0, result.stdout
    return book


def test_each_edition_has_its_language_labels_and_title(book):
    italian, turkish = book.html("two"), Book(book.root, "tr").html("two")
    assert re.search(r'<html[^>]* lang="it"', italian) and "Fig.\u00a02.1" in italian
    assert re.search(r'<html[^>]* lang="tr"', turkish) and "Şekil\u00a02.1" in turkish
    assert "A small book" in italian and "Küçük kitap" in turkish
    assert "Elementare" in italian and "Superiore" in italian
    landing = (book.site / "index.html").read_text("utf-8")
    assert "Italiano" in landing and "Türkçe" in landing


def test_a_missing_page_gets_a_stand_in_that_links_can_reach(book):
    turkish = Book(book.root, "tr")
    assert "henüz çevrilmedi" in turkish.html("one")
    paragraph = re.search(r"<p>.*sayfa ve.*</p>", turkish.html("index"))[0]
    assert paragraph.count('href="one.html"') == 2
    assert str(book.root) not in turkish.html("one")


def test_differences_between_editions_are_a_report_and_no_failure(book):
    result = book.run("check")
    assert result.returncode == 0
    assert {line.strip() for line in result.stdout.splitlines() if line.startswith("  ")} == {
        "one: not translated in tr",
        "two: claim <half>: it has 1, tr has 0",
        "two: advanced level block: it has 1, tr has 0",
    }


def test_edit_this_page_appears_when_the_repository_is_known(make_book):
    book = make_book({"index": "# Home\n"})
    assert book.run("build", "--no-pdf").returncode == 0
    assert "/edit/" not in book.html("index")
    github = {"GITHUB_SERVER_URL": "https://github.com", "GITHUB_REPOSITORY": "owner/name"}
    assert book.run("build", "--no-pdf", **github).returncode == 0
    assert "https://github.com/owner/name/edit/main/book/en/index.md" in book.html("index")


def test_the_seed_check_finds_a_digit_that_only_one_seed_gives(make_book):
    figure = FIGURE % {"name": "one", "word": "Empty"}
    cell = "from bendbook.maths.seeds import generator\nmean = generator(0).random(10_000).mean()"
    text = f"# Home\n\n```{{code-cell}} python\n{cell}\n```\n\n"
    book = make_book({"index": text + "{num}`0.5 <mean>`\nor {num}`0.00000 <mean>`\n" + figure})
    assert book.run("check", "--fix-all").returncode == 0
    result = book.run("check", "--seeds", "1")
    assert result.returncode == 1
    assert "index.md:9: with seed set 1, " in result.stdout and "1 problem" in result.stdout
