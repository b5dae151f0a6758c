"""What a mean far from zero costs: the same inputs, shifted, each at its best learning rate."""

from dataclasses import dataclass

import numpy as np

from bendbook.maths.activations import RELU, SIGMOID, TANH, Activation
from bendbook.maths.experiments.smooth import mean_output
from bendbook.maths.experiments.zigzag import CLOSE
from bendbook.maths.once import once
from bendbook.maths.seeds import generator

INPUTS = 16
EXAMPLES = 2000
GOALS = 101
RATES = np.geomspace(1e-3, 1.5, 150)
STEPS = 200


def shift_of(activation: Activation) -> float:
    """The mean of its outputs over their standard deviation, for standard normal sums."""
    mean = mean_output(activation.value)
    return float(abs(mean) / np.sqrt(mean_output(lambda x: activation.value(x) ** 2) - mean**2))


def condition_number(shift: float) -> float:
    """The steepest curvature of the loss over the gentlest."""
    return 1 + INPUTS * shift**2


@np.errstate(over="ignore", invalid="ignore")
def steps_needed(shift: float) -> int:
    """Of descent on a linear neuron's squared error, for the median goal, at the best rate."""
    random = generator(0)
    x = random.standard_normal((EXAMPLES, INPUTS)) + shift
    curvature = x.T @ x / EXAMPLES
    # From zero weights, with a row for each rate and goal: how far they still are from the goal.
    goals = random.standard_normal((GOALS, INPUTS))
    misses = np.tile(-goals / np.linalg.norm(goals, axis=1, keepdims=True), (len(RATES), 1, 1))
    for step in range(1, STEPS):
        misses -= RATES[:, None, None] * (misses @ curvature)
        if np.mean(np.vecdot(misses, misses) < CLOSE**2, axis=1).max() > 0.5:
            return step
    raise ValueError(f"no rate arrives within {STEPS} steps: raise STEPS")


@dataclass(frozen=True)
class Arm:
    shift: float
    condition: float
    steps: int


@once
def run() -> dict[Activation, Arm]:
    """Inputs as far off centre as each activation's outputs are."""
    shifts = {each: shift_of(each) for each in (TANH, RELU, SIGMOID)}
    return {each: Arm(c, condition_number(c), steps_needed(c)) for each, c in shifts.items()}
