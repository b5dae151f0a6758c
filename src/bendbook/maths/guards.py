"""What keeps the activations right and silent at the edges of floating point."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Protocol

import numpy as np
from numpy.typing import ArrayLike

from bendbook.maths import Array


class Guarded(Protocol):
    def __call__(self, x: ArrayLike, /, *args: Any, **kwargs: Any) -> Array: ...


def guarded(formula: Callable[..., Any]) -> Guarded:
    """Take a number, a list or an array, and answer in its precision, with no warning."""

    @wraps(formula)
    @np.errstate(under="ignore", over="ignore")
    def function(x: ArrayLike, *args: Any, **kwargs: Any) -> Array:
        x = np.asarray(x)
        if x.dtype.kind not in "biuf":
            raise TypeError(f"an activation takes real numbers, not {x.dtype.name}")
        x = x if x.dtype.kind == "f" else x.astype(float)
        return np.asarray(formula(x, *args, **kwargs), x.dtype)[()]

    return function


def times(x: Array, factor: Array | float) -> Array:
    """x · factor, where a factor of 0 wins even over an infinite x."""
    return np.where(factor == 0, 0, x) * factor


@np.errstate(invalid="ignore")
def below_top(x: Array, axis: int) -> Array:
    """Each score minus the highest. Equal scores tie, even infinite ones."""
    top = x.max(axis=axis, keepdims=True)
    return np.where(x == top, 0, x - top)
