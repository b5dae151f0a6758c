"""Show a claim as the text that its author wrote, with its expression and value attached."""

from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.transforms import SphinxTransform
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util.docutils import SphinxRole

from bendbook.claims.checker import checker_of
from bendbook.claims.ledger import CheckedNumber
from bendbook.claims.notation import find_macros, one_line, plain_tex, split_role
from bendbook.claims.problem import Problem
from bendbook.claims.verdict import Verdict


def setup(app: Sphinx) -> None:
    app.add_role("num", NumRole())
    app.add_role("given", GivenRole())
    app.add_transform(AttachVerdicts)
    app.add_post_transform(AnchorFormulas)


class NumRole(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        written, expression = split_role(self.text) or (slice(None), "")
        node = nodes.inline(self.rawtext, _shown(self.text[written]), classes=["claim"])
        node["expression"] = expression
        self.set_source_info(node)
        return [node], []


class GivenRole(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        return [nodes.inline(self.rawtext, _shown(self.text), classes=["given"])], []


class AttachVerdicts(SphinxTransform):
    """Pair each rendered claim with its verdict. One that has none fails the build."""

    # Before titles are copied into the contents, and before quotes and dashes are made smart.
    default_priority = 200

    def apply(self, **_: object) -> None:
        book = _Pairing(self.env)
        for node in list(self.document.findall(nodes.Element)):
            if isinstance(node, nodes.math | nodes.math_block):
                self._formula(node, book)
            elif isinstance(node, nodes.inline) and "expression" in node:
                anchor = book.next_anchor()
                number = book.pair(node, anchor, node.astext(), node["expression"], False)
                node["value"] = number.value
                node["ids"].append(anchor)

    def _formula(self, node: nodes.Element, book: "_Pairing") -> None:
        tex = node.astext()
        anchor = book.next_anchor()
        numbers = [
            book.pair(node, anchor, tex[macro.written], macro.expression, True)
            for macro in find_macros(tex)
            if macro.written and macro.expression
        ]
        if numbers:
            node["anchor"] = anchor
            node["claims"] = [
                {"written": each.written, "expression": each.expression, "value": each.value}
                for each in numbers
            ]
        node.rawsource = plain_tex(tex)
        node[:] = [nodes.Text(node.rawsource)]


class AnchorFormulas(SphinxPostTransform):
    """Only now: while it reads, Sphinx spends an equation number on any formula with an id."""

    default_priority = 100

    def run(self, **_: object) -> None:
        for node in self.document.findall(nodes.Element):
            if "claims" in node:
                node["ids"].append(node["anchor"])


class _Pairing:
    def __init__(self, env: BuildEnvironment) -> None:
        self.docname = env.docname
        self.checker = checker_of(env.app)
        self.entry = self.checker.entry(env.docname)
        self.waiting: dict[tuple[str, str], list[Verdict]] = {}
        for verdict in self.entry.verdicts:
            key = (verdict.claim.written, verdict.claim.expression)
            self.waiting.setdefault(key, []).append(verdict)

    def next_anchor(self) -> str:
        return f"num-{len(self.entry.numbers) + 1}"

    def pair(
        self, node: nodes.Element, anchor: str, written: str, expression: str, in_maths: bool
    ) -> CheckedNumber:
        written = one_line(written)
        verdicts = self.waiting.get((written, expression))
        outcome = verdicts.pop(0).outcome if verdicts else None
        # In a page that is already reported, a missing verdict is only an echo.
        if outcome is None and self.entry.sound:
            path = Path(node.source or self.checker.path(self.docname))
            message = (
                f'the claim "{written}" stands where it cannot be checked (a substitution, '
                "reStructuredText or a cell's output). Move it into the page's own Markdown."
            )
            self.checker.report(self.docname, Problem(path, node.line or 1, message))
        number = CheckedNumber(
            anchor, written, expression, outcome.shown if outcome else "", in_maths
        )
        self.entry.numbers.append(number)
        return number


def _shown(text: str) -> str:
    """Without the indentation of a wrapped line; a no-break space stays."""
    return " ".join(filter(None, text.replace("\t", " ").split(" ")))
