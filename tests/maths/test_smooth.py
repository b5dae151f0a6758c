import numpy as np
import pytest

from bendbook.maths.activations import gelu, relu
from bendbook.maths.experiments.smooth import lowest_at, mean_output, swiglu, swiglu_slopes


def test_the_gate_goes_through_silu_and_the_content_does_not():
    assert swiglu(1, -3) == pytest.approx(-3 * 0.7310585786)


def test_both_slopes_match_central_differences():
    gate, content, h = np.linspace(-4, 4, 9)[:, None], np.array([-2, 0.5, 3]), 1e-6
    measured = [
        swiglu(gate + h, content) - swiglu(gate - h, content),
        swiglu(gate, content + h) - swiglu(gate, content - h),
    ]
    np.testing.assert_allclose(swiglu_slopes(gate, content), np.divide(measured, 2 * h), atol=1e-8)


def test_what_is_measured_on_the_grid_has_its_known_value():
    assert lowest_at(gelu) == pytest.approx(-0.7518, abs=1e-3)
    assert mean_output(relu) == pytest.approx((2 * np.pi) ** -0.5, abs=1e-6)
