"""The `pdf` builder: an edition written as Typst, and compiled to tagged PDFs."""

from typing import Any

from sphinx.application import Sphinx
from sphinx.config import ENUM


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_config_value("bendbook_pdf_levels", ["both", "elementary", "advanced"], "", list)
    app.add_config_value("bendbook_paper", "a4", "", ENUM("a4", "letter"))
    return {"parallel_read_safe": True, "parallel_write_safe": True}
