"""TeX to Typst, by way of the MathML that the site shows, so that both read a formula alike."""

import html
import re
from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element, fromstring

from math_core import LatexError

from bendbook.press.pdf.syntax import string
from bendbook.press.web.maths import to_mathml

# Typst would print a space next to a word; a comment parts two symbols and prints nothing.
_JOINT = "/**/"
_INVISIBLE = "\u2061\u2062\u2063"
_FENCES = "()[]{}|‖⟨⟩⌊⌋⌈⌉\u2063"
_ENTITY = re.compile(r"&(?!(?:lt|gt|amp|quot|apos);)\w+;")
_SCRIPTS = {
    "msub": ("scripts", "b"),
    "msup": ("scripts", "t"),
    "msubsup": ("scripts", "bt"),
    "munder": ("limits", "b"),
    "mover": ("limits", "t"),
    "munderover": ("limits", "bt"),
}
_WRAPPERS = {"msqrt": "sqrt({})", "mphantom": "std.hide({})"}
_TEXT_STYLES = {"b": "bold", "i": "italic", "code": "mono"}
_OVER = {"ˆ": "hat", "˜": "tilde", "¯": "macron", "˙": "dot", "¨": "dot.double", "⃗": "arrow"}
_OVER |= {"ˇ": "caron", "˘": "breve", "⏞": "overbrace", "\u0332": "overline", "‾": "overline"}
_UNDER = {"⏟": "underbrace", "\u0332": "underline", "_": "underline"}


@cache
def to_typst(tex: str, display: bool) -> str:
    """What goes between Typst's dollar signs. A ValueError says why there is no such thing."""
    if "\\\\" in tex and "\\begin" not in tex:
        raise ValueError("a line break needs \\begin{aligned} around it")
    try:
        mathml = to_mathml(tex, display)
    except LatexError as error:
        raise ValueError(re.sub(r"^\d+: |\.$", "", str(error))) from error
    return _row(fromstring(_ENTITY.sub(lambda match: html.unescape(match[0]), mathml)))


def _row(element: Element) -> str:
    """What stands between brackets becomes one piece, so that no line ends inside it."""
    depths: list[list[str]] = [[]]
    for child in element:
        sign = child.text if child.tag == "mo" else None
        if sign in (")", "]", "}") and len(depths) > 1:
            inner = list(filter(None, depths.pop()))
            depths[-1] += [f'class("normal", {_JOINT.join(inner)})'] if len(inner) > 1 else inner
        depths[-1].append(_convert(child))
        if sign in ("(", "[", "{"):
            depths.append([])
    return _JOINT.join(piece for pieces in depths for piece in pieces if piece)


def _argument(element: Element) -> str:
    return _convert(element) or '""'


def _convert(element: Element) -> str:
    tag, text = element.tag, (element.text or "").replace("\ufe00", "")
    if re.search("color|border|(?<!-)width", element.get("style", "")):
        raise ValueError("colours, ruled arrays and numbered environments are not supported")
    match tag:
        case "mi" if len(text) == 1:
            upright = element.get("mathvariant") == "normal"
            return f"upright({_symbol(text)})" if upright else _ordinary(text)
        case "mn":
            return f"digits({string(text)})"
        case "mi" | "mtext":
            return _JOINT.join(_text(element))
        case "mo":
            return _operator(element, text)
        case "mspace":
            width = re.search(r"-?[\d.]+(?:em|pt|mm|cm|in)", " ".join(element.attrib.values()))
            return f"std.h(#({width[0]}))" if width else ""
        case "mrow":
            return _styled(element, _group(element))
        case "mfrac":
            above, below = map(_argument, element)
            ruled = element.get("linethickness") != "0"
            body = f"frac({above}, {below})" if ruled else f"vec(delim: #none, {above}, {below})"
            return _styled(element, body)
        case "mroot":
            return "root({1}, {0})".format(*map(_argument, element))
        case "mtable":
            return _table(element)
        case "menclose" if element.get("notation") == "box":
            return f"boxed({_row(element)})"
        case "menclose" if element.get("notation") == "updiagonalstrike":
            return f"cancel({_row(element)})"
    if tag in _SCRIPTS:
        return _accented(element) or _scripted(element)
    if tag in _WRAPPERS:
        return _WRAPPERS[tag].format(_row(element) or '""')
    raise ValueError(f"it needs MathML's <{tag}>, which is not supported")


def _symbol(character: str) -> str:
    return character if character.isalpha() else f"\\u{{{ord(character):x}}}"


def _ordinary(character: str) -> str:
    return character if character.isalpha() else f'class("normal", {_symbol(character)})'


def _text(element: Element) -> Iterator[str]:
    if element.text:
        yield f"roman({string(element.text)})"
    for child in element:
        yield f"{_TEXT_STYLES.get(child.tag, 'upright')}({string(''.join(child.itertext()))})"
        if child.tail:
            yield f"roman({string(child.tail)})"


def _operator(element: Element, text: str) -> str:
    """Typst knows how each sign is spaced; MathML's attributes give the exceptions."""
    left, right = element.get("lspace", ""), element.get("rspace", "")
    if text in _INVISIBLE:
        return "".join(f"std.h(#{each})" for each in (left, right) if each.endswith("em"))
    if text[0].isalpha():
        return f'class("large", roman({string(text)}))'
    sign = _JOINT.join(map(_symbol, text))
    if size := element.get("minsize"):
        return f"stretch({sign}, size: #{size})"
    if (left == right == "0" or (text in ",;" and right == "0")) and text not in "∑∏∫":
        return f'class("normal", {sign})'
    if left == right == "0.2222em":
        return f'class("binary", {sign})'
    if left == right == "0.2778em":
        return f'class("relation", {sign})'
    return sign


def _is_fence(element: Element) -> bool:
    fixed = element.get("stretchy") == "false" or "minsize" in element.attrib
    return element.tag == "mo" and (element.text or " ") in _FENCES and not fixed


def _group(element: Element) -> str:
    if len(element) < 2 or not (_is_fence(element[0]) and _is_fence(element[-1])):
        return _row(element)
    first, last = (_symbol(element[end].text or "").replace("\\u{2063}", "") for end in (0, -1))
    inner = (
        f"mid({_symbol(each.text or '')})" if _is_fence(each) else _convert(each)
        for each in element[1:-1]
    )
    return f"lr({_JOINT.join(filter(None, [first, *inner, last]))})"


def _styled(element: Element, body: str) -> str:
    style = {"true": "display", "false": "inline"}.get(element.get("displaystyle", ""))
    style = {"1": "script", "2": "sscript"}.get(element.get("scriptlevel", ""), style)
    return f"{style}({body})" if style and body else body


def _accented(element: Element) -> str | None:
    base, mark = element[:2]
    names = _OVER if element.get("accent") else _UNDER if element.get("accentunder") else {}
    name = names.get(mark.text or "")
    return f"{name}({_argument(base)})" if name else None


def _scripted(element: Element) -> str:
    base, *scripts = element
    kind, sides = _SCRIPTS[element.tag]
    if element.tag == "msup" and (scripts[0].text or " ") in "′″‴":
        return f"attach({_argument(base)}, tr: primes(#{'′″‴'.index(scripts[0].text or '') + 1}))"
    # A sum's limits move beside it in a line of text, which is Typst's own habit too.
    body = _argument(base) if base.text in ("∑", "∏") else f"{kind}({_argument(base)})"
    pairs = (f"{side}: {_argument(each)}" for side, each in zip(sides, scripts, strict=True))
    return f"attach({body}, {', '.join(pairs)})"


def _table(element: Element) -> str:
    if element.get("displaystyle") == "true":
        return " \\ ".join(map(_aligned_row, element))
    rows = "; ".join(", ".join(_cell(cell) or '""' for cell in row) for row in element)
    if "text-align: left" in element[0][0].get("style", ""):
        return f"mat(delim: #none, align: #left, column-gap: #1em, row-gap: #0.4em, {rows})"
    return f"mat(delim: #none, column-gap: #0.9em, {rows})"


def _aligned_row(row: Element) -> str:
    cells = list(map(_cell, row))
    return "&wide ".join("&".join(cells[at : at + 2]) for at in range(0, len(cells), 2))


def _cell(cell: Element) -> str:
    if "border" in cell.get("style", ""):
        raise ValueError("ruled arrays are not supported")
    return _row(cell)
