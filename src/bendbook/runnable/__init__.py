"""The book's code on the site, and Python in the reader's browser."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sphinx.application import Sphinx

_PARTS = ("cells", "exercises", "links", "source_pages", "controls")


def setup(app: "Sphinx") -> dict[str, Any]:
    # Imported here, so that set-up can fetch the runtime without loading Sphinx.
    for part in _PARTS:
        importlib.import_module(f"{__name__}.{part}").setup(app)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
