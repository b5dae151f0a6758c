import numpy as np
import pytest

from bendbook.maths.activations import GELU, IDENTITY, RELU, SIGMOID, TANH
from bendbook.maths.depth import he
from bendbook.maths.network import Network, untrained
from bendbook.maths.training import (
    accuracy,
    cross_entropy,
    squared_error,
    train,
    whole_batches,
)


@pytest.fixture
def random():
    return np.random.default_rng(0)


def test_the_textbook_weights_compute_xor():
    weights = [np.ones((2, 2)), np.array([[1.0], [-2.0]])]
    network = Network(weights, [np.array([0.0, -1.0]), np.zeros(1)], RELU)
    rows = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
    assert network.forward(rows).answers.ravel().tolist() == [0, 1, 1, 0]
    assert network.size == 9


@pytest.mark.parametrize(
    ("widths", "hidden", "output", "loss"),
    [
        ([2, 3], IDENTITY, IDENTITY, squared_error),
        ([2, 4, 5, 3], TANH, SIGMOID, squared_error),
        ([2, 4, 5, 3], GELU, IDENTITY, cross_entropy),
    ],
)
def test_the_gradient_matches_central_differences(random, widths, hidden, output, loss):
    network = untrained(widths, hidden, he, random, output)
    x = random.normal(size=(6, 2))
    y = random.integers(3, size=6) if loss is cross_entropy else random.normal(size=(6, 3))
    trace = network.forward(x)
    gradient = network.backward(trace, loss(trace.answers, y)[1])
    for array, slopes in zip(network.parameters, gradient, strict=True):
        for index in np.ndindex(array.shape):
            values = []
            for nudge in (1e-6, -2e-6):
                array[index] += nudge
                values.append(loss(network.forward(x).answers, y)[0])
            array[index] += 1e-6
            assert slopes[index] == pytest.approx((values[0] - values[1]) / 2e-6, abs=1e-7)


def test_layers_without_activations_multiply_out_to_one(random):
    network = untrained([3, 5, 4, 2], IDENTITY, he, random)
    for biases in network.biases:
        biases += random.normal(size=biases.shape)
    weights, biases = network.multiplied_out()
    x = random.normal(size=(7, 3))
    np.testing.assert_allclose(network.forward(x).answers, x @ weights + biases)


def test_losses_have_their_textbook_values():
    assert squared_error(np.array([1.0, 5.0]), np.array([2, 2]))[0] == 5
    assert cross_entropy(np.log([[1, 3]]), np.array([0]))[0] == pytest.approx(np.log(4))
    assert cross_entropy(np.array([[0.0, 800.0]]), np.array([0]))[0] == 800


def test_adams_first_step_moves_every_parameter_by_the_rate(random):
    network = untrained([2, 3, 1], TANH, he, random)
    before = np.concatenate(network.parameters, axis=None)
    train(network, random.normal(size=(4, 2)), np.ones((4, 1)), squared_error, [range(4)], 0.01)
    moves = np.concatenate(network.parameters, axis=None) - before
    np.testing.assert_allclose(abs(moves), 0.01, rtol=1e-4)


def test_training_one_layer_finds_least_squares(random):
    x, y = random.normal(size=(30, 2)), random.normal(size=(30, 1))
    network = untrained([2, 1], IDENTITY, he, random)
    train(network, x, y, squared_error, whole_batches(30, 500), 0.05)
    best = np.linalg.lstsq(np.column_stack([x, np.ones(30)]), y)[0]
    np.testing.assert_allclose(np.vstack(network.parameters), best, atol=1e-5)


def test_accuracy_counts_the_highest_score():
    network = Network([np.eye(2)], [np.zeros(2)], IDENTITY)
    assert accuracy(network, np.array([[1, 0], [0, 1], [2, 3], [5, 4]]), [0, 1, 1, 1]) == 0.75
