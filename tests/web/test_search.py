"""What people type, and where it leads. The queries were written before the ranking was."""

import csv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from site_pages import LANGUAGES

QUERIES = list(
    csv.reader(Path(__file__).with_name("queries.tsv").open(encoding="utf-8"), "excel-tab")
)


def search(page, site_url, language, query):
    if f"{language}/search.html" not in page.url:
        page.goto(f"{site_url}{language}/search.html")
    page.fill(".search input", query)
    return page.locator(".search-hits li")


def pages_of(hits):
    links = hits.locator("a").evaluate_all("links => links.map((a) => a.getAttribute('href'))")
    return [link.partition(".html")[0] for link in links]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_right_page_comes_first(page, site_url, language):
    wanted = {query: pages.split() for each, query, pages in QUERIES if each == language}
    wanted |= {name: [f"activations/{name}"] for name in ("sigmoid", "tanh", "relu", "softmax")}
    wanted |= {name: ["beyond/smooth"] for name in ("GELU", "SiLU", "ELU", "SwiGLU")}
    wanted["Leaky ReLU"] = ["activations/relu"]
    found = {query: pages_of(search(page, site_url, language, query))[:1] for query in wanted}
    missed = {q: first for q, first in found.items() if not set(first) & set(wanted[q])}
    assert len(missed) <= len(wanted) / 10, missed
    assert missed.keys() <= {query for _, query, _ in QUERIES}


@pytest.mark.parametrize(
    ("language", "query", "word"),
    [
        ("it", "attivazione", "attivazione"),
        ("it", "linearita", "linearità"),
        ("it", "0.1512", "0,1512"),
        ("tr", "ÇÖKÜŞ", "çöküş"),
        ("tr", "agirlik", "ağırlıkları"),
        ("tr", "AĞIRLIK", "ağırlığı"),
    ],
)
def test_case_accents_endings_and_separators_do_not_matter(page, site_url, language, query, word):
    search(page, site_url, language, query)
    while page.locator(".search-more").is_visible():
        page.click(".search-more")
    assert word in page.locator(".search-hits mark").all_inner_texts()


@pytest.mark.parametrize("query", ["doyma", "saturation", "saturazione nedir"])
def test_a_term_in_any_language_gives_its_definition(page, site_url, query):
    search(page, site_url, "tr", query)
    assert page.locator(".search-definition a").inner_text() == "doyma"


@pytest.mark.parametrize(
    ("language", "query"), [("en", "vanishing gradient"), ("it", "0,1512"), ("tr", "doyma")]
)
def test_each_hit_opens_at_its_marked_sentence(page, site_url, language, query):
    hits = search(page, site_url, language, query)
    links = hits.locator("a[href*='find=']").evaluate_all("links => links.map((a) => a.href)")
    assert len(links) > 3
    for link in links[:7]:
        page.goto(link)
        expect(page.locator("article mark").first).to_be_in_viewport()


def test_a_hit_opens_its_level_and_solution_for_that_visit_only(page, site_url):
    page.goto(site_url + "en/neuron.html")
    page.evaluate("reader.level.choose('elementary')")
    search(page, site_url, "en", "negation contradiction rules").first.locator("a").click()
    expect(page.locator(".solution mark").first).to_be_in_viewport()
    assert "level=advanced" in page.url
    page.goto(site_url + "en/xor.html")
    assert "level=elementary" in page.url


def test_every_hit_can_be_reached_and_back_returns_to_them(page, site_url):
    hits = search(page, site_url, "en", "relu")
    while page.locator(".search-more").is_visible():
        page.click(".search-more")
    count = hits.count()
    assert count > 40 and page.inner_text(".search-count").endswith(f" {count + 1}")
    hits.last.locator("a").click()
    page.go_back()
    expect(hits).to_have_count(count)


def test_only_the_search_page_loads_the_index(page, site_url):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(site_url + "en/index.html")
    assert not any("search" in url for url in asked)
