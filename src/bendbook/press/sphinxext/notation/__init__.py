"""The blocks that an author writes: levels, exercises, worksheets and solutions."""

from typing import Any

from sphinx.application import Sphinx

from bendbook.press.sphinxext.notation import boxes, foreign, levels


def setup(app: Sphinx) -> dict[str, Any]:
    levels.setup(app)
    boxes.setup(app)
    foreign.setup(app)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
