"""The Present buttons of a page, and `{present}`: a link that opens one item in that view."""

from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import ReferenceRole

from bendbook.common.digests import digest, file_digest
from bendbook.press import theme
from bendbook.press.sphinxext.notation.nodes import worksheet

logger = logging.getLogger(__name__)

_ON_DEMAND = ("presenting.js", "presenting.css", "qrcode/qrcode.js")


def setup(app: Sphinx) -> None:
    app.add_role("present", PresentRole())
    app.connect("doctree-read", _note_presentable, priority=900)
    app.connect("doctree-resolved", _add_to_addresses)
    app.connect("html-page-context", _add_buttons)


def _is_presentable(node: nodes.Node | None) -> bool:
    """present.js has the same list."""
    is_box = isinstance(node, nodes.Element) and bool({"lab", "predict"} & {*node["classes"]})
    return is_box or isinstance(node, nodes.figure | nodes.table | worksheet)


def _note_presentable(app: Sphinx, doctree: nodes.document) -> None:
    anchors = [anchor for anchor, node in doctree.ids.items() if _is_presentable(node)]
    app.env.metadata[app.env.docname]["presentable"] = anchors


def _add_buttons(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    if doctree and doctree.next_node(_is_presentable):
        folder = theme.FOLDER / "static/bendbook"
        version = digest([file_digest(folder / name) for name in _ON_DEMAND])[:8]
        attributes: dict[str, Any] = {"data-version": version}
        app.add_js_file("bendbook/present.js", loading_method="defer", priority=410, **attributes)


class PresentRole(ReferenceRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        if not self.has_explicit_title:
            message = (
                "a link that presents something needs its words and a label, as in "
                "{present}`show the curve <fig-name>`."
            )
            return [], [self.inliner.reporter.error(message, line=self.lineno)]
        label = self.target.lower()
        target = {"refdomain": "std", "reftype": "ref", "reftarget": label, "refwarn": True}
        words = nodes.inline(self.title, self.title)
        link = addnodes.pending_xref("", words, refdoc=self.env.docname, refexplicit=True, **target)
        node = nodes.inline(self.rawtext, "", link, present=label)
        for each in (link, node):
            self.set_source_info(each)
        return [node], []


def _add_to_addresses(app: Sphinx, doctree: nodes.document, page: str) -> None:
    """Only the site has the view. Elsewhere the link is a plain cross-reference."""
    labels = app.env.domaindata["std"]["anonlabels"]
    for node in doctree.findall(nodes.inline):
        if node.get("present") not in labels:
            continue
        docname, anchor = labels[node["present"]]
        if anchor not in app.env.metadata[docname].get("presentable", ()):
            logger.warning(
                f"{node['present']} cannot be presented. Name a figure, a table, a lab, a "
                "worksheet or a Predict box, or link to it with {ref}.",
                location=node,
            )
        for link in node.findall(nodes.reference) if app.builder.format == "html" else ():
            link.attributes.pop("refid", None)
            path = link.get("refuri", "").partition("#")[0]
            link["refuri"] = f"{path}?present={anchor}#{anchor}"
