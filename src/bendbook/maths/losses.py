"""How wrong a network's outputs are. Each loss is a mean over the examples, beside its gradient."""

import numpy as np
from numpy.typing import ArrayLike

from bendbook.maths import Array
from bendbook.maths.activations import log_sum_exp, sigmoid, softmax


def mse(outputs: Array, targets: ArrayLike) -> float:
    """The mean squared error."""
    return float(np.mean(np.subtract(outputs, targets) ** 2))


def mse_grad(outputs: Array, targets: Array) -> Array:
    examples, columns = outputs.shape[-2:]
    return 2 * (outputs - targets) / (examples * columns)


def rmse(outputs: Array, targets: ArrayLike) -> float:
    """The typical size of a miss. Against targets of 0, the typical size of the outputs."""
    return float(np.sqrt(mse(outputs, targets)))


def cross_entropy(logits: ArrayLike, labels: ArrayLike) -> float:
    """−ln of the right class's share, taken from the logits so that it never meets ln 0."""
    right = np.take_along_axis(np.asarray(logits), np.expand_dims(labels, -1), -1)
    return float(np.mean(log_sum_exp(logits) - right[..., 0]))


def cross_entropy_grad(logits: ArrayLike, labels: ArrayLike) -> Array:
    """p − y, where y is 1 for the right class and 0 for the others."""
    p = softmax(logits)
    y: Array = np.eye(p.shape[-1])[np.asarray(labels)]
    return (p - y) / np.atleast_1d(labels).shape[-1]


def binary_cross_entropy_grad(logits: Array, targets: Array) -> Array:
    """The same p − y, where one logit and a sigmoid choose between two classes."""
    return (sigmoid(logits) - targets) / logits.shape[-2]


def accuracy(logits: Array, labels: ArrayLike) -> float:
    return float(np.mean(logits.argmax(axis=-1) == labels))
