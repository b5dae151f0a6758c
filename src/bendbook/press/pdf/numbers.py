"""The list of checked numbers: those that this volume prints, each with its page."""

from docutils import nodes

from bendbook.claims import ledger
from bendbook.press.pdf.inline import formula
from bendbook.press.pdf.syntax import Code, call, content, words
from bendbook.press.pdf.volume import Page
from bendbook.press.pdf.writer import Writer


def checked_numbers(writer: Writer) -> str:
    by_page = ledger.checked_numbers(writer.volume.env)
    groups = []
    for page in writer.volume.pages:
        rows: dict[tuple[str, str, str], list[object]] = {}
        for number in by_page.get(page.docname, ()):
            key = f"{page.docname}#{number.anchor}"
            same = (number.written, number.expression, number.value)
            if same not in rows and writer.reaches(key):
                rows[same] = [key, _written(writer, page, number), number.expression, number.value]
        if rows:
            groups.append([_title(writer, page), list(rows.values())])
    return call("checked-numbers", *groups)


def _written(writer: Writer, page: Page, number: ledger.CheckedNumber) -> Code:
    if number.in_maths:
        return content(call("formula", *formula(writer, page.doctree, number.written, False)))
    return content(words(number.written))


def _title(writer: Writer, page: Page) -> Code:
    env = writer.volume.env
    number = ".".join(map(str, env.toc_secnumbers.get(page.docname, {}).get("") or ()))
    title: nodes.title = env.titles[page.docname]
    return content(call("numbered", number or None, writer.heading(title)))
