"""How much of the signal and of the gradient survives a deep stack, in a typical network."""

from dataclasses import dataclass

import numpy as np

from bendbook.maths.activations import Activation, Array
from bendbook.maths.depth import Initialisation, passage


def predicted_relu_factor(width: int, variance: float) -> float:
    """The weights multiply the mean square by width · variance, and ReLU halves it."""
    return float(np.sqrt(width * variance / 2))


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


def survival(
    activation: Activation,
    initialisation: Initialisation,
    *,
    layers: int,
    width: int,
    networks: int,
) -> Survival:
    """The geometric mean of several random networks, since their layers multiply."""
    trips = [
        passage(activation, initialisation, layers=layers, width=width, examples=16, seed=seed)
        for seed in range(networks)
    ]
    return Survival(
        signal=_geometric_mean([trip.signal / trip.signal[0] for trip in trips]),
        gradient=_geometric_mean([trip.gradient[::-1] for trip in trips]),
    )


def _geometric_mean(rows: list[Array]) -> Array:
    return np.exp(np.log(rows).mean(axis=0))


def _per_layer(left: Array) -> float:
    """The one factor which, applied at every layer, would leave as much."""
    return float(left[-1] ** (1 / (len(left) - 1)))
