"""Ways to turn scores into shares."""

import numpy as np
from numpy.typing import ArrayLike

from bendbook.maths import Array
from bendbook.maths.activations import softmax

SCORES = np.array([2.0, 1.0, 0.1])
POWERS = np.exp(SCORES)
SHARES = softmax(SCORES)
OTHER_BASE = 10


def plain_shares(scores: ArrayLike) -> Array:
    """Each score over the total. A negative score gives a negative share."""
    return np.divide(scores, np.sum(scores))


def shares_in_base(scores: ArrayLike, base: float) -> Array:
    # base^z = e^(z · ln base)
    return softmax(np.multiply(scores, np.log(base)))
