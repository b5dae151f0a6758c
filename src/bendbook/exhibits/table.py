"""A computed table, which a page shows as Markdown."""

from collections.abc import Sequence
from dataclasses import dataclass

from bendbook.exhibits.notation import number


@dataclass(frozen=True)
class Table:
    """Headings and text cells are inline Markdown; numbers are written by `number`."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str | float]]
    text_columns: int = 1
    """So many columns on the left are aligned as text, the rest as numbers."""

    def _repr_markdown_(self) -> str:
        columns = len(self.headings)
        if any(len(row) != columns for row in self.rows):
            raise ValueError(f"every row needs {columns} cells, one for each heading")
        rule = [":--" if column < self.text_columns else "--:" for column in range(columns)]
        return "\n".join(_line(row) for row in [self.headings, rule, *self.rows])


@dataclass(frozen=True)
class Markdown:
    """A whole passage that code has written."""

    text: str

    def _repr_markdown_(self) -> str:
        return self.text


def _line(row: Sequence[str | float]) -> str:
    cells = (cell if isinstance(cell, str) else number(cell) for cell in row)
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"
