"""Hunspell over each edition. book/<language>/words.txt adds the words that it lacks."""

import os
import re
import shutil
import subprocess

import pytest
from pybtex.database import parse_file

from bendbook.claims.problem import Problem
from bendbook.press.command.report import print_problems
from books import REPOSITORY
from readers_text import words_of

DICTIONARIES = {"it": "it_IT", "tr": "tr_TR", "en": "en_GB"}
ELIDED = (
    "all anch c ciascun com cos d dall dell dov l m mezz n nell nessun nient qualcos quand quant"
    " quell quest s senz sott sull t tutt un v"
)
# What an apostrophe joins to a word: an Italian article, a Turkish ending, an English possessive.
JOINED = {
    "it": rf"(?i)^(?:{'|'.join(ELIDED.split())})'",
    "tr": r"'.*",
    "en": r"'s?$",
}
ADVICE = (
    "The spelling test needs Hunspell and its {} dictionary. On Debian or Ubuntu: "
    "sudo apt install hunspell hunspell-it hunspell-tr hunspell-en-gb"
)


def hunspell(words, language, own_words):
    """The words that it does not know."""
    dictionary = DICTIONARIES[language]
    result = shutil.which("hunspell") and subprocess.run(
        ["hunspell", "-L", "-i", "utf-8", "-d", dictionary, "-p", own_words],
        input="".join(f"{word}\n" for word in words),
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8"},
    )
    if not result or result.returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(ADVICE.format(dictionary))
    return set(result.stdout.split())


def cited_surnames():
    entries = parse_file(REPOSITORY / "book/references.bib").entries.values()
    return {name for each in entries for who in each.persons["author"] for name in who.last_names}


def misspellings(folder):
    language = folder.name
    stems = {
        word: re.sub(JOINED[language], "", word.text.replace("’", "'")) for word in words_of(folder)
    }
    candidates = {stem for stem in stems.values() if len(stem) > 1} - cited_surnames()
    unknown = hunspell(sorted(candidates), language, folder / "words.txt")
    remedy = f"Mend it or, if it is right, add it to book/{language}/words.txt."
    return sorted(
        Problem(word.path, word.line, f'"{stem}" is not in the dictionary. {remedy}')
        for word, stem in stems.items()
        if stem in unknown
    )


@pytest.mark.parametrize("language", DICTIONARIES)
def test_the_edition_is_spelt_correctly(language):
    if problems := misspellings(REPOSITORY / "book" / language):
        print_problems(problems)
        pytest.fail("Some words are misspelt: they are listed below.", pytrace=False)


def found_in(folder, **files):
    folder.mkdir()
    for name, text in files.items():
        (folder / name.replace("_", ".")).write_text(text, "utf-8")
    return [
        (each.path.name, each.line, each.message.split('"')[1]) for each in misspellings(folder)
    ]


PAGE = """\
# A tittel

```{code-cell} python
:tags: [hide-input]
use_language("xq")
show("fig-xqz", draw(xqz["xqz"], "a lable with $xqz$"))  # a coment
```

Nothing is wrong with `xqz`, $xqz$, {lang}`xqz <it>`, {cite:p}`xqz` or [a link](xqz.md),
but {num}`twelv <xqz>` and {term}`a wieght <xqz>` are, and so is
color.

::::{level} elementary
:::{glue:figure} fig-xqz
:alt: A pictur.

A captoin.
:::
::::
"""


def test_a_typo_is_caught_wherever_a_reader_would_see_it(tmp_path):
    strings = "xqz:\n  help: >-\n    Type {xqz} to\n    serach.\n"
    assert found_in(tmp_path / "en", page_md=PAGE, strings_yml=strings) == [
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
        ("tr", "İşte ağırlığın XQZ’nun $x$’in ağirlık zöşlerin", "XQZ\nzöş/göz", ["ağirlık"]),
        ("en", "Xqz’s colour isn’t the neurons’ colur", "xqz", ["colur"]),
    ],
)
def test_apostrophes_accents_and_the_word_list(tmp_path, language, text, own_words, typos):
    found = found_in(tmp_path / language, page_md=text, words_txt=f"{own_words}\n")
    assert [word for _, _, word in found] == typos


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip), ("true", pytest.fail)])
def test_without_hunspell_it_skips_with_advice_except_in_ci(monkeypatch, tmp_path, ci, outcome):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("CI", ci)
    with pytest.raises(
        (pytest.skip.Exception, pytest.fail.Exception), match="apt install"
    ) as error:
        hunspell(["word"], "en", tmp_path / "words.txt")
    assert error.type is outcome.Exception
