"""What a page asks to have run, and what comes back."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Cell:
    source: str
    tags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Job:
    folder: Path
    cells: tuple[Cell, ...]
    expressions: tuple[tuple[str, ...], ...]
    """Group i is evaluated when i cells have run, so there is one group more than cells."""
    timeout: int | None = None
    allow_errors: bool = False


@dataclass(frozen=True)
class Outcome:
    """An expression's value (None unless it is made of numbers), or the error it raised."""

    value: Any = None
    shown: str = ""
    error: str | None = None


@dataclass(frozen=True)
class Failure:
    """Why a run stopped: in cell `index`, or in that group of expressions."""

    message: str
    index: int
    in_expressions: bool = False
    line: int = 1


@dataclass
class Run:
    """After a failure, the lists stop where the run did."""

    outputs: list[list[dict[str, Any]]] = field(default_factory=list)
    outcomes: list[list[Outcome]] = field(default_factory=list)
    metadata: dict[str, Any] = field(default_factory=dict)
    inputs: dict[str, str] = field(default_factory=dict)
    """The digest of each file and folder that the kernel read."""
    failure: Failure | None = None
