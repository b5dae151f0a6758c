"""Evaluate a claim's expression. This runs in the page's kernel, and needs no library."""
