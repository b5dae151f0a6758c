"""Files as people save them give the same book; the rest get one plain message."""

import re
import unicodedata

import pytest

from books import Book

PAGE = """\
# Çalışma kâğıdı

```{code-cell} python
eğim = -0.25
pay = 0.004
```

## Eğim

Eğim {num}`-0,25 <eğim>`, kazanç {num}`binde dört <pay>` kadardır.
Oran {num}`%25'tir <-eğim>` ve $x = \\num{0{,}25}{-eğim}$.

::::{level} elementary
- İşlev {num}`dörtte bir <-eğim>` olur.
::::
"""
WAYS_TO_SAVE = {
    "plain": PAGE,
    "bom": "\ufeff" + PAGE,
    "crlf": PAGE.replace("\n", "\r\n"),
    "decomposed": unicodedata.normalize("NFD", PAGE),
    "no-break": PAGE.replace("binde dört <", "binde\u00a0dört\u00a0<").replace("## ", "##\u00a0"),
    "typographic": PAGE.replace("`-0", "`−0").replace("'", "’").replace("<-", "<−"),
    "wrapped": PAGE.replace("binde dört <", "binde\ndört\n<").replace("bir <", "bir\n  <"),
    "front-matter": "\ufeff---\r\nkernelspec: {name: python3}\r\n---\r\n" + PAGE,
}


def reading_of(html):
    article = re.search(r"<article.*</article>", html, re.DOTALL)[0]
    text = re.sub(r"<[^>]+>", "", article).replace("−", "-").replace("’", "'")
    return re.sub(r"\b\d+\.(\d+\.)? ", "", " ".join(text.split()))


def test_every_way_of_saving_gives_the_same_page(tmp_path):
    pages = {"index": "# Kapak\n"} | {f"sayfa ş {name}": "" for name in WAYS_TO_SAVE}
    book = Book.create(tmp_path / "Öğretmenin kitabı [1]", pages, "tr")
    for name, text in WAYS_TO_SAVE.items():
        book.page(f"sayfa ş {name}").write_bytes(text.encode())
    for name in ("_config.yml", "_toc.yml"):
        path = book.root / name
        path.write_bytes("\ufeff".encode() + path.read_bytes().replace(b"\n", b"\r\n"))

    result = book.run_afresh(
        "build", "--no-pdf", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0"
    )
    assert result.returncode == 0, result.stdout
    assert f"Checked {5 * len(WAYS_TO_SAVE)} claims" in result.stdout
    readings = {name: reading_of(book.html(f"sayfa ş {name}")) for name in WAYS_TO_SAVE}
    assert "kazanç binde dört kadardır" in readings["plain"]
    assert readings == dict.fromkeys(WAYS_TO_SAVE, readings["plain"])


CELL = "```{code-cell} python\nx = 0.5\n```\n"
# A page's text, the line at fault, and words of the message.
SLIPS = {
    "role": (f"# T\n\n{CELL}\nIt is\n{{nmu}}`0.5 <x>`.\n", 8, "Did you mean {num}?"),
    "directive": ("# T\n\n:::{levle} advanced\nText.\n:::\n", 3, "Did you mean {level}?"),
    "level": ("# T\n\n:::{level} hard\nText.\n:::\n", 3, "elementary or advanced"),
    "expression": (f"# T\n\n{CELL}\nIt is {{num}}`0.5`.\n", 7, "<expression>"),
    "nameless": ("# T\n\nIt is {num}`0.5 <0.5>`.\n", 3, "names nothing"),
    "bar": (f"# T\n\n{CELL}\n| a |\n|---|\n| {{num}}`1 <1 | len('x')>` |\n", 9, "write | as"),
    "yaml": ("---\ntitle: [open\n---\n# T\n", 2, "not valid YAML"),
    "tags": ("# T\n\n```{code-cell} python\n:tags: [hide\nx = 1\n```\n", 3, ":tags: [hide-input]"),
    "fence": ("# T\n\n::::{level} advanced\nText.\n", 3, "never ends"),
    "include": ("# T\n\n```{include} gone.md\n```\n", 3, "no file gone.md"),
    "link": ("# T\n\nGo\n[there](gone.md).\n", 4, "leads nowhere"),
    "untitled": ("Only words.\n", 1, "no title"),
    "empty": ("", 1, "no title"),
    "long": ("# T\n\n" + "word " * 110_000, 1, "Split it"),
}


def test_each_slip_gets_one_plain_message(make_book):
    pages = {name: text for name, (text, _, _) in SLIPS.items()}
    book = make_book({"index": "# Home\n", **pages, "latin": ""})
    book.page("latin").write_bytes("# T\n\nPerché\n".encode("latin-1"))
    result = book.run("check")
    assert result.returncode == 1 and "Traceback" not in result.stdout
    for name, (_, line, words) in (SLIPS | {"latin": ("", 3, "not UTF-8")}).items():
        reported = [each for each in result.stdout.splitlines() if f"/{name}.md:" in each]
        assert len(reported) == 1, (name, result.stdout)
        assert reported[0].startswith(f"book/en/{name}.md:{line}: ") and words in reported[0]
    assert f"{len(SLIPS) + 1} problems" in result.stdout


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("_config.yml", "title: A\nexecute:\n\ttimeout: 5\n", "_config.yml:3: this is not valid"),
        ("_config.yml", "title: A\nexecute:\n  timeout: soon\n", "_config.yml:3: `execute: time"),
        ("_toc.yml", "root: [book\n", "_toc.yml:1: this is not valid YAML"),
        ("_toc.yml", "root: book/en/index\nformat: jb-book\nchapters: 3\n", "_toc.yml:1: these"),
        (
            "_toc.yml",
            "root: book/en/index\nformat: jb-book\nchapters:\n- file: book/en/gone\n",
            "_toc.yml:4: there is no page gone",
        ),
        (
            "book/en/new.md",
            "# New\n",
            "book/en/new.md:1: this page is not in the book. Add `- file",
        ),
        ("book/en/strings.yml", "book:\n  title: A: B\n", "book/en/strings.yml:2: this is not"),
        ("book/en/strings.yml", "book:\n  title:\n", "book/en/strings.yml:2: `title` needs text"),
    ],
)
def test_broken_settings_get_one_plain_message(make_book, name, text, message):
    book = make_book({"index": "# Home\n"})
    book.write(name, text)
    result = book.run("check")
    assert result.returncode == 1
    assert message in result.stdout and "1 problem to mend" in result.stdout, result.stdout
