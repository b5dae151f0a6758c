"""Let other pages show a glossary's entry or a cited work in place."""

import json
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from bendbook.press.web.passages import is_entry


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _write_source, priority=700)


def _write_source(
    app: Sphinx, docname: str, _: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    path = Path(app.outdir, f"{docname}.glosses.js")
    if doctree and doctree.next_node(is_entry):
        body = json.dumps(context["body"], ensure_ascii=False)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"glossSources[document.currentScript.src] = {body};\n", "utf-8")
    else:
        path.unlink(missing_ok=True)
