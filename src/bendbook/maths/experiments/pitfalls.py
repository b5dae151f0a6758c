"""Three silent failures, each as an experiment. Only the digits are real data."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from bendbook.maths import Array
from bendbook.maths.activations import (
    GELU,
    IDENTITY,
    LEAKY_RELU,
    RELU,
    SIGMOID,
    SOFTPLUS,
    Activation,
)
from bendbook.maths.datasets import CLASSES, load_digits
from bendbook.maths.initialisation import he
from bendbook.maths.losses import accuracy, cross_entropy_grad, mse_grad, rmse
from bendbook.maths.network import Network, mlp, side_by_side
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
READER_RUNS = 5
NARROW_HIDDEN = (32, 32, 32)

UNIT = 10_000
POSITIVE_STARTS = 100
POSITIVE_STEPS = 300
POSITIVE_BATCH = 16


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
class Positive:
    """Many starts of Melis's network, with one way to keep its answers from going below zero."""

    born_dead: int
    """So many have a slope of 0 at the output, on every file, before any training."""
    dead: int
    rmse: float
    """The median, in lira."""


def keep_positive(output: Activation, bias_at_mean: bool = False) -> Positive:
    damage, paid = payouts()
    x, targets, random = _standard(damage), paid[:, None] / UNIT, generator(4)
    body = side_by_side([mlp([1, *HIDDEN, 1], RELU, he, random) for _ in range(POSITIVE_STARTS)])
    body.parameters[-1] += bias_at_mean * targets.mean()

    def dead() -> int:
        return int(np.sum(~output.slope(body(x)).any(axis=(1, 2))))

    network, born_dead = Network([*body.layers, output]), dead()
    batches = draw_batches(random, POINTS, POSITIVE_STEPS, POSITIVE_BATCH)
    train(network, x, targets, mse_grad, Adam(), linear_decay(RATE, POSITIVE_STEPS), batches)
    return Positive(
        born_dead, dead(), UNIT * float(np.median([rmse(y, targets) for y in network(x)]))
    )


@dataclass(frozen=True)
class Inspection:
    layers: list[np.ndarray]
    """For each hidden layer: whether each unit (a column) gives exactly 0 on each image (a row)."""
    accuracy: float
    """On the images that it was trained on: this is a health check, not an exam."""

    @property
    def silent(self) -> np.ndarray:
        return np.hstack(self.layers)

    @property
    def zeros(self) -> float:
        return float(self.silent.mean())

    @property
    def dead_by_layer(self) -> list[int]:
        return [int(layer.all(axis=0).sum()) for layer in self.layers]

    @property
    def dead(self) -> int:
        return sum(self.dead_by_layer)


def inspect_reader(
    rate: float,
    activation: Activation = RELU,
    hidden: tuple[int, ...] = READER_HIDDEN,
    seed: int = 3,
) -> Inspection:
    """Train a network on the digits, then show it every image."""
    images, labels = load_digits()
    images = images - images.mean(axis=0)
    random = generator(seed)
    network = mlp([images.shape[1], *hidden, CLASSES], activation, he, random)
    batches = draw_batches(random, len(images), READER_STEPS, READER_BATCH)
    rates = linear_decay(rate, READER_STEPS)
    train(network, images, labels, cross_entropy_grad, Adam(), rates, batches)
    values = network.forward(images)
    return Inspection([outputs == 0 for outputs in values[2::2]], accuracy(values[-1], labels))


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
        mended=fit(*payouts(), hidden=RELU, output=IDENTITY, unit=UNIT),
        inspections={rate: inspect_reader(rate) for rate in READER_RATES},
    )


@once
def positive_outputs() -> list[Positive]:
    """A ReLU; a ReLU whose bias starts at the mean payout; softplus."""
    return [keep_positive(RELU), keep_positive(RELU, bias_at_mean=True), keep_positive(SOFTPLUS)]


@once
def cures() -> dict[tuple[int, ...], dict[Activation, Array]]:
    """At the highest rate, the accuracy of each run: for Aynur's network and for a narrower one."""
    entrants = {READER_HIDDEN: (RELU, LEAKY_RELU), NARROW_HIDDEN: (RELU, LEAKY_RELU, GELU)}

    def accuracies(hidden: tuple[int, ...], activation: Activation) -> Array:
        seeds = range(3, 3 + READER_RUNS)
        return np.array(
            [inspect_reader(READER_RATES[-1], activation, hidden, s).accuracy for s in seeds]
        )

    return {hidden: {a: accuracies(hidden, a) for a in each} for hidden, each in entrants.items()}


def medians(accuracies: dict[Activation, Array]) -> dict[Activation, float]:
    return {activation: float(np.median(runs)) for activation, runs in accuracies.items()}
