"""The starting values of the interactive labs, which a cell hands to `show`."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from bendbook.maths import activations, cubic
from bendbook.maths.xor import CHAIN, GATES, ROWS, SHEETS, UNCUT, XOR

Lab = dict[str, Any]


def xor() -> Lab:
    networks = {
        "chain": CHAIN,
        "uncut": UNCUT,
        "cut": GATES,
        "textbook": SHEETS["A"],
        "textbook_uncut": SHEETS["B"],
        "relu": SHEETS["C"],
        "tanh": SHEETS["D"],
    }
    return {
        "kind": "xor",
        "inputs": ROWS.tolist(),
        "targets": XOR.tolist(),
        "activations": ["identity", "step", "sigmoid", "tanh", "relu"],
        "presets": {
            name: {"activation": network.activation.name, "weights": network.weights}
            for name, network in networks.items()
        },
        "start": "uncut",
    }


def saturation() -> Lab:
    return {
        "kind": "saturation",
        "activations": ["sigmoid", "tanh", "relu", "leaky_relu", "elu", "gelu", "silu", "step"],
        "leak": activations.LEAK,
        "x": -2.0,
        "layers": 3,
    }


def wall(goal: float) -> Lab:
    """Each unit is strength · g(x − bend). The first two bend where no strengths pass the wall.

    `goal` is the error to beat once past it: that of the page's broken line.
    """
    return {
        "kind": "wall",
        "wall": cubic.wall(),
        "goal": float(goal),
        "points": cubic.POINTS,
        "bends": [-0.5, 0.2],
        "strengths": [0.3, 0.6],
    }


def softmax(scores: ArrayLike, names: Sequence[str]) -> Lab:
    values = np.asarray(scores, dtype=float)
    if values.shape != (len(names),) or not np.isfinite(values).all():
        raise ValueError("the softmax lab needs one finite score for each name")
    return {"kind": "softmax", "scores": values.tolist(), "names": list(names), "base": np.e}


def worksheet(sheet: str) -> Lab:
    """The solved table, row by row, and how far from each cell an answer may be."""
    if sheet not in SHEETS:
        raise ValueError(f"there is no sheet {sheet!r}: choose from {', '.join(SHEETS)}")
    trace = SHEETS[sheet].trace
    # Three decimals are asked for, and the output sum inherits two roundings besides its own.
    rounding = np.array([1, 1, 1, 1, 3, 1]) * 0.0005
    tolerances = np.where(trace == trace.round(3), 0, rounding)
    return {
        "kind": "worksheet",
        "answers": trace.ravel().tolist(),
        "tolerances": tolerances.ravel().tolist(),
    }
