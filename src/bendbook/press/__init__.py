"""The publishing toolkit: editions, the website, the PDFs and the command line."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sphinx.application import Sphinx


def setup(app: "Sphinx") -> dict[str, Any]:
    # Imported here, so that the command line starts without loading Sphinx.
    from bendbook.press.sphinxext import extension

    return extension.setup(app)
