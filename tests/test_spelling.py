"""Hunspell over each edition. book/<language>/words.txt adds the words that it lacks."""

import os

import pytest

from bendbook.press.book import Book
from bendbook.press.command.report import print_problems
from bendbook.press.spelling import dictionary, misspellings, turkish
from books import REPOSITORY


def checked(root, language):
    problems, notes = misspellings(Book(root), [language])
    if notes:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(notes[0])
    return problems


@pytest.mark.parametrize("language", ["it", "tr", "en"])
def test_the_edition_is_spelt_correctly(language):
    if problems := checked(REPOSITORY, language):
        print_problems(problems)
        pytest.fail("Some words are misspelt: they are listed below.", pytrace=False)


@pytest.fixture
def spelt(make_book):
    def book_with(text, language="en", words=""):
        book = make_book({"page": text}, language)
        named = "# dictionary: en_GB\n" if language == "en" else ""
        book.write(f"book/{language}/words.txt", f"{named}{words}\n")
        return book

    return book_with


def found_in(book):
    problems = checked(book.root, book.language)
    return [(each.path.name, each.line, each.message.split('"')[1]) for each in problems]


def test_a_word_in_quotes_passes_in_a_cell_and_not_in_a_sentence(spelt):
    page = '# Title\n\n```{code-cell} python\nrun("xqzzy")\n```\n\nA xqzzy.\n'
    assert found_in(spelt(page, words='"xqzzy"')) == [("page.md", 7, "xqzzy")]


PAGE = """\
# A tittel

```{code-cell} python
:tags: [hide-input]
use_language("xq")
show("fig-xqz", draw(xqz["xqz"], "a lable with $xqz$"))  # a coment
```

Nothing is wrong with `xqz`, $xqz$, {lang}`xqz <it>`, {cite:p}`xqz` or [a link](xqz.md),
but {num}`twelv <xqz>` and {term}`a wieght <xqz>` are, and so is
color. See https://xqz.example/xqz, www.xqz.org, xqz@xqz.org or {numref}`part {number} <xqz>`.

::::{level} elementary
:::{glue:figure} fig-xqz
:alt: A pictur.

A captoin.
:::
::::
"""


def test_a_typo_is_caught_wherever_a_reader_would_see_it(spelt):
    book = spelt(PAGE)
    book.write("book/en/strings.yml", "xqz:\n  help: >-\n    Type {xqz} to\n    serach.\n")
    assert found_in(book) == [
        ("page.md", 1, "tittel"),
        ("page.md", 6, "coment"),
        ("page.md", 6, "lable"),
        ("page.md", 10, "twelv"),
        ("page.md", 10, "wieght"),
        ("page.md", 11, "color"),
        ("page.md", 15, "pictur"),
        ("page.md", 17, "captoin"),
        ("strings.yml", 4, "serach"),
    ]


@pytest.mark.parametrize(
    ("language", "text", "own_words", "typos"),
    [
        (
            "it",
            "Perché l’uscita dell’xqz è un po’ così: perchè l’usita",
            "xqz",
            ["perchè", "usita"],
        ),
        ("tr", "İşte ağırlığın XQZ’nun $x$’in ağirlık Zöşlerin", "XQZ\nzöş", ["ağirlık"]),
        ("en", "Xqz’s colour isn’t the neurons’ colur", "xqz", ["colur"]),
    ],
)
def test_apostrophes_accents_and_the_word_list(spelt, language, text, own_words, typos):
    assert [word for _, _, word in found_in(spelt(text, language, own_words))] == typos


@pytest.mark.parametrize(
    ("stem", "right", "wrong"),
    [
        ("gradyan", "gradyanı gradyanlarındaki gradyanınkinden", "gradyani gradyanler gradyantan"),
        ("entropi", "entropiyi entropisinde entropidir", "entropii entropiside entropiyı"),
        ("varyans", "varyansı varyanstan varyanslıydı", "varyansdan varyanssı varyanslarlar"),
        ("kâğıt", "kâğıtları kâğıtta", "kâğıtı kâğıtda"),
        ("hâl", "hâli hâlde hâllerinde", "hâlı hâlda"),
    ],
)
def test_turkish_endings_need_no_dictionary(stem, right, wrong):
    accepted = [word for word in f"{right} {wrong}".split() if stem in turkish.stems(word)]
    assert accepted == right.split()


def test_a_passage_in_another_language_is_one_problem(spelt):
    book = spelt("# Title\n\nQuesta frase non viene tradotta,\nneppure questa.\n\nThis one is.\n")
    (problem,) = checked(book.root, "en")
    assert problem.line == 3 and "not in English" in problem.message


def test_check_fails_on_a_typo_and_spell_runs_no_cell(spelt):
    book = spelt("# A tittel\n\n```{code-cell} python\nopen('ran', 'w')\n```\n", words="w")
    assert found_in(book)
    for command in (("spell", "book/en/page.md"), ("check",)):
        result = book.run(*command)
        assert result.returncode == 1 and 'page.md:1: "tittel"' in result.stdout
        assert (book.root / "book/en/ran").exists() == (command == ("check",))


def test_without_hunspell_there_is_advice_and_no_verdict(spelt, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(dictionary, "_verdicts", {})
    problems, (note,) = misspellings(Book(spelt("# A tittel\n").root), ["en"])
    assert problems == [] and "apt install hunspell hunspell-en-gb" in note


def test_an_edition_with_no_word_list_is_not_checked(make_book):
    assert misspellings(Book(make_book({"page": "# A tittel\n"}).root), ["en"]) == ([], [])
