"""Weigh the built site's pages, and time its search: `python benchmarks/reading.py`.

Prints a Markdown table, and exits with 1 if a target is missed.
"""

import csv
import gzip
import shutil
import statistics
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, Response, sync_playwright

REPOSITORY = Path(__file__).parent.parent
SLOWDOWN = 4
_SHOW_ALL = """() => {
  for (const each of document.querySelectorAll("article details")) each.open = true;
  for (const each of document.querySelectorAll(".sd-tab-content")) each.style.display = "block";
  document.body.offsetHeight;
  return document.fonts.ready;
}"""
_TYPE = """(text) => {
  const [input, start] = [document.querySelector(".search input"), performance.now()];
  input.value = text;
  input.dispatchEvent(new Event("input"));
  document.body.offsetHeight;
  return performance.now() - start;
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def kilobytes(browser: Browser, url: str) -> float:
    responses: list[Response] = []
    with browser.new_page(viewport={"width": 360, "height": 740}) as page:
        page.on("response", lambda each: responses.append(each))
        page.goto(url)
        page.evaluate(_SHOW_ALL)
        return sum(len(gzip.compress(each.body())) for each in responses) / 1000


def keystrokes(browser: Browser, site: str) -> list[float]:
    """Milliseconds from each letter of each test query to its hits, laid out."""
    lines = (REPOSITORY / "tests/web/queries.tsv").read_text("utf-8").splitlines()
    times = []
    with browser.new_page(viewport={"width": 360, "height": 740}) as page:
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for language, query, _ in csv.reader(lines[1:], "excel-tab"):
            if f"/{language}/" not in page.url:
                page.goto(f"{site}{language}/search.html")
            times += [page.evaluate(_TYPE, query[: end + 1]) for end in range(len(query))]
    return times


def main(site: str) -> int:
    book = REPOSITORY / "book"
    names = [path.relative_to(book).with_suffix(".html") for path in book.glob("*/**/[!_]*.md")]
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-headless-shell")
        browser = playwright.chromium.launch(executable_path=path)
        weights = {name.as_posix(): kilobytes(browser, site + name.as_posix()) for name in names}
        times = keystrokes(browser, site)
    heaviest = max(weights, key=weights.__getitem__)
    rows = [
        ("The median page", statistics.median(weights.values()), 90, "KB"),
        (f"The heaviest, `{heaviest}`", weights[heaviest], 150, "KB"),
        ("A keystroke in search, the median", statistics.median(times), 100, "ms"),
        (f"The slowest of {len(times)}", max(times), 100, "ms"),
    ]
    print("| Measure | Now | Target |\n|---|--:|--:|")
    for name, value, target, unit in rows:
        print(f"| {name} | {value:.0f} {unit} | {target} {unit} |")
    return int(any(value > target for _, value, target, _ in rows))


if __name__ == "__main__":
    handler = partial(Quiet, directory=str(REPOSITORY / "_build/site"))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        sys.exit(main(f"http://127.0.0.1:{server.server_port}/"))
