"""The checks of one Sphinx build: which pages are stale, what must run, and what is wrong."""

import contextlib
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.matching import patmatch

from bendbook import numerals
from bendbook.claims import macros
from bendbook.claims.judge import explain_failure, judge
from bendbook.claims.ledger import Entry, ledger
from bendbook.claims.markdown import create_parser
from bendbook.claims.mode import Mode
from bendbook.claims.notation import ANY_MARK
from bendbook.claims.page import Page, PageReader
from bendbook.claims.planning import (
    Unchecked,
    expressions_of,
    may_speak_of_next_cell,
    plan,
    with_claims_placed,
)
from bendbook.claims.verdict import Verdict
from bendbook.common.digests import file_digest, portable
from bendbook.common.problem import BookError, Problem
from bendbook.common.text import read_text, tidy
from bendbook.execution.job import Job, Run
from bendbook.execution.runner import Runner

logger = logging.getLogger(__name__)

SUFFIXES = (".md", ".ipynb")
_ADOPTING = (
    " To adopt this rule a page at a time, list those pages in _config.yml: "
    "`sphinx: {config: {bendbook_strict_pages: [intro, results/*]}}`."
)
_MOST_READS = 3


class Checker:
    def __init__(self, app: Sphinx) -> None:
        self.app = app
        self.language = number_language(app.config.language)
        self.mode = Mode(app.config.bendbook_mode)
        self.is_guest = self.mode is Mode.GUEST
        self.side_by_side = bool(app.config.bendbook_side_by_side) or not self.is_guest
        """Whether all pages with cells are run together, before Sphinx reads any."""
        self.root = root = Path(app.config.bendbook_root or app.srcdir).resolve()
        cache = app.config.bendbook_cache or Path(app.doctreedir).parent / "cache"
        self.runner = Runner(root, Path(cache).absolute(), app.config.bendbook_builds_at_once)
        self.docnames: set[str] = set()
        """The pages that this build reads."""
        self.held_back = False
        """True when a problem keeps this build from writing."""
        self._pages: dict[str, Page] = {}
        # Taken before the pages are read, so that a page saved during the build stays stale.
        self._sources: dict[str, str] = {}
        self._included: dict[str, dict[str, str]] = {}
        self._hint = _ADOPTING if app.config.bendbook_strict_pages is None and self.is_guest else ""

    @cached_property
    def _reader(self) -> PageReader:
        config = self.app.env.myst_config  # type: ignore[attr-defined]
        return PageReader(
            config,
            create_parser(config),
            self.language,
            Path(self.app.srcdir),
            _book_macros(self.app),
        )

    def path(self, docname: str) -> Path:
        return Path(self.app.env.doc2path(docname))

    def is_strict(self, docname: str) -> bool:
        """Whether an unbound number is a problem on this page."""
        patterns = self.app.config.bendbook_strict_pages
        if patterns is None:
            return True
        names = (docname, docname + self.path(docname).suffix)
        patterns = [patterns] if isinstance(patterns, str) else patterns
        return any(patmatch(name, str(pattern)) for name in names for pattern in patterns)

    def stale_pages(self) -> list[str]:
        """The pages to read again. Contents decide, since a restored file has an old date."""
        return [
            docname
            for docname, entry in ledger(self.app.env).items()
            if not entry.sound
            or not self.runner.unchanged(entry.inputs)
            or (entry.surroundings and entry.surroundings != self.runner.surroundings)
        ]

    def prepare(self, docnames: list[str]) -> None:
        """Before Sphinx reads these pages, add those whose files their cells may change."""
        env = self.app.env
        self._sources |= self._digests(map(self.path, docnames))
        if self.side_by_side:
            self._run_ahead(docnames)
            others = self.stale_pages()
        else:
            # We cannot see which files a page writes when MyST-NB runs it, so every later page
            # that we ran is read again. If its inputs are unchanged, the cache has its run.
            ran = [docname for docname, entry in ledger(env).items() if entry.surroundings]
            others = [docname for docname in ran if docnames and docname > min(docnames)]
        added = set(others) & env.found_docs - set(docnames)
        self._sources |= self._digests(map(self.path, added))
        self.docnames = {*docnames, *added}
        docnames[:] = sorted(self.docnames)

    def check(self, docname: str, text: str) -> tuple[Page, Job | None, Run | None]:
        """Report the page's problems, and record its verdicts."""
        entry = self.entry(docname)
        if not self.side_by_side:
            self.runner.look_again()
        # Sphinx reads the included files itself next. If one was saved meanwhile, start again.
        for _ in range(_MOST_READS):
            page = self._page(docname, text)
            problems: list[Problem | None] = [*self._applicable(docname, page)]
            job = run = None
            try:
                job = self._job(page)
            except Unchecked as refusal:
                problems.append(refusal.problem)
            if job:
                run = self.runner.run({docname: job}, self._announce)[docname]
            if self._is_as_read(docname):
                break
        else:
            message = "a file that this page includes keeps changing. Build again when it is saved."
            problems.append(Problem(page.path, 1, message))
        del self._pages[docname]
        entry.inputs |= self._included.pop(docname)
        self.note_input(entry, page.path)
        entry.cells = [cell.source for cell in page.code_cells]
        if job and run:
            entry.inputs = run.inputs | entry.inputs
            entry.surroundings = self.runner.surroundings
            entry.verdicts = self._judge(docname, page, job, run)
            entry.whole = run.failure is None
            problems += [explain_failure(page, run), *(each.problem for each in entry.verdicts)]
        for problem in sorted(filter(None, problems)):
            self.report(docname, problem)
        return page, job, run

    def entry(self, docname: str) -> Entry:
        return ledger(self.app.env).setdefault(docname, Entry())

    def note_input(self, entry: Entry, path: Path) -> None:
        name = portable(path.resolve(), self.runner.root)
        if name not in entry.inputs:
            entry.inputs[name] = self._sources.get(name) or self.runner.digest_of(name)

    def report(self, docname: str, problem: Problem) -> None:
        self.entry(docname).sound = False
        self.app.statuscode = 1
        message = problem.message
        if problem.strict_only:
            message, self._hint = message + self._hint, ""
        location: str | None = f"{problem.path}:{problem.line}"
        if self.is_guest and problem.is_in_a_cell:
            # Sphinx takes only `file:line` as a location. The press rewords it by itself.
            location, message = None, f"{problem.path}{problem.position}: {message}"
        logger.warning("%s", message, location=location, type="bendbook", subtype="claims")

    def _run_ahead(self, docnames: list[str]) -> None:
        """Sphinx reads one page at a time, so run them all together first."""
        jobs = {}
        for docname in docnames:
            path = self.path(docname)
            if path.suffix in SUFFIXES:
                try:
                    job = self._job(self._page(docname, read_text(path)))
                except BookError:
                    continue  # reported when Sphinx reaches the page
                if job:
                    jobs[docname] = job
        self.runner.run(jobs, self._announce)

    def _announce(self, docname: str) -> None:
        logger.info("running the cells of %s", docname)
        self.app.emit("bendbook-page-runs", docname)

    def _page(self, docname: str, text: str) -> Page:
        text = tidy(text)
        page = self._pages.get(docname)
        if page is None or page.text != text or not self._is_as_read(docname):
            page = self._reader.read(self.path(docname), text)
            # The first reading names the included files. Take their digests, then read again.
            self._included[docname] = self._digests(page.other_files)
            if page.other_files:
                page = self._reader.read(self.path(docname), text)
            page = self._pages[docname] = with_claims_placed(page)
        return page

    def _is_as_read(self, docname: str) -> bool:
        return self._included[docname] == self._digests(self._pages[docname].other_files)

    def _digests(self, paths: Iterable[Path]) -> dict[str, str]:
        return {portable(path.resolve(), self.runner.root): file_digest(path) for path in paths}

    def _job(self, page: Page) -> Job | None:
        """None for a page that has nothing to run, or that is left to MyST-NB."""
        if not page.claims and not (self.side_by_side and page.code_cells):
            return None
        return plan(page, self.app.env.mystnb_config, self.mode)  # type: ignore[attr-defined]

    def _applicable(self, docname: str, page: Page) -> list[Problem]:
        if self.is_strict(docname):
            return page.problems
        is_marked = page.claims or ANY_MARK.search(page.text)
        return [problem for problem in page.problems if is_marked and not problem.strict_only]

    def _judge(self, docname: str, page: Page, job: Job, run: Run) -> list[Verdict]:
        """A claim that fails here but holds one cell later is advised to use next_cell."""
        verdicts = judge(page, run, self.language, self.mode)
        early = {
            index: replace(verdict.claim, cells_above=verdict.claim.cells_above + 1)
            for index, verdict in enumerate(verdicts)
            if verdict.problem and may_speak_of_next_cell(page, verdict.claim)
        }
        if not early or run.failure:
            return verdicts
        moved = replace(page, claims=[*early.values()])
        trial = {docname: replace(job, expressions=expressions_of(moved))}
        rerun = self.runner.run(trial, self._announce)[docname]
        for index, below in zip(early, judge(moved, rerun, self.language, self.mode), strict=True):
            verdict, claim = verdicts[index], below.claim
            if verdict.problem and below.outcome and not below.problem:
                message = (
                    f'"{claim.written}" is true of <{claim.expression}> only after the next cell. '
                    f"If it speaks of that cell, write <next_cell({claim.expression})>."
                )
                problem = replace(verdict.problem, message=message)
                verdicts[index] = replace(verdict, problem=problem, drifted=False)
        return verdicts


def _book_macros(app: Sphinx) -> dict[str, macros.Macro]:
    """A setting that cannot be used is left for the press or MathJax to report."""
    found = {}
    for setting, group, key in macros.SETTINGS:
        with contextlib.suppress(AttributeError, KeyError, TypeError):
            for name, value in getattr(app.config, setting)[group][key].items():
                with contextlib.suppress(ValueError):
                    found[f"\\{name}"] = macros.configured(value)
    return found


def checker_of(app: Sphinx) -> Checker:
    return app.bendbook_checker  # type: ignore[attr-defined]


def number_language(language: str | None) -> str:
    """The language in which numbers are read: "en" for en_GB, and for an unknown code."""
    base = re.split("[-_@]", language or "en")[0].lower()
    codes = [base] if base in numerals.LANGUAGES else [str(language).replace("-", "_"), base]
    return next(filter(_is_known, codes), "en")


def _is_known(code: str) -> bool:
    try:
        numerals.read("1", code)
    except ValueError:
        return False
    return True
