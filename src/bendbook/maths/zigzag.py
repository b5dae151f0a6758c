"""One neuron with two weights learns an example at a time, from inputs centred or not."""

import numpy as np

from bendbook.maths.activations import Activation, Array
from bendbook.maths.seeds import generator

START = np.array([-1.0, 1.0])
GOAL = np.array([1.0, -1.0])
RUNS = 400
STEPS = 200
CLOSE = 0.1
"""A run has arrived when this share of the way is left."""


def descents(before: Activation, runs: int = RUNS, steps: int = STEPS) -> Array:
    """The weights by run and step. The inputs are standard normal sums passed through `before`."""
    inputs = before.value(generator(0).standard_normal((steps, runs, 2)))
    path = [np.tile(START, (runs, 1))]
    for x in inputs:
        message = np.vecdot(path[-1] - GOAL, x)
        # A rate of 1/|x|² just mends this example, so the inputs' size gives neither side an edge.
        rate = 1 / np.vecdot(x, x)
        path.append(path[-1] - (rate * message)[:, None] * x)
    return np.stack(path, axis=1)


def steps_to_arrive(paths: Array) -> Array:
    """For each run. No step moves away from the goal, so counting the far points is enough."""
    far = np.linalg.norm(paths - GOAL, axis=-1) > CLOSE * np.linalg.norm(START - GOAL)
    return far.sum(axis=1)
