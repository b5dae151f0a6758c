"""What can be read off the published files."""

import functools
import json
import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
import yaml
from bs4 import BeautifulSoup

from bendbook.exhibits import style
from bendbook.press.downloads import all_pdf_names
from bendbook.press.web.figures import inline_svg, light_palette
from books import REPOSITORY
from site_pages import LANGUAGES, pages_of, parsed


@functools.cache
def ids(path):
    return [element["id"] for element in parsed(path).find_all(id=True)]


def test_no_link_or_anchor_is_dead_and_no_id_is_repeated(real_site):
    dead = []
    # The 404 page is served at any address, so its links start at the server's root.
    for path in set(real_site.rglob("*.html")) - {real_site / "404.html"}:
        assert len(ids(path)) == len(set(ids(path))), path
        for element in parsed(path).find_all(["a", "link", "script", "img", "use"]):
            url = urlsplit(element.get("href") or element.get("src") or "")
            target = (path.parent / unquote(url.path)).resolve() if url.path else path
            if not url.scheme and not (
                target.is_file() and (not url.fragment or unquote(url.fragment) in ids(target))
            ):
                dead.append((path.name, url.geturl()))
    assert dead == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_has_its_language_alternates_and_downloads(real_site, language):
    for name in pages_of(language):
        page = parsed(real_site / name)
        assert page.html["lang"] == language
        found = {link["hreflang"]: link["href"] for link in page.select(".languages a")}
        for other in LANGUAGES:
            assert found[other].endswith(f"../{other}/{name.partition('/')[2]}")
        assert len(page.select_one("meta[name=description]")["content"]) > 20
        assert len(page.select(".bar a[href$='.pdf']")) == len(all_pdf_names(language))
        assert all(figure["aria-label"] for figure in page.select("svg.exhibit"))
        assert not page.select("article img")


def interface_words(page):
    """All that is said around the text, and in every label and tooltip."""
    labels = ("aria-label", "title", "placeholder", "alt")
    said = {tag[key] for tag in page.find_all() for key in labels if tag.get(key)}
    for part in page.select(".bar, nav, summary, .sd-tab-label, .admonition-title, .lab button"):
        said |= set(part.stripped_strings)
    return {text for text in said if re.search("[a-z]{3}", text)}


@pytest.mark.parametrize("language", ["it", "tr"])
def test_no_english_is_left_in_the_interface(real_site, language):
    def words(edition):
        pages = (parsed(real_site / name) for name in pages_of(edition))
        return set().union(*map(interface_words, pages))

    shared = words(language) & words("en")
    # Names of languages and of functions, and cited works.
    alike = re.compile(r"^(English|Italiano|Türkçe|[\d. ]*Softmax|Log-sum-exp)$|\(\d{4}\)\. ")
    assert [text for text in shared if not alike.search(text)] == []


@pytest.mark.parametrize("language", ["it", "tr"])
def test_each_edition_has_every_string(language):
    def keys(strings):
        return {k: keys(v) if isinstance(v, dict) else None for k, v in strings.items()}

    own, english = (
        yaml.safe_load((REPOSITORY / "book" / each / "strings.yml").read_bytes())
        for each in (language, "en")
    )
    assert keys(own) == keys(english)


@pytest.mark.parametrize(("language", "label"), [("it", "Fig."), ("tr", "Şekil"), ("en", "Fig.")])
def test_the_three_classic_functions_are_figure_5_10(real_site, language, label):
    figure = parsed(real_site / language / "activations/slopes.html").find(id="fig-5-10")
    assert figure.select_one(".caption-number").text.split() == [label, "5.10"]


def test_the_numbers_page_lists_every_claim(real_site):
    pages = (parsed(real_site / name) for name in pages_of("en"))
    claims = [tag["data-claims"] for page in pages for tag in page.select("article [data-claims]")]

    listed = parsed(real_site / "en/numbers.html").select(".checked-numbers tbody tr")
    assert len(listed) == sum(len(json.loads(each)) for each in claims) > 300


def test_nothing_private_is_published(real_site):
    for path in filter(Path.is_file, real_site.rglob("*")):
        assert path.suffix not in (".log", ".md", ".pickle", ".doctree", ".map"), path
        assert str(real_site.parent.parent).encode() not in path.read_bytes(), path


def test_figures_and_site_share_one_palette():
    for name in ("ink", "muted", "rule", "paper", "blue", "orange", "green", "purple", "red"):
        assert light_palette()[getattr(style, name.upper())] == name


def test_an_authors_words_stay_text_in_a_figure():
    source = b'<svg xmlns="http://www.w3.org/2000/svg"><text>a&lt;b #1f62b0</text></svg>'
    figure = BeautifulSoup(inline_svg(source, '"><script>', "f-"), "html.parser")
    assert (figure.svg["aria-label"], figure.text) == ('"><script>', "a<b #1f62b0")


def test_a_figure_keeps_only_the_groups_that_do_something():
    source = b"""<svg xmlns="http://www.w3.org/2000/svg"><g id="unused"><g><path/></g>
    <g opacity="0.5"><g><text>a</text></g><g id="dot"><g><circle/></g></g></g></g>
    <use href="#dot"/></svg>"""
    assert inline_svg(source, "", "f-").partition(">")[2] == (
        '<path /><g opacity="0.5"><text>a</text><g id="f-dot"><circle /></g></g>'
        '<use href="#f-dot" /></svg>'
    )


def test_every_address_of_format_1_still_opens(real_site):
    _, *lines = Path(__file__).with_name("addresses.txt").read_text("utf-8").splitlines()
    lost = [
        f"{page}#{anchor}"
        for page, *anchors in map(str.split, lines)
        for html in [(real_site / page).read_text("utf-8")]
        for anchor in anchors
        if f'id="{anchor}"' not in html
    ]
    assert lost == []
