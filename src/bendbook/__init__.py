"""A book on activation functions, and the toolkit that checks its numbers."""

SUBJECT_EXTENSIONS = ("bendbook.labs", "bendbook.runnable")
"""The Sphinx extensions that know this book's subject. The press loads them with its own."""
SUBJECT_FOLDERS = ("maths", "exhibits", "practice")
"""What a page's cells import. The notebooks are offered with these, and nothing else of ours."""
