"""What a deep, untrained stack of layers does to the signal and to the gradient."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from bendbook.maths.activations import Activation, Array
from bendbook.maths.seeds import generator

Initialisation = Callable[[np.random.Generator, int, int], Array]

LAYERS = 20
WIDTH = 128
EXAMPLES = 256
SATURATED = 0.1
"""A unit counts as saturated where its slope is under this share of its slope at 0."""


def glorot(random: np.random.Generator, fan_in: int, fan_out: int) -> Array:
    """Uniform weights of variance 2 / (fan_in + fan_out)."""
    limit = np.sqrt(6 / (fan_in + fan_out))
    return random.uniform(-limit, limit, (fan_in, fan_out))


def he(random: np.random.Generator, fan_in: int, fan_out: int) -> Array:
    """Normal weights of variance 2 / fan_in."""
    return random.normal(0, np.sqrt(2 / fan_in), (fan_in, fan_out))


@dataclass(frozen=True)
class Passage:
    """One trip through the stack and back. Index 0 is the input; index k is layer k's output."""

    signal: Array
    """Root-mean-square size of the values."""
    gradient: Array
    """Norm of the gradient, as a share of the one that enters at the last layer."""
    mean_slope: float
    saturated: float
    """Share of the units on a flat tail, for an S-shaped activation."""

    @property
    def factor(self) -> float:
        """What one layer multiplies the gradient's norm by, averaged over the layers."""
        return float(np.mean(self.gradient[:-1] / self.gradient[1:]))

    @property
    def signal_factor(self) -> float:
        return float(np.mean(self.signal[1:] / self.signal[:-1]))


def passage(
    activation: Activation,
    initialisation: Initialisation = glorot,
    scale: float = 1.0,
    *,
    layers: int = LAYERS,
    width: int = WIDTH,
    examples: int = EXAMPLES,
    seed: int = 0,
) -> Passage:
    """Send standard normal inputs forward and a random gradient back. Biases are zero."""
    random = generator(seed)
    weights = [scale * initialisation(random, width, width) for _ in range(layers)]

    values: Array = random.standard_normal((examples, width))
    signal, slopes = [_size(values)], []
    for matrix in weights:
        sums = values @ matrix
        values = activation.value(sums)
        signal.append(_size(values))
        slopes.append(activation.slope(sums))

    message = random.standard_normal((examples, width))
    gradient = [_size(message)]
    for matrix, slope in zip(weights[::-1], slopes[::-1], strict=True):
        # The chain rule: times the activation's slope, then times the weights.
        message = (message * slope) @ matrix.T
        gradient.append(_size(message))

    return Passage(
        signal=np.array(signal),
        gradient=np.array(gradient[::-1]) / gradient[0],
        mean_slope=float(np.mean(slopes)),
        saturated=float(np.mean(np.array(slopes) < SATURATED * activation.slope(0))),
    )


def _size(values: Array) -> float:
    return float(np.sqrt(np.mean(values**2)))
