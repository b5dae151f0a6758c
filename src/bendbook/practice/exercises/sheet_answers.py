"""A worksheet's four answers, for Elçin's weights and any activation."""

from collections.abc import Callable

import numpy as np


def starter(bend: Callable) -> np.ndarray:
    x1 = np.array([0, 0, 1, 1])
    x2 = np.array([0, 1, 0, 1])
    h1 = x1 + x2 - 0.5
    h2 = x1 + x2 - 1.5
    total = bend(h1 - h2 - 0.5)
    return np.where(total >= 0, 1, 0)


def solution(bend: Callable) -> np.ndarray:
    x1 = np.array([0, 0, 1, 1])
    x2 = np.array([0, 1, 0, 1])
    h1 = bend(x1 + x2 - 0.5)
    h2 = bend(x1 + x2 - 1.5)
    total = h1 - h2 - 0.5
    return np.where(total > 0, 1, 0)


CASES = {
    "sheet_answers(lambda z: z)": [1, 1, 1, 1],
    "sheet_answers(np.tanh)": [0, 1, 1, 0],
    "sheet_answers(lambda z: np.maximum(z, 0))": [0, 0, 0, 1],
    "sheet_answers(lambda z: np.heaviside(z, 0))": [0, 1, 1, 0],
}
