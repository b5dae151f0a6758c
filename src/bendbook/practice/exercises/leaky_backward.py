"""Carry a gradient back through a Leaky ReLU. At the corner the slope is alpha."""

import numpy as np


def starter(grad: np.ndarray, sums: np.ndarray, alpha: float) -> np.ndarray:
    return np.where(grad > 0, grad, alpha * grad)


def solution(grad: np.ndarray, sums: np.ndarray, alpha: float) -> np.ndarray:
    return grad * np.where(sums > 0, 1, alpha)


CASES = {
    "leaky_backward(np.array([2.0]), np.array([3.0]), 0.1)": [2],
    "leaky_backward(np.array([2.0]), np.array([-3.0]), 0.1)": [0.2],
    "leaky_backward(np.array([-2.0, -2.0]), np.array([3.0, -3.0]), 0.01)": [-2, -0.02],
    "leaky_backward(np.array([5.0]), np.array([0.0]), 0.1)": [0.5],
    "leaky_backward(np.array([4.0, 4.0]), np.array([-1.0, 1.0]), 0)": [0, 4],
}
