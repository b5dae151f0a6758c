"""The mathematics of the book: NumPy in, numbers out."""
