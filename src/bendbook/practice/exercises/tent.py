"""A tent from three ReLUs: 0 up to x = 0, 1 at x = 1, and 0 again from x = 2."""

import numpy as np


def starter(x: np.ndarray) -> np.ndarray:
    first = np.maximum(x, 0)
    second = np.maximum(x - 1, 0)
    return first - second


def solution(x: np.ndarray) -> np.ndarray:
    first = np.maximum(x, 0)
    second = np.maximum(x - 1, 0)
    third = np.maximum(x - 2, 0)
    return first - 2 * second + third


CASES = {
    "tent(np.array([-1, 0, 0.25, 1]))": [0, 0, 0.25, 1],
    "tent(np.array([1.5, 2]))": [0.5, 0],
    "tent(np.array([2.5, 10]))": [0, 0],
}
