"""Depth multiplies bends: each layer of two ReLUs folds the interval [0, 1] in half."""

import numpy as np
from numpy.typing import ArrayLike

from bendbook.maths import Array
from bendbook.maths.activations import relu


def tent(x: ArrayLike) -> Array:
    """Up from 0 to 1 on the first half of [0, 1], and back down on the second."""
    return 2 * relu(x) - 4 * relu(np.subtract(x, 1 / 2))


def sawtooth(x: ArrayLike, layers: int) -> Array:
    height = np.asarray(x, float)
    for _ in range(layers):
        height = tent(height)
    return height


def count_units(layers: int) -> int:
    return 2 * layers


def count_pieces(layers: int) -> int:
    """The straight pieces of the sawtooth, counted from where its slope changes."""
    # Every corner is a multiple of 2^-layers, so this grid meets them all with no rounding.
    x = np.linspace(0, 1, 2 ** (layers + 2) + 1)
    return 1 + int(np.count_nonzero(np.diff(sawtooth(x, layers), n=2)))
