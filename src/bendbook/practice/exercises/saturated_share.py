"""The share of sums that tanh takes to within 0.01 of either of its limits."""

import numpy as np


def starter(sums: np.ndarray) -> float:
    outputs = np.tanh(sums)
    return np.mean(outputs > 0.99)


def solution(sums: np.ndarray) -> float:
    outputs = np.tanh(sums)
    return np.mean(np.abs(outputs) > 0.99)


CASES = {
    "saturated_share(np.array([0, 1, 2, 5]))": 0.25,
    "saturated_share(np.array([-5, 0, 1, 5]))": 0.5,
    "saturated_share(np.array([-2.7, -2.6, 2.6, 2.7]))": 0.5,
    "saturated_share(np.array([[-9, -9], [-9, 0]]))": 0.75,
}
