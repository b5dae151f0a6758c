import numpy as np
import pytest

from bendbook.maths.activations import IDENTITY, RELU, SIGMOID
from bendbook.maths.experiments.pitfalls import Inspection, fit, payouts, rentals


def test_a_network_without_activations_finds_the_least_squares_line():
    x, y = rentals()
    straight = fit(x, y, IDENTITY, IDENTITY, unit=100)
    assert straight.line == pytest.approx(np.polyfit(x, y, 1), rel=1e-6)
    assert straight.errors[-1] == pytest.approx(straight.rmse)
    assert fit(x, y, RELU, IDENTITY, unit=100).rmse < straight.rmse / 4


def test_a_sigmoid_output_presses_against_its_ceiling():
    assert fit(*payouts(), RELU, SIGMOID, unit=1).predictions == pytest.approx(1, abs=0.01)


def test_only_a_unit_silent_on_every_image_is_dead():
    inspection = Inspection([np.array([[1, 1, 0, 1], [1, 0, 0, 0]], bool)], accuracy=1)
    assert (inspection.zeros, inspection.dead) == (0.5, 1)
