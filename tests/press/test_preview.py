import contextlib
import re
import subprocess
import threading
from http.client import HTTPConnection

import pytest

from bendbook.press.command.preview import watching
from bendbook.press.command.preview.draft import Draft
from bendbook.press.command.preview.server import PreviewServer
from books import BENDBOOK, environment

PATIENCE = {"timeout": 40_000}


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

    published = lesson.html("lesson")
    with serving(lesson) as url, browser.new_page() as page:
        page.goto(url + "en/lesson.html")
        text, problems = page.locator("article"), page.locator("#bendbook-problems")
        expect(text).to_contain_text("One step gains", **PATIENCE)

        lesson.edit("book/en/lesson.md", "One step", "A stride")
        expect(text).to_contain_text("A stride gains", **PATIENCE)

        lesson.edit("src/curves.py", "1 / (1", "2 / (1")
        expect(problems).to_contain_text('"0.23", but <gain> is 0.46', **PATIENCE)
        lesson.edit("src/curves.py", "2 / (1", "1 / (1")
        lesson.edit("_toc.yml", "root:", "root: [")
        expect(problems).to_contain_text("not valid YAML", **PATIENCE)

        lesson.edit("_toc.yml", "root: [", "root:")
        expect(problems).to_have_count(0, **PATIENCE)
        expect(text).to_contain_text("A stride gains")
    assert lesson.html("lesson") == published


DRAFT = """\
# A draft

```{code-cell} python
half = 0.5
```

The first paragraph is sound.

The second says {num}`0.7 <half>`, and
goes on with a tpyo.

:::{level} advanced
Only here are there 250 units.
:::

The last paragraph is sound.
"""
# It ends only when the test lets it, so a page that is shown meanwhile did not wait for it.
HELD = """\
# Held

```{code-cell} python
import pathlib, time
while not pathlib.Path("../../.go").exists():
    time.sleep(0.05)
```
"""


def test_a_draft_comes_first_and_shows_each_problem_beside_its_text(make_book, browser):
    from playwright.sync_api import expect

    book = make_book({"index": "# Home\n", "held": HELD, "draft": DRAFT})
    book.write("book/en/words.txt", "# dictionary: en_GB\n")
    with serving(book) as url, browser.new_page() as page:
        page.goto(url + "en/draft.html")
        expect(page.locator("article")).to_contain_text("The last paragraph", **PATIENCE)
        after_second = page.locator("p:has-text('The second says') + .bendbook-note")
        expect(after_second).to_contain_text('Line 9: the text says "0.7"')
        marked = ["0.7", "tpyo", "250"] if is_spelt(book) else ["0.7", "250"]
        expect(page.locator("mark.bendbook-mark")).to_have_text(marked)

        page.click("#bendbook-problems summary")
        page.click("#bendbook-problems a:has-text('draft.md:13')")
        expect(page.locator("p:has-text('Only here') + .bendbook-note")).to_be_visible()

        book.write(".go", "")
        expect(page.locator("a[href='held.html']").first).to_be_attached(**PATIENCE)
        book.edit("book/en/draft.md", "# A draft", "---\n\n# A <b>draft</b>")
        expect(page.locator("article")).to_contain_text("# A <b>draft</b>", **PATIENCE)
    assert not book.site.exists()


def is_spelt(book):
    from bendbook.press.book import Book
    from bendbook.press.spelling import misspellings

    return not misspellings(Book(book.root), ["en"])[1]


@pytest.fixture
def server(tmp_path):
    draft = Draft(tmp_path / "preview", tmp_path / "first", languages=["en"], built={"en"})
    (draft.whole / "en").mkdir(parents=True)
    for name in ("en/a.mjs", "en/a.wasm", "en/a.html", "../secret.txt", "../secret.html"):
        (draft.whole / name).write_text(f"the file {name}")
    (draft.whole / "404.html").write_text("Lost?")
    with PreviewServer(draft, 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def ask(server, path, method="GET", host="localhost"):
    with contextlib.closing(HTTPConnection("127.0.0.1", server.server_port)) as connection:
        connection.request(method, path, headers={"Host": host})
        reply = connection.getresponse()
        return reply.status, reply.headers["Content-Type"], reply.read().decode()


@pytest.mark.parametrize("method", ["GET", "HEAD"])
@pytest.mark.parametrize("path", ["/en/a.html", "/en/a.mjs"])
def test_it_answers_only_under_its_own_name(server, method, path):
    assert ask(server, path, method)[0] == 200
    assert ask(server, path, method, host="example.org")[0] == 403


@pytest.mark.parametrize("path", ["/../secret.txt", "/en/%2e%2e/%2e%2e/secret.html", "/en/none"])
def test_what_is_not_in_the_preview_gets_the_site_s_page_for_a_miss(server, path):
    status, _, text = ask(server, path)
    assert status == 404 and text.startswith("Lost?")


def test_modules_and_webassembly_have_the_types_that_browsers_demand(server):
    assert ask(server, "/en/a.mjs")[1:] == ("text/javascript", "the file en/a.mjs")
    assert ask(server, "/en/a.wasm")[1] == "application/wasm"


def test_a_port_in_use_is_named_with_its_remedy(server, make_book):
    result = make_book({"index": "# Home\n"}).run("serve", "--port", server.server_port)
    assert result.returncode == 2
    assert f"port {server.server_port} is taken" in result.stdout and "--port" in result.stdout


def turns(root, during_turn):
    """How many builds there are before the preview comes to rest."""
    count = 0
    for count, _ in enumerate(watching.saves(root, wait=lambda: False), start=1):
        assert count < 10
        during_turn(count)
    return count


def test_a_cell_that_writes_a_new_file_at_each_run_earns_one_rebuild(tmp_path):
    assert turns(tmp_path, lambda count: (tmp_path / f"{count}.log").write_text("run")) == 2


def test_no_save_during_a_build_is_missed(tmp_path):
    def write_and_save(count):
        (tmp_path / "out.txt").write_text(str(count))
        (tmp_path / "page.md").write_text(str(min(count, 4)))

    assert turns(tmp_path, write_and_save) >= 5
