"""XOR learned and not set: many random starts, trained side by side."""

import numpy as np

from bendbook.maths.activations import Activation, Array, sigmoid
from bendbook.maths.seeds import generator
from bendbook.maths.xor import ROWS, XOR

STARTS = 1000
STEPS = 1000
RATE = 0.5


def train(activation: Activation, width: int, starts: int = STARTS, steps: int = STEPS) -> Array:
    """Gradient descent on the cross-entropy. Returns the four output sums of each start."""
    random = generator(0)
    # A constant third input carries the hidden biases.
    x = np.column_stack([ROWS, np.ones(len(ROWS))])
    hidden = random.uniform(-1, 1, (3, width, starts))
    output, bias = random.uniform(-1, 1, (width, starts)), random.uniform(-1, 1, starts)

    def forward() -> tuple[Array, Array, Array]:
        sums = np.tensordot(x, hidden, 1)
        values = activation.value(sums)
        return sums, values, (values * output).sum(axis=1) + bias

    for _ in range(steps):
        sums, values, scores = forward()
        message = (sigmoid(scores) - XOR[:, None])[:, None] / len(ROWS)
        hidden -= RATE * np.tensordot(x.T, message * output * activation.slope(sums), 1)
        output -= RATE * (message * values).sum(axis=0)
        bias -= RATE * message.sum(axis=(0, 1))
    return forward()[-1].T


def failed_share(sums: Array) -> float:
    """The share of the starts that end with at least one row wrong."""
    # A stuck network leaves its sums at zero, where rounding alone would pick the answers.
    right = (2 * XOR - 1) * sums > 1e-9
    return float(np.mean(~right.all(axis=1)))
