"""Time the real book beside a commit, by default HEAD: `python benchmarks/real_book.py [COMMIT]`.

Prints a Markdown table, and exits with 1 if the working tree is slower or misses a target.
"""

import contextlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import psutil

from compare import medians, peak_megabytes

REPOSITORY = Path(__file__).parent.parent
NOT_SLOWER = 1.1  # two timings of the same code can differ by a tenth
REPEATS = 3
FIRST_PAGE = "en/activations/relu.html"


def start(root: Path, *arguments: str) -> psutil.Popen:
    """Each copy runs its own source, on this environment's libraries."""
    command = [sys.executable, "-m", "bendbook", *arguments]
    variables = os.environ | {"PYTHONPATH": str(root / "src")}
    return psutil.Popen(command, cwd=root, env=variables, stdout=subprocess.PIPE, text=True)


def build(root: Path) -> float:
    began = time.perf_counter()
    with start(root, "build") as process:
        if (said := process.communicate()[0]) and process.returncode:
            sys.exit(said)
    return time.perf_counter() - began


def from_nothing(root: Path) -> float:
    shutil.rmtree(root / "_build", ignore_errors=True)
    return build(root)


def after_an_edit(root: Path) -> float:
    with (root / "book/en/activations/relu.md").open("a", encoding="utf-8") as page:
        page.write("\nMore.\n")
    return build(root)


def to_the_first_page(root: Path) -> float:
    shutil.rmtree(root / "_build")
    began, browser = time.perf_counter(), build_opener(ProxyHandler({}))
    with start(root, "serve", "--port", "0") as server:
        (url,) = re.findall(r"http://\S+", server.stdout.readline())
        try:
            while True:
                with contextlib.suppress(OSError), browser.open(url + FIRST_PAGE) as page:
                    if b"<article" in page.read():
                        return time.perf_counter() - began
                time.sleep(0.05)
        finally:
            server.kill()


def main(scratch: Path, commit: str) -> int:
    old, new = scratch / "old", scratch / "new"
    archive = ["git", "archive", "--prefix=old/", "-o", str(scratch / "old.zip"), commit]
    subprocess.run(archive, cwd=REPOSITORY, check=True)
    shutil.unpack_archive(scratch / "old.zip", scratch)
    shutil.copytree(REPOSITORY, new, ignore=shutil.ignore_patterns(".*", "_build"))
    memory = peak_megabytes(new, lambda: start(new, "build"))
    cold = medians(REPEATS, lambda: from_nothing(new), lambda: from_nothing(old))
    unchanged = medians(REPEATS, lambda: build(new), lambda: build(old))
    edited = medians(REPEATS, lambda: after_an_edit(new), lambda: after_an_edit(old))
    rows = [
        ("Cold, with PDFs", *cold, NOT_SLOWER),
        ("Nothing changed", *unchanged, NOT_SLOWER),
        ("One word edited, with PDFs", *edited, NOT_SLOWER),
        (
            "`serve` to the first page, against our cold build",
            to_the_first_page(new),
            cold[0],
            0.15,
        ),
    ]
    print(f"| Step | Now | At {commit} | Ratio | Target |\n|---|--:|--:|--:|--:|")
    for step, now, then, target in rows:
        print(f"| {step} | {now:.1f} s | {then:.1f} s | {now / then:.2f} | {target} |")
    print(f"| Peak memory, cold | {memory:.0f} MB | | | 1000 MB |")
    return int(memory > 1000 or any(now / then > target for _, now, then, target in rows))


if __name__ == "__main__":
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(Path(folder), sys.argv[1] if sys.argv[1:] else "HEAD"))
