"""The source of `bendbook.maths` on the site: a page for each of its folders."""

from collections.abc import Iterator
from functools import cache, partial
from html import escape
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from bendbook.execution.inputs import installed_packages
from bendbook.press.current import cache_of, edition_of
from bendbook.runnable.cells import cells_of
from bendbook.runnable.library import FIRST_PAGE, ROOT, Module, library_of
from bendbook.runnable.listing import listing, mentions


def setup(app: Sphinx) -> None:
    app.connect("html-collect-pages", _pages)
    app.connect("html-page-context", _offer_source)


def address_of(app: Sphinx, docname: str, path: str) -> str | None:
    """Of a dotted path's definition, as seen from this page."""
    place = library_of(app).find(path)
    return f"{app.builder.get_relative_uri(docname, place.page)}#{place.anchor}" if place else None


def _is_wanted(app: Sphinx) -> bool:
    """A book on another subject has no use for this source."""
    return any(_imports_it(app, docname) for docname in app.env.all_docs)


def _imports_it(app: Sphinx, docname: str) -> bool:
    return any(ROOT in cell.source for cell in cells_of(app.env, docname))


def _offer_source(app: Sphinx, page: str, template: str, context: dict[str, Any], _: Any) -> None:
    if _imports_it(app, page):
        context["code_url"] = context["pathto"](FIRST_PAGE)
        context["code_title"] = edition_of(app).text("code.source.title")


def _pages(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    pages: dict[str, list[Module]] = {}
    for module in library_of(app).modules.values() if _is_wanted(app) else ():
        pages.setdefault(module.page, []).append(module)
    for stale in Path(app.outdir, "code").glob("maths*.html"):
        stale.unlink()
    for page, sections in _highlighted(app, pages).items():
        title = edition_of(app).text("code.source.title")
        title += "" if page == FIRST_PAGE else f": {pages[page][0].package.rpartition('.')[2]}"
        body = (
            f'<section class="source"><h1>{escape(title)}</h1>'
            f"<p>{escape(edition_of(app).text('code.source.introduction'))}</p>"
            f"{_contents(app, page, pages)}{sections}</section>"
        )
        yield page, {"title": escape(title), "body": body, "shows_source": True}, "page.html"


def _highlighted(app: Sphinx, pages: dict[str, list[Module]]) -> dict[str, str]:
    """Shared by the editions, and kept until the code changes or what shows it does."""
    own = [path.read_text("utf-8") for path in sorted(Path(__file__).parent.rglob("*.py"))]
    shown = {page: [(each.name, each.source) for each in pages[page]] for page in pages}
    return cache_of(app).remember(
        [own, shown, installed_packages(), app.builder.get_target_uri(FIRST_PAGE)],
        lambda: {page: "".join(_section(app, each) for each in pages[page]) for page in pages},
    )


def _contents(app: Sphinx, page: str, pages: dict[str, list[Module]]) -> str:
    links = [(f"#{module.place().anchor}", module.path.name) for module in pages[page]]
    links += [
        (app.builder.get_relative_uri(page, other), f"{modules[0].package}/".replace(".", "/"))
        for other, modules in sorted(pages.items())
        if other != page
    ]
    items = (f'<li><a href="{escape(href)}">{escape(text)}</a></li>' for href, text in links)
    return f'<ul class="source-contents" lang="en">{"".join(items)}</ul>'


def _section(app: Sphinx, module: Module) -> str:
    own = {name: f"{module.name}.{name}" for name in module.definitions}
    found = [each for node in module.body for each in mentions(node, module.imports | own)]
    anchors: dict[int, list[str]] = {}
    for name, line in module.definitions.items():
        anchors.setdefault(line, []).append(module.place(name).anchor)
    address = cache(partial(address_of, app, module.page))
    code = listing(module.source.rstrip(), found, address, anchors)
    heading = f"<h2>{escape(module.path.name)}</h2>"
    return f'<section id="{escape(module.place().anchor)}" lang="en">{heading}{code}</section>'
