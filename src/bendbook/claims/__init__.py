"""Checked numbers for any Jupyter Book: `sphinx: {extra_extensions: [bendbook.claims]}`."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sphinx.application import Sphinx


def setup(app: "Sphinx") -> dict[str, Any]:
    # Imported here, so that the command line can use the light modules without loading Sphinx.
    from bendbook.claims import extension

    return extension.setup(app)
