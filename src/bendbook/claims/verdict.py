"""A claim, and what became of it."""

from dataclasses import dataclass
from pathlib import Path

from bendbook.claims.problem import Problem
from bendbook.execution.job import Outcome


@dataclass(frozen=True)
class Claim:
    written: str
    expression: str
    in_maths: bool
    cells_above: int
    path: Path
    line: int
    ordinal: int
    """How many `{num}` and `\\num` stand before this one on its line."""


@dataclass(frozen=True)
class Verdict:
    claim: Claim
    outcome: Outcome | None
    """None when the page stopped before it reached the claim."""
    problem: Problem | None
    drifted: bool = False
    """True when the claim is well formed, and only its number is wrong."""
