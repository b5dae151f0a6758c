"""The examples in docs/claims.md."""

import doctest
import json
import re

import pytest

from bendbook import numerals
from bendbook.numerals import read, unbound_in_maths, unbound_in_prose
from books import JUPYTER_BOOK, REPOSITORY, run

MANUAL = (REPOSITORY / "docs" / "claims.md").read_text("utf-8")


def table(first_heading):
    block = re.search(rf"^\| {first_heading} \|.*?\n\n", MANUAL, re.MULTILINE | re.DOTALL)[0]
    return [line.strip("| ").split(" | ") for line in block.strip().splitlines()[2:]]


def examples(cell):
    found = re.findall("`([^`]+)`", cell)
    assert found
    return found


def fenced(kind):
    return re.search(rf"^(`+){kind}\n(.*?)^\1$", MANUAL, re.MULTILINE | re.DOTALL)[2]


@pytest.mark.parametrize("row", table("Written"))
def test_verdicts(row):
    *_, example, good, bad = row
    reading = read(example.strip("`"), "en")
    assert reading.holds(json.loads(good))
    assert not reading.holds(json.loads(bad))


@pytest.mark.parametrize("row", table("True of"))
def test_phrases(row):
    value, *cells = row
    for language, cell in zip(("en", "it", "tr"), cells, strict=True):
        for text in examples(cell):
            assert read(text, language).holds(float(value)), text


@pytest.mark.parametrize("row", table("Refused"))
def test_refusals(row):
    with pytest.raises(ValueError):
        read(row[0].strip("`"), "en")
    for text in examples(row[2]):
        assert read(text, "en").items


@pytest.mark.parametrize("row", table("Kind"))
def test_unbound_numbers(row):
    for cell, caught in ((row[1], True), (row[2], False)):
        for text in examples(cell):
            find = unbound_in_maths if text.startswith("$") else unbound_in_prose
            assert bool(find(text.strip("$"), "en")) == caught, text


@pytest.mark.parametrize("session", [fenced("pycon"), numerals.__doc__])
def test_python_sessions(session):
    test = doctest.DocTestParser().get_doctest(session, {"read": read}, "session", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted and not failed


def test_the_page_is_checked_with_the_line_of_configuration(tmp_path):
    (tmp_path / "_config.yml").write_text(fenced("yaml"), "utf-8")
    (tmp_path / "_toc.yml").write_text("format: jb-book\nroot: index\n", "utf-8")
    (tmp_path / "index.md").write_text(fenced("md"), "utf-8")
    result = run(JUPYTER_BOOK, "build", ".", cwd=tmp_path)
    assert result.returncode == 0, result.stdout
    assert "Claims checked: 3." in result.stdout
