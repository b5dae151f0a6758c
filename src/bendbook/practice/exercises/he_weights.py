"""Normal starting weights by He's rule, with a row for each input."""

import numpy as np


def starter(inputs: int, outputs: int, random: np.random.Generator) -> np.ndarray:
    spread = 1 / outputs
    return random.normal(0, spread, (inputs, outputs))


def solution(inputs: int, outputs: int, random: np.random.Generator) -> np.ndarray:
    spread = np.sqrt(2 / inputs)
    return random.normal(0, spread, (inputs, outputs))


# So many weights that any right draw rounds to the same value.
CASES = {
    "he_weights(3, 5, np.random.default_rng(0)).shape": (3, 5),
    "he_weights(200, 200, np.random.default_rng(0)).mean().round(2)": 0,
    "he_weights(200, 200, np.random.default_rng(0)).std().round(2)": 0.1,
    "he_weights(50, 2000, np.random.default_rng(0)).std().round(2)": 0.2,
}
