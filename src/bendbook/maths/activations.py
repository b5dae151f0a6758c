"""Activation functions, each beside its derivative.

All take a number or an array, keep its precision (float32 or float64), and stay accurate and
silent from -inf to +inf.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.floating[Any]]

LEAK = 0.01


def _floats(x: ArrayLike) -> Array:
    values = np.asarray(x)
    if values.dtype.kind not in "biuf":
        raise TypeError(f"an activation takes real numbers, not {values.dtype.name}")
    return values if values.dtype.kind == "f" else values.astype(float)


@np.errstate(under="ignore")
def _times(x: Array, factor: Array | float) -> Array:
    """x · factor, where a factor of 0 wins even over an infinite x."""
    return np.where(factor == 0, 0, x) * factor


def identity(x: ArrayLike) -> Array:
    return +_floats(x)


def identity_slope(x: ArrayLike) -> Array:
    return np.ones_like(_floats(x))[()]


def step(x: ArrayLike) -> Array:
    """1 above zero, else 0; so step(0) = 0."""
    return np.heaviside(_floats(x), 0)


def step_slope(x: ArrayLike) -> Array:
    return np.zeros_like(_floats(x))[()]


@np.errstate(under="ignore", over="ignore")
def square(x: ArrayLike) -> Array:
    return _floats(x) ** 2


@np.errstate(over="ignore")
def square_slope(x: ArrayLike) -> Array:
    return 2 * _floats(x)


@np.errstate(under="ignore")
def sigmoid(x: ArrayLike) -> Array:
    # 1 / (1 + e^-x), multiplied through by e^x when x < 0 so that no exponent is positive.
    x = _floats(x)
    return np.exp(np.minimum(x, 0)) / (1 + np.exp(-np.abs(x)))


@np.errstate(under="ignore")
def sigmoid_slope(x: ArrayLike) -> Array:
    # σ(1 − σ), multiplied out: the subtraction would lose the tail. The slope is the same at ±x.
    tail = np.exp(-np.abs(_floats(x)))
    return tail / (1 + tail) ** 2


@np.errstate(under="ignore")
def tanh(x: ArrayLike) -> Array:
    return np.tanh(_floats(x))


@np.errstate(under="ignore", over="ignore")
def tanh_slope(x: ArrayLike) -> Array:
    # 1 − tanh², taken from tanh x = 2σ(2x) − 1.
    return 4 * sigmoid_slope(2 * _floats(x))


def relu(x: ArrayLike) -> Array:
    return np.maximum(_floats(x), 0)


def relu_slope(x: ArrayLike) -> Array:
    """Undefined at the corner; like PyTorch, we say 0."""
    return step(x)


def leaky_relu(x: ArrayLike, alpha: float = LEAK) -> Array:
    x = _floats(x)
    return np.maximum(x, 0) + _times(np.minimum(x, 0), float(alpha))


def leaky_relu_slope(x: ArrayLike, alpha: float = LEAK) -> Array:
    positive = step(x)
    return positive + float(alpha) * (1 - positive)


@np.errstate(under="ignore")
def elu(x: ArrayLike, alpha: float = 1.0) -> Array:
    x = _floats(x)
    return np.maximum(x, 0) + float(alpha) * np.expm1(np.minimum(x, 0))


@np.errstate(under="ignore")
def elu_slope(x: ArrayLike, alpha: float = 1.0) -> Array:
    x = _floats(x)
    return np.where(x > 0, 1, float(alpha) * np.exp(np.minimum(x, 0)))[()]


@np.errstate(under="ignore")
def normal_cdf(x: ArrayLike) -> Array:
    """Φ, the normal distribution function."""
    # (1 + erf(x/√2)) / 2, written with erfc: the addition would lose the left tail.
    x = _floats(x)
    arguments = (-x.astype(float) / math.sqrt(2)).ravel().tolist()
    erfc = np.fromiter(map(math.erfc, arguments), float, x.size).reshape(x.shape)
    return (erfc / 2).astype(x.dtype)


@np.errstate(under="ignore", over="ignore")
def normal_density(x: ArrayLike) -> Array:
    """φ, the bell curve: the slope of Φ."""
    x = _floats(x)
    return (np.exp(-(x.astype(float) ** 2) / 2) / math.sqrt(2 * math.pi)).astype(x.dtype)


def gelu(x: ArrayLike) -> Array:
    return _times(_floats(x), normal_cdf(x))


def gelu_slope(x: ArrayLike) -> Array:
    return normal_cdf(x) + _times(_floats(x), normal_density(x))


def silu(x: ArrayLike) -> Array:
    return _times(_floats(x), sigmoid(x))


def silu_slope(x: ArrayLike) -> Array:
    return sigmoid(x) + _times(_floats(x), sigmoid_slope(x))


@np.errstate(over="ignore", invalid="ignore")
def _below_top(scores: Array, axis: int) -> Array:
    """Each score minus the highest. Equal scores tie, even infinite ones."""
    top = scores.max(axis=axis, keepdims=True)
    return np.where(scores == top, 0, scores - top)


@np.errstate(under="ignore")
def softmax(scores: ArrayLike, axis: int = -1) -> Array:
    # Subtracting the maximum changes no share, and keeps every exponent at or below 0.
    powers = np.exp(_below_top(_floats(scores), axis))
    return powers / powers.sum(axis=axis, keepdims=True)


@np.errstate(under="ignore")
def log_sum_exp(scores: ArrayLike, axis: int = -1) -> Array:
    # top + log(1 + others). The top's own e^0 = 1 stays out of the sum, or it would swamp the rest.
    scores = _floats(scores)
    others = np.exp(_below_top(scores, axis))
    np.put_along_axis(others, scores.argmax(axis=axis, keepdims=True), 0, axis)
    return scores.max(axis=axis) + np.log1p(others.sum(axis=axis))


@dataclass(frozen=True)
class Activation:
    """A function and its derivative, as a layer needs them."""

    name: str
    value: Callable[[ArrayLike], Array]
    slope: Callable[[ArrayLike], Array]


IDENTITY = Activation("identity", identity, identity_slope)
STEP = Activation("step", step, step_slope)
SQUARE = Activation("square", square, square_slope)
SIGMOID = Activation("sigmoid", sigmoid, sigmoid_slope)
TANH = Activation("tanh", tanh, tanh_slope)
RELU = Activation("relu", relu, relu_slope)
LEAKY_RELU = Activation("leaky_relu", leaky_relu, leaky_relu_slope)
ELU = Activation("elu", elu, elu_slope)
GELU = Activation("gelu", gelu, gelu_slope)
SILU = Activation("silu", silu, silu_slope)
