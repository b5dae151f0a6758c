"""What runs in the command's own process. None of it imports Sphinx."""
