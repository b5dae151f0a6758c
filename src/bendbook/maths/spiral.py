"""One network learns to tell the two arms of a spiral apart, with and without activations."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from bendbook.maths.activations import Activation, Array, sigmoid
from bendbook.maths.depth import he
from bendbook.maths.seeds import generator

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
    activation: Activation
    layers: list[Array]
    """Each layer's weights, with its biases as the last row."""
    points: Array
    arms: NDArray[np.int64]

    def sums(self, points: Array) -> list[Array]:
        sums = [points @ self.layers[0][:-1] + self.layers[0][-1]]
        for layer in self.layers[1:]:
            sums.append(self.activation.value(sums[-1]) @ layer[:-1] + layer[-1])
        return sums

    def scores(self, points: Array) -> Array:
        """Above 0 means arm 1."""
        return self.sums(points)[-1][:, 0]

    @property
    def accuracy(self) -> float:
        """On points that played no part in training."""
        points, arms = draw(2000, seed=1)
        return float(np.mean((self.scores(points) > 0) == arms))


def learn(activation: Activation) -> Attempt:
    """Adam on the cross-entropy. The points and the starting weights are always the same."""
    points, arms = draw(POINTS, seed=0)
    random = generator(2)
    layers = [np.vstack([he(random, m, n), np.zeros(n)]) for m, n in pairwise([2, *HIDDEN, 1])]
    attempt = Attempt(activation, layers, points, arms)
    means, squares = [0 * each for each in layers], [0 * each for each in layers]
    for step in range(1, STEPS + 1):
        sums = attempt.sums(points)
        message = (sigmoid(sums[-1]) - arms[:, None]) / POINTS
        for k in reversed(range(len(layers))):
            inputs = activation.value(sums[k - 1]) if k else points
            gradient = np.vstack([inputs.T @ message, message.sum(axis=0)])
            if k:
                message = message @ layers[k][:-1].T * activation.slope(sums[k - 1])
            means[k] += 0.1 * (gradient - means[k])
            squares[k] += 0.001 * (gradient**2 - squares[k])
            size = np.sqrt(squares[k] / (1 - 0.999**step)) + 1e-8
            layers[k] -= RATE * means[k] / (1 - 0.9**step) / size
    return attempt
