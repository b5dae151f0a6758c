"""Two small layers that map the plane to itself, so that their work can be drawn."""

import numpy as np

from bendbook.maths.activations import Activation, Array

W1, B1 = np.array([[1.0, 0.6], [-0.5, 1.1]]), np.array([0.3, -0.2])
W2, B2 = np.array([[0.9, 0.1], [0.2, 0.8]]), np.array([0.1, 0.0])


def two_layers(points: Array, between: Activation) -> Array:
    """W2 g(W1 x + b1) + b2, for points whose last axis holds the two coordinates."""
    return between.value(points @ W1.T + B1) @ W2.T + B2


def grid_lines(lines: int = 7, points: int = 41) -> Array:
    """The horizontal lines of a square grid, then the vertical ones, each as a row of points."""
    along, across = np.meshgrid(np.linspace(-1, 1, points), np.linspace(-1, 1, lines))
    return np.concatenate([np.dstack([along, across]), np.dstack([across, along])])
