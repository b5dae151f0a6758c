"""Moved to `experiments`."""

from bendbook.maths.experiments.xor import *  # noqa: F403
from bendbook.maths.experiments.xor import Wiring as Network  # type: ignore[assignment]  # noqa: F401
