"""Something in the book that its author must mend."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, order=True)
class Problem:
    path: Path
    line: int
    message: str


class BookError(Exception):
    """A problem that stops a file from being read any further."""

    def __init__(self, path: Path, line: int, message: str) -> None:
        super().__init__(path, line, message)
        self.problem = Problem(path, line, message)
