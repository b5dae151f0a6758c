"""Softplus, log(1 + eˣ), in which no exponential overflows."""

import math

import numpy as np


def starter(x: np.ndarray) -> np.ndarray:
    return np.log(1 + np.exp(x))


def solution(x: np.ndarray) -> np.ndarray:
    return np.maximum(x, 0) + np.log1p(np.exp(-np.abs(x)))


CASES = {
    "sturdy_softplus(np.array([0.0]))": [math.log(2)],
    "sturdy_softplus(np.log([0.25, 9]))": [math.log(1.25), math.log(10)],
    "sturdy_softplus(np.array([1000.0]))": [1000],
    "sturdy_softplus(np.array([-1000.0, 1000.0]))": [0, 1000],
}
