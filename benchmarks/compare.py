"""Time bendbook beside stock Jupyter Book: `python benchmarks/compare.py`.

Prints a Markdown table, and exits with 1 if a target is missed.
"""

import contextlib
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import psutil

from sample_book import MARKER, write_book

PAGES = 12
COLD_RUNS, EDITS = 3, 7
OURS = [sys.executable, "-m", "bendbook", "build", "--no-pdf"]
STOCK = [str(Path(sys.executable).with_name("jupyter-book")), "build", "."]


def timed(command: list[str], root: Path) -> float:
    start = time.perf_counter()
    subprocess.run(command, cwd=root, check=True, capture_output=True)
    return time.perf_counter() - start


def cold(command: list[str], root: Path) -> float:
    shutil.rmtree(root / "_build", ignore_errors=True)
    return timed(command, root)


def edit(page: Path) -> str:
    word = MARKER + "".join(chr(97 + byte % 26) for byte in os.urandom(6))
    page.write_text(re.sub(rf"{MARKER}\w*", word, page.read_text("utf-8")), "utf-8")
    return word


def after_an_edit(command: list[str], root: Path, page: Path) -> float:
    edit(page)
    return timed(command, root)


def medians(runs: int, *steps: Callable[[], float]) -> list[float]:
    """The steps take turns, so that a busy spell slows them alike."""
    rounds = [[step() for step in steps] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def from_save_to_page(root: Path, page: Path) -> float:
    command = [sys.executable, "-m", "bendbook", "serve", "--port", "0"]
    browser = build_opener(ProxyHandler({}))
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        (url,) = re.findall(r"http://\S+", server.stdout.readline())

        def step() -> float:
            # No author saves twice within a second.
            time.sleep(1)
            word, start = edit(page), time.perf_counter()
            while True:
                with contextlib.suppress(OSError), browser.open(f"{url}en/{page.stem}.html") as r:
                    if word.encode() in r.read():
                        return time.perf_counter() - start
                time.sleep(0.02)

        try:
            step()
            return medians(EDITS, step)[0]
        finally:
            server.kill()


def peak_megabytes(root: Path, start: Callable[[], psutil.Popen]) -> float:
    """Of all the processes of a cold build together, with shared pages counted once."""
    shutil.rmtree(root / "_build", ignore_errors=True)
    peak = 0
    with start() as build:
        while build.poll() is None:
            with contextlib.suppress(psutil.Error):
                usage = [each.memory_full_info() for each in [build, *build.children(True)]]
                peak = max(peak, sum(getattr(each, "pss", each.rss) for each in usage))
            time.sleep(0.1)
    return peak / 1e6


def main(scratch: Path) -> int:
    ours, stock, large = scratch / "ours", scratch / "stock", scratch / "large"
    our_page = write_book(ours, PAGES, stock=False)
    stock_page = write_book(stock, PAGES, stock=True)
    write_book(large, 10 * PAGES, stock=False)
    our_cold, stock_cold = medians(COLD_RUNS, lambda: cold(OURS, ours), lambda: cold(STOCK, stock))
    our_edit, stock_edit = medians(
        EDITS,
        lambda: after_an_edit(OURS, ours, our_page),
        lambda: after_an_edit(STOCK, stock, stock_page),
    )
    rows = [
        ("Cold build", our_cold, stock_cold, 0.18),
        ("One word edited, `bendbook build`", our_edit, stock_edit, 1),
        ("One word edited, `bendbook serve`", from_save_to_page(ours, our_page), stock_edit, 0.4),
        ("Ten times the pages, against our own cold build", cold(OURS, large), our_cold, 11),
    ]
    print("| Step | bendbook | Against | Ratio | Target |\n|---|--:|--:|--:|--:|")
    for step, seconds, against, target in rows:
        print(
            f"| {step} | {seconds:.2f} s | {against:.2f} s | {seconds / against:.2f} | {target} |"
        )
    memory = peak_megabytes(large, lambda: psutil.Popen(OURS, cwd=large, stdout=subprocess.DEVNULL))
    print(f"| Ten times the pages, peak memory | {memory:.0f} MB | | | 1000 MB |")
    return int(memory > 1000 or any(ours / theirs > target for _, ours, theirs, target in rows))


if __name__ == "__main__":
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    # Python's default, for both sides.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(Path(folder)))
