"""The website: sphinx-book-theme, made light, self-contained and translated."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sphinx.application import Sphinx

_PARTS = ("theme", "chrome", "maths", "figures", "numbers", "downloads", "search")


def setup(app: "Sphinx") -> dict[str, Any]:
    # Imported here, so that the command line can write the landing page without loading Sphinx.
    for part in _PARTS:
        importlib.import_module(f"{__name__}.{part}").setup(app)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
