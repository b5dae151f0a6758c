"""One module for each experiment: its settings in capitals, and `run()` for its result."""
