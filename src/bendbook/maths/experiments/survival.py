"""How much of the signal and of the gradient survives a deep stack, in a typical network."""

from dataclasses import dataclass

import numpy as np

from bendbook.maths import Array
from bendbook.maths.activations import ELU, GELU, LEAKY_RELU, RELU, SIGMOID, SILU, TANH, Activation
from bendbook.maths.experiments.depth import LAYERS, WIDTH, passage
from bendbook.maths.initialisation import Initialisation, glorot, he
from bendbook.maths.once import once

ACTIVATIONS = (SIGMOID, TANH, RELU, GELU, SILU, ELU, LEAKY_RELU)
NETWORKS = 12
EXAMPLES = 16


def predicted_relu_factor(width: int, variance: float) -> float:
    """The weights multiply the mean square by width · variance, and ReLU halves it."""
    return float(np.sqrt(width * variance / 2))


GLOROT_RELU_FACTOR = predicted_relu_factor(WIDTH, variance=1 / WIDTH)


@dataclass(frozen=True)
class Survival:
    """Index k holds the share of the starting size that is left after k layers."""

    signal: Array
    gradient: Array

    @property
    def signal_factor(self) -> float:
        return _per_layer(self.signal)

    @property
    def gradient_factor(self) -> float:
        return _per_layer(self.gradient)


def measure(
    activation: Activation,
    initialisation: Initialisation,
    *,
    layers: int = LAYERS,
    width: int = WIDTH,
    networks: int = NETWORKS,
) -> Survival:
    """The geometric mean of several random networks, since their layers multiply."""
    trips = [
        passage(
            activation, initialisation, layers=layers, width=width, examples=EXAMPLES, seed=seed
        )
        for seed in range(networks)
    ]
    return Survival(
        signal=_geometric_mean([trip.signal / trip.signal[0] for trip in trips]),
        gradient=_geometric_mean([trip.gradient[::-1] for trip in trips]),
    )


@once
def run() -> list[dict[Activation, Survival]]:
    """With Glorot's weights, then with He's."""
    return [{each: measure(each, rule) for each in ACTIVATIONS} for rule in (glorot, he)]


def _geometric_mean(rows: list[Array]) -> Array:
    return np.exp(np.log(rows).mean(axis=0))


def _per_layer(left: Array) -> float:
    """The one factor which, applied at every layer, would leave as much."""
    return float(left[-1] ** (1 / (len(left) - 1)))
