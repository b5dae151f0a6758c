"""Keep the theme's styles, and leave out its weight. Every workaround for it is here."""

import html
import re
from pathlib import Path
from typing import Any

import pydata_sphinx_theme
import sphinx_book_theme
from docutils import nodes
from myst_nb.sphinx_ext import add_global_html_resources
from sphinx.application import Sphinx
from sphinx.config import Config

from bendbook.press.editions import edition_of

_HERE = Path(__file__).parent
_THEME_STYLES = (
    Path(pydata_sphinx_theme.__file__).parent
    / "theme/pydata_sphinx_theme/static/styles/pydata-sphinx-theme.css",
    Path(sphinx_book_theme.__file__).parent
    / "theme/sphinx_book_theme/static/styles/sphinx-book-theme.css",
)
_OUR_STYLES = ("palette", "layout", "text", "boxes", "maths")
_OUR_SCRIPTS = ("levels", "menus", "claims")
# Our own scripts do their jobs; Thebe's and MathJax's need a network.
_UNUSED_FILES = re.compile(
    r"clipboard|copybutton|design-tabs|doctools|documentation_options|sphinx_highlight|thebe"
    r"|togglebutton|translations|scripts/sphinx-book-theme|mathjax"
)
_UNUSED_SCRIPTS = re.compile("DOCUMENTATION_OPTIONS|MathJax|THEBE|toggle")
_ICON_FONT = re.compile(r"@font-face\{[^}]*\}|(?<=\})\.fa-[^{}]*\{[^{}]*\}|/\*# sourceMap.*?\*/")
_PERMALINK = re.compile(r'<a class="headerlink" href="([^"]*)" title="[^"]*">[^<]*</a>(</h\d>)?')


def setup(app: Sphinx) -> None:
    app.connect("config-inited", _configure)
    app.connect("builder-inited", _copy_only_styles)
    app.connect("builder-inited", _copy_notebook_style)
    app.connect("doctree-resolved", _drop_thebe, priority=900)
    app.connect("html-page-context", _trim_page, priority=900)
    app.connect("build-finished", _remove_unused_files, priority=900)
    for name in _OUR_STYLES:
        app.add_css_file(f"bendbook/{name}.css", priority=700)
    for name in _OUR_SCRIPTS:
        app.add_js_file(f"bendbook/{name}.js", loading_method="defer", priority=400)


def _configure(app: Sphinx, config: Config) -> None:
    edition = edition_of(app)
    config.templates_path = [*config.templates_path, str(_HERE / "templates")]
    config.html_static_path = [*config.html_static_path, str(_HERE / "static")]
    config.html_copy_source = config.html_use_index = config.html_domain_indices = False
    config.html_theme_options |= {"use_download_button": False}
    config.html_context = config.html_context | {"default_mode": "light"}
    config.nb_code_prompt_show = edition.text("web.show_code")
    config.nb_code_prompt_hide = edition.text("web.hide_code")


def _copy_only_styles(app: Sphinx) -> None:
    """The theme would copy several megabytes of icons, scripts and translations."""

    def copy_styles(context: dict[str, Any]) -> None:
        for source in _THEME_STYLES:
            target = Path(app.outdir, "_static", "styles", source.name)
            if not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_text(_ICON_FONT.sub("", source.read_text("utf-8")), "utf-8")

    app.builder.copy_theme_static_files = copy_styles  # type: ignore[attr-defined]


def _copy_notebook_style(app: Sphinx) -> None:
    """MyST-NB copies it last, so only a rebuilt page would link it with a checksum."""
    if app.builder.format == "html":
        Path(app.outdir, "_static").mkdir(parents=True, exist_ok=True)
        add_global_html_resources(app, None)


def _drop_thebe(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    for node in list(doctree.findall(nodes.raw)):
        if re.match(r'\s*<script( type="text/x-thebe|>kernelName)', node.astext()):
            node.parent.remove(node)


def _trim_page(app: Sphinx, docname: str, template: str, context: dict[str, Any], _: Any) -> None:
    for kind in ("script_files", "css_files"):
        context[kind] = [asset for asset in context[kind] if not _is_unused(asset)]
    if "body" in context:
        label = html.escape(edition_of(app).text("web.section_link"))
        link = f'<a class="headerlink" href="{{}}" aria-label="{label}">#</a>'
        # Sphinx and MyST-NB leave these labels in English.
        body = context["body"].replace(' aria-label="Toggle hidden content"', "")
        context["body"] = _PERMALINK.sub(
            lambda match: link.replace("{}", match[1], 1) + match[2] if match[2] else "", body
        )


def _is_unused(asset: Any) -> bool:
    if asset.filename:
        return bool(_UNUSED_FILES.search(str(asset.filename)))
    return bool(_UNUSED_SCRIPTS.search(asset.attributes.get("body", "")))


def _remove_unused_files(app: Sphinx, error: Exception | None) -> None:
    for path in Path(app.outdir, "_static").glob("*.*"):
        if _UNUSED_FILES.search(path.name):
            path.unlink()
