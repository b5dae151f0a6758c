"""Slopes measured by a small step, with no formula."""

from collections.abc import Callable

from numpy.typing import ArrayLike

from bendbook.maths import Array

Curve = Callable[[ArrayLike], Array]


def rise(curve: Curve, start: float, step: float = 1.0) -> float:
    return float(curve(start + step) - curve(start))


def central_difference(curve: Curve, x: float, h: float = 1e-6) -> float:
    """The slope as measured from a little before x to a little after."""
    return rise(curve, x - h, 2 * h) / (2 * h)
