"""The starting values of the interactive labs, which a cell hands to `show`."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from bendbook.maths import activations, cubic

Lab = dict[str, Any]


def saturation() -> Lab:
    return {
        "kind": "saturation",
        "activations": ["sigmoid", "tanh", "relu", "leaky_relu", "elu", "gelu", "silu", "step"],
        "leak": activations.LEAK,
        "x": -2.0,
        "layers": 3,
    }


def wall() -> Lab:
    """Each unit is strength · g(x − bend). The reader starts with two, far from the best."""
    return {
        "kind": "wall",
        "wall": cubic.wall(),
        "points": cubic.POINTS,
        "bends": [-0.8, 0.4],
        "strengths": [0.3, 0.6],
    }


def softmax(scores: ArrayLike, names: Sequence[str]) -> Lab:
    values = np.asarray(scores, dtype=float)
    if values.shape != (len(names),) or not np.isfinite(values).all():
        raise ValueError("the softmax lab needs one finite score for each name")
    return {"kind": "softmax", "scores": values.tolist(), "names": list(names), "base": np.e}
