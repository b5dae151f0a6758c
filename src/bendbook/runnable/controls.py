"""The buttons beside a page's code: their scripts, their words and the code that they import."""

import json
from html import escape
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.transforms.post_transforms import SphinxPostTransform

from bendbook.common.digests import file_digest
from bendbook.press.current import edition_of, page_name
from bendbook.press.notebooks.package import package_files, write_archive
from bendbook.runnable import runtime
from bendbook.runnable.cells import cells_of
from bendbook.runnable.exercises import starters_in
from bendbook.runnable.inside.needs import PACKAGES
from bendbook.runnable.listing import listing

_STATIC = Path(__file__).with_name("static")
_CODE = "_static/runnable/code.zip"


def setup(app: Sphinx) -> None:
    app.add_post_transform(SetStarters)
    app.connect("config-inited", _publish)
    app.connect("html-page-context", _load_scripts)
    app.connect("html-collect-pages", _pack_code)


def _publish(app: Sphinx, config: Config) -> None:
    config.html_static_path = [*config.html_static_path, str(_STATIC)]
    folders = {runtime.ADDRESS.rstrip("/"): str(runtime.HOME)}
    config.bendbook_online_folders = {**config.bendbook_online_folders, **folders}
    if not runtime.HOME.is_dir():
        note = (
            "The site has no Python for its Run buttons, so they will offer one from another host. "
            f"To include it, run `python -m {runtime.__name__}` and build again."
        )
        config.bendbook_notes = [*config.bendbook_notes, note]


def _pack_code(app: Sphinx) -> list[Any]:
    write_archive(
        app, Path(app.outdir, _CODE), package_files(app, [*PACKAGES, "runnable/inside", "common"])
    )
    return []


class SetStarters(SphinxPostTransform):
    default_priority = 300
    formats = ("html",)

    def run(self, **_: object) -> None:
        for starter in starters_in(self.document):
            block, *hints = starter.children
            name = escape(starter["function"])
            starter["ids"].append(f"starter-{name}")
            data = f' data-runs="starter-{name}" data-exercise="{name}"'
            starter.replace(block, _html(listing(block.astext(), [], str, attributes=data)))
            for hint in hints:
                title, *body = hint.children
                opening = f'<details class="code-hint"><summary>{escape(title.astext())}</summary>'
                starter.remove(hint)
                starter.extend([_html(opening), *body, _html("</details>")])


def _html(text: str) -> nodes.raw:
    return nodes.raw("", text, format="html")


def _load_scripts(app: Sphinx, page: str, template: str, context: dict[str, Any], _: Any) -> None:
    body = context.get("body", "")
    if '<div class="highlight">' not in body:
        return
    words = edition_of(app).strings["code"]
    settings: dict[str, Any] = {"words": words["copying"]}
    scripts = ["blocks"]
    if ' data-runs="' in body:
        settings |= _for_running(app, page, context) | {
            "words": words["copying"] | words["running"]
        }
        scripts += ["editor", "output", "python", "cell"]
    text = json.dumps(settings, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    app.add_js_file(None, body=text, type="application/json", id="code-settings")
    app.add_css_file("runnable/code.css", priority=750)
    for name in scripts:
        app.add_js_file(f"runnable/{name}.js", loading_method="defer")


def _for_running(app: Sphinx, page: str, context: dict[str, Any]) -> dict[str, Any]:
    cells, pathto = cells_of(app.env, page), context["pathto"]
    version = str(file_digest(_STATIC / "runnable/worker.js"))[:8]
    return {
        "page": page_name(app, page),
        "verdicts": edition_of(app).strings["code"]["verdicts"],
        # The page itself holds the text of the others.
        "removedCells": {
            order: cell.source
            for order, cell in enumerate(cells)
            if f' data-order="{order}"' not in context["body"]
        },
        "worker": f"{pathto('_static/runnable/worker.js', resource=True)}?v={version}",
        "code": pathto(_CODE, resource=True),
        "runtime": runtime.ADDRESS,
        "cdn": runtime.CDN,
        "megabytes": runtime.MEGABYTES,
        "bytes": runtime.BYTES,
    }
