"""XOR learned and not set: many random starts, trained side by side."""

import numpy as np

from bendbook.maths import Array
from bendbook.maths.activations import RELU, TANH, Activation
from bendbook.maths.experiments.xor import ROWS, XOR
from bendbook.maths.losses import binary_cross_entropy_grad
from bendbook.maths.network import Linear, Network
from bendbook.maths.once import once
from bendbook.maths.optimisers import SGD
from bendbook.maths.seeds import generator
from bendbook.maths.training import train

WIDTHS = (2, 4, 8)
STARTS = 1000
STEPS = 1000
RATE = 0.5


def learn(activation: Activation, width: int, starts: int = STARTS, steps: int = STEPS) -> Array:
    """Gradient descent on the cross-entropy. Returns the four output sums of each start."""
    random = generator(0)

    def layer(fan_in: int, fan_out: int) -> Linear:
        # The starts lie side by side in memory, where NumPy is quickest to go through them.
        drawn = np.moveaxis(random.uniform(-1, 1, (fan_in + 1, fan_out, starts)), -1, 0)
        return Linear(weight=drawn[:, :-1], bias=drawn[:, -1:])

    network = Network([layer(2, width), activation, layer(width, 1)])
    train(network, ROWS, XOR[:, None], binary_cross_entropy_grad, SGD(), [RATE] * steps)
    return network(ROWS)[..., 0]


def failed_share(sums: Array) -> float:
    """The share of the starts that end with at least one row wrong."""
    # A stuck network leaves its sums at zero, where rounding alone would pick the answers.
    right = (2 * XOR - 1) * sums > 1e-9
    return float(np.mean(~right.all(axis=1)))


@once
def run() -> dict[Activation, dict[int, float]]:
    """The share that fails, by activation and width."""
    return {each: {n: failed_share(learn(each, n)) for n in WIDTHS} for each in (TANH, RELU)}
