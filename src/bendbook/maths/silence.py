"""When a ReLU says zero: on some examples, on all of them, and how a dead one can wake."""

from dataclasses import dataclass

import numpy as np

from bendbook.maths.activations import Array, relu, relu_slope
from bendbook.maths.seeds import generator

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
    """Plain gradient descent towards y = GAIN · x, for y = c · ReLU(u ReLU(wx + b) + t)."""
    x = np.linspace(0, 1, 21)
    w, b = 1.0, 0.1
    # The second of these two units starts dead: its sum is below 0 for every x.
    u, t, c = np.ones(2), np.array([0, -1.4]), np.ones(2)
    highest, own, earlier = [], [], []
    for _ in range(STEPS + 1):
        first = w * x + b
        second = np.outer(relu(first), u) + t
        highest.append(second[:, 1].max())
        own.append([u[1], t[1]])
        earlier.append([w, b])

        message = 2 * (relu(second) @ c - GAIN * x) / len(x)
        at_second = np.outer(message, c) * relu_slope(second)
        at_first = at_second @ u * relu_slope(first)
        c = c - RATE * message @ relu(second)
        u, t = u - RATE * relu(first) @ at_second, t - RATE * at_second.sum(axis=0)
        w, b = w - RATE * float(x @ at_first), b - RATE * at_first.sum()
    return Revival(np.array(highest), _distance_from_start(own), _distance_from_start(earlier))


def _distance_from_start(history: list[list[float]]) -> Array:
    return np.linalg.norm(np.subtract(history, history[0]), axis=1)
