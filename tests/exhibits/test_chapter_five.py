"""Chapter 5's exhibits show the numbers they are given."""

import numpy as np
import pytest

from bendbook.exhibits import collapse, cubic, saturation, shares, slopes, use_language
from bendbook.maths.activations import RELU, SIGMOID, SQUARE, TANH
from bendbook.maths.experiments.cubic import GRID, Fits
from bendbook.maths.experiments.depth import Passage
from bendbook.maths.experiments.slopes import Chain


@pytest.fixture(autouse=True)
def italian():
    use_language("it")
    yield
    use_language("en")


def texts(figure):
    return [text.get_text() for panel in figure.axes for text in panel.texts]


def fits_missing_by(activation, width, *errors):
    return Fits(activation, width, GRID**3 + np.array(errors)[:, None])


def test_the_machines_show_each_number_that_passes():
    figure = collapse.machines_figure([2, 0.25], 3, ["two", "one"])
    assert texts(figure) == ["two", "3", "6", "1,5", "× 2", "× 0,25", "one", "3", "1,5", "× 0,5"]


def test_the_message_shrinks_towards_the_input():
    figure = slopes.chain_figure(Chain([0.1, 0.5], [1, 1]), "on", "back", "layer {}", "s", "w")
    heights = [bars[0].get_height() for bars in figure.axes[0].containers]
    assert np.divide(heights, heights[-1]) == pytest.approx([0.05, 0.5, 1])


def test_the_classics_are_shaded_only_where_they_are_flat():
    panels = slopes.classics_figure(["a", "b", "c"], "flat", "slope").axes
    zones = [[x for zone in panel.patches for x in zone.get_bbox().intervalx] for panel in panels]
    edge = np.arccosh(np.sqrt(10))  # where sech² is a tenth
    assert zones[0] == pytest.approx([-5, -2 * edge, 2 * edge, 5], abs=0.05)
    assert zones[1] == pytest.approx([-5, -edge, edge, 5], abs=0.05)
    assert zones[2] == pytest.approx([-5, 0], abs=0.05)


def test_errors_are_tabled_and_drawn_as_median_best_and_worst():
    series = {
        "square": [fits_missing_by(SQUARE, 10, 0.15)],
        "relu": [fits_missing_by(RELU, 10, 0.5, 0.0002, 0.03)],
    }
    row = cubic.errors_table("abcdef", series).rows[1]
    assert row == ["relu", 10, 3, "0,0300", "2,0·10⁻⁴", "0,5000"]
    panel = cubic.width_figure(series, "wall", "x", "y").axes[0]
    assert panel.lines[1].get_ydata() == pytest.approx([0.03])
    assert panel.collections[1].get_segments()[0][:, 1] == pytest.approx([0.0002, 0.5])


def test_the_gradient_is_drawn_from_the_output_backwards():
    gradient = np.array([0.01, 0.1, 1])
    trip = Passage(np.ones(3), gradient, mean_slope=0.2, saturated=0.5, spread=np.ones(3))
    line = saturation.depth_figure({4: trip}, "×{}", "x", "y").axes[0].lines[-1]
    assert line.get_ydata() == pytest.approx([1, 0.1, 0.01])
    assert saturation.scales_table("abcd", {4: trip}).rows == [["×4", "0,200", "50%", "0,10"]]


def test_a_tiny_slope_is_not_tabled_as_zero():
    table = saturation.slopes_table("abcd", [SIGMOID, TANH, RELU], [-5, 2])
    assert table.rows == [["−5", "0,007", "1,8·10⁻⁴", "0"], ["2", "0,105", "0,071", "1"]]


def test_the_softmax_total_is_rounded_after_adding():
    table = shares.steps_table("abcd", np.array([2, 1, 0.1]), "xyz", "total")
    assert [row[2] for row in table.rows] == ["7,39", "2,72", "1,11", "11,21"]
