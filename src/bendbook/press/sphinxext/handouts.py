"""Offer the worksheets' PDF beside the book's, when the pages turn out to hold a worksheet."""

from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.transforms.post_transforms import SphinxPostTransform

from bendbook.press.downloads import worksheets_name
from bendbook.press.sphinxext.notation.nodes import worksheet

_HAS_WORKSHEET = "has_worksheet"


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_post_transform(LeaveToTheHandout)
    app.connect("doctree-read", _note_worksheet, priority=900)
    app.connect("env-updated", _offer)
    return {"parallel_read_safe": True, "parallel_write_safe": True}


class LeaveToTheHandout(SphinxPostTransform):
    # Before the notebook is written.
    default_priority = 140
    formats = ("html",)

    def run(self, **_: object) -> None:
        for node in list(self.document.findall(nodes.container)):
            if "handout-only" in node["classes"]:
                node.parent.remove(node)


def _note_worksheet(app: Sphinx, doctree: nodes.document) -> None:
    if doctree.next_node(worksheet) is not None:
        app.env.metadata[app.env.docname][_HAS_WORKSHEET] = True


def _offer(app: Sphinx, env: BuildEnvironment) -> None:
    config = app.config
    has_pdfs = any(name.endswith(".pdf") for name in config.bendbook_downloads)
    if has_pdfs and any(_HAS_WORKSHEET in page for page in env.metadata.values()):
        config.bendbook_downloads = sorted(
            {*config.bendbook_downloads, worksheets_name(config.language)}
        )
