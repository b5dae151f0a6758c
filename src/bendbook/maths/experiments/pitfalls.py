"""Three silent failures, each as an experiment. Only the digits are real data."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from bendbook.maths import Array
from bendbook.maths.activations import IDENTITY, RELU, SIGMOID, Activation
from bendbook.maths.datasets import CLASSES, load_digits
from bendbook.maths.initialisation import he
from bendbook.maths.losses import accuracy, cross_entropy_grad, mse_grad, rmse
from bendbook.maths.network import Network, mlp
from bendbook.maths.once import once
from bendbook.maths.optimisers import Adam
from bendbook.maths.seeds import generator
from bendbook.maths.training import draw_batches, linear_decay, train

POINTS = 120
HIDDEN = (16, 16, 16)
STEPS = 600
RATE = 0.01

READER_HIDDEN = (64, 64)
READER_STEPS = 400
READER_BATCH = 32
READER_RATES = (0.003, 0.1, 0.3)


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
        return self.unit * self.network(_standard(self.x))[:, 0]

    @property
    def rmse(self) -> float:
        return rmse(self.predictions, self.y)

    @property
    def line(self) -> Array:
        """The slope and intercept that the layers multiply out to, without activations."""
        at_0, at_1 = self.network(np.array([[0.0], [1.0]]))[:, 0]
        slope = (at_1 - at_0) / self.x.std()
        return self.unit * np.array([slope, at_0 - slope * self.x.mean()])

    @property
    def least_squares(self) -> Array:
        """The predictions of the best straight line through the same points."""
        return np.polyval(np.polyfit(self.x, self.y, 1), self.x)


def fit(x: Array, y: Array, hidden: Activation, output: Activation, unit: float) -> Fit:
    """Train a network to give y, counted in so many `unit`s."""
    network = Network([*mlp([1, *HIDDEN, 1], hidden, he, generator(2)).layers, output])
    targets = y[:, None] / unit

    def error(values: list[Array], grads: list[Array]) -> float:
        return unit * rmse(values[-1], targets)

    rates = linear_decay(RATE, STEPS)
    errors = train(network, _standard(x), targets, mse_grad, Adam(), rates, watch=error)
    return Fit(network, x, y, unit, np.array(errors))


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


def inspect_reader(rate: float, activation: Activation = RELU) -> Inspection:
    """Train a network on the digits, then show it every image."""
    images, labels = load_digits()
    images = images - images.mean(axis=0)
    random = generator(3)
    network = mlp([images.shape[1], *READER_HIDDEN, CLASSES], activation, he, random)
    batches = draw_batches(random, len(images), READER_STEPS, READER_BATCH)
    rates = linear_decay(rate, READER_STEPS)
    train(network, images, labels, cross_entropy_grad, Adam(), rates, batches)
    values = network.forward(images)
    return Inspection(np.hstack(values[2::2]) == 0, accuracy(values[-1], labels))


class Result(NamedTuple):
    straight: Fit
    bent: Fit
    capped: Fit
    mended: Fit
    inspections: dict[float, Inspection]


@once
def run() -> Result:
    return Result(
        straight=fit(*rentals(), hidden=IDENTITY, output=IDENTITY, unit=100),
        bent=fit(*rentals(), hidden=RELU, output=IDENTITY, unit=100),
        capped=fit(*payouts(), hidden=RELU, output=SIGMOID, unit=1),
        mended=fit(*payouts(), hidden=RELU, output=IDENTITY, unit=10_000),
        inspections={rate: inspect_reader(rate) for rate in READER_RATES},
    )
