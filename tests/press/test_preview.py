import contextlib
import re
import subprocess
from http.client import HTTPConnection

import pytest

from books import BENDBOOK, environment


@contextlib.contextmanager
def serving(book):
    command = [*BENDBOOK, "serve", "--port", "0"]
    with subprocess.Popen(
        command, cwd=book.root, env=environment(), stdout=subprocess.PIPE, encoding="utf-8"
    ) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.kill()


def test_the_page_follows_saves_errors_and_src(lesson, browser):
    from playwright.sync_api import expect

    patience = {"timeout": 120_000}
    with serving(lesson) as url, browser.new_page() as page:
        page.goto(url + "en/lesson.html")
        text, problems = page.locator("article"), page.locator("#bendbook-problems")
        expect(text).to_contain_text("One step gains", **patience)

        lesson.edit("book/en/lesson.md", "One step", "A stride")
        expect(text).to_contain_text("A stride gains", **patience)

        lesson.edit("src/curves.py", "1 / (1", "2 / (1")
        expect(problems).to_contain_text('"0.23", but <gain> is 0.46', **patience)
        lesson.edit("src/curves.py", "2 / (1", "1 / (1")
        lesson.edit("_toc.yml", "root:", "root: [")
        expect(problems).to_contain_text("not valid YAML", **patience)

        lesson.edit("_toc.yml", "root: [", "root:")
        expect(problems).to_have_count(0, **patience)
        expect(text).to_contain_text("A stride gains")


@pytest.mark.parametrize(("host", "path"), [("example.org", "/"), ("localhost", "/../../_toc.yml")])
def test_only_the_preview_is_served_and_only_under_its_own_name(lesson, host, path):
    with serving(lesson) as url, contextlib.closing(HTTPConnection(url.split("/")[2])) as server:
        server.request("GET", path, headers={"Host": host})
        assert server.getresponse().status in (403, 404)
