"""Neutral nodes, which each builder sets in its own way."""

from docutils import nodes

LEVELS = ("elementary", "advanced")


class level_set(nodes.General, nodes.Element):
    """Adjacent levels."""


class level(nodes.General, nodes.Element):
    """Has the attribute "level"."""


class exercise(nodes.General, nodes.Element):
    """Starts with a title, and is numbered like a figure."""


class worksheet(nodes.General, nodes.Element):
    """Starts with a title."""


class solution(nodes.General, nodes.Element):
    """Starts with a title."""
