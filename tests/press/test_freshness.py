"""A page runs again exactly when its results can have changed, and the site is never stale."""

import os
import shutil
from functools import partial

import pytest

from lesson import create_lesson

PAGE = "book/en/lesson.md"


def ran(result):
    return [line.split()[-1] for line in result.stdout.splitlines() if "] running " in line]


def files(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_prose_and_quoted_numbers_run_nothing(lesson):
    lesson.edit(PAGE, "One step gains {num}`0.23 <", "A single step gains {num}`0.231 <")
    result = lesson.run("build", "--no-pdf")
    assert (result.returncode, ran(result)) == (0, [])
    assert "A single step gains" in lesson.html("lesson")


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        (PAGE, "gain = ", "gain = 0 + "),
        (PAGE, "<sigmoid(2)>", "<sigmoid(2.0)>"),
        ("src/curves.py", "1 / (1", "1.0 / (1"),
    ],
)
def test_cells_expressions_and_source_run_the_page(lesson, name, old, new):
    lesson.edit(name, old, new)
    result = lesson.run("check")
    assert (result.returncode, ran(result)) == (0, ["lesson"])


def test_a_new_package_version_runs_the_page(lesson, tmp_path):
    path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(tmp_path)]))
    (tmp_path / "thing-1.0.dist-info").mkdir()
    lesson.run_afresh("check", PYTHONPATH=path)
    assert ran(lesson.run_afresh("check", PYTHONPATH=path)) == []
    (tmp_path / "thing-1.0.dist-info").rename(tmp_path / "thing-1.1.dist-info")
    assert ran(lesson.run_afresh("check", PYTHONPATH=path)) == ["lesson"]


@pytest.mark.parametrize("forks", [True, False])
def test_a_data_file_changed_under_its_old_date(make_book, forks):
    page = """
    # Home

    ```{code-cell} python
    size = int(open("size.txt").read())
    ```

    There are {num}`12 <size>`.
    """
    book = make_book({"index": page})
    data = book.write("book/en/size.txt", "12")
    run = book.run if forks else partial(book.run_afresh, BENDBOOK_FORK="0")
    assert run("check").returncode == 0
    before = data.stat()
    data.write_text("13")
    os.utime(data, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "<size> is 13" in run("check").stdout


def test_pages_are_isolated_and_claims_see_only_the_cells_above(make_book):
    first = """
    # First

    ```{code-cell} python
    import math
    math.tau = x = 12
    ```
    It is {num}`12 <x>`,

    ```{code-cell} python
    x = 13
    ```
    and then {num}`13 <x>`.
    """
    second = """
    # Second

    ```{code-cell} python
    import math
    ```
    Still {num}`6.28 <math.tau>`, and no {num}`13 <x>`.
    """
    result = make_book({"index": first, "second": second}).run("check")
    assert "second.md:6: " in result.stdout and "NameError" in result.stdout
    assert "1 problem to mend" in result.stdout


def test_the_site_never_lags_behind_a_pdf(lesson):
    lesson.edit("src/curves.py", "return 1 / (", "return 1.0001 / (")
    assert "0.731132" not in lesson.html("lesson")
    assert lesson.run("pdf", "--level", "both").returncode == 0
    assert "0.731132" in lesson.html("lesson")


def test_an_incremental_site_equals_a_clean_one(tmp_path):
    book = create_lesson(tmp_path)
    book.write("book/en/extra.md", "# Extra\n\nA wombat.\n")
    book.edit(
        "_toc.yml", "  - file: book/en/lesson", "  - file: book/en/extra\n  - file: book/en/lesson"
    )
    assert book.run("build", "--no-pdf").returncode == 0

    book.page("extra").unlink()
    book.edit("_toc.yml", "  - file: book/en/extra\n", "")
    assert book.run("build", "--no-pdf").returncode == 0
    assert not any(b"ombat" in text or "extra" in name for name, text in files(book.site).items())

    book.edit(PAGE, "# The gain", "# The rise")
    book.edit(PAGE, "cybenko1989", "leshno1993")
    assert book.run("build", "--no-pdf").returncode == 0
    incremental = files(book.site)
    shutil.rmtree(book.root / "_build" / "work")
    assert book.run("build", "--no-pdf").returncode == 0
    clean = files(book.site)
    assert [name for name in clean | incremental if clean.get(name) != incremental.get(name)] == []
    assert not any(str(tmp_path).encode() in text for text in clean.values())
