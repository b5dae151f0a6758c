"""`plot`: a few curves, the same in the book, in a notebook and in the browser."""

from collections.abc import Callable, Mapping

import numpy as np
from numpy.typing import ArrayLike

from bendbook.practice.sketch import Curve, Sketch

Values = ArrayLike | Mapping[str, ArrayLike]

MOST_CURVES = 12


def plot(
    x: Values,
    y: Values | None = None,
    *,
    xlabel: str = "",
    ylabel: str = "",
    logx: bool = False,
    logy: bool = False,
    dots: bool = False,
) -> None:
    """Draw y against x, or a single list against 0, 1, 2...

    For several curves, y maps the name of each to its values. So may x, if they differ.
    """
    xs, ys = (None, x) if y is None else (x, y)
    named = ys if isinstance(ys, Mapping) else {"": ys}
    if not 1 <= len(named) <= MOST_CURVES:
        raise ValueError(f"plot draws from 1 to {MOST_CURVES} curves, not {len(named)}")
    curves = [
        _curve(str(name), xs[name] if isinstance(xs, Mapping) else xs, values)
        for name, values in named.items()
    ]
    display(Sketch(curves, str(xlabel), str(ylabel), logx, logy, dots))


def _curve(name: str, x: ArrayLike | None, y: ArrayLike) -> Curve:
    heights = _row(y, "y")
    places = np.arange(len(heights), dtype=float) if x is None else _row(x, "x")
    if len(places) != len(heights):
        raise ValueError(f"x has {len(places)} values, but y has {len(heights)}")
    return Curve(name, places, heights)


def _row(values: ArrayLike, name: str) -> np.ndarray:
    row = np.atleast_1d(np.squeeze(np.asarray(values, dtype=float)))
    if row.ndim != 1:
        raise ValueError(
            f"{name} must be one row of numbers, not of shape {row.shape}. "
            'For several curves, write plot(x, {"first": y1, "second": y2})'
        )
    return row


def _in_jupyter(sketch: Sketch) -> None:
    from IPython.display import display

    from bendbook.exhibits import number

    picture = {"image/svg+xml": sketch.svg(number), "text/plain": sketch.description}
    display(picture, raw=True, metadata={"needs_background": "light"})


display: Callable[[Sketch], None] = _in_jupyter
"""The browser puts its own here."""
