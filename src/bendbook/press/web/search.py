"""The search page and its index, which has an entry for each section at each level.

Sphinx's own search knows nothing of levels, and cannot quote its hits from file://.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from bendbook.press.sphinxext.notation.nodes import level

_INDEX = "search-index.js"
_KEY = "search_passages"
_UNREAD = (nodes.comment, nodes.raw, nodes.literal_block, nodes.system_message, addnodes.toctree)


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", lambda app: setattr(app.builder, "search", False))
    app.connect("doctree-read", _note_passages)
    app.connect("html-collect-pages", _write_search)


def _note_passages(app: Sphinx, doctree: nodes.document) -> None:
    passages: dict[tuple[str, str, str, bool], list[str]] = {}
    for place, text in _passages(doctree, ("", "", "", False)):
        passages.setdefault(place, []).append(text)
    app.env.metadata[app.env.docname][_KEY] = [
        {
            "anchor": anchor,
            "heading": heading,
            "level": name,
            "minor": minor,
            "text": " ".join(text),
        }
        for (anchor, heading, name, minor), text in passages.items()
    ]


def _passages(
    node: nodes.Node, place: tuple[str, str, str, bool]
) -> Iterator[tuple[tuple[str, str, str, bool], str]]:
    """A place is an anchor, its heading, a level, and whether it is only a glossary's entry."""
    if not isinstance(node, nodes.Element) or isinstance(node, (*_UNREAD, nodes.math_block)):
        return
    anchor, heading, name, _ = place
    children = node.children
    if isinstance(node, nodes.section):
        is_page = isinstance(node.parent, nodes.document)
        place = ("", "", name, False) if is_page else (node["ids"][0], _text(node[0]), name, False)
        children = children[1:]
        yield place, ""
    elif isinstance(node, nodes.definition_list_item) and node.children[0]["ids"]:  # type: ignore[index]
        place = (node.children[0]["ids"][0], _text(node[0]), name, True)  # type: ignore[index]
        children = children[1:]
    elif isinstance(node, level):
        place = (anchor, heading, node["level"], False)
    elif isinstance(node, nodes.TextElement):
        yield place, _text(node)
        return
    for child in children:
        yield from _passages(child, place)


def _text(node: nodes.Node) -> str:
    def words(node: nodes.Node) -> str:
        if isinstance(node, nodes.Text):
            return node.astext()
        is_unresolved = (
            isinstance(node, addnodes.pending_xref)
            and node["reftype"] != "term"
            and not node.get("refexplicit")
        )
        if isinstance(node, nodes.math) or is_unresolved:
            return "…"
        return "".join(map(words, node.children))

    return " ".join(words(node).split())


def _write_search(app: Sphinx) -> list[tuple[str, dict[str, Any], str]]:
    index = json.dumps(_pages(app, app.env), ensure_ascii=False)
    Path(app.outdir, _INDEX).write_text(f"const searchIndex = {index};\n", "utf-8")
    return [("search", {"search_index": _INDEX}, "bendbook-search.html")]


def _pages(app: Sphinx, env: BuildEnvironment) -> list[dict[str, Any]]:
    return [
        {
            "url": app.builder.get_target_uri(docname),
            "title": env.titles[docname].astext(),
            "passages": env.metadata[docname].get(_KEY, []),
        }
        for docname in env.collect_relations()
        if docname in env.titles
    ]
