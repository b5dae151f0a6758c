"""Real handwritten digits. Their source and licence are in data/README.md."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bendbook.maths import Array

CLASSES = 10
_DARKEST = 16


def load_digits() -> tuple[Array, NDArray[np.int_]]:
    """A row of pixels between 0 and 1 for each image, and the digit that it shows."""
    return _rows()[:, :-1] / _DARKEST, _rows()[:, -1].copy()


@cache
def _rows() -> NDArray[np.int_]:
    return np.loadtxt(Path(__file__).parent / "data" / "digits.csv.gz", int, delimiter=",")
