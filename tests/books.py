"""Small books, built by the real command or, more cheaply, inside the test's own process."""

import contextlib
import functools
import multiprocessing
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

import yaml

import wording
from bendbook.execution import forking

REPOSITORY = Path(__file__).parent.parent
BENDBOOK = [sys.executable, "-P", wording.__file__]
JUPYTER_BOOK = [Path(sys.executable).with_name("jupyter-book")]
EXTENSIONS = ["bendbook.press", "bendbook.labs", "bendbook.runnable"]
# Quicker, for a book with no lab and no Run button, whose site then needs no copy of Python.
PRESS_ALONE = EXTENSIONS[:1]
_PATIENCE = 3000
_MOST_EDITIONS = 4
_PRELOADED = ["bendbook.press.command.warm_up", "jupyter_book.cli.main", "sphinx_book_theme"]
_PRELOADED += [
    ".".join(path.relative_to(REPOSITORY / "src").with_suffix("").parts)
    for package in ("claims", "common", "execution", "labs", "press", "runnable")
    for path in sorted((REPOSITORY / "src/bendbook" / package).rglob("[!_]*.py"))
    if "inside" not in path.parts
]
kernel_servers = contextlib.ExitStack()


def environment(**settings):
    """The developer's own, without what would change a build's messages."""
    others = ("GITHUB_", "PYTEST_")
    return {k: v for k, v in os.environ.items() if not k.startswith(others)} | settings


def run(program, *arguments, cwd, **settings):
    return subprocess.run(
        [*program, *map(str, arguments)],
        cwd=cwd,
        env=environment(**settings),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=_PATIENCE,
    )


@functools.cache
def _lines_to_kernels(variables):
    return kernel_servers.enter_context(forking.server(_MOST_EDITIONS))


def run_forked(program, *arguments, cwd, **settings):
    """In a copy of a process that has loaded Sphinx and Matplotlib already: seconds sooner."""
    if sys.platform != "linux":
        return run(program, *arguments, cwd=cwd, **settings)
    lines = _lines_to_kernels(frozenset(environment().items()))
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_PRELOADED)
    with tempfile.NamedTemporaryFile("r", encoding="utf-8") as output:
        call = (program, [*map(str, arguments)], cwd, environment(**settings), output.name, lines)
        process = context.Process(target=_be_the_command, args=call)
        process.start()
        try:
            process.join(_PATIENCE)
        finally:
            process.kill()
        return subprocess.CompletedProcess(arguments, process.exitcode, output.read())


def _be_the_command(program, arguments, cwd, variables, output, lines):
    if program == BENDBOOK:
        from bendbook.press.command.cli import main
    else:
        from jupyter_book.cli.main import main

    forking.server = lambda clients, **_: contextlib.nullcontext(lines[:clients])
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(variables)
    for stream in (1, 2):
        os.dup2(os.open(output, os.O_WRONLY | os.O_APPEND), stream)
    sys.argv[1:] = arguments
    sys.exit(main())


@dataclass
class Built:
    """One edition, just after Sphinx has run in this process."""

    app: object
    verdicts: list
    problems: list

    @property
    def messages(self):
        """One line for each problem, as in `lesson.md:12: ...`."""
        return "\n".join(f"{p.path.name}:{p.line}: {p.message}" for p in self.problems)

    @property
    def folder(self):
        return Path(self.app.outdir)

    def html(self, page):
        return (self.folder / f"{page}.html").read_text("utf-8")

    def doctree(self, page):
        return self.app.env.get_doctree(page)


@dataclass
class Book:
    root: Path
    language: str

    @classmethod
    def create(cls, folder, pages, language="en", extensions=EXTENSIONS):
        """`pages` maps names without a suffix to their text; the first is the root."""
        book = cls(Path(folder), language)
        first, *others = (f"book/{language}/{name}" for name in pages)
        toc = {"format": "jb-book", "root": first}
        if others:
            toc["parts"] = [{"numbered": 2, "chapters": [{"file": name} for name in others]}]
        config = {
            "title": "A small book",
            "author": "",
            "copyright": "",
            "only_build_toc_files": True,
            "execute": {"timeout": 120},
            "bibtex_bibfiles": ["book/references.bib"],
            "sphinx": {"extra_extensions": extensions, "config": {"language": language}},
        }
        book.write("_toc.yml", yaml.safe_dump(toc, allow_unicode=True))
        book.write("_config.yml", yaml.safe_dump(config))
        book.write("book/references.bib", (REPOSITORY / "tests/references.bib").read_text("utf-8"))
        for name, text in pages.items():
            book.write(f"book/{language}/{name}.md", text)
        return book

    @property
    def site(self):
        return self.root / "_build" / "site"

    def page(self, name):
        return self.root / "book" / self.language / f"{name}.md"

    def html(self, name):
        return (self.site / self.language / f"{name}.html").read_text("utf-8")

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), "utf-8")
        return path

    def edit(self, path, old, new):
        path = self.root / path
        before = path.read_bytes()
        assert old.encode() in before, f"{old!r} is not in {path}"
        path.write_bytes(before.replace(old.encode(), new.encode()))

    def run(self, *arguments, **settings):
        """The command, with these settings in its environment."""
        return run_forked(BENDBOOK, *arguments, cwd=self.root, **settings)

    def run_afresh(self, *arguments, **settings):
        """In a new interpreter, with its own kernels: for settings that are read at start-up."""
        return run(BENDBOOK, *arguments, cwd=self.root, **settings)

    def build(self, builder="html", language=None, **settings):
        """Nothing is published. The builder "dummy" only reads, and is the cheapest."""
        from sphinx import locale

        from bendbook.press.book import Book as Source
        from bendbook.press.request import BuildRequest, Result
        from bendbook.press.sphinxext import worker

        language = language or self.language
        source = Source(self.root)
        settings = {"bendbook_editions": list(source.editions), **settings}
        request = BuildRequest(
            self.root, language, self.root / "_build/work" / language, settings=settings
        )
        result = Result(language)
        locale.translators.clear()  # or Sphinx would keep the last build's language
        app = worker.build(source, request, builder, result)
        result.typeset()
        return Built(app, result.verdicts, sorted(set(result.problems)))

    def run_stock(self):
        return run_forked(JUPYTER_BOOK, "build", ".", cwd=self.root)
