"""What fails, what is compiled again, and what comes out the same."""

import re

import pytest

from pdfs import Pdf

ONE = ("pdf", "--level", "both")
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30">{}</svg>'


def problems(book):
    result = book.run(*ONE)
    assert result.returncode == 1, result.stdout
    assert "Traceback" not in result.stdout
    assert not (book.site / "downloads").exists()
    return [line for line in result.stdout.splitlines() if line.startswith("book/")]


def test_each_construct_that_cannot_be_set_fails_at_its_line(make_book):
    page = r"""
        # Title

        <div>raw</div>

        :::{dropdown} Folded
        Text.
        :::

        ![](plain.svg)

        ![Far away.](https://example.org/a.png)

        A $\color{red} x$ formula.

        ```{include} _piece.md
        ```
    """
    book = make_book({"index": page})
    book.write("book/en/plain.svg", SVG.format(""))
    book.write("book/en/_piece.md", "Text.\n\n<hr>\n")
    found = problems(book)
    assert found == problems(book)
    for place, words in [
        ("index.md:3", "raw HTML"),
        ("index.md:5", "dropdown"),
        ("index.md:9", "no alt text"),
        ("index.md:11", "example.org/a.png"),
        ("index.md:13", "colours"),
        ("_piece.md:3", "raw HTML"),
    ]:
        assert any(line.startswith(f"book/en/{place}: ") and words in line for line in found), found
    assert len(found) == 6


@pytest.mark.parametrize(
    "text", ["A 中 sign.", "## A 中 heading", r"$\text{中}$", "`中`", "![A sign.](sign.svg)"]
)
def test_a_missing_glyph_fails_at_its_line(make_book, text):
    book = make_book({"index": f"# Title\n\nFine.\n\n{text}\n\nFine again.\n"})
    book.write("book/en/sign.svg", SVG.format('<text y="20" font-family="DejaVu Sans">中</text>'))
    (problem,) = problems(book)
    assert problem.startswith('book/en/index.md:5: no font of the PDF has "中" (U+4E2D)')


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("from IPython.display import HTML; HTML('<b>x</b>')", "HTML object"),
        ("type('Rich', (), {'_repr_html_': lambda _: '<b>x</b>'})()", "Rich at 0x"),
        ("import matplotlib.pyplot as plt; plt.plot([0, 1]);", "no alt text"),
    ],
)
def test_an_output_that_paper_cannot_show_fails_at_its_cell(make_book, code, words):
    (problem,) = problems(
        make_book({"index": f"# Title\n\n```{{code-cell}} python\n{code}\n```\n"})
    )
    assert re.match(r"book/en/index\.md:[345]: ", problem)
    assert words in problem


def test_a_plot_takes_its_alt_text_as_the_message_says(make_book):
    cell = ":mystnb: {image: {alt: A rising line.}}\nfrom pylab import plot\nplot([0, 1]);"
    book = make_book({"index": f"# Title\n\n```{{code-cell}} python\n{cell}\n```\n"})
    assert book.run(*ONE).returncode == 0
    assert "A rising line." in {
        t.get("/Alt") for t in Pdf(book.site / "downloads/bendbook-en.pdf").tags
    }


def test_the_sites_address_is_printed_for_the_book_and_for_each_lab(fresh_specimen):
    host = {"GITHUB_SERVER_URL": "https://github.com", "GITHUB_REPOSITORY": "Some/book"}
    assert fresh_specimen.run(*ONE, **host).returncode == 0
    pdf = Pdf(fresh_specimen.site / "downloads/bendbook-en.pdf")
    assert list(pdf.links(2)) == ["https://some.github.io/book/en/"]
    assert "The lab is at https://some.github.io/book/en/specimen.html#lab-slope" in pdf
    assert "The same address as a QR code" in {tag.get("/Alt") for tag in pdf.tags}


def test_no_line_ends_inside_the_brackets_of_a_formula(make_book):
    formula = r"$\sigma(a + b + c + d) + \sigma(u + v + w + x) = \sigma[p + q + r + s]$ "
    book = make_book({"index": "# Title\n\n" + formula * 20})
    assert book.run(*ONE).returncode == 0
    lines = Pdf(book.site / "downloads/bendbook-en.pdf").pages[-1].splitlines()
    assert len(lines) > 8
    assert all(x.count("(") + x.count("[") == x.count(")") + x.count("]") for x in lines)


def test_a_broken_image_fails_at_its_line(make_book):
    book = make_book({"index": "# Title\n\nFine.\n\n![A sign.](sign.png)\n\nFine again.\n"})
    book.write("book/en/sign.png", "not a picture")
    (problem,) = problems(book)
    assert problem.startswith("book/en/index.md:5: the PDF cannot set this")


def test_another_folder_clock_and_command_give_the_same_bytes(specimen, fresh_specimen):
    result = fresh_specimen.run_afresh("build", TZ="Pacific/Auckland", SOURCE_DATE_EPOCH="86400")
    assert result.returncode == 0, result.stdout
    first, second = (
        {path.name: path.read_bytes() for path in book.site.glob("downloads/*.pdf")}
        for book in (specimen, fresh_specimen)
    )
    assert len(first) == 5
    assert [name for name in first if first[name] != second[name]] == []


def test_only_a_pdf_whose_inputs_changed_is_compiled_again(make_book):
    levels = ":::{level} elementary\nEasy.\n:::\n:::{level} advanced\nHard.\n:::\n"
    book = make_book({"index": f"# Title\n\n{levels}"})

    def build():
        assert book.run("pdf").returncode == 0
        return {p.stem: p.stat().st_mtime_ns for p in book.root.glob("_build/work/en/pdf/*.pdf")}

    before = build()
    book.edit(book.page("index"), "Hard.", "Harder.")
    after = build()
    assert [name for name in before if before[name] == after[name]] == ["bendbook-en-elementary"]
    assert "Harder." in Pdf(book.site / "downloads/bendbook-en-advanced.pdf")


def test_paper_is_a4_unless_letter_is_asked_for(make_book):
    book = make_book({"index": "# Title\n\nText.\n"})
    for options, size in [((), (595, 842)), (("--paper", "letter"), (612, 792))]:
        assert book.run(*ONE, *options).returncode == 0
        pages = Pdf(book.site / "downloads/bendbook-en.pdf").reader.pages
        assert {(round(p.mediabox.width), round(p.mediabox.height)) for p in pages} == {size}


def test_italian_is_hyphenated_after_an_elision(make_book):
    book = make_book(
        {"index": "# Titolo\n\n" + "dell’approssimazione dell’attivazione " * 60}, "it"
    )
    assert book.run(*ONE).returncode == 0
    pdf = Pdf(book.site / "downloads/bendbook-it.pdf")
    assert "dell’approssimazione dell’attivazione " * 60 in pdf
    assert "\u00ad" in pdf.text
    assert not any(line.strip().endswith("’") for line in pdf.text.splitlines())
