"""Moved to `experiments`."""

from bendbook.maths.experiments.xor import *  # noqa: F403
from bendbook.maths.experiments.xor import Wiring as Network  # noqa: F401
