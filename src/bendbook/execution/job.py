"""What a page asks to have run, and what comes back."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

ANSWER = "application/vnd.bendbook+json"
"""The type of output in which a kernel answers the build's own questions."""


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
    timeout: float | None = None
    allow_errors: bool = False
    in_temp: bool = False
    """Run in an empty folder, not in the page's."""
    displayed: tuple[tuple[int, str], ...] = ()
    """What `{eval}` shows, each with the number of cells above it."""
    kernel: "KernelSpec | None" = None
    """Run as Jupyter would, in this kernel. By default, in a fast one that gives tidy output."""


@dataclass(frozen=True)
class KernelSpec:
    python: str
    arguments: tuple[str, ...] = ()
    environment: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Outcome:
    """An expression's value (None unless it is made of numbers), or the error it raised."""

    value: Any = None
    shown: str = ""
    error: str | None = None
    refusal: str | None = None
    """Why the value cannot be trusted, as a sentence whose subject is the expression."""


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
    displays: list[list[dict[str, Any]]] = field(default_factory=list)
    """The outputs of each of `Job.displayed`."""
    metadata: dict[str, Any] = field(default_factory=dict)
    inputs: dict[str, str] = field(default_factory=dict)
    """The digest of all that the kernel looked at, and of the project's files that it wrote."""
    written: list[str] = field(default_factory=list)
    started: float = 0
    seconds: float = 0
    failure: Failure | None = None
