import numpy as np
import pytest

from bendbook.maths.gated import swiglu, swiglu_slopes


def test_the_gate_goes_through_silu_and_the_content_does_not():
    assert swiglu(1, -3) == pytest.approx(-3 * 0.7310585786)


def test_both_slopes_match_central_differences():
    gate, content, h = np.linspace(-4, 4, 9)[:, None], np.array([-2, 0.5, 3]), 1e-6
    measured = [
        swiglu(gate + h, content) - swiglu(gate - h, content),
        swiglu(gate, content + h) - swiglu(gate, content - h),
    ]
    np.testing.assert_allclose(swiglu_slopes(gate, content), np.divide(measured, 2 * h), atol=1e-8)
