"""What a reader's own code can call, wherever it runs. It needs only NumPy."""

from bendbook.practice.checking import check
from bendbook.practice.plotting import plot

__all__ = ["check", "plot"]
