"""What `build` and `pdf` do. Each returns the problems that it found."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from bendbook.common.fetching import is_whole
from bendbook.common.problem import Problem
from bendbook.press import sources
from bendbook.press.book import Book
from bendbook.press.command import publish
from bendbook.press.command.processes import build_editions
from bendbook.press.command.report import print_claims, problems_in, shown
from bendbook.press.downloads import PDF_LEVELS, ZIP_NAME, pdf_name
from bendbook.press.request import BuildRequest, Result
from bendbook.press.stamp import Stamp
from bendbook.press.web.kept_copy import write_kept_copy


@dataclass(frozen=True)
class Press:
    book: Book
    languages: Sequence[str]

    @property
    def output(self) -> Path:
        return self.book.root / "_build"

    @property
    def site(self) -> Path:
        return self.output / "site"

    def build(self, with_pdfs: bool) -> list[Problem]:
        with self.alone():
            results = self._publish(PDF_LEVELS if with_pdfs else ())
        if problems := problems_in(results):
            return problems
        for note in dict.fromkeys(note for result in results for note in result.notes):
            print(note)
        print(f"The site is ready: open {shown(self.site / 'index.html')}")
        print_claims(results)
        return []

    def pdf(self, levels: Sequence[str], paper: str) -> list[Problem]:
        """The pages and an edition's other PDFs are made again too, so that all agree."""
        with self.alone():
            results = self._publish(levels, paper)
        if problems := problems_in(results):
            return problems
        for result in results:
            for name in result.pdfs:
                print(f"Wrote {shown(self.site / 'downloads' / name)}")
        print_claims(results)
        return []

    def requests(
        self, purpose: str, builders: tuple[str, ...] = ("html",), **settings: Any
    ) -> list[BuildRequest]:
        work = self.output / "work" / ("" if purpose == "site" else purpose)
        settings["bendbook_editions"] = self._on_site() if purpose == "site" else [*self.languages]
        return [
            BuildRequest(self.book.root, language, work / language, builders, settings)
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

    def gather_pages(
        self, requests: Sequence[BuildRequest], site: Path, results: Sequence[Result] = ()
    ) -> None:
        from bendbook.press.web.comments import remove_comments
        from bendbook.press.web.landing import write_landing

        for request in requests:
            publish.copy_pages(request.work / "html", site / request.language)
            remove_comments(site / request.language / "_static")
        write_landing(self.book, site)
        for name, folder in _online_folders(results).items():
            if is_whole(folder):
                publish.copy(folder, site / name)
            else:
                print(f"{name} is left out of the site: {folder} is damaged. Run set-up again.")
        for path in self.book.extra_paths():
            publish.copy(path, site if path.is_dir() else site / path.name)

    def _on_site(self) -> list[str]:
        """The editions that were asked for, and those that are published already."""
        return [
            name
            for name in self.book.editions
            if name in self.languages or (self.site / name).is_dir()
        ]

    def _publish(self, levels: Sequence[str], paper: str = "a4") -> list[Result]:
        """The editions and PDFs already on the site are brought up to date with those asked for.

        They quote the same code, so an old copy could hold a number that is no longer true.
        With no `levels`, the site gets no PDF at all.
        """

        def is_due(language: str, level: str) -> bool:
            is_there = (self.site / "downloads" / pdf_name(language, level)).exists()
            return bool(levels) and (is_there or (level in levels and language in self.languages))

        if others := [name for name in self._on_site() if name not in self.languages]:
            print(
                f"Also building what is on the site already: {', '.join(others)}. "
                f"To leave that out, delete {shown(self.site)}."
            )
        requests = [
            _with_pdfs(each, [level for level in PDF_LEVELS if is_due(each.language, level)], paper)
            for each in replace(self, languages=self._on_site()).requests("site")
        ]
        results = build_editions(requests)
        if problems_in(results):
            return results
        made_from = [each.stamp for each in results], sources.of_copied(self.book.extra_paths())
        stamp = Stamp(self.book.cache, self.site, made_from)
        if not stamp.stands():
            with publish.replacing(self.site) as draft:
                self.gather_pages(requests, draft, results)
                for request, result in zip(requests, results, strict=True):
                    for name in result.pdfs:
                        publish.copy(request.work / "pdf" / name, draft / "downloads" / name)
                online = _online_folders(results).keys()
                publish.write_zip(draft, left_out=online)
                write_kept_copy(draft, [each.language for each in requests], online)
            stamp.record()
        return results


def _with_pdfs(request: BuildRequest, levels: Sequence[str], paper: str) -> BuildRequest:
    settings = {
        "bendbook_downloads": [ZIP_NAME, *(pdf_name(request.language, level) for level in levels)],
        "bendbook_pdf_levels": list(levels),
        "bendbook_paper": paper,
    }
    builders = ("html", "pdf") if levels else ("html",)
    return replace(request, builders=builders, settings=request.settings | settings)


def _online_folders(results: Sequence[Result]) -> dict[str, Path]:
    folders = (pair for result in results for pair in result.online_folders.items())
    return {name: folder for name, folder in folders if folder.is_dir()}
