"""The examples in the docs do what the docs say."""

import re
from urllib.parse import urlsplit

from markdown_it import MarkdownIt

from books import REPOSITORY

DOCS = [*REPOSITORY.glob("*.md"), *REPOSITORY.glob("docs/*.md")]


def examples(name, label):
    text = (REPOSITORY / name).read_text("utf-8")
    blocks = re.findall(rf"<!-- example: {label} -->\n(`+)\w*\n(.*?)^\1$", text, re.S | re.M)
    assert blocks
    return "\n".join(block for _, block in blocks)


def test_the_readme_shows_the_real_message(make_book):
    book = make_book({"sigmoid": examples("README.md", "drift")})
    result = book.run("check")
    assert result.returncode == 1
    # The value's last digits depend on the machine.
    shorten = re.compile(r"(?<=\.\d{12})\d+").sub
    assert shorten("", examples("README.md", "drift-message")) in shorten("", result.stdout)


def test_the_writing_guide_makes_a_page_and_its_pdfs(make_book):
    pages = {
        "index": "# Home\n",
        "switch": examples("docs/writing.md", "page"),
        "bibliography": "# Bibliography\n\n```{bibliography}\n```\n",
    }
    book = make_book(pages)
    result = book.run("build")
    assert result.returncode == 0, result.stdout
    assert "Checked 5 claims" in result.stdout
    assert "Exercise\u00a01.1" in book.html("switch")
    assert (book.site / "downloads/bendbook-en-advanced.pdf").exists()


def test_links_between_the_docs_lead_to_files():
    targets = [
        path.parent / urlsplit(address).path
        for path in DOCS
        for block in MarkdownIt().parse(path.read_text("utf-8"))
        for token in block.children or ()
        if (address := token.attrs.get("href") or token.attrs.get("src"))
        and not urlsplit(address).scheme
    ]
    assert targets
    assert [target for target in targets if not target.exists()] == []
