"""The textbook network for XOR, which needs its bend."""

import numpy as np


def starter(x1: float, x2: float) -> float:
    h1 = x1 + x2
    h2 = x1 + x2 - 1
    return h1 - 2 * h2


def solution(x1: float, x2: float) -> float:
    h1 = np.maximum(x1 + x2, 0)
    h2 = np.maximum(x1 + x2 - 1, 0)
    return h1 - 2 * h2


CASES = {
    "xor_network(0, 0)": 0,
    "xor_network(0, 1)": 1,
    "xor_network(1, 0)": 1,
    "xor_network(1, 1)": 0,
    "xor_network(0.25, 0.25)": 0.5,
    "xor_network(2, 1)": -1,
    "xor_network(-1, 0)": 0,
}
