"""What `build` and `pdf` do. Each returns the problems that it found."""

import contextlib
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from bendbook.claims.problem import Problem
from bendbook.press.book import Book
from bendbook.press.command import publish
from bendbook.press.command.processes import fulfil_all
from bendbook.press.command.report import print_claims, problems_in, shown
from bendbook.press.order import Order

PDF_LEVELS = ("both", "elementary", "advanced")


@dataclass(frozen=True)
class Press:
    book: Book
    languages: Sequence[str]

    @property
    def output(self) -> Path:
        return self.book.root / "_build"

    def build(self, with_pdfs: bool) -> list[Problem]:
        downloads = [publish.ZIP_NAME, *(self._pdf_names() if with_pdfs else ())]
        builders = ("html", "pdf") if with_pdfs else ("html",)
        orders = self.orders("site", builders, bendbook_downloads=downloads)
        with self.alone():
            results = fulfil_all(orders)
            if problems := problems_in(results):
                return problems
            with publish.replacing(self.output / "site") as site:
                self.gather_pages(orders, site)
                self._gather_pdfs(orders, downloads, site)
                publish.write_zip(site)
        print(f"The site is ready: open {shown(self.output / 'site' / 'index.html')}")
        print_claims(results)
        return []

    def pdf(self, levels: Sequence[str], paper: str) -> list[Problem]:
        orders = self.orders("site", ("pdf",), bendbook_pdf_levels=[*levels], bendbook_paper=paper)
        with self.alone():
            results = fulfil_all(orders)
            if problems := problems_in(results):
                return problems
            with publish.replacing(self.output / "site") as site:
                if (self.output / "site").exists():
                    publish.copy_pages(self.output / "site", site)
                names = self._gather_pdfs(orders, self._pdf_names(levels), site)
        for name in names:
            print(f"Wrote {shown(self.output / 'site' / 'downloads' / name)}")
        print_claims(results)
        return []

    def orders(
        self, purpose: str, builders: tuple[str, ...] = ("html",), **settings: Any
    ) -> list[Order]:
        work = self.output / "work" / ("" if purpose == "site" else purpose)
        settings["bendbook_editions"] = list(self.languages)
        return [
            Order(self.book.root, language, work / language, builders, settings)
            for language in self.languages
        ]

    @contextlib.contextmanager
    def alone(self) -> Iterator[None]:
        self.output.mkdir(exist_ok=True)
        lock = FileLock(self.output / "lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            print("Waiting for another build of this book to end.", flush=True)
            lock.acquire()
        try:
            yield
        finally:
            lock.release()

    def gather_pages(self, orders: Sequence[Order], site: Path) -> None:
        from bendbook.press.web.landing import write_landing

        for order in orders:
            publish.copy_pages(order.work / "html", site / order.language)
        write_landing([self.book.editions[language] for language in self.languages], site)

    def _pdf_names(self, levels: Sequence[str] = PDF_LEVELS) -> list[str]:
        names = []
        for language in self.languages:
            names += [f"bendbook-{language}-{level}.pdf".replace("-both", "") for level in levels]
            sources = (self.book.source(self.book.editions[language], p) for p in self.book.pages)
            if any(path and b"::{worksheet}" in path.read_bytes() for path in sources):
                names.append(f"worksheets-{language}.pdf")
        return names

    def _gather_pdfs(self, orders: Sequence[Order], names: Sequence[str], site: Path) -> list[str]:
        (site / "downloads").mkdir(exist_ok=True)
        made = [path for order in orders for path in sorted(order.work.glob("pdf/*.pdf"))]
        wanted = [path for path in made if path.name in names]
        for path in wanted:
            shutil.copyfile(path, site / "downloads" / path.name)
        return [path.name for path in wanted]
