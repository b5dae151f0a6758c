"""Chapter 5's numbers against a table that was worked out without this package."""

import csv
from pathlib import Path

import numpy as np
import pytest

from bendbook.maths.activations import (
    leaky_relu_slope,
    relu,
    relu_slope,
    sigmoid,
    sigmoid_slope,
    softmax,
    tanh,
    tanh_slope,
)
from bendbook.maths.calculus import central_difference, rise
from bendbook.maths.experiments import cubic
from bendbook.maths.experiments.shares import plain_shares, shares_in_base
from bendbook.maths.experiments.slopes import Chain

SCORES = np.array([2, 1, 0.1])

COMPUTED = {
    "chain-gain": Chain([1, 1], [2, 3]).grads[-1],
    "cubic-range": np.abs(cubic.GRID**3).max(),
    "legendre-slope": cubic.best_polynomial().coef[1],
    "wall-squared": 175 * cubic.wall() ** 2,
    "wall": cubic.wall(),
    "grid-floor": cubic.grid_wall(),
    "sigmoid-rise-centre": rise(sigmoid, 0),
    "sigmoid-rise-tail": rise(sigmoid, -6),
    "sigmoid-rise-ratio": rise(sigmoid, 0) / rise(sigmoid, -6),
    "sigmoid-slope-max": sigmoid_slope(np.linspace(-5, 5, 41)).max(),
    "tail-rise-above-slope": central_difference(sigmoid, -6),
    "tail-rise-below-slope": central_difference(sigmoid, -5),
    "quarter-ten-layers": Chain([sigmoid_slope(0)] * 10, [1] * 10).grads[-1],
    "point-six-twenty": Chain([0.15] * 20, [4] * 20).grads[-1],
    "tanh-rise-centre": rise(tanh, 0),
    "tanh-rise-tail": rise(tanh, 2),
    "tanh-slope-ratio": tanh_slope(0) / sigmoid_slope(0),
    "relu-rise-2": rise(relu, 2),
    "relu-rise-20": rise(relu, 20),
    "relu-slope-positive": relu_slope(2),
    "relu-slope-negative": relu_slope(-2),
    "relu-left-quotient": rise(relu, -1e-6, 1e-6) / 1e-6,
    "relu-right-quotient": rise(relu, 0, 1e-6) / 1e-6,
    "relu-central-difference": central_difference(relu, 0),
    "leaky-slope": leaky_relu_slope(-1),
    "softmax-cat-printed": softmax(SCORES)[0],
    "softmax-dog-printed": shares_in_base(SCORES, np.e)[1],
    "softmax-fox-printed": softmax(SCORES)[2],
    "plain-share": 100 * plain_shares(SCORES)[0],
    "base-ten-sharper": 100 * shares_in_base(SCORES, 10)[0],
    "softmax-shift": softmax(SCORES + 1000)[0] - softmax(SCORES)[0],
}

with Path(__file__).with_name("lesson-values.tsv").open(encoding="utf-8") as table:
    ROWS = list(csv.DictReader(table, delimiter="\t"))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["id"])
def test_value(row):
    assert COMPUTED[row["id"]] == pytest.approx(float(row["value"]), rel=1e-8, abs=1e-13)
