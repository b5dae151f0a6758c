"""Count the units, one to a column, whose output is zero on every example."""

import numpy as np


def starter(outputs: np.ndarray) -> int:
    return (outputs == 0).any(axis=0).sum()


def solution(outputs: np.ndarray) -> int:
    return (outputs == 0).all(axis=0).sum()


CASES = {
    "count_dead(np.array([[1, 2], [3, 4]]))": 0,
    "count_dead(np.array([[0, 2], [0, 4]]))": 1,
    "count_dead(np.array([[0, 2], [3, 0]]))": 0,
    "count_dead(np.array([[0, 0, 0], [0, 5, 0]]))": 2,
    "count_dead(np.array([[0, 0], [0, 0], [0, 0.001]]))": 1,
}
