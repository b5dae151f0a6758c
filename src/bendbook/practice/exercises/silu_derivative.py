"""The derivative of SiLU, x·σ(x), by the product rule."""

import math

import numpy as np


def starter(x: np.ndarray) -> np.ndarray:
    s = 1 / (1 + np.exp(-x))
    return s


def solution(x: np.ndarray) -> np.ndarray:
    s = 1 / (1 + np.exp(-x))
    return s + x * s * (1 - s)


# SiLU is also x (1 + tanh(x/2)) / 2.
_AT_TWO = (1 + math.tanh(1) + 1 / math.cosh(1) ** 2) / 2
CASES = {
    "silu_derivative(np.array([0.0]))": [0.5],
    "silu_derivative(np.array([2.0]))": [_AT_TWO],
    "silu_derivative(np.array([-2.0, -40.0, 40.0]))": [1 - _AT_TWO, 0, 1],
}
