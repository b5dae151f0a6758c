"""MyST-NB's parser, fed with tidy text and with the outputs of our own run."""

import json
from pathlib import Path
from typing import Any

from docutils import nodes
from myst_nb.sphinx_ import Parser as NotebookParser
from myst_parser.parsers.sphinx_ import MystParser
from sphinx.application import Sphinx

from bendbook.claims.checker import SUFFIXES, checker_of
from bendbook.claims.page import Page
from bendbook.claims.problem import BookError
from bendbook.claims.source import read_text, tidy
from bendbook.execution.job import Run

_AS_JSON: Any = ("myst_nb.core.read.standard_nb_read", {}, False)
_KERNEL = {"name": "python3", "display_name": "Python 3"}


def tidy_page(app: Sphinx, docname: str, source: list[str]) -> None:
    source[0] = tidy(source[0])


def tidy_included_file(app: Sphinx, path: Path, docname: str, source: list[str]) -> None:
    source[0] = tidy(source[0])


class Parser(NotebookParser):
    def parse(self, inputstring: str, document: nodes.document) -> None:
        env = document.settings.env
        checker = checker_of(env.app)
        path = checker.path(env.docname)
        if path.suffix not in SUFFIXES or str(document.current_source).endswith("<translated>"):
            return super().parse(inputstring, document)
        try:
            # Sphinx replaces bytes that are not UTF-8; this refuses them.
            read_text(path)
            page, run = checker.check(env.docname, inputstring)
        except BookError as error:
            checker.report(env.docname, error.problem)
            checker.entry(env.docname).whole = False
            return MystParser.parse(self, "# …", document)
        if page.notebook is None:
            return MystParser.parse(self, inputstring, document)

        config = env.mystnb_config
        env.mystnb_config = config.copy(custom_formats={path.suffix: _AS_JSON})
        try:
            super().parse(_with_outputs(page, run, config.execution_mode), document)
        finally:
            env.mystnb_config = config


def _with_outputs(page: Page, run: Run | None, mode: str) -> str:
    assert page.notebook is not None
    metadata = page.notebook.metadata
    metadata["kernelspec"] = _KERNEL | metadata.get("kernelspec", {})
    if run:
        metadata.update(run.metadata)
        settings = metadata.setdefault("mystnb", {})
        # {eval} needs MyST-NB's own live kernel.
        if settings.get("execution_mode", mode) != "inline":
            metadata["mystnb"]["execution_mode"] = "off"
        for index, cell in enumerate(page.code_cells):
            cell["outputs"] = run.outputs[index] if index < len(run.outputs) else []
            cell["execution_count"] = index + 1
    return json.dumps(page.notebook, default=str)
