"""What paper has in place of a lab: the sentence that points to its figure, and its address."""

import io
from urllib.parse import quote

import segno
from docutils import nodes

from bendbook.press.pdf.syntax import call
from bendbook.press.pdf.writer import Writer, enclosing


def lab(writer: Writer, node: nodes.container) -> str:
    site = writer.volume.address
    if site is None or enclosing(node, "worksheet") is not None:
        return writer.blocks(node.children)
    address = f"{site}{quote(writer.page.docname)}.html#{node['ids'][0]}"
    picture = io.BytesIO()
    segno.make_qr(address).save(picture, kind="svg", border=0, xmldecl=False, omitsize=True)
    return call("lab", writer.body(node.children), address, picture.getvalue().decode())
