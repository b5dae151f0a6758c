"""The `pdf` builder: an edition written as Typst, for the typesetter to make tagged PDFs of."""

from typing import Any

from sphinx.application import Sphinx
from sphinx.config import ENUM, Config

from bendbook.press.pdf.builder import PdfBuilder

# HTML comes last, and is refused with its line, rather than dropped.
_OUTPUT_TYPES = (
    *("image/svg+xml", "image/png", "image/jpeg", "image/gif"),
    *("text/markdown", "text/latex", "text/plain", "text/html"),
)


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_builder(PdfBuilder)
    app.add_config_value("bendbook_pdf_levels", ["both", "elementary", "advanced"], "", list)
    app.add_config_value("bendbook_paper", "a4", "", ENUM("a4", "letter"))
    app.connect("config-inited", _rank_output_types)
    return {"parallel_read_safe": True, "parallel_write_safe": True}


def _rank_output_types(app: Sphinx, config: Config) -> None:
    ranks = [(PdfBuilder.name, mime, 10 * rank) for rank, mime in enumerate(_OUTPUT_TYPES)]
    config.nb_mime_priority_overrides = [*ranks, *config.nb_mime_priority_overrides]
