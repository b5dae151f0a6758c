"""Moved to `experiments`."""

from bendbook.maths.experiments.cubic import *  # noqa: F403
from bendbook.maths.experiments.cubic import predict as trace  # noqa: F401
