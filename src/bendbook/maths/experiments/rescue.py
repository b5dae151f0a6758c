"""Eight layers of sigmoids do not learn. What is wrong inside them, and what cures it?"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from bendbook.maths import Array
from bendbook.maths.activations import SIGMOID, Activation, sigmoid, sigmoid_slope
from bendbook.maths.experiments.exam import Exam, Rules
from bendbook.maths.initialisation import glorot
from bendbook.maths.layers import BATCH_NORM, LAYER_NORM, Residual
from bendbook.maths.losses import cross_entropy_grad
from bendbook.maths.network import Layer, Linear, Network
from bendbook.maths.once import once
from bendbook.maths.optimisers import SGD, Adam, Optimiser

LAYERS = 8
RULES = Rules(width=32, training=1200, steps=400, batch=32, rate=0, runs=5)
LOOKS = (0, 100, RULES.steps)
"""After so many steps we look inside, with the first `SAMPLE` of the training images."""
SAMPLE = 200
OPTIMISERS: dict[str, type[Optimiser]] = {"sgd": SGD, "adam": Adam}


def centred(gain: float) -> Activation:
    """gain · (σ − ½). With a gain of 4, its slope at zero is 1."""

    def value(x: ArrayLike) -> Array:
        return gain * (sigmoid(x) - 0.5)

    return Activation("centred", value, lambda x: gain * sigmoid_slope(x))


@dataclass(frozen=True)
class Design:
    block: Callable[[Linear], list[Layer]]
    """What each hidden layer's weights are built into."""
    sgd: float
    adam: float
    """Each optimiser's rate: the best of five or six, tried on other seeds; 1 if none learned."""
    layers: int = LAYERS


def _bypassed(linear: Linear) -> list[Layer]:
    """The first layer changes the width, so there is no way round it."""
    fan_in, fan_out = linear.weight.shape[-2:]
    return [Residual(linear, SIGMOID)] if fan_in == fan_out else [linear, SIGMOID]


DESIGNS = {
    "plain": Design(lambda linear: [linear, SIGMOID], sgd=1, adam=0.003),
    "centred": Design(lambda linear: [linear, centred(1)], sgd=1, adam=0.03),
    "steep": Design(lambda linear: [linear, centred(4)], sgd=0.3, adam=0.003),
    "layer_norm": Design(lambda linear: [linear, LAYER_NORM, SIGMOID], sgd=1, adam=0.003),
    "batch_norm": Design(lambda linear: [linear, BATCH_NORM, SIGMOID], sgd=1, adam=0.003),
    "residual": Design(_bypassed, sgd=3, adam=0.1),
    "shallow": Design(lambda linear: [linear, SIGMOID], sgd=10, adam=0.03, layers=1),
}


@dataclass(frozen=True)
class Inside:
    """Lists have an item for each hidden layer, and that has a row for each run."""

    outputs: list[Array]
    """Of the first run alone, with a row for each image."""
    grads: list[Array]
    """Of the weights."""

    @property
    def norms(self) -> Array:
        """For each layer, the size of its weights' gradient: the median over the runs."""
        return np.median([np.linalg.norm(each, axis=(1, 2)) for each in self.grads], axis=1)

    @property
    def spreads(self) -> Array:
        """For each layer, how much a unit's output varies from image to image."""
        return np.array([each.std(axis=0).mean() for each in self.outputs])


@dataclass(frozen=True)
class Attempt:
    marks: Array
    insides: dict[int, Inside]

    @property
    def median(self) -> float:
        return float(np.median(self.marks))


@once
def attempt(name: str, optimiser: str = "sgd", rate: float | None = None) -> Attempt:
    design = DESIGNS[name]
    exam = Exam(replace(RULES, rate=rate or getattr(design, optimiser)))
    *hidden, last = (
        x for x in exam.entrant(SIGMOID, glorot, design.layers).layers if isinstance(x, Linear)
    )
    blocks = [design.block(linear) for linear in hidden]
    network = Network([*(layer for block in blocks for layer in block), last])
    ends = np.cumsum([len(block) for block in blocks])

    def look() -> Inside:
        values = network.forward(exam.images[:, :SAMPLE])
        grads = network.backward(values, cross_entropy_grad(values[-1], exam.labels[:, :SAMPLE]))
        weights = network.parameter_grads(values, grads)[:-2:2]
        return Inside([values[end][0] for end in ends], weights)

    stepper, insides = OPTIMISERS[optimiser](), {0: look()}
    for start, stop in pairwise(LOOKS):
        exam.study(network, stepper, slice(start, stop))
        insides[stop] = look()
    return Attempt(exam.marks(network), insides)


def run() -> dict[str, dict[str, Attempt]]:
    """By design, then by optimiser."""
    return {name: {each: attempt(name, each) for each in OPTIMISERS} for name in DESIGNS}


def medians(results: dict[str, dict[str, Attempt]]) -> list[dict[str, float]]:
    """For each optimiser, every design's median mark."""
    return [{name: both[each].median for name, both in results.items()} for each in OPTIMISERS]
