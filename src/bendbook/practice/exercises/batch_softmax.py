"""A softmax for each row of a batch, however large its scores."""

import numpy as np


def starter(scores: np.ndarray) -> np.ndarray:
    powers = np.exp(scores)
    return powers / powers.sum()


def solution(scores: np.ndarray) -> np.ndarray:
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)


CASES = {
    "batch_softmax(np.log([[1, 3]]))": [[0.25, 0.75]],
    "batch_softmax(np.log([[1, 3], [4, 4]]))": [[0.25, 0.75], [0.5, 0.5]],
    "batch_softmax(np.log([[1, 2, 7], [5, 5, 10]]))": [[0.1, 0.2, 0.7], [0.25, 0.25, 0.5]],
    "batch_softmax(np.array([[1000.0, 1000.0]]))": [[0.5, 0.5]],
    "batch_softmax(np.array([[1000.0, 0.0], [-1000.0, -1000.0]]))": [[1, 0], [0.5, 0.5]],
}
