"""Watch the book's files, and rebuild the editions that a save can have changed."""

import contextlib
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from bendbook.claims.problem import BookError, Problem
from bendbook.execution.fingerprint import project_files
from bendbook.press.book import Book
from bendbook.press.command import publish
from bendbook.press.command.commands import Press
from bendbook.press.command.preview.server import PreviewServer
from bendbook.press.command.processes import fulfil_all
from bendbook.press.command.report import describe, print_claims, print_problems, problems_in
from bendbook.press.editions import Edition
from bendbook.press.order import Result

_PAUSE_SECONDS = 0.05

Snapshot = dict[Path, tuple[int, int, int]]


def serve(root: Path, languages: Sequence[str], port: int) -> NoReturn:
    with PreviewServer(root / "_build" / "preview", port) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        print(f"The preview is at {server.url} (Ctrl+C stops it).")
        results: dict[str, Result] = {}
        seen: Snapshot = {}
        while True:
            # Taken before the build, so that a save during the build starts another.
            now = _snapshot(root)
            if now == seen:
                time.sleep(_PAUSE_SECONDS)
                continue
            if now.keys() != seen.keys():
                results.clear()
            saved = {path for path in now if now[path] != seen.get(path)}
            seen = now
            problems = _rebuild(root, languages, saved, results, server.site)
            server.announce([describe(problem) for problem in problems])
            print_problems(problems) if problems else print_claims(list(results.values()))


def _rebuild(
    root: Path, wanted: Sequence[str], saved: set[Path], results: dict[str, Result], site: Path
) -> list[Problem]:
    try:
        book = Book(root)
        press = Press(book, [name for name in book.editions if not wanted or name in wanted])
        orders = press.orders("preview")
        due = [
            order
            for order in orders
            if not _is_spared(book, book.editions[order.language], saved, results)
        ]
        with press.alone():
            results |= {result.language: result for result in fulfil_all(due)}
            problems = problems_in(results[language] for language in press.languages)
            if not problems:
                with publish.replacing(site) as draft:
                    press.gather_pages(orders, draft)
        return problems
    except BookError as error:
        problem = error.problem
    except OSError as error:  # an editor may remove a file for a moment as it saves
        problem = Problem(Path(error.filename or root), 1, f"{error.strerror}. Save it again.")
    results.clear()
    return [problem]


def _is_spared(book: Book, edition: Edition, saved: set[Path], results: dict[str, Result]) -> bool:
    """True when only other editions' versions of its pages were saved."""
    if edition.language not in results:
        return False
    translations = {
        book.source(other, page)
        for page in book.pages
        for other in book.editions.values()
        if other != edition and book.source(edition, page)
    }
    return saved <= translations - results[edition.language].inputs


def _snapshot(root: Path) -> Snapshot:
    snapshot = {}
    for path in project_files(root):
        with contextlib.suppress(OSError):
            status = path.stat()
            snapshot[path] = (status.st_mtime_ns, status.st_ctime_ns, status.st_size)
    return snapshot
