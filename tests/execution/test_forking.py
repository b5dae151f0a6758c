"""Kernels are copies of one process, which must never show through in a page's results."""

import os
import sys

import psutil
import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
SERVER = "import os; x = os.getppid()"


def test_one_server_lasts_until_the_environment_changes_or_it_dies(project, monkeypatch):
    def server(turn):
        return project.values({"a": f"{SERVER} + 0 * {turn}"})["a"]

    first = server(1)
    assert server(2) == first != os.getpid()
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    second = server(3)
    assert second != first and not psutil.pid_exists(first)
    psutil.Process(second).kill()
    psutil.Process(second).wait()
    assert server(4) not in (first, second)


def test_a_kernel_has_the_seed_set_of_its_own_build(project, monkeypatch):
    page = {"a": "import os; x = int(os.environ['BENDBOOK_SEED_SET']), os.getppid()"}
    seen = []
    for seed_set in ("3", "4"):
        monkeypatch.setenv("BENDBOOK_SEED_SET", seed_set)
        seen.append(project.values(page)["a"])
    assert seen == [[3, seen[0][1]], [4, seen[0][1]]]


def test_a_module_is_known_by_its_content_and_warns_on_every_page(project):
    path = project.write("src/rate.py", "X = 1 if 1 is 1 else 0")
    before = path.stat()
    cell = (
        "import warnings\n"
        "with warnings.catch_warnings(record=True) as raised:\n"
        "    warnings.simplefilter('always')\n"
        "    import rate\n"
        "x = rate.X, len(raised)"
    )
    assert [project.values({"a": f"{cell}  # {n}"})["a"] for n in (1, 2)] == [[1, 1]] * 2
    for value in (2, 3):
        path.write_text(f"X = {value}")
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        assert project.values({"a": cell}) == {"a": [value, 0]}


def test_the_editions_of_a_build_share_one_server(make_book, tmp_path):
    cell = f"import os\nprint(os.getppid(), file=open({str(tmp_path / 'ids')!r}, 'a'), flush=True)"
    page = f"# Home\n\n```{{code-cell}} python\n{cell}\n```\n"
    book = make_book({"index": page})
    book.write("book/it/index.md", page)
    result = book.run_afresh("build", "--no-pdf", BENDBOOK_FORK="1")
    assert result.returncode == 0, result.stdout
    first, second = map(int, (tmp_path / "ids").read_text().split())
    assert first == second and not psutil.pid_exists(first)

    # With a warm cache the server loads only when asked, and it outlives a kernel that crashes.
    book.edit("book/en/index.md", "flush=True)", "flush=True); os._exit(1)")
    book.edit("book/it/index.md", "import os", "import os, sys")
    result = book.run_afresh("build", "--no-pdf", BENDBOOK_FORK="1")
    assert "ended Python itself" in result.stdout and "1 problem to mend" in result.stdout
    third, fourth = map(int, (tmp_path / "ids").read_text().split()[2:])
    assert third == fourth != first and not psutil.pid_exists(third)
