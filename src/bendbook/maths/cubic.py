"""Tracing x³ on [−1, 1] with one hidden layer: y = Σ cᵢ g(wᵢx + bᵢ) + d.

Every array of weights has one row for each run, so that many random starts train at once.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from bendbook.maths.activations import Activation, Array
from bendbook.maths.cubic_gradients import FAST_GRADIENTS, unpack
from bendbook.maths.seeds import generator
from bendbook.maths.training import Adam

POINTS = 2000
STEPS = 4000
RATE = 0.01
RUNS = 10
NUDGE = 1e-15

GRID = np.linspace(-1, 1, POINTS)


def best_polynomial(power: int = 3, degree: int = 2) -> np.polynomial.Polynomial:
    """The polynomial of this degree nearest to x^power: cut its Legendre series short."""
    series = np.polynomial.Polynomial.basis(power).convert(kind=np.polynomial.Legendre)
    return series.cutdeg(degree).convert(kind=np.polynomial.Polynomial)


def wall(power: int = 3, degree: int = 2) -> float:
    """The least root-mean-square error of such a polynomial over the whole of [−1, 1]."""
    miss = np.polynomial.Polynomial.basis(power) - best_polynomial(power, degree)
    area = (miss**2).integ(lbnd=-1)(1)
    return float(np.sqrt(area / 2))


def grid_wall(x: Array = GRID) -> float:
    """The least error of a parabola against x³, measured on the points x alone."""
    parabola = np.polynomial.Polynomial.fit(x, x**3, 2)
    return float(rms(parabola(x) - x**3))


def rms(misses: Array) -> Array:
    return np.sqrt(np.mean(misses**2, axis=-1))


def trace(activation: Activation, weights: Array, x: Array) -> Array:
    """One run's output at the points x, straight from the formula."""
    w, b, c, d = unpack(weights)
    return activation.value(np.outer(x, w) + b) @ c + d


@dataclass(frozen=True)
class Fits:
    """Several runs of one experiment, which differ only in their random start."""

    activation: Activation
    width: int
    curves: Array
    """Each run's output on the grid."""

    @property
    def errors(self) -> Array:
        return rms(self.curves - GRID**3)

    @property
    def median(self) -> float:
        return float(np.median(self.errors))

    @property
    def typical_curve(self) -> Array:
        """The output of a run whose error is in the middle of the ranking."""
        return self.curves[np.argsort(self.errors)[len(self.errors) // 2]]


def start(width: int, seed: int) -> Array:
    """PyTorch's default: each layer uniform within ±1/√(its number of inputs)."""
    random = generator(seed)
    hidden = random.uniform(-1, 1, 2 * width)
    output = random.uniform(-1, 1, width + 1) / np.sqrt(width)
    return np.concatenate([hidden, output])


def descend(activation: Activation, weights: Array, rates: Array) -> Iterator[Array]:
    """Adam on the mean squared error: the weights after each step, one step for each rate."""
    gradient_of = FAST_GRADIENTS[activation.name](GRID, GRID**3)
    adam = Adam(weights.shape)
    for rate in rates:
        weights = weights - rate * adam.direction(gradient_of(weights))
        yield weights


def fit(activation: Activation, width: int, runs: int = RUNS, steps: int = STEPS) -> Fits:
    """Train from several random starts, while the rate falls linearly to zero."""
    starts = np.array([start(width, seed) for seed in range(runs)])
    rates = np.linspace(RATE, 0, steps, endpoint=False)
    (trained,) = deque(descend(activation, starts, rates), maxlen=1)
    return Fits(activation, width, np.array([trace(activation, run, GRID) for run in trained]))


def errors_at_constant_rate(activation: Activation, width: int) -> Array:
    """Errors sampled over the second half of training: of one run, and of its nudged twin."""
    twins = np.outer([1, 1 + NUDGE], start(width, seed=0))
    history = descend(activation, twins, np.full(STEPS, RATE))
    samples = islice(history, STEPS // 2, None, 25)
    x = GRID[::10]
    return np.transpose(
        [[rms(trace(activation, run, x) - x**3) for run in pair] for pair in samples]
    )
