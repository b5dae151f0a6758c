"""A gradient check: nudge one entry at a time, to both sides."""

from collections.abc import Callable

import numpy as np


def starter(f: Callable, x: np.ndarray, h: float) -> np.ndarray:
    grad = np.zeros(len(x))
    for i in range(len(x)):
        grad[i] = (f(x + h) - f(x)) / h
    return grad


def solution(f: Callable, x: np.ndarray, h: float) -> np.ndarray:
    grad = np.zeros(len(x))
    for i in range(len(x)):
        nudge = np.zeros(len(x))
        nudge[i] = h
        grad[i] = (f(x + nudge) - f(x - nudge)) / (2 * h)
    return grad


CASES = {
    "measured_gradient(lambda x: 3 * x[0], np.array([1.0]), 0.1)": [3],
    "measured_gradient(lambda x: 3 * x[0] - x[1], np.array([1.0, 2.0]), 0.1)": [3, -1],
    "measured_gradient(lambda x: x[0] ** 2, np.array([3.0]), 0.1)": [6],
    "measured_gradient(lambda x: x[0] * x[1], np.array([2.0, 5.0]), 0.01)": [5, 2],
    "measured_gradient(lambda x: max(x[0], 0), np.array([0.0]), 0.01)": [0.5],
}
