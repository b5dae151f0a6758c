import math

import numpy as np
import pytest

from bendbook.maths.experiments.shares import shares_in_base
from bendbook.maths.losses import cross_entropy, cross_entropy_grad

SCORES = np.array([2, 1, 0.1])


def test_shares_in_base_two():
    assert shares_in_base([2, 1, 0], 2) == pytest.approx([4 / 7, 2 / 7, 1 / 7])


def test_cross_entropy_is_minus_the_log_of_the_correct_share():
    assert cross_entropy(SCORES, 2) == pytest.approx(-math.log(0.09856589041))


def test_cross_entropy_stays_finite_when_the_share_rounds_to_zero():
    assert cross_entropy([1000, 0], 1) == 1000


@pytest.mark.parametrize("correct", range(3))
def test_the_gradient_matches_finite_differences(correct):
    measured = [
        (cross_entropy(SCORES + nudge, correct) - cross_entropy(SCORES - nudge, correct)) / 2e-6
        for nudge in 1e-6 * np.eye(3)
    ]
    assert cross_entropy_grad(SCORES, correct) == pytest.approx(measured)
