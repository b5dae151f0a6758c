"""A small Italian book, built by the real command and run on the real Pyodide."""

import json
import zipfile
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from bendbook.runnable import runtime
from books import Book
from hosting import hosted, keep
from pdfs import Pdf
from runnable_cells import PATIENCE, RunnableCell
from site_pages import AXE

SPECIMEN = Path(__file__).with_name("specimen.md").read_text("utf-8")
TOTAL = "total: 3.5\narray([0. , 3.5])\n"


@pytest.fixture(scope="module")
def book(tmp_path_factory, fetched):
    pages = {"index": "# Casa\n\n```sh\nmake <site>\n```\n", "part/running": SPECIMEN}
    book = Book.create(tmp_path_factory.mktemp("running"), pages, "it")
    result = book.run("build")
    assert result.returncode == 0, result.stdout
    return book


@pytest.fixture(scope="module")
def address(book, serve):
    return serve(book.site) + "it/part/running.html"


@pytest.fixture
def page(browser):
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda each: errors.append(each))
        yield page
        assert errors == []


@pytest.fixture(scope="module")
def started(browser, address):
    """Python takes seconds to start, so most tests share one page."""
    with browser.new_context() as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda each: errors.append(each))
        page.goto(address)
        assert RunnableCell(page, "cell-total").run() == TOTAL
        yield page
        assert errors == []


@pytest.fixture
def cell(started):
    yield RunnableCell(started, "cell-total")
    for _ in range(started.locator(".code-reset:visible").count()):
        started.locator(".code-reset:visible").first.click()


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def test_a_cell_and_a_plot_come_out_as_in_the_build(started):
    for name in ("cell-total", "cell-stretch"):
        cell = RunnableCell(started, name)
        cell.run()
        assert cell.shown() == cell.built()
        assert cell.shown()[1]
    expect(cell.output.get_by_role("img")).to_have_accessible_name("Grafico: out (soft, <b>); in")


def test_a_later_run_downloads_nothing_and_sees_edits_above(cell, started):
    asked = []
    started.context.on("request", lambda request: asked.append(request.url))
    cell.write("total = 40")
    assert RunnableCell(started, "cell-stretch").run("print(total, steps)") == "40 [0, 1, 2]\n"
    cell.write("total = 1 / 0")
    assert "una cella precedente" in RunnableCell(started, "cell-stretch").run()
    assert asked == []


@pytest.mark.parametrize(
    ("code", "said", "line"),
    [
        ("x = 1\ndef f():\n    return x / 0\nf()", "ZeroDivisionError", 3),
        ("x = 1\nif x\n    pass", "SyntaxError", 2),
        ("\n\nimport matplotlib", "ModuleNotFoundError", 3),
        ("import sys\nsys.exit(2)", "SystemExit", 2),
        ("input()", "EOFError", 1),
        ("def f():\n    f()\nf()", "RecursionError", 2),
    ],
)
def test_an_error_shows_its_line(cell, code, said, line):
    told = cell.run(code)
    assert said in told
    assert f"Riga {line}: {code.splitlines()[line - 1].strip()}" in told
    assert cell.block.locator(".code-fault").text_content() == code.splitlines()[line - 1]


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ("import matplotlib", "bendbook.practice import plot"),
        ("float(input('A number: '))", "input() non funziona"),
        ("print(“hello”)", 'segno “. Scrivi " al'),
        ("x = −2", "segno −. Scrivi - al"),
        ("print(np.arange(1, 100001).sum())", "32 bit"),
        ("print(np.arange(1, 101).prod())", "32 bit"),
        ("print(np.exp(1000))", "non segnala gli overflow"),
        ("from bendbook.practice import plot\nplot([1, 0, 0], logy=True)", "dal grafico: 2."),
        ("print(np.arange(5) ** 2, 1 / 3, 'it’s')", None),
    ],
)
def test_the_reader_is_told_where_the_page_differs_from_a_computer(cell, code, advice):
    cell.run(code)
    shown = cell.output.locator(".code-advice").all_text_contents()
    assert [advice in each for each in shown] == ([True] if advice else [])


def test_each_run_starts_clean(cell):
    look = """import builtins, math, os, statistics, sys
from bendbook.maths import activations
print(np.array([1 / 3]), np.exp(0), math.pi, statistics.mean([1]), activations.RELU.name, len("a"))
print(sys.getrecursionlimit(), os.listdir(), np.fft.fft([1, 1]), np.random.default_rng(0).random())
"""
    spoil = """np.set_printoptions(precision=2)
open("note.txt", "w").write("left behind")
large = np.ones(10**7)
np.random.seed(0)
object.__setattr__(activations.RELU, "name", "changed")
sys.setrecursionlimit(99)
np.exp = math.pi = statistics.mean = np.random.default_rng = np.fft.fft = builtins.len = 2
"""
    before = cell.run(look)
    assert before.startswith("[0.33333333] 1.0 3.14")
    assert cell.run(look + spoil) == before
    assert cell.run(look) == before
    chance = "import random\nprint(random.random(), np.random.rand())"
    assert not set(cell.run(chance).split()) & set(cell.run().split())


def test_a_task_that_a_run_leaves_behind_does_not_harm_the_next(cell):
    cell.run("import asyncio\nnp.exp = 2\ntask = asyncio.ensure_future(asyncio.sleep(0.01));")
    assert cell.run("print(np.exp(0))") == "1.0\n"


def test_python_starts_when_a_cell_is_in_view_if_it_is_already_downloaded(started, address):
    with started.context.new_page() as later:
        later.goto(address + "#cell-total")
        later.wait_for_selector("html.has-python", timeout=PATIENCE)
        assert RunnableCell(later, "cell-total").run() == TOTAL


def test_a_carriage_return_starts_the_line_again_and_colour_codes_are_left_out(cell):
    code = r"""for epoch in range(4): print(f"\repoch {epoch}", end="")
print("\r\n\033[31mred\033[0m")"""
    assert cell.run(code).replace("\r", "") == "epoch 3\nred\n"


def test_code_that_was_pasted_with_tabs_can_be_continued(cell, started):
    cell.write("def f():\n\ta = 1")
    started.keyboard.type("\nreturn a\n")
    started.keyboard.press("Shift+Tab")
    started.keyboard.type("f()")
    assert cell.run() == "1\n"


def test_a_double_click_runs_once(cell):
    cell.write("import time\nend = time.time() + 0.3\nwhile time.time() < end: pass\nprint('all')")
    cell.button("run").dblclick()
    assert cell.result() == "all\n"


def test_an_edited_cell_keeps_its_links_to_the_source(cell):
    cell.write("edited")
    link = cell.block.get_by_role("link", name="relu")
    expect(link).to_have_attribute("href", "../code/maths.html#activations.relu")


def test_output_is_text(cell):
    markup = "<img src=x onerror=alert(1)>"
    code = f"from bendbook.practice import plot\nprint({markup!r})\nplot([1], xlabel={markup!r})"
    assert cell.run(f"{code}\nraise ValueError({markup!r})").count(markup) == 3
    assert markup in cell.output.locator("svg").text_content()
    assert cell.output.locator("img").count() == 0


def test_an_exercise_names_the_input_that_goes_wrong_and_accepts_its_solution(cell, started):
    exercise = RunnableCell(started, "starter-sturdy_sigmoid")
    assert exercise.run().startswith("✗ sturdy_sigmoid(np.array([-1000.0]))")
    solution = started.locator("#ex-sturdy .code-block:not([data-runs]) pre").text_content()
    assert exercise.run(solution).startswith("✓")
    unmended = "import numpy\ndef sturdy_sigmoid(x): return 1 / (1 + numpy.e ** -numpy.asarray(x))"
    assert "2.7182818 ** 1000 va in overflow" in exercise.run(unmended)


def test_an_endless_flood_is_cut_and_stopped_and_python_runs_again_with_no_network(cell):
    cell.write("while True:\n    print('again')")
    cell.button("run").click()
    expect(cell.output.locator(".code-advice")).to_be_visible(timeout=PATIENCE)
    expect(cell.button("run")).to_have_text("Ferma")
    cell.page.wait_for_timeout(400)  # Any sooner, Stop is half of a double tap.
    cell.page.context.route("http://**/*", lambda route: route.abort())
    assert cell.run().split() == ["again"] * 400
    assert cell.run("print(half)") == "0.5\n"
    cell.page.context.unroute("http://**/*")


def test_nothing_loads_before_edit_and_a_failed_download_can_be_retried(page, address):
    asked, held = [], []
    page.context.on("request", lambda request: asked.append(request.url))
    page.context.route("**/numpy.zip", lambda route: held.append(route), times=1)
    page.goto(address)
    cell = RunnableCell(page, "cell-total")
    cell.block.scroll_into_view_if_needed()
    expect(cell.button("run")).to_have_accessible_description(
        f"La prima modifica o esecuzione scarica Python, circa {runtime.MEGABYTES} MB."
    )
    assert [url for url in asked if "python/" in url or "worker" in url or ".zip" in url] == []
    cell.button("run").click()
    page.wait_for_function("document.querySelector('progress:not([hidden])')?.value > 0.5")
    cell.write("print(total := 6 * 7)")
    held[0].abort()
    cell.button("retry").click()
    assert cell.result() == "42\n"
    expect(cell.block.locator("progress")).to_be_hidden()
    site = address.partition("it/")[0]
    assert [url for url in asked if not url.removeprefix("blob:").startswith(site[:16])] == []


def test_without_the_runtime_the_cdn_is_offered_and_asked_only_then(page, address):
    asked = []

    def stand_in(route):
        name = route.request.url.removeprefix(runtime.CDN)
        asked.append(name)
        path = runtime.HOME / (runtime.NUMPY_FILE if name.endswith(".whl") else name)
        route.fulfill(path=path, headers={"Access-Control-Allow-Origin": "*"})

    page.context.route(f"**/{runtime.ADDRESS}*", lambda route: route.fulfill(status=404))
    page.context.route(f"{runtime.CDN}*", stand_in)
    page.goto(address)
    cell = RunnableCell(page, "cell-total")
    assert cell.run() == ""
    expect(cell.status).to_contain_text("cdn.jsdelivr.net")
    assert asked == []
    cell.button("use_cdn").click()
    assert cell.result() == TOTAL


def test_edits_survive_a_reload_reach_another_tab_and_can_be_reset(page, address):
    page.goto(address)
    cell = RunnableCell(page, "cell-total")
    original = cell.editor.input_value()
    other = page.context.new_page()
    other.goto(address)
    for mine in ("", "my_own = 'à & ç'\n"):
        cell.write(mine)
        page.reload()
        expect(cell.editor).to_be_visible()
        expect(cell.editor).to_have_value(mine)
        expect(RunnableCell(other, "cell-total").editor).to_have_value(mine)
    cell.button("reset").click()
    expect(cell.editor).to_have_value(original)
    page.reload()
    cell.button("undo").click()
    expect(cell.editor).to_have_value(mine)


def test_code_from_a_link_never_runs_unasked_and_never_replaces_ones_own(page, address, browser):
    theirs = "total = 99\nprint('from a link')"
    page.goto(address)
    sender = RunnableCell(page, "cell-total")
    sender.write(theirs)
    sender.button("share").click()
    link = clipboard(page)
    sender.write("mine = 1")
    page.goto(link)
    expect(sender.editor).to_have_value(theirs)
    expect(sender.editor).not_to_be_editable()
    sender.block.locator(".work-close").click()
    expect(sender.editor).to_have_value("mine = 1")
    page.go_back()
    sender.block.locator(".work-adopt").click()
    expect(sender.editor).to_have_value(theirs)
    expect(sender.editor).to_be_editable()
    sender.button("undo").click()
    expect(sender.editor).to_have_value("mine = 1")

    with browser.new_page() as stranger:
        stranger.goto(link)
        stranger.reload()
        cell, below = RunnableCell(stranger, "cell-total"), RunnableCell(stranger, "cell-stretch")
        expect(cell.editor).to_have_value(theirs)
        expect(cell.block.locator(".work-notice")).to_contain_text("link")
        assert stranger.workers == []
        assert "from a link" not in stranger.evaluate("JSON.stringify(localStorage)")
        assert below.run("print(total)") == "3.5\n"
        assert cell.run() == "from a link\n"
        assert below.run() == "99\n"


def test_the_keyboard_writes_runs_and_gets_out(cell, started):
    cell.write("")
    started.keyboard.type("for i in (1, 2):\nprint(i)\n")
    started.keyboard.press("Shift+Tab")
    started.keyboard.type("if i:\n")
    started.keyboard.press("Tab")
    started.keyboard.type("i")
    expect(cell.editor).to_have_value("for i in (1, 2):\n    print(i)\nif i:\n        i")
    started.keyboard.press("Shift+Enter")
    assert cell.result() == "1\n2\n"
    started.keyboard.press("Escape")
    started.keyboard.press("Tab")
    expect(cell.button("run")).to_be_focused()


def test_a_phone_gets_a_keypad_and_a_page_that_fits(browser, address):
    phone = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
    with browser.new_page(**phone) as page:
        page.goto(address)
        cell = RunnableCell(page, "cell-total")
        wide = RunnableCell(page, "cell-stretch")
        wide.button("edit").tap()
        expect(wide.editor).to_be_focused()
        assert wide.block.locator(".code-sheet").evaluate("(each) => each.scrollLeft") == 0
        cell.write("x" * 200)
        cell.block.get_by_role("button", name="[", exact=True).tap()
        expect(cell.editor).to_have_value("x" * 200 + "[")
        expect(cell.editor).to_be_focused()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        page.evaluate(AXE)
        assert page.evaluate("axe.run('.code-block').then((all) => all.violations)") == []


def test_any_block_of_code_can_be_copied(page, address):
    page.goto(address.replace("part/running", "index"))
    page.get_by_role("button", name="Copia").click()
    assert clipboard(page).strip() == "make <site>"
    page.goto(address)
    cell = RunnableCell(page, "cell-total")
    cell.write("edited")
    cell.button("copy").click()
    assert clipboard(page) == "edited"


def test_names_numbers_and_tables_lead_to_their_code(book):
    page = BeautifulSoup(book.html("part/running"), "html.parser")
    relu, sigmoid = (f"../code/maths.html#activations.{name}" for name in ("relu", "sigmoid"))
    assert page.select_one("#cell-total").find("a", string="relu")["href"] == relu
    notes = [json.loads(each["data-claims"])[0] for each in page.select("[data-claims]")]
    links = {expression: [href for _, href in more["links"]] for expression, _, more in notes}
    assert links == {
        "total": ["#cell-total"],
        "sigmoid(0)": ["#cell-steps", sigmoid],
        "half": [sigmoid],
    }
    assert page.select_one("caption .code-link")["href"] == "#cell-steps"
    assert [each["data-runs"] for each in page.select(".cell [data-runs]")] == [
        "cell-total",
        "cell-stretch",
    ]


def test_without_javascript_and_in_the_pdf_they_are_ordinary_cells(book, browser, address):
    with browser.new_page(java_script_enabled=False) as page:
        page.goto(address)
        assert page.locator("article").get_by_role("button").count() == 0
        plain = page.locator("article").inner_text()
    printed = Pdf(book.site / "downloads/bendbook-it.pdf").text
    for text in ("total: 3.5", "stretch = 1", "soft", "def sturdy_sigmoid(x):"):
        assert text in plain
        assert text in printed
    assert "small = np.exp(-np.abs(x))" in printed


def test_the_offline_zip_leaves_python_out_and_says_why(book, page, tmp_path):
    assert (book.site / runtime.ADDRESS / "licences/numpy.txt").is_file()
    with zipfile.ZipFile(book.site / "downloads/bendbook-site.zip") as archive:
        assert [name for name in archive.namelist() if "pyodide" in name] == []
        archive.extractall(tmp_path)
    page.goto((tmp_path / "bendbook/it/part/running.html").as_uri())
    cell = RunnableCell(page, "cell-total")
    expect(cell.block).to_contain_text("da un file")
    assert cell.button("run").count() == 0


def test_edit_starts_python_and_reading_does_not(page, address):
    page.goto(address + "#cell-total")
    cell = RunnableCell(page, "cell-total")
    expect(cell.block).to_be_in_viewport()
    page.wait_for_timeout(300)
    assert page.workers == []
    cell.button("edit").click()
    page.wait_for_selector("html.has-python", timeout=PATIENCE)
    assert cell.run() == TOTAL


def test_python_that_is_kept_runs_with_no_network(page, book):
    with hosted(book.site) as host:
        keep(page, host, "it", with_python=True)
        host.disconnect()
        page.goto(host.url + "it/part/running.html")
        assert RunnableCell(page, "cell-total").run() == TOTAL
