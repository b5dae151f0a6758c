"""Give each unit, one to a column, mean 0 and variance 1 over the batch."""

import numpy as np


def starter(sums: np.ndarray, epsilon: float) -> np.ndarray:
    return (sums - sums.mean()) / sums.std()


def solution(sums: np.ndarray, epsilon: float) -> np.ndarray:
    return (sums - sums.mean(axis=0)) / np.sqrt(sums.var(axis=0) + epsilon)


CASES = {
    "batch_normalise(np.array([[1.0], [5.0]]), 0)": [[-1], [1]],
    "batch_normalise(np.array([[1.0, 30.0], [5.0, 10.0]]), 0)": [[-1, 1], [1, -1]],
    "batch_normalise(np.array([[7.0], [7.0]]), 1e-5)": [[0], [0]],
    "batch_normalise(np.array([[0.0], [6.0]]), 16)": [[-0.6], [0.6]],
}
