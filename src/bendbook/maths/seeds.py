"""The one source of randomness, so that `bendbook check --seeds` can swap every seed at once."""

import os

import numpy as np


def generator(seed: int) -> np.random.Generator:
    """The random stream number `seed` of the current seed set; the book uses set 0."""
    seed_set = int(os.environ.get("BENDBOOK_SEED_SET", "0"))
    return np.random.default_rng([seed_set, seed])
