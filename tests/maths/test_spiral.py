import numpy as np
import pytest

from bendbook.maths.activations import IDENTITY, RELU
from bendbook.maths.experiments import spiral


def test_without_activations_the_trained_network_is_one_plane():
    attempt = spiral.learn(IDENTITY)
    origin, *corners = attempt.scores(np.array([[0.0, 0], [1, 0], [0, 1]]))
    plane = origin + attempt.points @ (np.array(corners) - origin)
    assert attempt.scores(attempt.points) == pytest.approx(plane)
    assert attempt.accuracy < 0.75


def test_with_them_it_tells_the_arms_apart_on_fresh_points():
    assert spiral.learn(RELU).accuracy > 0.95
