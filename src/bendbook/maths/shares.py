"""Ways to turn scores into shares, and the loss that goes with softmax."""

import numpy as np
from numpy.typing import ArrayLike

from bendbook.maths.activations import Array, log_sum_exp, softmax


def plain_shares(scores: ArrayLike) -> Array:
    """Each score over the total. A negative score gives a negative share."""
    return np.divide(scores, np.sum(scores))


def shares_in_base(scores: ArrayLike, base: float) -> Array:
    # base^z = e^(z · ln base)
    return softmax(np.multiply(scores, np.log(base)))


def cross_entropy(scores: ArrayLike, correct: int) -> float:
    """−ln of the correct class's share, taken from the scores so that it never meets ln 0."""
    return float(log_sum_exp(scores) - np.asarray(scores)[correct])


def cross_entropy_gradient(scores: ArrayLike, correct: int) -> Array:
    """p − y"""
    p = softmax(scores)
    return p - np.eye(len(p))[correct]
