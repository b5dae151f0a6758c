"""When a ReLU says zero: on some examples, on all of them, and how a dead one can wake."""

from dataclasses import dataclass

import numpy as np

from bendbook.maths.activations import RELU, Array, relu
from bendbook.maths.network import Network
from bendbook.maths.seeds import generator
from bendbook.maths.training import squared_error

GAIN = 4
RATE = 0.002
STEPS = 100


@dataclass(frozen=True)
class Zeros:
    """Shares of exact zeros in untrained networks with no biases."""

    width: int
    outputs: float
    """Among the first layer's outputs."""
    next_sums: float
    """Among the second layer's sums, which then sit on the corner."""


def zeros_at_start(width: int, networks: int = 100_000) -> Zeros:
    """Draw many networks, and one standard normal example for each."""
    random = generator(0)
    x = random.standard_normal((networks, 1, width))
    outputs = relu(x @ random.standard_normal((networks, width, width)))
    next_sums = outputs @ random.standard_normal((networks, width, 1))
    return Zeros(width, float(np.mean(outputs == 0)), float(np.mean(next_sums == 0)))


@dataclass(frozen=True)
class Revival:
    """A second-layer unit that starts dead, after 0, 1, 2, ... steps of training."""

    highest_sum: Array
    own_move: Array
    """How far its weight and bias have moved from their start."""
    earlier_move: Array
    """The same for the first layer."""

    @property
    def wakes_at(self) -> int:
        return int(np.flatnonzero(self.highest_sum > 0)[0])


def revive() -> Revival:
    """Plain gradient descent towards y = GAIN · x, through layers of one unit and of two."""
    x = np.linspace(0, 1, 21)[:, None]
    weights: list[Array] = [np.ones((1, 1)), np.ones((1, 2)), np.ones((2, 1))]
    # The last of the hidden units starts dead: its sum is below 0 for every x.
    biases = [np.array([0.1]), np.array([0, -1.4]), np.zeros(1)]
    network = Network(weights, biases, RELU)
    highest, own, earlier = [], [], []
    for _ in range(STEPS + 1):
        trace = network.forward(x)
        highest.append(trace.sums[1][:, 1].max())
        own.append([weights[1][0, 1], biases[1][1]])
        earlier.append([weights[0][0, 0], biases[0][0]])
        gradients = network.backward(trace, squared_error(trace.answers, GAIN * x)[1])
        for array, gradient in zip(network.parameters, gradients, strict=True):
            array -= RATE * gradient
    return Revival(np.array(highest), _distance_from_start(own), _distance_from_start(earlier))


def _distance_from_start(history: list[list[float]]) -> Array:
    return np.linalg.norm(np.subtract(history, history[0]), axis=1)
