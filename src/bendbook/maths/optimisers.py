"""From the gradients to the directions that the parameters move against."""

from itertools import accumulate
from typing import Any, Protocol

import numpy as np

from bendbook.maths import Array


class Optimiser(Protocol):
    def directions(self, grads: list[Array]) -> list[Array]: ...


class SGD:
    def directions(self, grads: list[Array]) -> list[Array]:
        return grads


class Adam:
    """Running averages of the gradient (m) and of its square (v), corrected for starting at 0."""

    def __init__(self, beta1: float = 0.9, beta2: float = 0.999, eps: float = 1e-8) -> None:
        self.beta1, self.beta2, self.eps = beta1, beta2, eps
        self.m: Any = 0.0
        self.v: Any = 0.0
        self.t = 0

    def directions(self, grads: list[Array]) -> list[Array]:
        grad = np.concatenate(grads, axis=None)
        self.t += 1
        # In floats 1 − 0.9 is not quite 0.1, and a chaotic run feels the difference.
        self.m += round(1 - self.beta1, 12) * (grad - self.m)
        self.v += round(1 - self.beta2, 12) * (grad**2 - self.v)
        m_hat = self.m / (1 - self.beta1**self.t)
        v_hat = self.v / (1 - self.beta2**self.t)
        return _shaped_like(grads, m_hat / (np.sqrt(v_hat) + self.eps))


def _shaped_like(arrays: list[Array], flat: Array) -> list[Array]:
    ends = accumulate(array.size for array in arrays)
    return [flat[end - a.size : end].reshape(a.shape) for a, end in zip(arrays, ends, strict=True)]
