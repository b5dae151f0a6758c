"""What runs inside the reader's browser, where there is only Python and NumPy."""
