"""Imported once by the process that forks each build, so that no build repeats this work.

Third-party code only: a running preview must pick up changes to the press itself.
"""

import functools
import gc
import importlib
from importlib.metadata import entry_points

# A build makes many objects and frees few; collecting at the usual pace costs it a fifth.
gc.set_threshold(2_000_000)

_MODULES = (
    "filelock",
    "jupyter_book.config",
    "myst_nb.ext.execution_tables",
    "myst_nb.sphinx_ext",
    "myst_parser.sphinx_ext.myst_refs",
    "sphinx_design.extension",
    "sphinx_external_toc.events",
)


def _warm_up() -> None:
    import nbformat
    import pybtex.plugin
    import sphinxcontrib.bibtex.plugin
    from pygments.lexers import get_lexer_by_name
    from sphinx.application import builtin_extensions

    for name in (*builtin_extensions, *_MODULES):
        importlib.import_module(name)
    # Each would search every installed package again, Pybtex for each citation.
    installed = functools.cache(entry_points().select)
    for searcher in (pybtex.plugin, sphinxcontrib.bibtex.plugin):
        vars(searcher)["entry_points"] = installed
    # Each of these compiles its patterns on first use.
    get_lexer_by_name("ipython3")
    nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(), nbformat.v4.new_markdown_cell()])


_warm_up()
gc.freeze()
