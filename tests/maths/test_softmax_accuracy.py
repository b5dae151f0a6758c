"""Softmax and log-sum-exp against mpmath, finite differences and independent values."""

import mpmath as mp
import numpy as np
import pytest

from bendbook.maths.activations import log_sum_exp, sigmoid, softmax

INF = float("inf")

each_precision = pytest.mark.parametrize("dtype", [np.float32, np.float64])


@pytest.fixture(autouse=True)
def silent_and_exact():
    with np.errstate(all="raise"), mp.workdps(400):
        yield


@each_precision
@pytest.mark.parametrize(
    "scores",
    [[2, 1, 0.1], [1000, 999, 998], [-1000, -1001], [0, -40], [0, -700, -800], [5, 5, 5], [7]],
)
def test_accurate_for_large_small_and_lopsided_scores(scores, dtype):
    scores = np.array(scores, dtype)
    powers = [mp.exp(score) for score in scores.tolist()]
    limits = np.finfo(dtype)
    close = {"rel": 4 * float(limits.eps), "abs": float(limits.tiny)}
    shares, total = softmax(scores), log_sum_exp(scores)
    assert shares.dtype == dtype
    assert type(total) is dtype
    assert shares.tolist() == pytest.approx([float(p / sum(powers)) for p in powers], **close)
    assert float(total) == pytest.approx(float(mp.log(sum(powers))), **close)


@each_precision
def test_the_largest_floats(dtype):
    largest = np.finfo(dtype).max
    scores = np.array([-largest, largest, largest])
    assert softmax(scores).tolist() == [0, 0.5, 0.5]
    assert log_sum_exp(scores) == largest


@pytest.mark.parametrize(
    ("scores", "shares", "total"),
    [([-INF, 3], [0, 1], 3), ([INF, 3, -INF], [1, 0, 0], INF), ([INF, 0, INF], [0.5, 0, 0.5], INF)],
)
def test_infinite_scores_give_the_limit(scores, shares, total):
    assert softmax(scores).tolist() == shares
    assert log_sum_exp(scores) == total


def test_scores_that_all_rule_themselves_out_tie():
    assert softmax([-INF, -INF]).tolist() == [0.5, 0.5]
    assert log_sum_exp([-INF, -INF]) == -INF


def test_nan_spoils_only_its_own_row():
    scores = [[np.nan, 1], [0, 0]]
    np.testing.assert_array_equal(softmax(scores), [[np.nan, np.nan], [0.5, 0.5]])
    np.testing.assert_allclose(log_sum_exp(scores), [np.nan, np.log(2)])


@pytest.mark.parametrize("axis", [0, 1, 2, -1])
def test_works_along_the_named_axis(axis):
    scores = np.random.default_rng(0).integers(-3, 4, (2, 3, 4))
    totals = np.exp(scores).sum(axis, keepdims=True)
    np.testing.assert_allclose(softmax(scores, axis), np.exp(scores) / totals)
    np.testing.assert_allclose(log_sum_exp(scores, axis), np.log(totals).squeeze(axis))


def test_softmax_is_the_gradient_of_log_sum_exp():
    scores, nudges = np.array([2, 1, 0.1]), 1e-5 * np.eye(3)
    measured = (log_sum_exp(scores + nudges) - log_sum_exp(scores - nudges)) / 2e-5
    np.testing.assert_allclose(softmax(scores), measured, rtol=1e-8)


def test_two_scores_give_the_sigmoid_of_their_difference():
    assert softmax([1.5, -2])[0] == pytest.approx(sigmoid(3.5), rel=1e-14)


def test_reference_values():
    scores = np.array([2, 1, 0.1])
    assert softmax(scores) == pytest.approx([0.6590011389, 0.2424329707, 0.09856589041], rel=1e-9)
    assert softmax(scores * np.log(10))[0] == pytest.approx(0.8988042948, rel=1e-9)
    assert np.exp(log_sum_exp(scores)) == pytest.approx(11.21250885, rel=1e-9)
