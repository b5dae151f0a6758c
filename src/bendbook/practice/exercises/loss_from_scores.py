"""One example's cross-entropy, straight from its scores, by log-sum-exp."""

import math

import numpy as np


def starter(scores: np.ndarray, right: int) -> float:
    powers = np.exp(scores - scores.max())
    shares = powers / powers.sum()
    return -np.log(shares[right])


def solution(scores: np.ndarray, right: int) -> float:
    shifted = scores - scores.max()
    return np.log(np.exp(shifted).sum()) - shifted[right]


CASES = {
    "loss_from_scores(np.array([0.0, 0.0]), 0)": math.log(2),
    "loss_from_scores(np.log([1, 2, 7]), 1)": math.log(5),
    "loss_from_scores(np.array([1000.0, 1000.0]), 1)": math.log(2),
    "loss_from_scores(np.array([0.0, 800.0]), 0)": 800,
    "loss_from_scores(np.array([0.0, 800.0]), 1)": 0,
}
