"""A stack of layers: forward to its answers, and back to its gradient."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from bendbook.maths.activations import IDENTITY, Activation, Array
from bendbook.maths.depth import Initialisation


@dataclass(frozen=True)
class Trace:
    """What each layer received and summed, with a row for each example."""

    inputs: list[Array]
    sums: list[Array]
    answers: Array


@dataclass(frozen=True)
class Network:
    weights: list[Array]
    biases: list[Array]
    hidden: Activation
    output: Activation = IDENTITY

    @property
    def parameters(self) -> list[Array]:
        return [*self.weights, *self.biases]

    @property
    def size(self) -> int:
        return sum(array.size for array in self.parameters)

    def forward(self, x: Array) -> Trace:
        inputs = [x]
        sums: list[Array] = [x @ self.weights[0] + self.biases[0]]
        for weights, biases in zip(self.weights[1:], self.biases[1:], strict=True):
            inputs.append(self.hidden.value(sums[-1]))
            sums.append(inputs[-1] @ weights + biases)
        return Trace(inputs, sums, self.output.value(sums[-1]))

    def backward(self, trace: Trace, message: Array) -> list[Array]:
        """From the loss's slope along each answer to its slope along each of `parameters`."""
        messages = [message * self.output.slope(trace.sums[-1])]
        for weights, sums in zip(self.weights[:0:-1], trace.sums[-2::-1], strict=True):
            # The chain rule: times the weights, then times the activation's slope.
            messages.insert(0, messages[0] @ weights.T * self.hidden.slope(sums))
        for_weights = [x.T @ m for x, m in zip(trace.inputs, messages, strict=True)]
        return [*for_weights, *(m.sum(axis=0) for m in messages)]

    def multiplied_out(self) -> tuple[Array, Array]:
        """The weights and biases of the single layer that these are, without activations."""
        product, offset = self.weights[0], self.biases[0]
        for weights, biases in zip(self.weights[1:], self.biases[1:], strict=True):
            product, offset = product @ weights, offset @ weights + biases
        return product, offset


def untrained(
    widths: Sequence[int],
    hidden: Activation,
    initialisation: Initialisation,
    random: np.random.Generator,
    output: Activation = IDENTITY,
) -> Network:
    """Random weights and zero biases. `widths` runs from the inputs to the answers."""
    weights = [initialisation(random, m, n) for m, n in pairwise(widths)]
    return Network(weights, [np.zeros(n) for n in widths[1:]], hidden, output)
