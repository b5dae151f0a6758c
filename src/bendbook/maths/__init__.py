"""The mathematics of the book: NumPy in, numbers out.

Read `activations`, `network`, `losses`, `optimisers` and `training`, in that order.
All that is in `experiments` is made of those five, and of the two further `layers`.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating[Any]]
