"""Activation functions, each beside its derivative.

All take a number or an array, and stay accurate and silent from -inf to +inf.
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
    return values if values.dtype.kind == "f" else values.astype(float)


def identity(x: ArrayLike) -> Array:
    return +_floats(x)


def identity_slope(x: ArrayLike) -> Array:
    return np.ones_like(_floats(x))[()]


def step(x: ArrayLike) -> Array:
    """1 above zero, else 0; so step(0) = 0."""
    return np.heaviside(_floats(x), 0)


def step_slope(x: ArrayLike) -> Array:
    return np.zeros_like(_floats(x))[()]


def square(x: ArrayLike) -> Array:
    return _floats(x) ** 2


def square_slope(x: ArrayLike) -> Array:
    return 2 * _floats(x)


@np.errstate(under="ignore")
def sigmoid(x: ArrayLike) -> Array:
    # 1 / (1 + e^-x), multiplied through by e^x when x < 0 so that no exponent is positive.
    x = _floats(x)
    return np.exp(np.minimum(x, 0)) / (1 + np.exp(-np.abs(x)))


@np.errstate(under="ignore")
def sigmoid_slope(x: ArrayLike) -> Array:
    # σ(1 − σ), with 1 − σ(x) written σ(−x): the subtraction would lose the tail.
    x = _floats(x)
    return sigmoid(x) * sigmoid(-x)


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


@np.errstate(under="ignore")
def leaky_relu(x: ArrayLike, alpha: float = LEAK) -> Array:
    x = _floats(x)
    return np.maximum(x, 0) + alpha * np.minimum(x, 0)


def leaky_relu_slope(x: ArrayLike, alpha: float = LEAK) -> Array:
    return step(x) + alpha * (1 - step(x))


@np.errstate(under="ignore")
def elu(x: ArrayLike, alpha: float = 1.0) -> Array:
    x = _floats(x)
    return np.maximum(x, 0) + alpha * np.expm1(np.minimum(x, 0))


@np.errstate(under="ignore")
def elu_slope(x: ArrayLike, alpha: float = 1.0) -> Array:
    x = _floats(x)
    return np.where(x > 0, 1, alpha * np.exp(np.minimum(x, 0)))[()]


def normal_cdf(x: ArrayLike) -> Array:
    """Φ, the normal distribution function."""
    return np.vectorize(math.erfc, otypes=[float])(-_floats(x) / math.sqrt(2)) / 2


@np.errstate(under="ignore", over="ignore")
def normal_density(x: ArrayLike) -> Array:
    return np.exp(-(_floats(x) ** 2) / 2) / math.sqrt(2 * math.pi)


@np.errstate(under="ignore")
def _times(x: Array, factor: Array) -> Array:
    """x · factor, for a factor that reaches 0 long before x reaches infinity."""
    return np.where(factor == 0, 0, x) * factor


def gelu(x: ArrayLike) -> Array:
    return _times(_floats(x), normal_cdf(x))


def gelu_slope(x: ArrayLike) -> Array:
    return normal_cdf(x) + _times(_floats(x), normal_density(x))


def silu(x: ArrayLike) -> Array:
    return _times(_floats(x), sigmoid(x))


def silu_slope(x: ArrayLike) -> Array:
    return sigmoid(x) + _times(_floats(x), sigmoid_slope(x))


@np.errstate(under="ignore", over="ignore")
def softmax(scores: ArrayLike, axis: int = -1) -> Array:
    # Subtracting the maximum changes no share, and keeps every exponent at or below 0.
    scores = _floats(scores)
    powers = np.exp(scores - scores.max(axis=axis, keepdims=True))
    return powers / powers.sum(axis=axis, keepdims=True)


@np.errstate(under="ignore", over="ignore")
def log_sum_exp(scores: ArrayLike, axis: int = -1) -> Array:
    scores = _floats(scores)
    top = scores.max(axis=axis, keepdims=True)
    return top.squeeze(axis) + np.log(np.exp(scores - top).sum(axis=axis))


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
