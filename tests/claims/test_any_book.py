"""One line of configuration gives an unrelated Jupyter Book its checked numbers."""

import nbformat
import pytest

from books import Book

CONFIG = """
title: Pane
execute: {execute_notebooks: cache}
sphinx:
  extra_extensions: [bendbook.claims]
  config: {language: it}
"""
RECIPE = """
---
jupytext: {text_representation: {extension: .md, format_name: myst}}
kernelspec: {name: python3, display_name: Python 3}
---
# Il pane

```{code-cell} ipython3
from dough import hydration
print("acqua", hydration(350, 500))
```

L’idratazione è del {num}`70% <hydration(350, 500)>`.
"""


@pytest.fixture
def bakery(tmp_path):
    book = Book(tmp_path, "it")
    book.write("_config.yml", CONFIG)
    book.write("_toc.yml", "format: jb-book\nroot: recipe\nchapters:\n- file: oven\n")
    book.write("recipe.md", RECIPE)
    book.write("dough.py", "def hydration(water, flour):\n    return water / flour\n")
    cells = [
        nbformat.v4.new_markdown_cell("# Il forno"),
        nbformat.v4.new_code_cell("minutes = 40"),
        nbformat.v4.new_markdown_cell("Cuoce in {num}`quaranta <minutes>` minuti."),
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "oven.ipynb")
    return book


def test_the_stock_command_checks_claims_and_is_never_stale(bakery):
    page = bakery.root / "_build/html/recipe.html"
    result = bakery.run_stock()
    assert result.returncode == 0, result.stdout
    assert "Claims checked: 2" in result.stdout
    assert "acqua 0.7" in page.read_text("utf-8")

    bakery.edit("dough.py", "water / flour", "flour / water")
    for _ in range(2):
        result = bakery.run_stock()
        assert result.returncode != 0
        assert "recipe.md:12:" in result.stdout and "143%" in result.stdout

    bakery.edit("dough.py", "flour / water", "(water + 1) / flour")
    assert bakery.run_stock().returncode == 0
    assert "acqua 0.702" in page.read_text("utf-8")


@pytest.mark.parametrize("below", ["flour = 700", "%who\nflour = 700"])
def test_a_number_of_the_next_cell_gets_advice_and_is_not_rewritten(make_book, below):
    def cell(code):
        return f"```{{code-cell}} python\n{code}\n```\n\n"

    claims = "Take {num}`700 <flour>` grams, not {num}`650 <flour>`, and {num}`12 <salt>`.\n\n"
    book = make_book({"index": f"# Bread\n\n{cell('flour, salt = 500, 11')}{claims}{cell(below)}"})
    result = book.run("check", "--fix")
    assert result.returncode == 1 and result.stdout.count("write <next_cell(flour)>") == 1
    assert "`700 <flour>` grams, not {num}`500 <flour>`, and {num}`11 <salt>`" in (
        book.page("index").read_text("utf-8")
    )


def test_bendbook_builds_it_as_a_single_edition(bakery):
    result = bakery.run("build")
    assert result.returncode == 0, result.stdout
    assert "idratazione" in bakery.html("recipe")
    assert (bakery.site / "downloads/bendbook-it.pdf").exists()


def test_a_first_failure_is_one_message_with_the_cell_and_its_line(bakery):
    bakery.write("recipe.md", "# Il pane\n")
    cells = [nbformat.v4.new_markdown_cell(text) for text in ("# Il forno", "Sono\n214 pani.")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), bakery.root / "oven.ipynb")
    for result in (bakery.run_stock(), bakery.run("check")):
        assert result.returncode == 1
        assert "oven.ipynb, cell 2, line 2: the number" in result.stdout
        assert "Traceback" not in result.stdout
