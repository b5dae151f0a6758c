"""A sigmoid in which no exponential overflows, from −1000 to 1000."""

import math

import numpy as np


def starter(x: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-x))


def solution(x: np.ndarray) -> np.ndarray:
    small = np.exp(-np.abs(x))
    return np.where(x >= 0, 1, small) / (1 + small)


CASES = {
    "sturdy_sigmoid(np.array([0.0]))": [0.5],
    "sturdy_sigmoid(np.array([-2.0, 2.0]))": [(1 - math.tanh(1)) / 2, (1 + math.tanh(1)) / 2],
    "sturdy_sigmoid(np.array([-1000.0]))": [0],
    "sturdy_sigmoid(np.array([1000.0]))": [1],
    "sturdy_sigmoid(np.array([-1000.0, -18.0, 1000.0]))": [0, (1 - math.tanh(9)) / 2, 1],
}
