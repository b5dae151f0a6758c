"""Tracing x³ on [−1, 1] with one hidden layer: y = Σ cᵢ g(wᵢx + bᵢ) + d.

Every array of weights has one row for each run, so that many random starts train at once.
"""

from dataclasses import dataclass

import numpy as np

from bendbook.maths.activations import Activation, Array
from bendbook.maths.cubic_gradients import FAST_GRADIENTS, unpack
from bendbook.maths.seeds import generator

POINTS = 2000
STEPS = 4000
RATE = 0.01
RUNS = 10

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


def train(activation: Activation, weights: Array, steps: int = STEPS, decay: bool = True) -> Fits:
    """Adam on the mean squared error. With `decay`, the rate falls linearly to zero."""
    gradient_of = FAST_GRADIENTS[activation.name](GRID, GRID**3)
    weights = weights.copy()
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    for step in range(steps):
        g = gradient_of(weights)
        mean += 0.1 * (g - mean)
        square += 0.001 * (g * g - square)
        rate = RATE * (1 - step / steps if decay else 1)
        weights -= (
            rate
            / (1 - 0.9 ** (step + 1))
            * mean
            / (np.sqrt(square / (1 - 0.999 ** (step + 1))) + 1e-8)
        )
    curves = np.array([trace(activation, run, GRID) for run in weights])
    return Fits(activation, weights.shape[1] // 3, curves)


def fit(activation: Activation, width: int, runs: int = RUNS, steps: int = STEPS) -> Fits:
    return train(activation, np.array([start(width, seed) for seed in range(runs)]), steps)
