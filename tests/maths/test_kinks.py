import numpy as np
import pytest

from bendbook.maths.experiments.kinks import broken_line

X = np.linspace(-1, 1, 301)


@pytest.mark.parametrize("units", [1, 5, 12])
def test_the_ramps_add_up_to_linear_interpolation(units):
    knots = np.linspace(-1, 1, units + 1)
    line = broken_line(np.exp, units)
    assert line.ramps(X).shape == (units, len(X))
    assert line(X) == pytest.approx(np.interp(X, knots, np.exp(knots)))


def test_the_absolute_value_takes_one_turn_of_two():
    line = broken_line(np.abs, 2)
    assert (line.height, *line.kinks, *line.turns) == pytest.approx((1, -1, 0, -1, 2))
