"""Levels, notes, exercises and worksheets, and the solutions that wait for the chapter's end."""

from docutils import nodes
from sphinx.locale import admonitionlabels

from bendbook.press.pdf.syntax import call, content, words
from bendbook.press.pdf.writer import Setter, Writer, children_of, enclosing

_KINDS = ("definition", "remember", "story", "myth", "predict", "tip", "warning", "important")


def _level(writer: Writer, node: nodes.Element) -> str:
    name = writer.say(f"levels.{node['level']}")
    return call("level", node["level"], name, writer.body(node.children))


def _admonition(writer: Writer, node: nodes.Element) -> str:
    parts = children_of(node)
    if node.tagname == "admonition":
        title = writer.inline(parts.pop(0).children)
    else:
        title = content(words(str(admonitionlabels[node.tagname])))
    kind = next((name for name in (*node["classes"], node.tagname) if name in _KINDS), "note")
    return call("aside", kind, title, writer.body(parts), short=_is_short(parts))


def _is_short(parts: list[nodes.Element]) -> bool:
    """A box that may not break must be sure to fit on a page."""
    printed = [
        each for each in parts if each.tagname != "solution" and "lab" not in each["classes"]
    ]
    inner = [each for part in printed for each in part.findall(nodes.Element)]
    lines = sum(each.astext().count("\n") + 1 for each in inner if each.tagname == "literal_block")
    lines += sum(each.tagname in ("row", "list_item", "math_block") for each in inner)
    has_image = any(each.tagname == "image" for each in inner)
    return not has_image and lines < 12 and sum(len(each.astext()) for each in printed) < 750


def _exercise(writer: Writer, node: nodes.Element) -> str:
    title, *rest = children_of(node)
    label, anchors = writer.label(node, "exercise"), writer.anchors_for(node)
    return call("exercise", label, writer.inline(title.children), anchors, writer.body(rest))


def _worksheet(writer: Writer, node: nodes.Element) -> str:
    title, *rest = children_of(node)
    if writer.volume.only_worksheets:
        anchors = writer.anchors_for(node, *title.findall(nodes.Element))
        return call("handout", writer.heading(title), anchors, writer.body(rest))
    anchors = writer.anchors_for(node)
    return call(
        "worksheet",
        writer.inline(title.children),
        anchors,
        writer.body(rest),
        short=_is_short(rest),
    )


def _solution(writer: Writer, node: nodes.Element) -> str:
    """Leave a pointer here, and keep the solution for later."""
    title = children_of(node)[0]
    shown = writer.heading(title)
    question = enclosing(node, "exercise", "worksheet")
    if question is None:
        # Nothing else tells apart several answers that share a title.
        siblings = sum(
            enclosing(s, "exercise", "worksheet") is None for _, s, _ in writer.solutions
        )
        heading = shown = content(f"#{shown}" + call("letter", siblings + 1))
    else:
        label = writer.label(question, "exercise")
        name = writer.heading(children_of(question)[0])
        heading = content(call("numbered", label, name))
    writer.solutions.append((writer.page, node, heading))
    key = _key(writer, node)
    return "" if writer.volume.only_worksheets else call("see-solution", key, shown)


def _key(writer: Writer, node: nodes.Element) -> str:
    """The solution's own ids name its place beside the question, as on the site."""
    solutions = writer.page.doctree.findall(type(node))
    return writer.key(f"solution:{next(n for n, each in enumerate(solutions) if each is node)}")


def solutions(writer: Writer) -> str:
    """All that are waiting, under one heading."""
    if not writer.solutions:
        return ""
    printed = []
    # One that holds another adds to the list as it is set.
    for writer.page, node, heading in writer.solutions:  # noqa: B020
        title, *rest = children_of(node)
        level = enclosing(node, "level")
        shows_level = level is not None and writer.volume.level is None
        printed.append(
            writer.mark(node)
            + call(
                "solution",
                heading,
                writer.anchors_for(*title.findall(nodes.Element)),
                writer.body(rest),
                key=None if writer.volume.only_worksheets else _key(writer, node),
                level=[level["level"], writer.say(f"levels.{level['level']}")]
                if level is not None and shows_level
                else None,
            )
        )
    writer.solutions = []
    function = "answer-key" if writer.volume.only_worksheets else "solutions"
    return call(function, content("\n\n".join(printed)))


SETTERS: dict[str, Setter] = {
    "level_set": lambda writer, node: writer.blocks(node.children),
    "level": _level,
    "exercise": _exercise,
    "worksheet": _worksheet,
    "solution": _solution,
    **dict.fromkeys(["admonition", *admonitionlabels], _admonition),
}
