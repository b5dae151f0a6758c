"""One module for each exercise, named after the function that the reader writes.

Each has a `starter`, a `solution`, and `CASES`: calls, with values worked out by other means.
All editions show the same code, so the two functions hold no comments and no words.
"""
