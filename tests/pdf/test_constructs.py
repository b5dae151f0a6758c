"""The page with every construct, read back from its PDFs."""

import re

import pytest

from pdfs import download


@pytest.fixture
def pdf(specimen):
    return download(specimen.site, "bendbook-en")


@pytest.mark.parametrize(
    "phrase",
    [
        "The card’s text.",
        'Plain, emphatic, strong and in_code("#x")',
        "gizli katman",
        "The footnote says a quarter.",
        "first bullet • nested bullet • second bullet",
        "3. third item 4. fourth item",
        "a term its definition",
        "A quotation.",
        "A rubric",
        "A link’s ending.",
        "An included piece.",
        "Failure Mend dead unit a lower rate",
        "Fig. 1.2 The common caption, at 25%.",
        "Table 1.1 The table’s caption",
        "low 0.125 high 0.875",
        "See (1.1), Fig. 1.2, Table 1.1, Exercise 1.1 and Fig. 1.1.",
        "printed output",
        "interactive lab",
        "['a', 'line']",
        "Note Inside a note.",
        *(f"Inside a {kind}." for kind in "tip warning definition remember story myth".split()),
        "Inside an important.",
        "Predict Inside a predict.",
        "Exercise 1.1 Fold it The exercise asks.",
        "Cybenko, G. (1989). Approximation by superpositions",
    ],
)
def test_it_is_printed(pdf, phrase):
    assert phrase in pdf


@pytest.mark.parametrize(
    "phrase",
    [
        "plumbing_only",
        "unprinted comment",
        "Drag the point",
        "Only for the screen",
        "Take it with you",
        "third + 0",
    ],
)
def test_it_is_left_out(pdf, phrase):
    assert phrase not in pdf


def test_typsts_special_characters_stay_text(pdf):
    assert (
        r"#panic() $x$ @label <label> *star* _under_ `tick` [bracket] ] {brace} ~tilde "
        r"back\slash // slashes /* comment */ = + ; #(a) \u{x}"
    ) in pdf
    assert "= not a heading / not: a term" in pdf


def test_turkish_letters_can_be_copied_from_text_figures_and_formulas(pdf):
    for phrase in ("İstanbul’da ığdır ŞİŞLİ çağrışım öğün fiil.", "İğne ışığı", "değilse"):
        assert phrase in pdf.text


def test_a_decimal_comma_has_no_gap(pdf):
    assert "0,75" in pdf.text


def test_a_hard_break_and_a_full_line_of_code_keep_their_lines(pdf):
    lines = [line.strip() for line in pdf.text.splitlines()]
    assert "break, in 2012." in lines
    assert 'taught = "a line of seventy-six characters, which must fit on one line: end"' in lines


def test_longer_lines_wrap(pdf):
    assert "x" * 150 + "tail" in pdf
    assert "x" * 90 not in pdf.text
    assert "far beyond the width of any page, to its finish" in pdf


def test_only_labelled_equations_take_a_number(pdf):
    assert set(re.findall(r"\(1\.\d+\)", pdf.text)) == {"(1.1)"}


def test_a_footnote_cited_twice_is_printed_once(pdf):
    assert pdf.text.count("The footnote says") == 1


def test_title_page_contents_bookmarks_and_running_heads(pdf):
    assert pdf.pages[0].strip() == "A small book"
    bookmarks = dict(pdf.bookmarks())
    assert [bookmarks["1.4 Boxes"]] == [n for n in pdf.pages_with("Inside a note") if n > 3]
    assert re.search(rf"1\.4\s*Boxes[ .]*{bookmarks['1.4 Boxes']}\b", pdf.pages[2])
    inner = min(page for title, page in pdf.bookmarks() if title == "1 Every construct") + 1
    assert inner in pdf.pages_with("1 Every construct")
    assert pdf.pages[inner - 1].endswith(str(inner))


def test_links_and_citations_are_live(pdf):
    (page,) = pdf.pages_with("web link")
    links = list(pdf.links(page))
    assert "https://example.org/a?b=c#d" in links
    assert pdf.pages_with("Cybenko, G.")[0] in links
    assert f"page link (p. {dict(pdf.bookmarks())['2 The second chapter']})" in pdf


def test_it_is_tagged_as_pdf_ua(pdf):
    assert b"<pdfuaid:part>1<" in pdf.root["/Metadata"].get_data()
    assert (pdf.root["/Lang"], pdf.reader.metadata.title) == ("en", "A small book")
    kinds = {tag["/S"] for tag in pdf.tags}
    assert {"/H1", "/H2", "/P", "/L", "/Table", "/TH", "/Formula", "/Note", "/Link"} <= kinds
    alts = {tag.get("/Alt") for tag in pdf.tags}
    assert {'A rising "line" here#.', "A grey square.", "x^2"} <= alts
    assert any(b"/Lang(tr)" in page.get_contents().get_data() for page in pdf.reader.pages)


def test_fonts_are_embedded_and_only_the_photograph_is_raster(pdf):
    assert all({"/FontFile2", "/FontFile3"} & font.keys() for font in pdf.fonts())
    assert sum(len(page.images) for page in pdf.reader.pages) == 1


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("The exercise asks.", "The exercise is answered."),
        ("A question on its own.", "The lone answer."),
        ("To fill in", "The sheet is solved."),
    ],
)
def test_a_solution_is_at_the_back(pdf, question, answer):
    (asked,), (answered,) = pdf.pages_with(question), pdf.pages_with(answer)
    assert asked < dict(pdf.bookmarks())["2 The second chapter"] < answered
    assert asked in pdf.pages_with(f": p. {answered}")
    assert answered in pdf.pages_with(f"question on p. {asked}")


def test_both_levels_are_labelled(pdf):
    assert "Elementary Only the beginner reads 0.3. Advanced Only the expert reads 0.333." in pdf


def test_one_level_keeps_the_numbers_and_says_where_the_rest_is(specimen):
    elementary = download(specimen.site, "bendbook-en-elementary")
    assert "Only the beginner" in elementary
    assert "Only the expert" not in elementary
    assert "The deep caption" not in elementary
    assert "Fig. 1.2 The common caption" in elementary
    assert "and Fig. 1.1 (Advanced level only)." in elementary
    advanced = download(specimen.site, "bendbook-en-advanced")
    assert "Only the beginner" not in advanced
    assert "Fig. 1.1 The deep caption" in advanced
    assert "level only" not in advanced


def test_the_page_after_the_title_names_a_version_that_follows_the_text(specimen):
    versions = {
        re.search(r"Version (\w{7})\.", download(specimen.site, name).pages[1])[1]
        for name in ("bendbook-en", "bendbook-en-elementary", "bendbook-en-advanced")
    }
    assert len(versions) == 3


def test_the_index_and_the_glossary_give_the_page_that_uses_a_term(pdf):
    (used,), (defined,) = pdf.pages_with("the term bends"), pdf.pages_with("a straight line lacks")
    assert f"B bend, {used}, {defined}" in pdf
    assert f"bend p. {used} What a straight line lacks." in pdf


def test_worksheets_count_their_own_tables_before_a_key_on_its_own_pages(specimen):
    pdf = download(specimen.site, "worksheets-en")
    assert pdf.pages_with("Table 1 To fill in") == pdf.pages_with("Name") == [1]
    assert pdf.pages_with("Answer key") == pdf.pages_with("Table 2 Filled in") == [2]
    assert "Fill in Table 1, with an eye on Fig. 1.2 (in the book)." in pdf
    assert "The exercise" not in pdf


def test_exercises_come_before_their_solutions(specimen):
    pdf = download(specimen.site, "exercises-en")
    assert pdf.pages_with("Both levels Exercise 1.1 Fold it The exercise asks.") == [1]
    assert pdf.pages_with("The exercise is answered.") == [2]
    assert "The lone answer" not in pdf
