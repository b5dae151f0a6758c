"""The whole Typst source of a book, or of its worksheets."""

from bendbook.press.pdf import blocks, boxes, exhibits, inline
from bendbook.press.pdf.syntax import expression
from bendbook.press.pdf.volume import Manuscript, Volume
from bendbook.press.pdf.writer import Anchors, Writer

_SETTERS = inline.SETTERS | blocks.SETTERS | exhibits.SETTERS | boxes.SETTERS
_PAPERS = {"a4": "a4", "letter": "us-letter"}


def manuscript(volume: Volume) -> Manuscript:
    write = _worksheets if volume.only_worksheets else _chapters
    survey = Writer(volume, _SETTERS, Anchors())
    write(survey)
    writer = Writer(volume, _SETTERS, survey.anchors)
    body = write(writer)
    source = f'#import "design/book.typ": *\n#show: {_setting(writer)}\n\n{body}'
    return Manuscript(volume.name, source, writer.places, writer.pictures, writer.refusals)


def _setting(writer: Writer) -> str:
    volume, edition = writer.volume, writer.volume.edition
    if volume.only_worksheets:
        version = writer.say("pdf.worksheets")
    elif volume.level:
        version = writer.say("pdf.one_level", level=writer.say(f"levels.{volume.level}"))
    else:
        version = None
    return expression(
        "handouts.with" if volume.only_worksheets else "book.with",
        title=edition.title,
        subtitle=edition.subtitle,
        version=version,
        author=volume.env.config.author,
        language=edition.language.replace("_", "-").partition("-")[0],
        paper=_PAPERS[volume.env.config.bendbook_paper],
    )


def _chapters(writer: Writer) -> str:
    parts = []
    for page in writer.volume.pages:
        if page.depth == 1:
            parts.append(boxes.solutions(writer))
        writer.page = page
        parts.append(writer.blocks(page.doctree.children))
    return "\n\n".join([*parts, boxes.solutions(writer)])


def _worksheets(writer: Writer) -> str:
    parts = []
    for page, sheet in writer.volume.worksheets():
        writer.page = page
        parts.append(writer.blocks([sheet]))
    return "\n\n".join([*parts, boxes.solutions(writer)])
