"""An edition's figures in one zip, each named by its number and the start of its caption."""

import re
import unicodedata
from collections import Counter
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from bendbook.press.current import page_name
from bendbook.press.notebooks.package import write_archive

_FIGURES = "figure_files"
"""In a page's metadata: the id, the description and the file of each figure."""
_LONGEST_NAME = 60


def setup(app: Sphinx) -> None:
    # After Sphinx has found each image's file.
    app.connect("doctree-read", _note_figures, priority=900)
    app.connect("env-get-updated", _pages_with_a_wrong_offer)
    app.connect("html-collect-pages", _write)


def figures_address(app: Sphinx) -> str | None:
    """The archive's path inside the edition's folder, or None for a book with no figures."""
    return _address(app) if any(page.get(_FIGURES) for page in app.env.metadata.values()) else None


def file_name(number: tuple[int, ...], caption: str) -> str:
    """As in "05.03-the-tails-are-flat", which sorts in the book's order and is safe on any disk."""
    sentence = re.split(r"[.?!]\s", caption)[0].lower().replace("ı", "i")
    plain = (
        each for each in unicodedata.normalize("NFKD", sentence) if not unicodedata.combining(each)
    )
    words = "-".join(re.findall(r"[^\W_]+", "".join(plain)))
    if len(words) > _LONGEST_NAME:
        words = words[: _LONGEST_NAME + 1].rsplit("-", 1)[0]
    return "-".join(filter(None, [".".join(f"{each:02}" for each in number), words])) or "figure"


def _address(app: Sphinx) -> str:
    return f"figures/bendbook-figures-{app.config.language}.zip"


def _note_figures(app: Sphinx, doctree: nodes.document) -> None:
    page = page_name(app, app.env.docname)
    app.env.metadata[app.env.docname][_FIGURES] = [
        ([*figure["ids"], ""][0], _description(figure, page), image["uri"])
        for figure in doctree.findall(nodes.figure)
        if (image := figure.next_node(nodes.image)) and Path(app.srcdir, image["uri"]).is_file()
    ]


def _description(figure: nodes.figure, page: str) -> str:
    if caption := figure.next_node(nodes.caption):
        # A formula gives its letters and digits, without the names of TeX's commands.
        return re.sub(r"\\[A-Za-z]+", " ", caption.astext())
    return f"{page} {figure.get('glue_key', '')}"


def _pages_with_a_wrong_offer(app: Sphinx, env: BuildEnvironment) -> list[str]:
    """Every page links the archive, so all change when the book gains or loses its only figure."""
    is_wrong = bool(figures_address(app)) != Path(app.outdir, _address(app)).exists()
    return list(env.all_docs) if is_wrong and app.builder.format == "html" else []


def _write(app: Sphinx) -> list[Any]:
    target, files = Path(app.outdir, _address(app)), dict[str, Path]()
    uses: Counter[str] = Counter()
    for docname, page in sorted(app.env.metadata.items()):
        numbers = app.env.toc_fignumbers.get(docname, {}).get("figure", {})
        for label, caption, uri in page.get(_FIGURES, ()):
            name, source = file_name(numbers.get(label, ()), caption), Path(app.srcdir, uri)
            uses[name] += 1
            name += f"_{uses[name]}" if uses[name] > 1 else ""
            files[f"{target.stem}/{name}{source.suffix}"] = source
    if files:
        write_archive(app, target, dict(sorted(files.items())))
    else:
        target.unlink(missing_ok=True)
    return []
