import numpy as np
import pytest

from bendbook.maths.activations import IDENTITY, TANH, sigmoid, sigmoid_slope
from bendbook.maths.calculus import central_difference
from bendbook.maths.experiments import collapse
from bendbook.maths.experiments.slopes import Chain, road, road_slope


@pytest.mark.parametrize("weight", [-2, 1, 3, 4.5])
def test_the_road_has_the_slope_that_is_measured_on_it(weight):
    assert road_slope(weight) == pytest.approx(central_difference(road, weight), abs=1e-7)


def test_the_message_meets_the_last_layer_first():
    assert Chain([0.2, 0.5], [3, 4]).grads == pytest.approx([1, 2, 1.2])


def test_the_message_is_the_slope_of_the_whole_chain():
    slopes = sigmoid_slope([1.5 * 0.4, -2 * sigmoid(1.5 * 0.4)])
    measured = central_difference(lambda x: sigmoid(-2 * sigmoid(1.5 * x)), 0.4)
    assert Chain(slopes, [1.5, -2]).grads[-1] == pytest.approx(measured)


def test_bare_layers_collapse_to_one():
    lines = collapse.grid_lines()
    one_layer = lines @ (collapse.W2 @ collapse.W1).T + collapse.W2 @ collapse.B1 + collapse.B2
    assert collapse.two_layers(lines, IDENTITY) == pytest.approx(one_layer)


def test_tanh_between_the_layers_bends_every_line_of_the_grid():
    bent = collapse.two_layers(collapse.grid_lines(), TANH)
    assert {np.linalg.matrix_rank(line - line[0], tol=1e-3) for line in bent} == {2}
