"""A gated unit: one weighted sum decides how much of another gets through."""

import numpy as np
from numpy.typing import ArrayLike

from bendbook.maths.activations import Array, silu, silu_slope


def swiglu(gate: ArrayLike, content: ArrayLike) -> Array:
    return silu(gate) * np.asarray(content)


def swiglu_slopes(gate: ArrayLike, content: ArrayLike) -> tuple[Array, Array]:
    """The slopes along the gate and along the content, by the product rule."""
    gate, content = np.broadcast_arrays(gate, content)
    return silu_slope(gate) * content, silu(gate)
