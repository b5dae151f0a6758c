"""Two losses, and the loop that makes a network's loss fall."""

from collections.abc import Callable

import numpy as np

from bendbook.maths.activations import Array, log_sum_exp, softmax
from bendbook.maths.network import Network

Loss = Callable[[Array, np.ndarray], tuple[float, Array]]
"""From answers and targets to the mean loss, and its slope along each answer."""


def squared_error(answers: Array, targets: np.ndarray) -> tuple[float, Array]:
    misses = answers - targets
    return float(np.mean(misses**2)), 2 * misses / misses.size


def cross_entropy(scores: Array, labels: np.ndarray) -> tuple[float, Array]:
    right = np.eye(scores.shape[1])[labels]
    losses = log_sum_exp(scores) - (scores * right).sum(axis=1)
    return float(losses.mean()), (softmax(scores) - right) / len(scores)


def accuracy(network: Network, inputs: Array, labels: np.ndarray) -> float:
    return float(np.mean(network.forward(inputs).answers.argmax(axis=1) == labels))


def draw_batches(random: np.random.Generator, examples: int, steps: int, size: int) -> np.ndarray:
    """For each step, a row of examples picked at random."""
    return random.integers(examples, size=(steps, size))


def whole_batches(examples: int, steps: int) -> np.ndarray:
    """Every example at every step."""
    return np.broadcast_to(np.arange(examples), (steps, examples))


class Adam:
    """Running averages of the gradient and of its square, corrected for starting at zero."""

    def __init__(self, shape: int | tuple[int, ...]) -> None:
        self.mean, self.square, self.step = np.zeros(shape), np.zeros(shape), 0

    def direction(self, gradient: Array) -> Array:
        self.step += 1
        self.mean += 0.1 * (gradient - self.mean)
        self.square += 0.001 * (gradient**2 - self.square)
        size = np.sqrt(self.square / (1 - 0.999**self.step)) + 1e-8
        return self.mean / (1 - 0.9**self.step) / size


def train(
    network: Network,
    inputs: Array,
    targets: np.ndarray,
    loss: Loss,
    batches: np.ndarray,
    rate: float,
) -> Array:
    """Adam, at a rate that falls linearly to zero. Changes the network; returns each loss."""
    adam = Adam(network.size)
    ends = np.cumsum([array.size for array in network.parameters])
    history = []
    for step, batch in enumerate(batches, start=1):
        trace = network.forward(inputs[batch])
        value, message = loss(trace.answers, targets[batch])
        history.append(value)
        gradient = np.concatenate(network.backward(trace, message), axis=None)
        move = rate * (1 - (step - 1) / len(batches)) * adam.direction(gradient)
        for array, end in zip(network.parameters, ends, strict=True):
            array -= move[end - array.size : end].reshape(array.shape)
    return np.array(history)
