import mpmath
import numpy as np
import pytest

from bendbook.maths.activations import RELU, SQUARE, TANH
from bendbook.maths.experiments import cubic
from bendbook.maths.experiments.cubic_gradients import FAST_GRADIENTS, unpack

X = cubic.GRID


def dense_gradient(activation, weights, x, target):
    """Plain backpropagation through a points × width array."""
    w, b, c, d = unpack(weights)
    sums = np.outer(x, w) + b
    message = 2 * (activation.value(sums) @ c + d - target) / len(x)
    hidden = np.outer(message, c) * activation.slope(sums)
    return np.hstack([x @ hidden, hidden.sum(0), message @ activation.value(sums), message.sum()])


@pytest.mark.parametrize("activation", [SQUARE, RELU], ids=["square", "relu"])
class TestFastGradient:
    def test_the_dense_gradient_is_the_slope_of_the_error(self, activation):
        weights, h = cubic.start(4, seed=0), 1e-7

        def loss(at):
            return np.mean((cubic.predict(activation, at, X) - X**3) ** 2)

        nudges = h * np.eye(len(weights))
        measured = [(loss(weights + nudge) - loss(weights - nudge)) / (2 * h) for nudge in nudges]
        assert dense_gradient(activation, weights, X, X**3) == pytest.approx(measured, abs=1e-7)

    @pytest.mark.parametrize("width", [1, 10, 800])
    def test_equals_the_dense_one(self, activation, width):
        runs = np.array([cubic.start(width, seed) for seed in range(3)])
        fast = FAST_GRADIENTS[activation](X, X**3)(runs)
        dense = [dense_gradient(activation, run, X, X**3) for run in runs]
        np.testing.assert_allclose(fast, dense, atol=1e-12)
        np.testing.assert_allclose(cubic.backpropagate(activation, runs), dense, atol=1e-12)

    def test_with_flat_units_shared_kinks_and_another_target(self, activation):
        x = np.linspace(-2, 3, 50)
        w, b = [0, 0, 0, 1, -1, 2, 1e-30, 1], [1, -1, 0, 0.3, -0.3, 0.6, 1, -9]
        weights = np.hstack([w, b, np.linspace(-1, 2, 8), 0.4])
        fast = FAST_GRADIENTS[activation](x, np.sin(x))(weights[None])[0]
        dense = dense_gradient(activation, weights, x, np.sin(x))
        np.testing.assert_allclose(fast, dense, atol=1e-11)


@pytest.mark.parametrize("activation", [SQUARE, RELU, TANH], ids=lambda each: each.name)
def test_training_follows_dense_adam(activation):
    weights, mean, square, steps = cubic.start(6, seed=1), 0, 0, 40
    fitted = cubic.fit(activation, 6, runs=2, steps=steps)
    for t in range(1, steps + 1):
        g = dense_gradient(activation, weights, X, X**3)
        mean, square = 0.9 * mean + 0.1 * g, 0.999 * square + 0.001 * g**2
        move = mean / (1 - 0.9**t) / (np.sqrt(square / (1 - 0.999**t)) + 1e-8)
        weights = weights - 0.01 * (1 - (t - 1) / steps) * move
    np.testing.assert_allclose(fitted.curves[1], cubic.predict(activation, weights, X), atol=1e-8)


def test_the_wall_is_the_integral_of_the_best_parabola():
    assert cubic.best_polynomial()(X) == pytest.approx(0.6 * X)
    assert cubic.wall() == pytest.approx((4 / 175) ** 0.5)


def test_a_cubic_fold_meets_its_own_wall_at_the_fourth_power():
    area = mpmath.quad(lambda x: (x**4 - 6 * x**2 / 7 + mpmath.mpf(3) / 35) ** 2, [-1, 1])
    assert cubic.wall(4, 3) == pytest.approx(float(mpmath.sqrt(area / 2)))
    assert cubic.wall(3, 3) == pytest.approx(0, abs=1e-15)


def test_squares_stop_at_the_wall_and_relus_pass_it():
    assert cubic.fit(SQUARE, 10, runs=3).errors == pytest.approx(0.1514125299, abs=1e-8)
    assert cubic.fit(RELU, 100, runs=3).errors.max() < 0.01


def test_the_typical_curve_has_the_middle_error():
    fits = cubic.Fits(RELU, 1, X**3 + np.array([[0.3], [0.1], [-0.2]]))
    assert fits.errors == pytest.approx([0.3, 0.1, 0.2])
    assert fits.median == pytest.approx(0.2)
    assert fits.typical_curve == pytest.approx(X**3 - 0.2)


def test_a_constant_rate_never_settles_and_a_nudge_changes_its_course():
    twins = cubic.at_constant_rate(RELU, 800)
    assert twins.swing > 10
    assert twins.divergence > 0.01
