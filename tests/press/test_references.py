"""References, redirects and pictures lead where they say, or are refused at their line."""

import json

import pytest

from books import EXTENSIONS, Book

OTHER = """
# Other

(place)=
## Place

$$x$$ (eq-x)

:::{glossary}
hidden layer
  It has a weight.
:::
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9"/></svg>'


def test_checking_one_page_finds_its_dead_references(make_book):
    sound = "{ref}`place` {eq}`eq-x` {term}`Hidden layer` {cite:t}`nair2010` {numref}`other.md`"
    sound += " [a](other.md) [a](other.md#place) [a](#place) {doc}`other`"
    dead = ["{ref}`plaice`", "{eq}`eq-y`", "{term}`weight`", "{cite:t}`nair`", "{numref}`fig-no`"]
    dead += ["[a](others.md)", "[a](#plaice)", "{doc}`others`"]
    book = make_book({"index": "\n\n".join(["# T", sound, *dead]), "other": OTHER})
    lines = book.run("check", "--page", "index").stdout.splitlines()
    found = [int(line.split(":")[1]) for line in lines if line.startswith("book/")]
    assert found == [5 + 2 * count for count in range(len(dead))], lines


@pytest.mark.parametrize("text", ["", " \n", "Only words.\n", "#\n"])
def test_a_first_page_without_a_title_is_refused(make_book, text):
    assert "index.md:1: this page has no title" in make_book({"index": text}).build().messages


def test_a_stand_in_takes_its_title_from_english_and_quotes_no_number(make_book):
    english = "```{code-cell}\n# a comment\n```\n\n# {num}`1,500 <n>` images for $\\num{3}{k}$ nets"
    book = make_book({"index": "# Casa\n", "two": "# Due\n"}, "it")
    book.write("book/en/two.md", f"{english}\n\n$$x$$ (eq-x)\n")
    book.write("book/es/index.md", "# Inicio\n\nPor {eq}`eq-x`.\n")
    built = book.build(language="es")
    assert built.messages == ""
    assert built.app.env.titles["two"].astext() == "… images for … nets"
    assert "the equation in “… images for … nets”</a>" in built.html("index")


def test_a_redirect_keeps_its_name_and_may_not_replace_a_page_or_lead_nowhere(make_book):
    book = make_book({"index": "# T\n", "other": OTHER})
    moves = "search: index\nold: other#plaice\n1.10: other#place\nno: index\n"
    book.write("book/redirects.yml", moves)
    for _ in range(2):
        built = book.build()
        assert [(each.path.name, each.line) for each in built.problems] == [
            ("redirects.yml", 1),
            ("redirects.yml", 2),
        ]
        assert "data-redirect" not in built.html("search")
        assert 'href="other.html#place"' in built.html("1.10") and "index" in built.html("no")


def test_an_edition_behind_a_link_is_refused_by_name(tmp_path):
    book = Book.create(tmp_path / "book", {"index": "# T\n"})
    (book.root / "book/en").rename(tmp_path / "en")
    (book.root / "book/en").symlink_to(tmp_path / "en")
    assert "book/en: this folder is reached through a link" in book.run("check").stdout


def test_a_picture_may_have_spaces_and_accents_in_its_name(make_book):
    names = ["<my class.svg>", "my%20class.svg", "città.svg"]
    book = make_book({"index": "# T\n\n" + "\n\n".join(f"![A class.]({each})" for each in names)})
    for name in ("my class.svg", "città.svg"):
        book.write(f"book/en/{name}", SVG)
    result = book.run("build")
    assert result.returncode == 0, result.stdout
    assert book.html("index").count('src="_images/my%20class.svg"') == 2
    assert (book.site / "en/_images/my class.svg").exists()


def test_a_pasted_picture_has_a_remedy(make_book):
    book = make_book({"index": ""})
    book.page("index").unlink()
    cell = {"cell_type": "markdown", "metadata": {}, "source": "# T\n\n![A.](attachment:a.png)"}
    notebook = {"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [cell]}
    book.write("book/en/index.ipynb", json.dumps(notebook))
    assert '"a.png" was pasted into the notebook. Save it' in book.build("dummy").messages


def test_an_output_that_needs_a_browser_is_refused_at_its_cell(make_book):
    shown = ["<table></table>", "<script src='https://a.org/c.js'></script>", "<svg></svg>"]
    cell = "```{{code-cell}} python\ndisplay({!r}, raw=True)\n```\n"
    cells = [cell.format({"text/html": each, "text/plain": "Chart()"}) for each in shown]
    built = make_book({"index": "\n".join(["# T\n", *cells])}).build("dummy")
    assert [(each.line, "needs a browser" in each.message) for each in built.problems] == [
        (8, True),
        (12, True),
    ]


@pytest.mark.parametrize("extensions", [EXTENSIONS], ids=["labs"])
def test_checking_one_page_accepts_a_link_to_another_pages_lab(make_book):
    lab = "# Lab\n\n:::{lab} training\n:data: lab-training\n:::\n"
    book = make_book({"index": "# T\n\n{preset}`Watch it <dead>`.\n", "other": lab})
    done = book.run("check", "--page", "index")
    assert done.returncode == 0, done.stdout
