"""One network learns to tell the two arms of a spiral apart, with and without activations."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bendbook.maths.activations import Activation, Array
from bendbook.maths.depth import he
from bendbook.maths.network import Network, untrained
from bendbook.maths.seeds import generator
from bendbook.maths.training import accuracy, cross_entropy, train, whole_batches

POINTS = 300
HIDDEN = (32, 32, 32)
STEPS = 600
RATE = 0.01
TURNS = 1.5


def draw(count: int, seed: int) -> tuple[Array, NDArray[np.int64]]:
    """Slightly scattered points, and the arm that each belongs to: 0 or 1."""
    random = generator(seed)
    arms = np.arange(count) % 2
    radius = np.sqrt(random.uniform(0.01, 1, count))
    angle = 2 * np.pi * TURNS * radius + np.pi * arms
    points = radius[:, None] * np.column_stack([np.cos(angle), np.sin(angle)])
    return points + random.normal(0, 0.025, points.shape), arms


@dataclass(frozen=True)
class Attempt:
    network: Network
    points: Array
    arms: NDArray[np.int64]

    def scores(self, points: Array) -> Array:
        """How far arm 1 leads arm 0."""
        return np.diff(self.network.forward(points).answers)[:, 0]

    @property
    def accuracy(self) -> float:
        """On points that played no part in training."""
        return accuracy(self.network, *draw(2000, seed=1))


def learn(activation: Activation) -> Attempt:
    """The points and the starting weights are the same for every activation."""
    points, arms = draw(POINTS, seed=0)
    network = untrained([2, *HIDDEN, 2], activation, he, generator(2))
    train(network, points, arms, cross_entropy, whole_batches(POINTS, STEPS), RATE)
    return Attempt(network, points, arms)
