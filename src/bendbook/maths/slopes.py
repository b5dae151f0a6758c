"""Slopes: measured by a small step, and multiplied along a chain."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from bendbook.maths.activations import Array

Curve = Callable[[ArrayLike], Array]


def rise(curve: Curve, start: float, step: float = 1.0) -> float:
    return float(curve(start + step) - curve(start))


def central_difference(curve: Curve, x: float, h: float = 1e-6) -> float:
    """The slope as measured from a little before x to a little after."""
    return rise(curve, x - h, 2 * h) / (2 * h)


def road(weight: ArrayLike) -> Array:
    """The loss of a one-weight model that should turn the input 1 into the answer 3."""
    return (np.asarray(weight, dtype=float) - 3) ** 2


def road_slope(weight: ArrayLike) -> Array:
    return 2 * (np.asarray(weight, dtype=float) - 3)


@dataclass(frozen=True)
class Chain:
    """Layers of one neuron each, listed from the input to the output."""

    slopes: Sequence[float]
    weights: Sequence[float]

    @property
    def messages(self) -> Array:
        """A message of 1 at the output, then what is left after each layer on the way back."""
        factors = np.multiply(self.slopes, self.weights)
        return np.cumprod([1, *factors[::-1]])
