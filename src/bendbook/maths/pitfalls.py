"""Three silent failures, each as an experiment. Only the digits are real data."""

from dataclasses import dataclass

import numpy as np

from bendbook.maths.activations import RELU, Activation, Array
from bendbook.maths.depth import he
from bendbook.maths.digits import CLASSES, load_digits
from bendbook.maths.network import Network, untrained
from bendbook.maths.seeds import generator
from bendbook.maths.training import (
    accuracy,
    cross_entropy,
    draw_batches,
    squared_error,
    train,
    whole_batches,
)

POINTS = 120
HIDDEN = (16, 16, 16)
STEPS = 600
RATE = 0.01

READER_HIDDEN = (64, 64)
READER_STEPS = 400


def rentals() -> tuple[Array, Array]:
    """Made-up days: the temperature, and the bicycles hired, which peak on mild days."""
    random = generator(0)
    degrees = np.linspace(0, 40, POINTS)
    return degrees, 60 + 300 * np.exp(-(((degrees - 24) / 10) ** 2)) + random.normal(0, 15, POINTS)


def payouts() -> tuple[Array, Array]:
    """Made-up insurance files: a damage score, and the lira paid."""
    random = generator(1)
    damage = np.linspace(1, 10, POINTS)
    return damage, (3000 + 450 * damage**2) * random.uniform(0.85, 1.15, POINTS)


@dataclass(frozen=True)
class Fit:
    """A curve fitted to points. Everything is in the data's own units."""

    network: Network
    x: Array
    y: Array
    unit: float
    errors: Array
    """The root-mean-square error before each step of training."""

    @property
    def predictions(self) -> Array:
        return self.unit * self.network.forward(_standard(self.x)).answers[:, 0]

    @property
    def error(self) -> float:
        return typical_miss(self.predictions, self.y)

    @property
    def line(self) -> Array:
        """The slope and intercept that the layers multiply out to, without activations."""
        weight, bias = (array.item() for array in self.network.multiplied_out())
        slope = weight / self.x.std()
        return self.unit * np.array([slope, bias - slope * self.x.mean()])


def fit(x: Array, y: Array, hidden: Activation, output: Activation, unit: float) -> Fit:
    """Train a network to give y, counted in so many `unit`s."""
    network = untrained([1, *HIDDEN, 1], hidden, he, generator(2), output)
    batches = whole_batches(len(x), STEPS)
    losses = train(network, _standard(x), y[:, None] / unit, squared_error, batches, RATE)
    return Fit(network, x, y, unit, unit * np.sqrt(losses))


def typical_miss(predictions: Array, y: Array) -> float:
    return float(np.sqrt(np.mean((predictions - y) ** 2)))


def _standard(x: Array) -> Array:
    return ((x - x.mean()) / x.std())[:, None]


@dataclass(frozen=True)
class Inspection:
    silent: np.ndarray
    """Whether each hidden unit (a column) outputs exactly 0 on each image (a row)."""
    accuracy: float
    """On the images that it was trained on: this is a health check, not an exam."""

    @property
    def zeros(self) -> float:
        return float(self.silent.mean())

    @property
    def dead(self) -> int:
        return int(self.silent.all(axis=0).sum())


def inspect_reader(rate: float) -> Inspection:
    """Train a ReLU network on the digits, then show it every image."""
    images, labels = load_digits()
    images = images - images.mean(axis=0)
    random = generator(3)
    network = untrained([images.shape[1], *READER_HIDDEN, CLASSES], RELU, he, random)
    batches = draw_batches(random, len(images), READER_STEPS, size=32)
    train(network, images, labels, cross_entropy, batches, rate)
    outputs = np.hstack(network.forward(images).inputs[1:])
    return Inspection(outputs == 0, accuracy(network, images, labels))
