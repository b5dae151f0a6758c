import math
from dataclasses import astuple

import numpy as np
import pytest

from bendbook.maths.experiments.floats import (
    plain_sigmoid_slope,
    plain_softmax,
    pocket_sigmoid,
    sigmoid_edges,
)


@pytest.mark.parametrize(
    ("precision", "bits", "top", "bottom"),
    [(np.float32, 24, 128, -150), (np.float64, 53, 1024, -1075)],
)
def test_the_edges_found_are_those_of_ieee_754(precision, bits, top, bottom):
    expected = math.log(2) * np.array([bits, -top, bottom])
    assert astuple(sigmoid_edges(precision)) == pytest.approx(expected, abs=1e-3)


def test_a_pocket_calculator_rounds_at_every_step():
    # e^-2 = 0.1353; 1 + 0.1353 = 1.135; 1 / 1.135 = 0.8811, where the true value is 0.8808.
    assert pocket_sigmoid(2, digits=4) == 0.8811
    assert pocket_sigmoid(8, digits=4) == 1
    assert pocket_sigmoid(8, digits=6) < 1


def test_the_plain_slope_loses_only_the_right_tail():
    slopes = plain_sigmoid_slope(np.float32([-17, 0, 17]))
    assert slopes == pytest.approx([math.exp(-17), 0.25, 0], rel=1e-5, abs=0)


def test_the_plain_softmax_is_right_until_it_leaves_the_floats():
    assert plain_softmax(np.log([1, 3])) == pytest.approx([0.25, 0.75])
    for scores in ([1000.0, 999.0], [-1000.0, -999.0]):
        assert np.isnan(plain_softmax(np.array(scores))).all()
