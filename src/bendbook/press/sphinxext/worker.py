"""Build one edition with Sphinx. This runs in a process of its own."""

import gc
import os
import traceback
from pathlib import Path
from typing import Any

import yaml
from jinja2 import FileSystemBytecodeCache
from jupyter_book.config import get_final_config
from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.util.docutils import docutils_namespace, patch_docutils

from bendbook.claims.ledger import ledger
from bendbook.claims.mode import Mode
from bendbook.common.problem import BookError, Problem
from bendbook.press.book import Book
from bendbook.press.request import BuildRequest, Result
from bendbook.press.sphinxext.diagnostics import problems_of
from bendbook.press.sphinxext.inventory import take_inventory
from bendbook.press.sphinxext.validation import validate
from bendbook.press.system_errors import problem_from

_NOT_NEEDED = ("sphinx_book_theme", "sphinx_jupyterbook_latex")


def build_edition(request: BuildRequest) -> Result:
    if request.in_background and hasattr(os, "nice"):
        os.nice(5)
    os.environ["BENDBOOK_SEED_SET"] = str(request.seed_set)
    result = Result(request.language)
    try:
        book = Book(request.root)
        validate(book)
        for builder in request.builders:
            if not result.problems:
                gc.collect()  # the last builder's doctrees, which only a collection frees
                build(book, request, builder, result)
    except Exception as error:
        result.problems.append(_as_problem(error, request))
    return result


def build(book: Book, request: BuildRequest, builder: str, result: Result) -> Sphinx:
    source = book.editions[request.language].folder
    settings = _settings(book, request)
    with patch_docutils(None), docutils_namespace():
        outdir, doctrees = request.work / builder, request.work / "doctrees"
        app = Sphinx(source, None, outdir, doctrees, builder, settings, status=None, warning=None)
        if builder == "html":
            _keep_compiled_templates(app, request.work / "templates")
        app.connect("bendbook-page-runs", lambda _, page: request.say(f"running {page}"))
        app.connect("write-started", lambda *_: request.say(f"writing {builder}"))
        try:
            if builder in request.builders[1:] and app.env.all_docs:
                # The first builder has already read the pages, so this one only writes.
                app.builder.write(None, [])
                app.emit("build-finished", None)
            else:
                app.build()
        finally:
            result.problems += problems_of(app)
        entries = ledger(app.env).values()
        result.verdicts = [verdict for entry in entries for verdict in entry.verdicts]
        result.inputs = {book.root / name for entry in entries for name in entry.inputs}
        result.input_digests = [entry.inputs for entry in entries]
        offered = [name for name in app.config.bendbook_downloads if name.endswith(".pdf")]
        result.pdfs = result.pdfs or offered  # only the first builder knows the handouts
        result.typesetter = getattr(app.builder, "typesetter", None)
        online = app.config.bendbook_online_folders
        result.online_folders = {name: Path(folder) for name, folder in online.items()}
        result.notes = app.config.bendbook_notes
        if request.wants_inventory:
            result.inventory = take_inventory(app)
    return app


def _keep_compiled_templates(app: Sphinx, folder: Path) -> None:
    """Compiling the theme takes a third of a small rebuild. Jinja checks each source's digest."""
    folder.mkdir(exist_ok=True)
    environment = app.builder.templates.environment
    environment.bytecode_cache = FileSystemBytecodeCache(str(folder))


def _settings(book: Book, request: BuildRequest) -> dict[str, Any]:
    toc = book.toc()
    if request.pages:
        first, *others = request.pages
        chapters = {"chapters": [{"file": page} for page in others]} if others else {}
        toc = {"format": "jb-book", "root": first, **chapters}
    request.work.mkdir(parents=True, exist_ok=True)
    toc_path = request.work / "_toc.yml"
    toc_path.write_text(yaml.safe_dump(toc), "utf-8")
    settings, _ = get_final_config(
        user_yaml=book.config_path if book.config else None,
        cli_config={"latex_individualpages": False},
        sourcedir=book.editions[request.language].folder,
        validate=False,
    )
    extensions = [name for name in settings["extensions"] if name not in _NOT_NEEDED]
    for picture in filter(settings.get, ("html_logo", "html_favicon")):
        settings[picture] = str(book.root / settings[picture])
    if "bibtex_bibfiles" in settings:
        settings["bibtex_bibfiles"] = [str(book.root / f) for f in settings["bibtex_bibfiles"]]
    return settings | {
        "extensions": list(dict.fromkeys([*extensions, "bendbook.press"])),
        "language": request.language,
        "external_toc_path": toc_path.as_posix(),
        "external_toc_exclude_missing": True,
        "html_extra_path": [],
        "bendbook_mode": (Mode.OTHER_SEEDS if request.seed_set else Mode.STAGED).value,
        "bendbook_root": str(book.root),
        "bendbook_cache": str(book.cache.folder),
        "bendbook_partial": bool(request.pages),
        **request.settings,
    }


def _as_problem(error: BaseException, request: BuildRequest) -> Problem:
    # Sphinx wraps an extension's error in one that names only a Python function.
    cause = error
    while cause.__cause__ and not isinstance(cause, BookError):
        cause = cause.__cause__
    if isinstance(cause, BookError):
        return cause.problem
    if isinstance(cause, OSError) and cause.errno:
        return problem_from(cause, request.root)
    log = request.work / "error.log"
    log.parent.mkdir(parents=True, exist_ok=True)
    log.write_text("".join(traceback.format_exception(error)), "utf-8")
    kind = "" if isinstance(cause, SphinxError) else f"{type(cause).__name__}: "
    summary = " ".join(f"{kind}{cause}".split())
    message = f"the build stopped: {summary}. The details are in {log}."
    return Problem(Path(request.root, "_config.yml"), 1, message)
