"""The checks of one Sphinx build: which pages are stale, what must run, and what is wrong."""

import re
from functools import cached_property
from pathlib import Path, PurePosixPath

from myst_nb.core.config import NbParserConfig
from sphinx.application import Sphinx
from sphinx.util import logging

from bendbook.claims.judge import explain_failure, judge
from bendbook.claims.ledger import Entry, ledger
from bendbook.claims.markdown import create_parser
from bendbook.claims.page import Page, PageReader
from bendbook.claims.problem import BookError, Problem
from bendbook.claims.source import read_text
from bendbook.execution.fingerprint import portable
from bendbook.execution.job import Cell, Job, Run
from bendbook.execution.runner import Runner

logger = logging.getLogger(__name__)

SUFFIXES = (".md", ".ipynb")
_PYTHON_KERNELS = ("python", "python3")


class Checker:
    def __init__(self, app: Sphinx) -> None:
        self.app = app
        self.language = base_language(app.config.language)
        root = Path(app.config.bendbook_root or app.srcdir).resolve()
        cache = app.config.bendbook_cache or Path(app.doctreedir).parent / "cache"
        self.runner = Runner(root, Path(cache))
        self._pages: dict[str, Page] = {}

    @cached_property
    def _reader(self) -> PageReader:
        config = self.app.env.myst_config  # type: ignore[attr-defined]
        return PageReader(config, create_parser(config), self.language, Path(self.app.srcdir))

    def path(self, docname: str) -> Path:
        return Path(self.app.env.doc2path(docname))

    def stale_pages(self) -> list[str]:
        """By content, not by date: a file restored from a backup is older than the build."""
        return [
            docname
            for docname, entry in ledger(self.app.env).items()
            if not entry.sound
            or not self.runner.unchanged(entry.inputs)
            or (entry.surroundings and entry.surroundings != self.runner.surroundings)
        ]

    def run_ahead(self, docnames: list[str]) -> None:
        """Sphinx reads one page at a time, so run them all together first."""
        jobs = {}
        for docname in docnames:
            path = self.path(docname)
            # Before the read, so that a save during the build leaves the page stale.
            self.note_input(Entry(), path)
            if path.suffix in SUFFIXES:
                try:
                    job = self._job(self._page(docname, read_text(path)))
                except BookError:
                    continue  # reported when Sphinx reaches the page
                if job:
                    jobs[docname] = job
        self.runner.run(jobs, self._announce)

    def check(self, docname: str, text: str) -> tuple[Page, Run | None]:
        """Report the page's problems, and record its verdicts."""
        entry = self.entry(docname)
        page = self._page(docname, text)
        del self._pages[docname]
        for path in page.other_files:
            self.note_input(entry, path)
        entry.cells = [cell.source for cell in page.code_cells]
        problems: list[Problem | None] = list(page.problems)
        run = None
        if job := self._job(page):
            run = self.runner.run({docname: job}, self._announce)[docname]
            entry.inputs |= run.inputs
            entry.surroundings = self.runner.surroundings
            entry.verdicts = judge(page, run, self.language)
            entry.whole = run.failure is None
            problems += [explain_failure(page, run), *(each.problem for each in entry.verdicts)]
        for problem in sorted(filter(None, problems)):
            self.report(docname, problem)
        return page, run

    def entry(self, docname: str) -> Entry:
        return ledger(self.app.env).setdefault(docname, Entry())

    def note_input(self, entry: Entry, path: Path) -> None:
        name = portable(path, self.runner.root)
        entry.inputs[name] = self.runner.digest_of(name)

    def report(self, docname: str, problem: Problem) -> None:
        self.entry(docname).sound = False
        self.app.statuscode = 1
        location = f"{problem.path}:{problem.line}"
        logger.warning("%s", problem.message, location=location, type="bendbook", subtype="claims")

    def _announce(self, docname: str) -> None:
        logger.info("running the cells of %s", docname)
        self.app.emit("bendbook-page-runs", docname)

    def _page(self, docname: str, text: str) -> Page:
        if docname not in self._pages or self._pages[docname].text != text:
            self._pages[docname] = self._reader.read(self.path(docname), text)
        return self._pages[docname]

    def _job(self, page: Page) -> Job | None:
        """None for a page with nothing to run, or one that is left to MyST-NB."""
        metadata = page.notebook.metadata if page.notebook else {}
        try:
            config: NbParserConfig = self.app.env.mystnb_config  # type: ignore[attr-defined]
            config = config.copy(**metadata.get(config.metadata_key, {}))
            kernel = metadata.get("kernelspec", {}).get("name", "python3")
        except (TypeError, ValueError, AttributeError) as error:
            raise BookError(page.path, 1, f"the front matter cannot be used: {error}") from None
        for pattern, alias in config.kernel_rgx_aliases.items():
            kernel = alias if re.fullmatch(pattern, kernel) else kernel
        if page.claims and kernel not in _PYTHON_KERNELS:
            message = f"claims need the kernel python3, not {kernel}. Change the front matter."
            raise BookError(page.path, 1, message)
        if not page.claims and (kernel not in _PYTHON_KERNELS or not _wants_a_run(page, config)):
            return None
        groups: list[list[str]] = [[] for _ in range(len(page.code_cells) + 1)]
        for claim in page.claims:
            groups[claim.cells_above].append(claim.expression)
        return Job(
            page.path.parent.resolve(),
            tuple(Cell(cell.source, _tags(page, cell.metadata)) for cell in page.code_cells),
            tuple(map(tuple, groups)),
            config.execution_timeout if (config.execution_timeout or 0) > 0 else None,
            config.execution_allow_errors,
        )


def checker_of(app: Sphinx) -> Checker:
    return app.bendbook_checker  # type: ignore[attr-defined]


def base_language(language: str | None) -> str:
    """ "en" for en_GB."""
    return re.split("[-_]", language or "en")[0].lower()


def _wants_a_run(page: Page, config: NbParserConfig) -> bool:
    """MyST-NB's own rule, for pages that have no claim to check."""
    path = PurePosixPath(page.path.as_posix())
    if any(path.match(pattern) for pattern in config.execution_excludepatterns):
        return False
    if config.execution_mode == "auto":
        return any(not cell.outputs for cell in page.code_cells)
    return bool(page.code_cells) and config.execution_mode in ("force", "cache")


def _tags(page: Page, metadata: dict[str, object]) -> tuple[str, ...]:
    tags = metadata.get("tags", [])
    if not isinstance(tags, list) or not all(isinstance(tag, str) for tag in tags):
        raise BookError(page.path, 1, "a cell's tags must be a list, as in `:tags: [hide-input]`.")
    return tuple(tags)
