"""Find the claims in a page's text, and the numbers that should have been claims."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from bendbook import numerals
from bendbook.claims.markdown import Piece
from bendbook.claims.notation import MARKER, find_macros, one_line, split_role
from bendbook.claims.problem import Problem
from bendbook.claims.verdict import Claim

_MASK = "\ufffc"
_MATHS = ("math_inline", "math_inline_double", "math_single")
# What is left of a role whose backticks are wrong, or that a table's bare | cut in two.
_BROKEN_ROLE = re.compile(r"\{(?:num|given)\}|\\(?:num|given)\{")
_ENTITY = re.compile(r"&#?\w+;")
_ADDRESS = re.compile(r"\b(?:https?://|www\.)\S+")


@dataclass
class Scanner:
    language: str
    claims: list[Claim] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    cells_above: int = 0
    _markers: Counter[tuple[Path, int]] = field(default_factory=Counter)

    def scan(self, piece: Piece) -> None:
        if piece.kind == "prose":
            self._prose(piece)
        elif piece.kind == "maths":
            self._maths(piece, 0, len(piece.text))
        elif piece.kind == "alt":
            self._alt(piece, piece.text, 0)
        elif piece.kind == "misplaced cell":
            self._report(
                piece,
                0,
                "this cell would never run. Fence it with backticks, at the top level of the "
                "page (outside every tab, box, list and included file), and glue its result.",
            )
        elif piece.kind == "open fence":
            self._report(piece, 0, f"this block never ends. Close it with a line of {piece.text}")
        # The cells of a table's row are separate pieces on one line.
        for marker in MARKER.finditer(piece.text):
            self._markers[piece.path, piece.line_at(marker.start())] += 1

    def _prose(self, piece: Piece) -> None:
        masked = list(piece.text)
        for token in piece.tokens:
            if "span" not in token.meta:
                continue
            start, end = token.meta["span"]
            if token.type == "myst_role" and token.meta["name"] == "num":
                self._role(piece, start, token.content)
            elif token.type in _MATHS:
                inside = piece.text[start:end].strip("$")
                start_inside = piece.text.index(inside, start)
                self._maths(piece, start_inside, start_inside + len(inside))
            elif token.type == "image":
                self._alt(piece, token.content, start)
            if token.type not in ("s_open", "s_close", "text_special"):
                masked[start:end] = _MASK * (end - start)
        text = "".join(masked)
        for pattern in (_ENTITY, _ADDRESS):
            text = pattern.sub(lambda match: _MASK * len(match[0]), text)
        if broken := _BROKEN_ROLE.search(text):
            self._report(
                piece,
                broken.start(),
                "this claim would be printed as it is typed. Write {num}`text <expression>` with "
                "both backticks and no space before the first, or \\num{text}{expression} between "
                "$ signs. In a table, write | as \\|.",
            )
            return
        for start, end in numerals.unbound_in_prose(text, self.language):
            number = one_line(text[start:end])
            self._report(
                piece,
                start,
                f'the number "{number}" is not checked. Write {{num}}`{number} <expression>`, '
                f"or {{given}}`{number}` if no code computes it.",
                unbound=True,
            )

    def _role(self, piece: Piece, offset: int, content: str) -> None:
        if parts := split_role(content):
            self._claim(piece, offset, content[parts[0]], parts[1], in_maths=False)
        else:
            self._report(
                piece,
                offset,
                f'the claim "{one_line(content)}" needs a number and then its <expression>, '
                "as in {num}`0.5 <sigmoid(0)>`. Use {given} if no code computes it.",
            )

    def _maths(self, piece: Piece, start: int, end: int) -> None:
        tex = piece.text[start:end]
        masked = list(tex)
        for macro in find_macros(tex):
            masked[macro.start : macro.end] = _MASK * (macro.end - macro.start)
            if macro.written is None or (macro.name == "num" and not macro.expression):
                form = r"\num{number}{expression}" if macro.name == "num" else r"\given{number}"
                self._report(piece, start + macro.start, f"a part is missing here. Write {form}.")
            elif macro.name == "num":
                written = tex[macro.written]
                self._claim(piece, start + macro.start, written, macro.expression, in_maths=True)
        for left, right in numerals.unbound_in_maths("".join(masked), self.language):
            number = one_line(tex[left:right])
            self._report(
                piece,
                start + left,
                f'the number "{number}" is not checked. Write \\num{{{number}}}{{expression}}, '
                f"or \\given{{{number}}} if no code computes it.",
                unbound=True,
            )

    def _alt(self, piece: Piece, text: str, offset: int) -> None:
        for start, end in numerals.unbound_in_prose(text, self.language):
            message = f'alt text cannot be checked, so move "{text[start:end]}" to the caption.'
            self._report(piece, offset, message, unbound=True)

    def _claim(
        self, piece: Piece, offset: int, written: str, expression: str, in_maths: bool
    ) -> None:
        line = piece.line_at(offset)
        earlier = MARKER.findall(piece.text, piece.text.rfind("\n", 0, offset) + 1, offset)
        ordinal = self._markers[piece.path, line] + len(earlier)
        self.claims.append(
            Claim(
                one_line(written), expression, in_maths, self.cells_above, piece.path, line, ordinal
            )
        )

    def _report(self, piece: Piece, offset: int, message: str, unbound: bool = False) -> None:
        self.problems.append(Problem(piece.path, piece.line_at(offset), message, unbound))
