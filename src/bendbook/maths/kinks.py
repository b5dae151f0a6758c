"""A broken line through points of a curve, written as a sum of ReLUs. No training is needed."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from bendbook.maths.activations import Array, relu


@dataclass(frozen=True)
class BrokenLine:
    """height + Σ turnᵢ · ReLU(x − kinkᵢ)"""

    height: float
    kinks: Array
    turns: Array
    """How much the slope changes at each kink."""

    def ramps(self, x: Array) -> Array:
        """One row for each unit."""
        return self.turns[:, None] * relu(x - self.kinks[:, None])

    def __call__(self, x: Array) -> Array:
        return self.height + self.ramps(x).sum(axis=0)


def broken_line(curve: Callable[[Array], Array], units: int) -> BrokenLine:
    """Join the curve's points at the ends of so many equal stretches of [−1, 1]."""
    x = np.linspace(-1, 1, units + 1)
    slopes = np.diff(curve(x)) / np.diff(x)
    return BrokenLine(float(curve(x)[0]), kinks=x[:-1], turns=np.diff(slopes, prepend=0))
