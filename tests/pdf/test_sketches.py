"""A reader's plot, as paper shows it."""

import re

import numpy as np

from bendbook.practice.sketch import Curve, Sketch


def test_a_dot_has_some_length():
    """The PDF standard paints nothing for a square-capped line of no length."""
    x = np.arange(3.0)
    svg = Sketch([Curve("", x, x), Curve("", x, -x)], dots=True).svg(str)
    (squares,) = re.findall(r'<path d="([^"]+)"[^>]+linecap: square', svg)
    assert [float(length) > 0 for length in re.findall(r"h([\d.]+)", squares)] == [True] * 3
